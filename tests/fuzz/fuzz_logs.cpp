#include "fuzzing.h"
#include "model/diagnosis/logdiff/logdiff.h"
#include "model/export/common/credentials.h"

#include <algorithm>

using namespace assay;
using namespace assay::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const std::string text = makeValidUtf8(data, size);
    if (const std::optional<std::string> redacted = redactCredentials(text)) {
        checkInvariant(isValidText(*redacted), "redacted text is UTF-8");
        checkInvariant(std::ranges::count(*redacted, '\n') == std::ranges::count(text, '\n'),
                       "redacted text has the same line count");
    }

    const Text passing = truncateUtf8(text, text.size() / 3);
    const LogDiff diff = compareLogs(passing, Text(text).substr(passing.size()), {}).value_or(LogDiff());
    for (const std::vector<quint32> &lines : {diff.differingLines, diff.relevantLines})
        checkInvariant(std::ranges::is_sorted(lines) && (lines.empty() || lines.back() <= diff.lineCount),
                       "line numbers ascend and are within the log");
    return 0;
}
