#pragma once

#include "model/core/text.h"

#include <string>
#include <vector>

namespace assay {

struct AnsiColor {
    /// Named covers the 16 theme-dependent colors: black, red, green, yellow, blue, magenta, cyan and white, then their
    /// bright variants. The rest of the 256-color palette is converted to Rgb.
    enum class Kind : quint8 { Default, Named, Rgb };

    Kind kind = Kind::Default;
    quint32 value = 0; ///< A palette index from 0 to 15, or 0xRRGGBB.

    bool operator==(const AnsiColor &) const = default;
};

/// The text attributes set by ANSI SGR sequences.
struct AnsiStyle {
    AnsiColor foreground;
    AnsiColor background;
    bool bold = false;
    bool faint = false;
    bool italic = false;
    bool underline = false;
    bool inverse = false;

    /// Applies `escapeSequence`. Sequences other than SGR are ignored.
    void applyEscapeSequence(Text escapeSequence);

    bool operator==(const AnsiStyle &) const = default;
};

/// A line as rendered by a terminal.
struct AnsiLine {
    struct Run {
        size_t start = 0; ///< The byte offset in `text`; `length` is also in bytes.
        size_t length = 0;
        AnsiStyle style;
    };

    std::string text;      ///< Contains no escape sequences and no ASCII control characters except tabs.
    std::vector<Run> runs; ///< Ascending. Text in the default style has no run.
};

/// Renders `line`, which excludes its line feed. If carriage returns overwrite the line, only the final state is
/// retained. `style` is the state at the start of the line and is updated to the state at its end.
AnsiLine renderAnsiLine(Text line, AnsiStyle &style);

/// Returns false if renderAnsiLine() would not change any line of `text`.
bool hasTerminalControls(Text text);

} // namespace assay
