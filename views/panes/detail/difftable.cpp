#include "difftable.h"

#include "textwriter.h"

#include <QApplication>
#include <QFontMetrics>

namespace assay {
namespace {

struct DiffWindow {
    qsizetype start = 0;
    qsizetype end = 0;
};

/// Returns the range of `text` around `center` that fits in `budget` characters. A line break counts as 40.
DiffWindow computeDiffWindow(const QString &text, qsizetype center, qsizetype budget)
{
    const auto getCharacterCost = [&text](qsizetype index) { return text[index] == u'\n' ? 40 : 1; };
    DiffWindow window{std::min(center, text.size()), std::min(center, text.size())};
    qsizetype usedBudget = 0;
    while (window.start > 0 && usedBudget < budget / 3)
        usedBudget += getCharacterCost(--window.start);
    while (window.end < text.size() && (usedBudget < budget || text[window.end].isLowSurrogate()))
        usedBudget += getCharacterCost(window.end++);
    while (window.start > 0 && (usedBudget < budget || text[window.start].isLowSurrogate()))
        usedBudget += getCharacterCost(--window.start);
    return window;
}

/// Replaces whitespace and invisible characters with visible symbols, so that a highlighted difference can be seen.
QString escapeInvisibleCharacters(const QString &text, bool differs)
{
    constexpr char16_t controlPictures = 0x2400;
    QString visible;
    for (const QChar character : text) {
        const bool isInvisible = character.isSpace() || character.category() == QChar::Other_Format;
        if (character == u'\n')
            visible += differs ? QStringLiteral("↵\n") : QStringLiteral("\n");
        else if (character.unicode() < ' ' && (differs || character != u'\t'))
            visible += QChar(char16_t(controlPictures + character.unicode()));
        else if (differs && isInvisible && character != u' ')
            visible += QStringLiteral("‹U+%1›").arg(uint(character.unicode()), 4, 16, QLatin1Char('0')).toUpper();
        else
            visible += character;
    }
    return visible;
}

bool writeDiffSide(TextWriter &writer, const QString &label, const MarkedText &side, const QColor &color,
                   DiffWindow window)
{
    writer.beginCell(applyOpacity(color, 0.08), 4);
    writer.addText(label, writer.createTextFormat(color));
    writer.beginCell(applyOpacity(color, 0.08), 5, 4);
    const QTextCharFormat mutedFormat = writer.createCodeFormat(writer.theme().muted);
    if (side.text.isEmpty())
        writer.addText(QCoreApplication::translate("DiffTable", "(empty)"), mutedFormat);
    if (window.start > 0)
        writer.addText(QStringLiteral("… "), mutedFormat);

    QTextCharFormat highlightFormat = writer.createCodeFormat({}, true);
    highlightFormat.setBackground(applyOpacity(color, 0.32));
    qsizetype writtenEnd = window.start;
    const auto writeUpTo = [&](qsizetype end, bool differs) {
        end = std::clamp(end, writtenEnd, window.end);
        if (end > writtenEnd)
            writer.addText(escapeInvisibleCharacters(side.text.mid(writtenEnd, end - writtenEnd), differs),
                           differs ? highlightFormat : writer.createCodeFormat());
        writtenEnd = end;
    };
    for (const MarkedText::Range &range : side.differences) {
        writeUpTo(range.start, false);
        writeUpTo(range.start + range.length, true);
    }
    writeUpTo(window.end, false);
    if (window.end < side.text.size())
        writer.addText(QStringLiteral(" …"), mutedFormat);
    return window.end - window.start < side.text.size();
}

} // namespace

bool writeDiffTable(TextWriter &writer, const AssertionDiff &diff, qsizetype maxCharacters)
{
    const QString expected = QCoreApplication::translate("DiffTable", "Expected");
    const QString actual = QCoreApplication::translate("DiffTable", "Actual");
    const QFontMetrics metrics(QApplication::font());
    const auto firstDifference =
        qsizetype(std::ranges::mismatch(diff.expected.text, diff.actual.text).in1 - diff.expected.text.begin());

    writer.beginTable(0, std::max(metrics.horizontalAdvance(expected), metrics.horizontalAdvance(actual)) + 20);
    const bool isExpectedTruncated =
        writeDiffSide(writer, expected, diff.expected, writer.theme().passed,
                      computeDiffWindow(diff.expected.text, firstDifference, maxCharacters));
    const bool isActualTruncated = writeDiffSide(writer, actual, diff.actual, writer.theme().failed,
                                                 computeDiffWindow(diff.actual.text, firstDifference, maxCharacters));
    writer.endTable();
    return isExpectedTruncated || isActualTruncated;
}

} // namespace assay
