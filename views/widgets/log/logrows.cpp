#include "logrows.h"

#include "logcolors.h"
#include "model/core/latesttaskrunner.h"

#include <QCoreApplication>
#include <QFontMetrics>

#include <utility>

namespace assay {
namespace {

QTextCharFormat createLevelFormat(LogLevel level, const Theme &theme)
{
    QTextCharFormat format;
    format.setForeground(level == LogLevel::Error     ? theme.failed
                         : level == LogLevel::Warning ? theme.flaky
                         : level == LogLevel::Info    ? theme.accent
                                                      : theme.muted);
    if (level >= LogLevel::Warning)
        format.setFontWeight(QFont::Bold);
    return format;
}

} // namespace

size_t FilteredRows::findDisplayRow(size_t logRow) const
{
    size_t row = logRow;
    if (filter)
        row = size_t(std::ranges::lower_bound(filter->rows, logRow) - filter->rows.begin());
    else if (folds)
        row = size_t(std::ranges::upper_bound(*folds, logRow) - folds->begin()) - 1;
    return std::min(row, std::max<size_t>(count(), 1) - 1);
}

bool FilteredRows::isLineContinuation(size_t row) const
{
    return row > 0 && logRow(row - 1) + 1 == logRow(row) && index->isContinuationRow(logRow(row));
}

AnsiLine FilteredRows::renderRow(size_t row) const
{
    if (!isFold(row))
        return index->renderRow(logRow(row));
    const size_t firstLine = index->lineNumber(logRow(row));
    const size_t lastLine = index->lineNumber(logRow(row) + countLogRows(row) - 1);
    AnsiLine line;
    line.text =
        QCoreApplication::translate("LogView", "Show lines %L1 to %L2").arg(firstLine).arg(lastLine).toStdString();
    return line;
}

QString FilteredRows::extractText(LogPosition from, LogPosition to, const std::stop_token &stopToken) const
{
    QString text;
    for (size_t row = from.row; row <= to.row && row < count() && !stopToken.stop_requested(); ++row) {
        if (row > from.row && !isLineContinuation(row))
            text += u'\n';
        const QString rowText = toQString(renderRow(row).text);
        text += rowText.left(row == to.row ? to.column : rowText.size()).mid(row == from.row ? from.column : 0);
    }
    return text;
}

int LogRows::Row::mapByteToColumn(size_t byte) const
{
    const bool isAscii = bytes.size() == size_t(layout.text().size());
    return int(isAscii ? std::min(byte, bytes.size()) : size_t(toQString(Text(bytes).substr(0, byte)).size()));
}

void LogRows::setFilteredRows(FilteredRows filteredRows)
{
    releaseInBackground(std::make_shared<FilteredRows>(std::exchange(m_filteredRows, std::move(filteredRows))));
    m_rowCache.clear();
}

void LogRows::setAppearance(const QFont &font, const QPalette &palette, int wrapWidth)
{
    if (font == m_font && palette == m_palette && wrapWidth == m_wrapWidth && !m_rowCache.empty())
        return;
    m_font = font;
    m_palette = palette;
    m_wrapWidth = wrapWidth;
    m_lineHeight = QFontMetrics(font).height() + 2;
    m_rowCache.clear();
}

const LogRows::Row &LogRows::getRow(size_t row) const
{
    const auto [iterator, isNew] = m_rowCache.try_emplace(row);
    if (isNew)
        layOutRow(iterator->second, row);
    return iterator->second;
}

void LogRows::trimCache()
{
    constexpr size_t maxCachedRows = 600;
    if (m_rowCache.size() > maxCachedRows)
        m_rowCache.clear();
}

void LogRows::layOutRow(Row &row, size_t displayRow) const
{
    const size_t logRow = m_filteredRows.logRow(displayRow);
    AnsiLine line = m_filteredRows.renderRow(displayRow);
    row.bytes = std::move(line.text);
    row.layout.setText(toQString(row.bytes));

    QList<QTextLayout::FormatRange> formats;
    const auto addFormat = [&](size_t start, size_t length, const QTextCharFormat &format) {
        const int column = row.mapByteToColumn(start);
        formats.append({column, row.mapByteToColumn(start + length) - column, format});
    };
    const LevelMatch mark = m_filteredRows.index->isContinuationRow(logRow) ? LevelMatch() : findLevel(row.bytes);
    row.level = mark.level;
    if (mark.level != LogLevel::None)
        addFormat(mark.start, mark.length, createLevelFormat(mark.level, Theme::fromPalette(m_palette)));
    for (const AnsiLine::Run &run : line.runs)
        addFormat(run.start, run.length, createAnsiFormat(run.style, m_palette));

    QTextOption option;
    option.setTextDirection(Qt::LeftToRight);
    option.setWrapMode(m_wrapWidth > 0 ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::NoWrap);
    option.setTabStopDistance(QFontMetricsF(m_font).horizontalAdvance(u' ') * 8);
    row.layout.setFont(m_font);
    row.layout.setTextOption(option);
    row.layout.setFormats(formats);
    row.layout.setCacheEnabled(true);
    row.layout.beginLayout();
    for (QTextLine textLine = row.layout.createLine(); textLine.isValid(); textLine = row.layout.createLine()) {
        textLine.setLineWidth(m_wrapWidth);
        textLine.setPosition({0, qreal(textLine.lineNumber() * m_lineHeight + 1)});
    }
    row.layout.endLayout();
}

ScreenLine LogRows::offsetLine(ScreenLine line, int steps) const
{
    const auto countWrappedLines = [this](size_t row) { return getRow(row).layout.lineCount(); };
    line.row = std::min(line.row, count() - 1);
    line.wrapIndex = std::min(line.wrapIndex, countWrappedLines(line.row) - 1) + steps;
    while (line.wrapIndex < 0 && line.row > 0)
        line.wrapIndex += countWrappedLines(--line.row);
    while (line.wrapIndex >= countWrappedLines(line.row) && line.row + 1 < count())
        line.wrapIndex -= countWrappedLines(line.row++);
    line.wrapIndex = std::clamp(line.wrapIndex, 0, countWrappedLines(line.row) - 1);
    return line;
}

ScreenLine LogRows::findScreenLine(LogPosition position) const
{
    const int column = std::min(position.column, getRowEnd(position.row).column);
    const QTextLine textLine = getRow(position.row).layout.lineForTextPosition(column);
    return {position.row, textLine.isValid() ? textLine.lineNumber() : 0};
}

LogPosition LogRows::findPosition(ScreenLine line, qreal x) const
{
    return {line.row, getRow(line.row).layout.lineAt(line.wrapIndex).xToCursor(x)};
}

qreal LogRows::computeCursorX(LogPosition position) const
{
    return getRow(position.row).layout.lineAt(findScreenLine(position).wrapIndex).cursorToX(position.column);
}

LogPosition LogRows::advancePosition(LogPosition position, bool forward, QTextLayout::CursorMode mode) const
{
    if (forward && position >= getRowEnd(position.row))
        return position.row + 1 < count() ? LogPosition{position.row + 1, 0} : position;
    if (!forward && position.column == 0)
        return position.row > 0 ? getRowEnd(position.row - 1) : position;
    const QTextLayout &layout = getRow(position.row).layout;
    return {position.row, forward ? layout.nextCursorPosition(position.column, mode)
                                  : layout.previousCursorPosition(position.column, mode)};
}

} // namespace assay
