#include "textwriter.h"

#include <QDesktopServices>
#include <QTextTable>
#include <QUrl>

#include <utility>

namespace assay {

Excerpt Excerpt::fromText(Text text, int maxLines, size_t maxBytes)
{
    // Remove leading blank lines, but preserve the first line's indentation, which may align it with the next line.
    const Text trimmedText = trimWhitespace(text);
    const size_t lineBreak = text.substr(0, size_t(trimmedText.data() - text.data())).rfind('\n');
    text = text.substr(0, size_t(trimmedText.data() - text.data()) + trimmedText.size());
    text.remove_prefix(lineBreak == Text::npos ? 0 : lineBreak + 1);

    const Text start = truncateUtf8(text, maxBytes);
    Text rest = start;
    for (int line = 0; line < maxLines && !rest.empty(); ++line)
        takeLine(rest);
    const Text shown = start.substr(0, start.size() - rest.size());
    Excerpt excerpt{toQString(stripControlCharacters(shown)), shown.size() < text.size()};
    while (excerpt.text.endsWith(u'\n'))
        excerpt.text.chop(1);
    if (excerpt.isTruncated)
        excerpt.text += QStringLiteral(" …");
    return excerpt;
}

TextWriter::TextWriter(QTextDocument &document, const Theme &theme, LinkActions &actions)
    : m_cursor(&document), m_theme(theme), m_actions(actions)
{
    m_cursor.beginEditBlock(); // Defers document layout until the destructor.
}

TextWriter::~TextWriter()
{
    m_cursor.endEditBlock();
}

QTextCharFormat TextWriter::createTextFormat(const QColor &color, bool bold)
{
    QTextCharFormat format;
    if (color.isValid())
        format.setForeground(color);
    if (bold)
        format.setFontWeight(QFont::Bold);
    return format;
}

QTextCharFormat TextWriter::createCodeFormat(const QColor &color, bool bold) const
{
    QTextCharFormat format;
    format.setFont(m_codeFont, QTextCharFormat::FontPropertiesSpecifiedOnly);
    format.merge(createTextFormat(color, bold));
    return format;
}

void TextWriter::beginParagraph(int spaceAbove, int indent)
{
    QTextBlockFormat format;
    format.setLeftMargin(indent);
    format.setTopMargin(spaceAbove);
    m_nextBlock = format;
}

void TextWriter::beginHangingParagraph(int indent)
{
    constexpr int hangingIndent = 22;
    QTextBlockFormat format;
    format.setTopMargin(1);
    format.setLeftMargin(indent + hangingIndent);
    format.setTextIndent(-hangingIndent);
    m_nextBlock = format;
}

void TextWriter::beginCodeLine(int indent, const QColor &background)
{
    QTextBlockFormat format;
    format.setLeftMargin(indent);
    format.setNonBreakableLines(true);
    format.setTopMargin(indent < sourceIndent ? 4 : 0);
    format.setBottomMargin(indent < sourceIndent ? 1 : 0);
    if (background.isValid())
        format.setBackground(background);
    m_nextBlock = format;
}

void TextWriter::addText(const QString &text, const QTextCharFormat &format)
{
    if (m_nextBlock && m_isBlockEmpty)
        m_cursor.setBlockFormat(*m_nextBlock);
    else if (m_nextBlock)
        m_cursor.insertBlock(*m_nextBlock, QTextCharFormat());
    m_nextBlock.reset();
    m_isBlockEmpty = false;
    m_cursor.insertText(QString(text).replace(u'\n', QChar::LineSeparator), format);
}

void TextWriter::addHighlightedLine(const HighlightedLine &line, const QTextCharFormat &format)
{
    qsizetype writtenEnd = 0;
    for (const SyntaxSpan &span : line.spans) {
        QTextCharFormat spanFormat = format;
        spanFormat.setForeground(getSyntaxColor(span.role, m_theme));
        addText(line.text.mid(writtenEnd, span.start - writtenEnd), format);
        addText(line.text.mid(span.start, span.length), spanFormat);
        writtenEnd = span.start + span.length;
    }
    addText(line.text.mid(writtenEnd), format);
}

void TextWriter::addSeparator()
{
    if (!m_nextBlock && !m_isBlockEmpty)
        addText(QStringLiteral("\u00a0 ·  "), createTextFormat(m_theme.muted));
}

QTextCharFormat TextWriter::createLinkFormat(QTextCharFormat format, const QString &key,
                                             const std::function<void()> &action, const QString &toolTip)
{
    const QString target = QStringLiteral("link:") + key;
    m_actions.insert(target, action);
    format.setAnchor(true);
    format.setAnchorHref(target);
    format.setToolTip(formatPlainToolTip(toolTip));
    return format;
}

void TextWriter::addLink(const QString &text, const QString &key, const std::function<void()> &action,
                         const QString &toolTip)
{
    const QString nonBreakingText = QString(text).replace(u' ', QChar::Nbsp);
    addText(nonBreakingText, createLinkFormat(createTextFormat(m_theme.accent), key, action, toolTip));
}

void TextWriter::addWebLink(const QString &address, const QString &label)
{
    const QUrl url(address);
    const auto openUrl = [url] { QDesktopServices::openUrl(url); };
    addLink(label.arg(url.host(QUrl::FullyEncoded)) + QStringLiteral(" ↗"), generateLinkKey(), openUrl,
            url.toString(QUrl::FullyEncoded));
}

void TextWriter::beginTable(int spaceAbove, int firstColumnWidth)
{
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setTopMargin(spaceAbove);
    format.setBottomMargin(6);
    const QTextLength rest(QTextLength::PercentageLength, 100);
    format.setWidth(rest);
    if (firstColumnWidth > 0)
        format.setColumnWidthConstraints({QTextLength(QTextLength::FixedLength, firstColumnWidth), rest});
    else
        format.setColumnWidthConstraints({rest});
    m_table = m_cursor.insertTable(1, firstColumnWidth > 0 ? 2 : 1, format);
    m_cellCount = 0;
    m_nextBlock.reset();
}

void TextWriter::beginCell(const QColor &background, int verticalPadding, int horizontalPadding)
{
    const int row = m_cellCount / m_table->columns();
    if (row == m_table->rows())
        m_table->appendRows(1);
    QTextTableCell cell = m_table->cellAt(row, m_cellCount++ % m_table->columns());
    QTextTableCellFormat format;
    if (background.isValid())
        format.setBackground(background);
    format.setTopPadding(verticalPadding);
    format.setBottomPadding(verticalPadding);
    format.setLeftPadding(horizontalPadding);
    format.setRightPadding(horizontalPadding);
    cell.setFormat(format);
    m_cursor.setPosition(cell.firstPosition());
    m_isBlockEmpty = true;
}

void TextWriter::endTable()
{
    m_table = nullptr;
    m_cursor.movePosition(QTextCursor::End);
    m_isBlockEmpty = true;
}

} // namespace assay
