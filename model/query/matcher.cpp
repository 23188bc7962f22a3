#include "matcher.h"

#include "model/analysis/knownfailures.h"
#include "values.h"

#include <array>

namespace assay::search {

Matcher::Matcher(const Triage &triage, const Term &term, bool searchesText, const std::stop_token &stopToken)
    : m_triage(triage), m_snapshot(triage.snapshot()), m_term(term), m_stopToken(stopToken),
      m_searchesText(searchesText)
{
    const auto matchesText = [&](const QString &text) { return term.pattern.findMatch(text).has_value(); };
    if (term.field == Field::Suite) {
        for (const Suite &suite : m_snapshot.suites)
            m_cachedMatches.push_back(char(matchesText(suite.name) || matchesText(suite.label)));
    } else if (term.field == Field::Variant) {
        for (const Variant &variant : m_snapshot.variants)
            m_cachedMatches.push_back(char(matchesText(variant.label)));
    } else if (term.field == Field::Cause) {
        for (const Cause &cause : triage.analysis->causes.all)
            m_cachedMatches.push_back(
                char(matchesText(cause.title) || term.pattern.foldedText() == cause.key.toStdString()));
    } else if (term.field == Field::Log && searchesText) {
        m_suiteLogMatches.resize(m_snapshot.files.size());
        parallelFor(m_suiteLogMatches.size(), stopToken, [&](size_t file) {
            for (const FileSuite &suite : m_snapshot.files[file]->suites)
                m_suiteLogMatches[file].push_back(char(term.pattern.matchesSubstring(suite.standardOutput, stopToken) ||
                                                       term.pattern.matchesSubstring(suite.standardError, stopToken)));
        });
    }
}

void Matcher::filterRecords(std::vector<RecordId> &records, NameIndex &names) const
{
    if (records.empty() || m_stopToken.stop_requested())
        return;
    const bool isPlain = m_term.field == Field::Anywhere;
    if ((!isPlain && m_term.field != Field::Name) || !m_term.pattern.isLiteral()) {
        std::erase_if(records, [&](RecordId record) { return matches(record) == m_term.isNegated; });
        return;
    }
    std::array<char, NameIndex::blockSize> nameMatches{};
    const NameIndex::Block &block = names.getOrBuildBlock(size_t(records.front()) / NameIndex::blockSize);
    block.markByName(m_term.pattern.foldedText(), nameMatches);
    if (isPlain)
        block.markByClass(m_term.pattern.foldedText(), nameMatches);
    std::erase_if(records, [&](RecordId record) {
        return (nameMatches[size_t(record) % NameIndex::blockSize] != 0 ||
                (isPlain && m_searchesText && hasText(record))) == m_term.isNegated;
    });
}

bool Matcher::matches(RecordId record) const
{
    const Record &entry = m_snapshot.records[record];
    const Test &test = *entry.test;
    const auto isCachedMatch = [&](auto id) {
        return size_t(id) < m_cachedMatches.size() && m_cachedMatches[size_t(id)] != 0;
    };
    switch (m_term.field) {
    case Field::Is:
    case Field::Has:
        return std::ranges::any_of(m_term.conditions,
                                   [&](const Condition *condition) { return condition->matches(m_triage, record); });
    case Field::Time:
        return test.durationMs >= 0 && test.durationMs >= m_term.minDurationMs &&
               test.durationMs <= m_term.maxDurationMs;
    case Field::Suite: return isCachedMatch(entry.suite);
    case Field::Variant: return isCachedMatch(m_snapshot.series[entry.series].variant);
    case Field::Cause: return isCachedMatch(m_triage.getCause(record));
    case Field::Owner: {
        const KnownIssue *issue = m_triage.findKnownIssue(record);
        return (issue && m_term.pattern.findMatch(issue->owner)) || hasValue(record, Field::Owner);
    }
    case Field::Anywhere:
        // The unqualified name is also tested, for a regular expression that is anchored at the start.
        return (m_term.pattern.hasStartAnchor() && hasValue(record, Field::Name)) ||
               m_term.pattern.matchesSubstring(formatFullName(test), m_stopToken) ||
               (m_searchesText && hasText(record));
    case Field::Message:
    case Field::Trace: return m_searchesText && hasValue(record, m_term.field);
    case Field::Log: return m_searchesText && (hasValue(record, Field::Log) || isInSuiteLog(record));
    default: return hasValue(record, m_term.field);
    }
}

bool Matcher::hasValue(RecordId record, Field field) const
{
    // "priority:1" must not match 10, and "tag:slow" must not match not-slow.
    const bool requiresExactMatch = field == Field::Tag || field == Field::Priority;
    return matchesAnyValue(m_triage, record, field, [&](Text value) {
        return requiresExactMatch ? m_term.pattern.matchesExactly(value, m_stopToken)
                                  : m_term.pattern.matchesSubstring(value, m_stopToken);
    });
}

bool Matcher::hasText(RecordId record) const
{
    return &m_snapshot.detail(record) != &noDetail &&
           (hasValue(record, Field::Message) || hasValue(record, Field::Type) || hasValue(record, Field::Trace) ||
            hasValue(record, Field::Log));
}

bool Matcher::isInSuiteLog(RecordId record) const
{
    const Test &test = m_snapshot.test(record);
    const std::vector<char> &suites = m_suiteLogMatches[m_snapshot.records[record].file];
    return test.detail->standardOutput.empty() && test.detail->standardError.empty() && test.suite < suites.size() &&
           suites[test.suite] != 0;
}

} // namespace assay::search
