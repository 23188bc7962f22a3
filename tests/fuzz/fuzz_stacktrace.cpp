#include "fuzzing.h"
#include "model/diagnosis/traces/stacktrace.h"
#include "model/presentation/traceoutline.h"

using namespace assay;
using namespace assay::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const std::string text = makeValidUtf8(data, size);
    const ParsedTrace trace = parseTrace({{}, getFirstLine(text), text}, {}, "shop.CartTest");
    for (const TraceSection &section : trace.sections) {
        const char *start = section.text.data();
        for (const Frame &frame : section.frames) {
            checkInvariant(frame.text.data() >= start &&
                               frame.text.data() + frame.text.size() <= start + section.text.size(),
                           "frame.text is within section.text");
            checkInvariant(isValidText(frame.function) && isValidText(frame.file), "a frame's parts are UTF-8");
        }
    }
    const TraceOutline outline = buildTraceOutline({{}, getFirstLine(text), text}, {}, "shop.CartTest");
    for (const OutlineSection &section : outline.sections) {
        for (const TracePart &part : section.parts) {
            for (const TraceEntry &entry : part.entries) {
                std::vector<Text> lines{entry.text, entry.function, entry.location, entry.failingLine};
                lines.append_range(entry.printedSource);
                for (const Text line : lines)
                    checkInvariant(isValidText(line) && !line.contains('\x1b'), "an entry is UTF-8 without escapes");
            }
        }
    }
    return 0;
}
