#include "fuzzing.h"
#include "model/readers/formats/formats.h"
#include "model/readers/xml/parallelxml.h"

#include <algorithm>

using namespace assay;
using namespace assay::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Text document(reinterpret_cast<const char *>(data), size);
    Text unread = document;
    const auto read = [&](std::string &bytes, size_t count) {
        bytes += unread.substr(0, count);
        unread.remove_prefix(std::min(count, unread.size()));
    };
    ResultBuilder actual({}, {});
    if (!readXmlInParallel({read, size}, junitFormat, actual, 8 + size % 64))
        return 0;

    ResultBuilder expected({}, {});
    checkInvariant(readXml(document, junitFormat, expected, [](Text) { return true; }),
                   "one pass accepts the document");
    const auto getFields = [](const Test &test) {
        return std::tuple(test.name, test.outcome, test.detail->stackTrace, test.detail->standardOutput);
    };
    checkInvariant(std::ranges::equal(actual.file().tests, expected.file().tests, {}, getFields, getFields) &&
                       actual.file().problems.size() == expected.file().problems.size(),
                   "segments yield the same tests and problems as one pass");
    return 0;
}
