#pragma once

#include "model/results/test.h"

#include <vector>

namespace assay {

enum class TraceLanguage : quint8 { Unknown, Jvm, DotNet, Python, JavaScript, Go, Rust, Native, Ruby, Php, Matlab };

struct Frame {
    Text text; ///< The frame's complete line or lines in the trace.
    Text function;
    Text file;
    int line = 0;
    bool inProject = false; ///< True if the frame is not in a library, the runtime or a test framework.
};

/// One exception of a chain.
struct TraceSection {
    Text text; ///< The section's range of the trace. It contains the text of every frame.
    Text type;
    Text message;
    std::vector<Frame> frames; ///< Innermost first, regardless of the order in which the language prints them.
};

struct ParsedTrace {
    TraceLanguage language = TraceLanguage::Unknown;
    std::vector<TraceSection> sections; ///< Root cause first. The sections cover every line of the trace.

    /// Returns the innermost project frame of the root cause, or else of its wrappers; null if there is none.
    const Frame *findOriginFrame() const;
};

enum class TraceDepth : quint8 {
    Full,
    Origin, ///< Faster: frames after the first few project frames of each exception may be omitted.
};

/// Every Text in the result points into the arguments. Frames in the package of `testClass` count as project frames,
/// even if that package is a known library.
ParsedTrace parseTrace(const Exception &outermost, std::span<const Exception> innerExceptions = {}, Text testClass = {},
                       TraceDepth depth = TraceDepth::Full);

} // namespace assay
