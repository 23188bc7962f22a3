#include "test.h"

#include <xxhash.h>

namespace assay {

quint64 computeTestKey(Text className, Text name)
{
    return XXH3_64bits_withSeed(name.data(), name.size(), XXH3_64bits(className.data(), className.size()));
}

std::string formatFullName(const Test &test)
{
    if (test.className.empty() || test.name.starts_with(test.className))
        return std::string(test.name);
    std::string name(test.className);
    return test.name.empty() ? name : name.append(".").append(test.name);
}

} // namespace assay
