#include "fuzzing.h"
#include "model/diagnosis/assertion.h"

using namespace assay;
using namespace assay::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const std::string text = makeValidUtf8(data, size);
    for (const auto &diff : {findAssertionDiff(text, {}), findAssertionDiff({}, text)}) {
        if (!diff)
            continue;
        for (const MarkedText &side : {diff->expected, diff->actual}) {
            for (const MarkedText::Range &range : side.differences)
                checkInvariant(range.start >= 0 && range.start + range.length <= side.text.size(),
                               "difference range is within the text bounds");
        }
    }
    return 0;
}
