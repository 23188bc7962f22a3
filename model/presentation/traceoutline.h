#pragma once

#include "model/core/arena.h"
#include "model/diagnosis/assertion.h"
#include "model/diagnosis/traces/stacktrace.h"

namespace assay {

/// A stack frame, or a line of other text in a trace. Each Text points into the trace or into
/// TraceOutline::storage.
struct TraceEntry {
    Text text; ///< The text as printed. For a frame, the line that contains its location.
    /// The short forms of a frame. Both are empty if `text` must be shown, because it is not a frame or has a message.
    Text function;
    Text location;
    bool inLibrary = false;
    bool isOrigin = false;
    Text file;    ///< The source file of a project frame, as printed.
    Text package; ///< The JVM package, whose directories contain `file`.
    int line = 0;
    Text failingLine; ///< The frame's line of code, if the trace quotes it.
    /// The code and variables that the trace prints for the frame, if more than one line.
    std::vector<Text> printedSource;
    qsizetype failingIndex = -1; ///< The index of the frame's line in `printedSource`.

    /// Returns the source path of a project frame; empty for any other entry.
    QString getSourcePath() const;
};

/// One entry of a trace, or a range of entries that is collapsed or omitted.
struct TracePart {
    enum class Kind { Entry, LibraryFrames, CollapsedLines, Gap };

    Kind kind = Kind::Entry;
    std::vector<TraceEntry> entries;
    int frameCount = 0;     ///< The number of frames, for Kind::LibraryFrames.
    int omittedEntries = 0; ///< The number of entries after `entries` that are not stored.
    Text text;              ///< The printed lines of a collapsed part, with CollapsedContent::Text.
};

/// Selects how a collapsed part is stored. Text is much cheaper to build than an entry for each frame.
enum class CollapsedContent { Entries, Text };

struct OutlineSection {
    Text type;
    Text message;
    bool repeatsHeadline = false; ///< True if its type and message equal those of the outline.
    std::vector<TracePart> parts; ///< The frames are ordered innermost first.
};

/// A failure structured for display. Its size is bounded, so that it can be laid out within one frame.
struct TraceOutline {
    Text type;
    Text message;
    std::optional<AssertionDiff> diff;
    std::vector<OutlineSection> sections; ///< Ordered with the root cause first.
    bool hasSourcePaths = false;          ///< True if any entry has a `file`.
    bool isTruncated = false;             ///< True if part of the trace is omitted from `sections`.
    std::shared_ptr<const Arena> storage;

    bool hasTrace() const;
};

TraceOutline buildTraceOutline(const Exception &outermost, std::span<const Exception> innerExceptions, Text testClass,
                               CollapsedContent collapsedContent = CollapsedContent::Entries);

} // namespace assay
