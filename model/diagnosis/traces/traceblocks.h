#pragma once

#include "stacktrace.h"

#include <string>

namespace assay {

/// Complete consecutive lines of a trace section: one frame with the source printed for it, or the text between frames.
struct TraceBlock {
    Text text;
    const Frame *frame = nullptr; ///< The block's frame; null for text between frames.

    bool isLibraryFrame() const { return frame && !frame->inProject; }
};

/// Splits `section` into blocks in printed order. Blank text between frames is omitted.
std::vector<TraceBlock> splitTraceSection(const TraceSection &section, TraceLanguage language);

/// Returns the number of leading `blocks` that are folded together as library frames; 0 if the first is not one.
size_t countFoldedBlocks(std::span<const TraceBlock> blocks);

/// Returns `text` without the leading lines that only repeat `type` and `message`, as "Caused by: Type: message" does.
Text removeRepeatedHeading(Text text, Text type, Text message);

/// Returns `stackTrace` followed by each of `innerExceptions`. The result may reference `storage`.
Text formatFullTrace(Text stackTrace, std::span<const Exception> innerExceptions, std::string &storage);

inline Text formatFullTrace(const TestDetail &detail, std::string &storage)
{
    return formatFullTrace(detail.stackTrace, detail.innerExceptions, storage);
}

} // namespace assay
