#include "fuzzing.h"
#include "model/readers/json/jsonsanitizer.h"
#include "model/readers/xml/xmlsanitizer.h"

#include <simdjson.h>

#include <algorithm>

using namespace assay;
using namespace assay::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const std::string text = makeValidUtf8(data, size);
    const auto sanitizeInChunks = [&](size_t chunkBytes) {
        XmlSanitizer sanitizer(text, [](Text name) { return name == "testsuite"; });
        std::string sanitized;
        std::string chunk;
        while (sanitizer.offset() < text.size())
            sanitized += sanitizer.sanitizeChunk(chunkBytes, chunk);
        return sanitized;
    };
    const std::string xml = sanitizeInChunks(text.size());
    checkInvariant(xml == sanitizeInChunks(7), "sanitized XML is independent of the chunk size");
    checkInvariant(isValidText(xml), "sanitized XML is UTF-8");
    checkInvariant(std::ranges::count(xml, '\n') == std::ranges::count(text, '\n'),
                   "sanitized XML has the same line count");

    simdjson::dom::parser parser;
    checkInvariant(parser.parse(repairJson(text).documents).error() == simdjson::SUCCESS, "repaired JSON is valid");
    return 0;
}
