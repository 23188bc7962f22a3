#include "fuzzing.h"
#include "model/checkout/codeowners.h"
#include "model/sources/glob.h"

using namespace assay;
using namespace assay::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    // The first input line is the pattern; the remainder is the path.
    const QString input = decodeInput(data, size);
    const Glob glob(input.section(u'\n', 0, 0));
    const QString path = input.section(u'\n', 1);
    checkInvariant(glob.isValid() || !glob.matches(path), "an invalid glob matches no path");
    if (glob.isValid()) {
        glob.matches(path);
        glob.canMatchDescendant(path);
        glob.coversDirectory(path);
        glob.getBaseDirectory();
    }
    for (const auto dialect : {CodeOwners::Dialect::GitHub, CodeOwners::Dialect::GitLab})
        CodeOwners(input, dialect).findOwners(path);
    return 0;
}
