#pragma once

#include "views/widgets/common/syntaxhighlighting.h"

#include <QHash>
#include <QTextCursor>

#include <functional>
#include <optional>

namespace assay {

/// Maps each link key in a document to its action.
using LinkActions = QHash<QString, std::function<void()>>;

/// A prefix of a text, with terminal control sequences removed.
struct Excerpt {
    QString text; ///< Ends with an ellipsis if truncated.
    bool isTruncated = false;

    static Excerpt fromText(Text text, int maxLines, size_t maxBytes);
};

/// A line of source code or of a stack trace, with its syntax spans.
struct HighlightedLine {
    QString text;
    SyntaxLine spans;
};

/// The left margin of source code below its stack frame.
constexpr int sourceIndent = 26;

/// Builds a QTextDocument incrementally. No input is parsed as markup, so test text is always shown literally.
class TextWriter {
public:
    TextWriter(QTextDocument &document, const Theme &theme, LinkActions &actions);
    ~TextWriter();
    Q_DISABLE_COPY_MOVE(TextWriter)

    const Theme &theme() const { return m_theme; }

    /// An invalid `color` selects the default text color.
    static QTextCharFormat createTextFormat(const QColor &color = {}, bool bold = false);
    QTextCharFormat createCodeFormat(const QColor &color = {}, bool bold = false) const;

    /// Begins a paragraph. It is omitted if no text is added to it.
    void beginParagraph(int spaceAbove = 0, int indent = 0);

    /// Begins a paragraph with a hanging indent.
    void beginHangingParagraph(int indent = 0);

    /// Begins a line that never wraps. Lines with less than `sourceIndent` have space around them.
    void beginCodeLine(int indent = 0, const QColor &background = {});

    /// Returns the document position at which the next text is inserted.
    int position() const { return m_cursor.position(); }

    void addText(const QString &text, const QTextCharFormat &format = {});

    void addHighlightedLine(const HighlightedLine &line, const QTextCharFormat &format);

    /// Adds a middle dot between the items of a paragraph; does nothing at the start of one.
    void addSeparator();

    /// Returns `format` as an anchor that runs `action`. `key` identifies the link, so that it retains focus when the
    /// document is rebuilt.
    QTextCharFormat createLinkFormat(QTextCharFormat format, const QString &key, const std::function<void()> &action,
                                     const QString &toolTip = {});
    void addLink(const QString &text, const QString &key, const std::function<void()> &action,
                 const QString &toolTip = {});

    /// Returns a unique key for a link that has no stable one.
    QString generateLinkKey() const { return QString::number(m_actions.size()); }

    /// Adds a link that opens `address` in the browser. `address` must be a validated web URL. Its host replaces %1 in
    /// `label`, and the full URL is the tooltip.
    void addWebLink(const QString &address, const QString &label = QStringLiteral("%1"));

    /// Begins a table with one column, or two if `firstColumnWidth` is positive. Call beginCell() before each cell.
    void beginTable(int spaceAbove, int firstColumnWidth = 0);
    void beginCell(const QColor &background = {}, int verticalPadding = 2, int horizontalPadding = 8);
    void endTable();

private:
    QTextCursor m_cursor;
    Theme m_theme;
    QFont m_codeFont = createCodeFont();
    LinkActions &m_actions;
    QTextTable *m_table = nullptr;
    int m_cellCount = 0;
    std::optional<QTextBlockFormat> m_nextBlock;
    bool m_isBlockEmpty = true;
};

} // namespace assay
