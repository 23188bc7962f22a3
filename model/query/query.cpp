#include "query.h"

#include "matcher.h"
#include "model/results/selectrecords.h"
#include "values.h"

namespace assay {

namespace {

/// Extends `range` backward to the start of its first name index block.
IdRange<RecordId> alignToBlockStart(IdRange<RecordId> range)
{
    return {RecordId(size_t(range.first) / search::NameIndex::blockSize * search::NameIndex::blockSize), range.last};
}

/// Returns the text around the match in the first line of `chunk` that matches `pattern`.
std::optional<Query::Match> makeExcerpt(const search::Pattern &pattern, Text chunk)
{
    constexpr qsizetype charactersBefore = 40;
    constexpr qsizetype maxExcerptLength = 200;
    while (!chunk.empty()) {
        const QString line = toQString(stripControlCharacters(takeLine(chunk))).replace(u'\t', u' ').trimmed();
        const std::optional<search::Pattern::Span> span = pattern.findMatch(line);
        if (!span)
            continue;
        const auto alignToCodePoint = [&](qsizetype position) {
            return position < line.size() && position > 0 && line[position].isLowSurrogate() ? position - 1 : position;
        };
        const qsizetype first = alignToCodePoint(std::max<qsizetype>(0, span->start - charactersBefore));
        const qsizetype last = alignToCodePoint(std::min(line.size(), first + maxExcerptLength));
        const QString ellipsisPrefix = first > 0 ? QStringLiteral("…") : QString();
        return Query::Match{.excerpt = ellipsisPrefix + line.sliced(first, last - first) +
                                       (last < line.size() ? QStringLiteral("…") : QString()),
                            .start = span->start - first + ellipsisPrefix.size(),
                            .length = std::min(span->length, last - span->start)};
    }
    return {};
}

std::optional<Query::Match> explainTerm(const search::Term &term, const Snapshot &snapshot, RecordId record)
{
    using search::Field;
    using MatchField = Query::Match::Field;
    const Task task;
    const Test &test = snapshot.test(record);
    if (term.isNegated || term.field < Field::Anywhere ||
        (term.field == Field::Anywhere && (term.pattern.matchesSubstring(test.name, task) ||
                                           term.pattern.matchesSubstring(formatFullName(test), task)))) {
        return {};
    }
    const size_t maxSearchedBytes = term.pattern.isLiteral() ? 1024 * 1024 : 128 * 1024;
    for (const auto &[field, matchField] :
         {std::pair(Field::Message, MatchField::Message), std::pair(Field::Trace, MatchField::StackTrace),
          std::pair(Field::Log, MatchField::Log), std::pair(Field::Type, MatchField::Message)}) {
        std::optional<Query::Match> match;
        const auto findMatch = [&](Text text) {
            const std::optional<Text> chunk =
                term.pattern.findMatchingChunk(truncateUtf8(text, maxSearchedBytes), task);
            match = chunk ? makeExcerpt(term.pattern, *chunk) : std::nullopt;
            return match.has_value();
        };
        if (term.field == field || term.field == Field::Anywhere)
            search::matchesAnyValue(snapshot, record, field, findMatch);
        if (!match && field == Field::Log && term.field == field &&
            !findMatch(snapshot.getFileSuite(record).standardOutput))
            findMatch(snapshot.getFileSuite(record).standardError);
        if (match) {
            match->field = matchField;
            return match;
        }
    }
    return {};
}

} // namespace

struct Query::Terms : search::ParsedQuery {};

Query::Query(const QString &text) : m_terms(std::make_shared<Terms>(Terms{search::parseQuery(text)})) {}

bool Query::isEmpty() const
{
    return m_terms->terms.empty();
}

std::optional<Diagnostic> Query::error() const
{
    std::optional<Diagnostic> error = m_terms->error;
    for (const search::Term &term : m_terms->terms) {
        if (!error)
            error = term.pattern.error();
    }
    return error;
}

bool Query::searchesText() const
{
    return !isEmpty() && m_terms->terms.back().field >= search::Field::Anywhere;
}

void Query::buildNameIndex(const Triage &triage, const std::stop_token &stopToken)
{
    if (triage.run == RunId::None)
        return;
    constexpr size_t blockSize = search::NameIndex::blockSize;
    const IdRange<RecordId> range = alignToBlockStart(triage.snapshot().runs[triage.run].records);
    parallelFor((range.size() + blockSize - 1) / blockSize, stopToken, [&](size_t index) {
        triage.analysis->names->getOrBuildBlock(size_t(range.first) / blockSize + index);
    });
}

Cancellable<std::vector<RecordId>> Query::findMatchingRecords(const Triage &triage, IdRange<RecordId> range,
                                                              Depth depth, const std::stop_token &stopToken) const
{
    std::vector<search::Matcher> matchers;
    matchers.reserve(m_terms->terms.size());
    for (const search::Term &term : m_terms->terms)
        matchers.emplace_back(triage, term, depth == Depth::FullText, stopToken);
    const auto selectInBlock = [&](IdRange<RecordId> block, std::vector<RecordId> &found) {
        found.reserve(block.size());
        for (const RecordId record : IdRange<RecordId>{std::max(block.first, range.first), block.last})
            found.push_back(record);
        for (const search::Matcher &matcher : matchers)
            matcher.filterRecords(found, *triage.analysis->names);
        found.shrink_to_fit();
    };
    return discardIfCancelled(
        collectRecords(alignToBlockStart(range), search::NameIndex::blockSize, stopToken, selectInBlock), stopToken);
}

std::optional<Query::Match> Query::explainMatch(const Snapshot &snapshot, RecordId record) const
{
    for (const search::Term &term : m_terms->terms) {
        if (std::optional<Match> match = explainTerm(term, snapshot, record))
            return match;
    }
    return {};
}

} // namespace assay
