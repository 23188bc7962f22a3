#include "fuzzing.h"
#include "model/readers/formats/fragments.h"
#include "tests/support/readfile.h"

using namespace assay;
using namespace assay::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    // The file name enables additional formats.
    for (const char *name : {"results.xml", "results.tap", "1-result.json", "1-container.json"}) {
        const ResultFilePtr parsed = testing::readBytes(bytes, QString::fromUtf8(name));
        if (!parsed)
            continue;
        for (const ResultFilePtr &file : mergeFragments({parsed})) {
            for (const Test &test : file->tests) {
                checkInvariant(test.suite < file->suites.size(), "a test has a suite");
                checkInvariant(isValidText(formatFullName(test)) && isValidText(test.detail->message) &&
                                   isValidText(test.detail->stackTrace) && isValidText(test.detail->standardOutput),
                               "a test's text is UTF-8");
            }
            // Reads all remaining fields, so that the sanitizers check them.
            if (!file->tests.empty())
                testing::formatTestFields(*file, file->tests.back().name);
        }
    }
    return 0;
}
