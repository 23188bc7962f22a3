#include "logsearch.h"

#include "model/core/textscan.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <atomic>

namespace assay {
namespace {

QRegularExpression compileLogPattern(const LogPattern &pattern)
{
    QRegularExpression::PatternOptions options = QRegularExpression::MultilineOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !pattern.matchesCase);
    return QRegularExpression(pattern.isRegularExpression ? pattern.text : QRegularExpression::escape(pattern.text),
                              options);
}

/// The plain text of a range of complete log lines. Maps offsets in that text to row positions.
class PlainChunk {
public:
    PlainChunk(const LogIndex &index, size_t firstRow, size_t lastRow)
        : m_index(index), m_firstRow(firstRow), m_lastRow(lastRow), m_row(firstRow),
          m_text(index.getRawText(firstRow, lastRow))
    {
        if (!hasTerminalControls(m_text))
            return;
        m_rendered.reserve(m_text.size());
        for (size_t row = firstRow; row < lastRow; ++row) {
            m_renderedStarts.push_back(m_rendered.size());
            m_rendered += index.renderPlainText(row);
            if (!index.isContinuationRow(row + 1))
                m_rendered += '\n';
        }
        m_text = m_rendered;
    }

    Text text() const { return m_text; }

    /// `start` must not decrease between calls.
    LogMatch makeMatch(size_t start, size_t end)
    {
        while (getRowStart(m_row + 1) <= start)
            ++m_row;
        const size_t length = std::min(end, getRowStart(m_row + 1)) - start;
        return {quint32(m_row), quint16(start - getRowStart(m_row)), quint16(length)};
    }

private:
    size_t getRowStart(size_t row) const
    {
        if (row >= m_lastRow)
            return m_text.size();
        return m_renderedStarts.empty() ? m_index.getRowOffset(row) - m_index.getRowOffset(m_firstRow)
                                        : m_renderedStarts[row - m_firstRow];
    }

    const LogIndex &m_index;
    size_t m_firstRow;
    size_t m_lastRow;
    size_t m_row;
    Text m_text;
    std::string m_rendered;
    std::vector<size_t> m_renderedStarts;
};

/// Searches the UTF-8 bytes, whereas a regular expression requires conversion to UTF-16 and an allocation per match.
/// Unless `matchesCase`, ASCII case is ignored, and `literal` must be in lowercase.
void collectByLiteral(Text literal, bool matchesCase, PlainChunk &chunk, std::vector<LogMatch> &matches)
{
    const std::string lowercase = matchesCase ? std::string() : scan::convertToLowercase(chunk.text());
    const Text text = matchesCase ? chunk.text() : lowercase;
    for (size_t end = 0; matches.size() <= LogMatches::maxCount;) {
        const size_t offset = scan::findText(text.substr(end), literal);
        if (offset == Text::npos)
            return;
        end += offset + literal.size();
        matches.push_back(chunk.makeMatch(end - literal.size(), end));
    }
}

/// Converts ascending UTF-16 offsets to offsets in the original UTF-8 text.
class Utf8OffsetMapper {
public:
    explicit Utf8OffsetMapper(const QString &text, size_t bytes) : m_text(text), m_isAscii(size_t(text.size()) == bytes)
    {
    }

