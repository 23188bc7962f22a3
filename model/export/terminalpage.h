#pragma once

#include "terminalstyle.h"

#include <QString>

#include <string>
#include <vector>

namespace assay {

enum class TextStyle { Plain, Bold, Faint, Success, Failure, BoldFailure, Warning, NewItem };

/// Lays out text for a terminal. Strips control codes from all input, so the output contains only its own color codes.
class TerminalPage {
public:
    /// How a cell is aligned or elided if its width differs from the column width.
    enum CellLayout { NoElide, AlignRight, ElideEnd, ElideMiddle };

    struct Cell {
        QString text;
        TextStyle textStyle = TextStyle::Plain;
        CellLayout layout = NoElide;
    };
    using Row = std::vector<Cell>;

    explicit TerminalPage(const TerminalStyle &style) : m_style(style) {}

    /// Adds a blank line, then `title` followed by `annotation`.
    void addHeading(const QString &title, TextStyle textStyle = TextStyle::Bold, const QString &annotation = {});

    /// Adds `rows` as aligned columns, elided to the page width. All rows must have the same cell count. Empty columns
    /// have zero width.
    void addTable(int indent, const std::vector<Row> &rows);

    /// Adds `cells` joined by `separator`, wrapping at the page width.
    void addInlineCells(int indent, const Row &cells, const QString &separator = QStringLiteral(" · "));

    /// Adds word-wrapped `text`. An optional `bullet` is outdented by 2 columns, which produces a hanging indent.
    void addParagraph(int indent, const QString &text, TextStyle textStyle = TextStyle::Plain, const Row &bullet = {});

    void addBlankLine() { m_text += u'\n'; }

    std::string toUtf8() const;

private:
    std::vector<int> computeColumnWidths(int indent, const std::vector<Row> &rows) const;
    void wrapCells(int firstIndent, int indent, const Row &cells, const QString &separator);
    int getAvailableWidth(int indent) const;
    QString applyColor(const QString &text, TextStyle textStyle) const;

    TerminalStyle m_style;
    QString m_text;
};

/// Returns the width of `text` in terminal columns.
int measureTerminalWidth(const QString &text);

} // namespace assay
