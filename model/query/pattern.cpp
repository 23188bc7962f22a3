#include "pattern.h"

#include "model/analysis/search/folding.h"
#include "model/core/textscan.h"

#include <QThreadStorage>

namespace assay::search {

namespace {

/// A regular expression match cannot be interrupted, so both its input size and its backtracking are limited.
constexpr size_t expressionChunkSize = 2048;
constexpr size_t expressionOverlap = 256;
constexpr QStringView backtrackingLimit = u"(*LIMIT_MATCH=100000)(*ANYCRLF)";
constexpr int maxAbortedMatches = 200;

constexpr size_t literalChunkSize = 16 * 1024;

/// Removes and returns a chunk of complete lines from `text`. A line longer than `size` is split into chunks that share
/// `overlap` bytes.
Text takeChunk(Text &text, size_t size, size_t overlap)
{
    Text chunk = truncateUtf8(text, size + overlap);
    if (chunk.size() == text.size())
        return std::exchange(text, {});
    if (const size_t end = chunk.rfind('\n'); end != Text::npos) {
        text.remove_prefix(end + 1);
        return chunk.substr(0, end);
    }
    text.remove_prefix(std::max<size_t>(1, truncateUtf8(text, size).size()));
    return chunk;
}

} // namespace

Pattern Pattern::fromLiteral(const QString &text)
{
    Pattern pattern;
    pattern.m_text = text;
    pattern.m_folded = foldCase(text.toStdString());
    return pattern;
}

Pattern Pattern::fromRegularExpression(const QString &expression)
{
    Pattern pattern;
    pattern.m_text = expression;
    pattern.m_expression =
        QRegularExpression(backtrackingLimit.toString() + expression,
                           QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption |
                               QRegularExpression::UseUnicodePropertiesOption);
    pattern.m_abortedMatchCount = std::make_shared<std::atomic<int>>(0);
    return pattern;
}

std::optional<Diagnostic> Pattern::error() const
{
    if (isLiteral())
        return {};
    if (!m_expression.isValid())
        return Diagnostic(DiagnosticCode::InvalidRegularExpression, m_text, m_expression.errorString());
    if (*m_abortedMatchCount > 0)
        return Diagnostic(DiagnosticCode::RegularExpressionTimeout, m_text);
    return {};
}

std::optional<Text> Pattern::findMatchingChunk(Text text, const std::stop_token &stopToken) const
{
    static auto &buffers = *new QThreadStorage<std::string>; // Never destroyed, because pool threads end later.
    std::string &foldedChunk = buffers.localData();
    while (!text.empty() && !stopToken.stop_requested()) {
        if (isLiteral()) {
            // Folding may shorten a character from three bytes to one.
            const Text chunk = takeChunk(text, literalChunkSize, m_folded.size() * 3);
            foldedChunk.clear();
            appendFoldedText(foldedChunk, chunk);
            if (scan::findText(foldedChunk, m_folded) != Text::npos)
                return chunk;
        } else if (const Text chunk = takeChunk(text, expressionChunkSize, expressionOverlap);
                   findMatch(toQString(chunk))) {
            return chunk;
        }
    }
    return {};
}

bool Pattern::matchesExactly(Text text, const std::stop_token &stopToken) const
{
    return isLiteral() ? foldCase(text) == m_folded : matchesSubstring(text, stopToken);
}

std::optional<Pattern::Span> Pattern::findMatch(const QString &text) const
{
    if (isLiteral()) {
        const qsizetype start = text.indexOf(m_text, 0, Qt::CaseInsensitive);
        return start < 0 ? std::nullopt : std::optional(Span{start, m_text.size()});
    }
    if (*m_abortedMatchCount >= maxAbortedMatches)
        return {};
    const QRegularExpressionMatch match = m_expression.match(text);
    if (!match.isValid())
        ++*m_abortedMatchCount;
    return match.hasMatch() ? std::optional(Span{match.capturedStart(), match.capturedLength()}) : std::nullopt;
}

} // namespace assay::search
