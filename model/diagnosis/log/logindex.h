#pragma once

#include "ansi.h"
#include "model/core/task.h"

#include <memory>

namespace assay {

/// A text view and the object that owns its storage.
struct OwnedText {
    Text text;
    std::shared_ptr<const void> owner;

    static OwnedText fromUtf8(QByteArray utf8);
};

/// Provides constant-time access to the rows of a log. A row is a line, or a segment of a line longer than
/// `maxRowBytes`. Immutable.
class LogIndex {
public:
    static constexpr size_t maxRowBytes = 2048;

    LogIndex(OwnedText log, const std::stop_token &stopToken);

    size_t rowCount() const { return m_starts.size(); }
    size_t lineCount() const { return m_starts.size() - m_continuations.size(); }
    size_t widestRowBytes() const { return m_widestRowBytes; }

    /// Returns the 1-based line number of `row`.
    size_t lineNumber(size_t row) const;

    /// True if `row` continues the line of the previous row. False if `row` is out of range.
    bool isContinuationRow(size_t row) const;

    /// Renders `row` as a terminal would, starting with the style set by the preceding rows.
    AnsiLine renderRow(size_t row) const;

    /// Returns the text of `row` without styles.
    std::string renderPlainText(size_t row) const;

    /// Returns the raw bytes from the start of row `first` to the start of row `last`, or to the end of the log.
    Text getRawText(size_t first, size_t last) const;

    /// Returns the first row that starts at or after byte `offset`; rowCount() if there is none.
    size_t findRowFromOffset(size_t offset) const;
    size_t getRowOffset(size_t row) const { return row < rowCount() ? m_starts[row] : m_log.text.size(); }

private:
    struct StyleChange {
        size_t row = 0;
        AnsiStyle style;
    };

    void addLongLine(Text line);
    void indexStyleChanges(const std::stop_token &stopToken);
    Text getRawRow(size_t row) const;

    OwnedText m_log;
    std::vector<size_t> m_starts;
    std::vector<size_t> m_continuations; ///< The indexes of continuation rows, ascending.
    /// One entry per row whose initial style differs from the previous row's.
    std::vector<StyleChange> m_styleChanges;
    size_t m_widestRowBytes = 0;
};

using LogIndexPtr = std::shared_ptr<const LogIndex>;

} // namespace assay
