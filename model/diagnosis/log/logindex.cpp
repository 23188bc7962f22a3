#include "logindex.h"

#include <algorithm>

namespace assay {
namespace {

/// Returns the final state of a progress line: the text after the last carriage return that is followed by visible
/// text.
Text findFinalLineState(Text line)
{
    constexpr size_t maxControlOnlyBytes = 256;
    while (true) {
        const size_t carriageReturn = line.rfind('\r');
        if (carriageReturn == Text::npos)
            return line;
        const Text state = line.substr(carriageReturn + 1);
        if (state.size() > maxControlOnlyBytes || !stripControlCharacters(state).empty())
            return state;
        line = line.substr(0, carriageReturn);
    }
}

/// Returns the byte length of the first row of `line`. Breaks after a space near the limit if possible, and never
/// inside a character or escape sequence.
size_t measureFirstSegment(Text line)
{
    constexpr size_t breakSearchBytes = 40;
    Text segment = truncateUtf8(line, LogIndex::maxRowBytes);
    if (segment.size() == line.size() || segment.size() < breakSearchBytes)
        return std::min(line.size(), LogIndex::maxRowBytes);
    if (const size_t space = segment.find(' ', segment.size() - breakSearchBytes); space != Text::npos)
        segment = segment.substr(0, space + 1);
    const size_t escape = segment.rfind('\x1b');
    const bool splitsEscape =
        escape != Text::npos && escape > 0 && escape + matchEscapeSequence(line.substr(escape)).size() > segment.size();
    return splitsEscape ? escape : segment.size();
}

} // namespace

OwnedText OwnedText::fromUtf8(QByteArray utf8)
{
    const auto owner = std::make_shared<const QByteArray>(std::move(utf8));
    return {Text(owner->constData(), size_t(owner->size())), owner};
}

LogIndex::LogIndex(OwnedText log, const std::stop_token &stopToken) : m_log(std::move(log))
{
    constexpr size_t typicalLineBytes = 64;
    const Text text = m_log.text;
    m_starts.reserve(text.size() / typicalLineBytes);
    for (size_t start = 0; start < text.size() && !stopToken.stop_requested();) {
        const size_t end = std::min(text.find('\n', start), text.size());
        if (end - start <= maxRowBytes)
            m_starts.push_back(start);
        else
            addLongLine(text.substr(start, end - start));
        m_widestRowBytes = std::max(m_widestRowBytes, std::min(end - start, maxRowBytes));
        start = end + 1;
    }
    indexStyleChanges(stopToken);
}

void LogIndex::addLongLine(Text line)
{
    line = findFinalLineState(line);
    while (true) {
        m_starts.push_back(size_t(line.data() - m_log.text.data()));
        line.remove_prefix(measureFirstSegment(line));
        if (line.empty())
            return;
        m_continuations.push_back(m_starts.size());
    }
}

void LogIndex::indexStyleChanges(const std::stop_token &stopToken)
{
    const Text text = m_log.text;
    AnsiStyle style;
    size_t row = 0;
    size_t escape = text.find('\x1b');
    while (escape != Text::npos && !stopToken.stop_requested()) {
        while (row < rowCount() && m_starts[row] <= escape)
            ++row;
        if (row == rowCount())
            return;
        const AnsiStyle before = style;
        while (escape < m_starts[row]) {
            const Text sequence = matchEscapeSequence(text.substr(escape));
            style.applyEscapeSequence(sequence);
            escape = text.find('\x1b', escape + sequence.size());
        }
        if (style != before)
            m_styleChanges.push_back({row, style});
    }
}

size_t LogIndex::lineNumber(size_t row) const
{
    return row + 1 - size_t(std::ranges::upper_bound(m_continuations, row) - m_continuations.begin());
}

bool LogIndex::isContinuationRow(size_t row) const
{
    return std::ranges::binary_search(m_continuations, row);
}

AnsiLine LogIndex::renderRow(size_t row) const
{
    const auto after = std::ranges::upper_bound(m_styleChanges, row, {}, &StyleChange::row);
    AnsiStyle style = after == m_styleChanges.begin() ? AnsiStyle() : std::prev(after)->style;
    return renderAnsiLine(getRawRow(row), style);
}

std::string LogIndex::renderPlainText(size_t row) const
{
    AnsiStyle style;
    return renderAnsiLine(getRawRow(row), style).text;
}

Text LogIndex::getRawText(size_t first, size_t last) const
{
    return m_log.text.substr(getRowOffset(first), getRowOffset(last) - getRowOffset(first));
}

size_t LogIndex::findRowFromOffset(size_t offset) const
{
    return size_t(std::ranges::lower_bound(m_starts, offset) - m_starts.begin());
}

Text LogIndex::getRawRow(size_t row) const
{
    Text text = truncateUtf8(getRawText(row, row + 1), maxRowBytes);
    return takeLine(text);
}

} // namespace assay
