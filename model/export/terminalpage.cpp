#include "terminalpage.h"

#include "model/export/common/escaping.h"

#include <QStringList>
#include <utf8proc.h>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace assay {

namespace {

constexpr int columnGap = 2;

/// Columns are padded to at most this width, so that one long name does not widen the entire table.
constexpr int maxPaddedWidth = 72;

int getCharacterWidth(char32_t character)
{
    return utf8proc_charwidth(utf8proc_int32_t(character));
}

/// Returns the number of leading characters of `text` that fit in `columns`.
qsizetype countFittingCharacters(const std::ranges::range auto &text, int columns)
{
    const auto exceedsWidth = [&columns](char32_t character) { return (columns -= getCharacterWidth(character)) < 0; };
    return std::ranges::find_if(text, exceedsWidth) - text.begin();
}

QString elideToWidth(const QString &text, int columns, TerminalPage::CellLayout layout)
{
    if (measureTerminalWidth(text) <= columns)
        return text;
    const std::u32string codePoints = text.toStdU32String();
    // The suffix is allotted 3/4 of the width, because the end of a name distinguishes it from similar names.
    const int tailColumns = layout == TerminalPage::ElideMiddle ? (columns - 1) * 3 / 4 : 0;
    const qsizetype head = countFittingCharacters(codePoints, columns - 1 - tailColumns);
    const qsizetype tail = countFittingCharacters(codePoints | std::views::reverse, tailColumns);
    return QString::fromUcs4(codePoints.data(), head) + u'…' +
           QString::fromUcs4(codePoints.data() + codePoints.size() - tail, tail);
}

/// Strips control characters from `text`, including the bidirectional overrides that would reverse the rest of the
/// line.
QString toPrintable(const QString &text)
{
    QString line = toQString(stripControlCharacters(text.toStdString())).replace(u'\n', u' ').replace(u'\t', u' ');
    return line.removeIf([](QChar character) {
        return (character >= u'\u2028' && character <= u'\u202E') || (character >= u'\u2066' && character <= u'\u2069');
    });
}

bool canElide(const TerminalPage::Cell &cell)
{
    return cell.layout == TerminalPage::ElideEnd || cell.layout == TerminalPage::ElideMiddle;
}

} // namespace

int measureTerminalWidth(const QString &text)
{
    int columns = 0;
    for (const char32_t character : text.toUcs4())
        columns += getCharacterWidth(character);
    return columns;
}

void TerminalPage::addHeading(const QString &title, TextStyle textStyle, const QString &annotation)
{
    addBlankLine();
    addInlineCells(0, {{title, textStyle}, {annotation, TextStyle::Faint}}, QStringLiteral("  "));
}

std::vector<int> TerminalPage::computeColumnWidths(int indent, const std::vector<Row> &rows) const
{
    std::vector<int> widths(rows.front().size());
    for (const Row &row : rows) {
        for (size_t column = 0; column < widths.size(); ++column)
            widths[column] = std::max(widths[column], measureTerminalWidth(toPrintable(row[column].text)));
    }
    if (m_style.width <= 0)
        return widths;

    const auto addColumn = [](int sum, int width) { return width > 0 ? sum + width + columnGap : sum; };
    int excess = std::ranges::fold_left(widths, indent - columnGap, addColumn) - m_style.width;
    // ElideMiddle cells (names) have half the weight, so that the other columns shrink first.
    const auto computeShrinkWeight = [&](size_t column) {
        const Cell &cell = rows.front()[column];
        return !canElide(cell) || widths[column] <= 4 ? 0 : widths[column] * (cell.layout == ElideMiddle ? 1 : 2);
    };
    for (; excess > 0; --excess) {
        size_t widest = 0;
        for (size_t column = 1; column < widths.size(); ++column)
            widest = computeShrinkWeight(column) > computeShrinkWeight(widest) ? column : widest;
        if (computeShrinkWeight(widest) == 0)
            break;
        --widths[widest];
    }
    return widths;
}

void TerminalPage::addTable(int indent, const std::vector<Row> &rows)
{
    if (rows.empty())
        return;
    const std::vector<int> widths = computeColumnWidths(indent, rows);
    for (const Row &row : rows) {
        int spaces = indent;
        for (size_t column = 0; column < widths.size(); ++column) {
            const Cell &cell = row[column];
            const QString text = elideToWidth(toPrintable(cell.text), widths[column], cell.layout);
            const int padding = std::max(0, std::min(widths[column], maxPaddedWidth) - measureTerminalWidth(text));
            spaces += cell.layout == AlignRight ? padding : 0;
            if (!text.isEmpty())
                m_text += QString(std::exchange(spaces, 0), u' ') + applyColor(text, cell.textStyle);
            spaces += (cell.layout == AlignRight ? 0 : padding) + (widths[column] > 0 ? columnGap : 0);
        }
        m_text += u'\n';
    }
}

void TerminalPage::addInlineCells(int indent, const Row &cells, const QString &separator)
{
    wrapCells(indent, indent, cells, separator);
}

void TerminalPage::addParagraph(int indent, const QString &text, TextStyle textStyle, const Row &bullet)
{
    Row words = bullet;
    for (const QString &word : toPrintable(text).split(u' ')) {
        // A word wider than the page, such as a path or a Japanese sentence, is split instead of elided.
        for (std::u32string rest = word.toStdU32String(); !rest.empty();) {
            const qsizetype fittingCount = countFittingCharacters(rest, getAvailableWidth(indent));
            words.push_back({QString::fromUcs4(rest.data(), fittingCount), textStyle});
            rest.erase(0, fittingCount);
        }
    }
    wrapCells(bullet.empty() ? indent : indent - 2, indent, words, QStringLiteral(" "));
}

void TerminalPage::wrapCells(int firstIndent, int indent, const Row &cells, const QString &separator)
{
    QString gap(firstIndent, u' ');
    qsizetype usedWidth = 0;
    for (const Cell &cell : cells) {
        const QString text = elideToWidth(toPrintable(cell.text), getAvailableWidth(indent), ElideMiddle);
        if (text.isEmpty())
            continue;
        if (usedWidth > 0 && usedWidth + gap.size() + measureTerminalWidth(text) > getAvailableWidth(0)) {
            m_text += u'\n';
            gap = QString(indent, u' ');
            usedWidth = 0;
        }
        m_text += gap + applyColor(text, cell.textStyle);
        usedWidth += gap.size() + measureTerminalWidth(text);
        gap = separator;
    }
    if (usedWidth > 0)
        m_text += u'\n';
}

int TerminalPage::getAvailableWidth(int indent) const
{
    return m_style.width > 0 ? std::max(m_style.width - indent, 8) : std::numeric_limits<int>::max();
}

QString TerminalPage::applyColor(const QString &text, TextStyle textStyle) const
{
    static constexpr std::array codes{"", "1", "2", "32", "31", "1;31", "33", "1;35"};
    if (!m_style.useColor || textStyle == TextStyle::Plain)
        return text;
    return QStringLiteral("\x1b[%1m%2\x1b[0m").arg(QLatin1String(codes[size_t(textStyle)]), text);
}

std::string TerminalPage::toUtf8() const
{
    // Prepend a line feed, so that the first line is escaped like the others.
    return escapeLogCommands('\n' + m_text.toStdString()).substr(1);
}

} // namespace assay