    size_t toByteOffset(qsizetype position)
    {
        if (m_isAscii)
            return size_t(position);
        for (; m_position < position; ++m_position) {
            const QChar unit = m_text[m_position];
            m_byte += unit.unicode() < 0x80 ? 1 : unit.unicode() < 0x800 || unit.isSurrogate() ? 2 : 3;
        }
        return m_byte;
    }

private:
    const QString &m_text;
    bool m_isAscii;
    qsizetype m_position = 0;
    size_t m_byte = 0;
};

/// Returns false if `expression` exceeded its backtracking limit, in which case `matches` may be incomplete.
bool collectByExpression(const QRegularExpression &expression, PlainChunk &chunk, std::vector<LogMatch> &matches,
                         const std::stop_token &stopToken)
{
    // QString::fromUtf8() drops a leading byte order mark, which would shift every match.
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
    const QString text = decode(QByteArrayView(chunk.text().data(), qsizetype(chunk.text().size())));
    Utf8OffsetMapper mapper(text, chunk.text().size());
    QRegularExpressionMatchIterator found = expression.globalMatch(text);
    while (found.hasNext() && matches.size() <= LogMatches::maxCount && !stopToken.stop_requested()) {
        const QRegularExpressionMatch match = found.next();
        const size_t start = mapper.toByteOffset(match.capturedStart());
        if (match.capturedLength() > 0 && start < chunk.text().size())
            matches.push_back(chunk.makeMatch(start, mapper.toByteOffset(match.capturedEnd())));
    }
    return found.isValid();
}

/// Returns the first row of each chunk, followed by the row count. A chunk contains complete lines.
std::vector<size_t> computeChunkBoundaries(const LogIndex &index)
{
    constexpr size_t chunkBytes = 128 * 1024;
    std::vector<size_t> boundaries{0};
    while (boundaries.back() < index.rowCount()) {
        size_t row = index.findRowFromOffset(index.getRowOffset(boundaries.back()) + chunkBytes);
        while (index.isContinuationRow(row))
            ++row;
        boundaries.push_back(row);
    }
    return boundaries;
}

} // namespace

QString LogPattern::error() const
{
    const QRegularExpression expression = compileLogPattern(*this);
    return expression.isValid() ? QString() : expression.errorString();
}

size_t LogMatches::findFirstIndexFromRow(size_t row) const
{
    return size_t(std::ranges::lower_bound(all, row, {}, [](LogMatch match) { return size_t(match.row); }) -
                  all.begin());
}

std::span<const LogMatch> LogMatches::getRowMatches(size_t row) const
{
    const size_t first = findFirstIndexFromRow(row);
    return std::span(all).subspan(first, findFirstIndexFromRow(row + 1) - first);
}

LogMatchesPtr searchLog(const LogIndex &index, const LogPattern &pattern, const std::stop_token &stopToken)
{
    auto result = std::make_shared<LogMatches>();
    const QRegularExpression expression = compileLogPattern(pattern);
    if (pattern.text.isEmpty() || !expression.isValid())
        return result;
    const std::string text = pattern.text.toStdString();
    const std::string literal = pattern.matchesCase ? text : scan::convertToLowercase(text);
    const bool isAscii = literal.size() == size_t(pattern.text.size());
    const bool isLiteral = !pattern.isRegularExpression && (isAscii || pattern.matchesCase);

    // Searches in batches, so that a pattern that matches everywhere stops before it exhausts memory.
    constexpr size_t chunksPerBatch = 64;
    const std::vector<size_t> boundaries = computeChunkBoundaries(index);
    const size_t chunkCount = boundaries.size() - 1;
    std::atomic isAborted = false;
    for (size_t first = 0; first < chunkCount && result->complete && !stopToken.stop_requested();
         first += chunksPerBatch) {
        std::vector<std::vector<LogMatch>> batch(std::min(chunksPerBatch, chunkCount - first));
        parallelFor(batch.size(), stopToken, [&](size_t chunkIndex) {
            PlainChunk chunk(index, boundaries[first + chunkIndex], boundaries[first + chunkIndex + 1]);
            if (isLiteral)
                collectByLiteral(literal, pattern.matchesCase, chunk, batch[chunkIndex]);
            else if (!isAborted && !collectByExpression(expression, chunk, batch[chunkIndex], stopToken))
                isAborted = true;
        });
        if (isAborted)
            return std::make_shared<LogMatches>(LogMatches{.isTooComplex = true});
        for (const std::vector<LogMatch> &matches : batch)
            result->all.append_range(matches);
        result->complete = result->all.size() <= LogMatches::maxCount;
    }
    result->all.resize(std::min(result->all.size(), LogMatches::maxCount));
    for (const LogMatch &match : result->all) {
        if (result->rows.empty() || result->rows.back() != match.row)
            result->rows.push_back(match.row);
    }
    return result;
}

} // namespace assay
