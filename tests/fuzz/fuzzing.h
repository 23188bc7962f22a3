#pragma once

#include "model/core/text.h"

#include <cstdint>

namespace assay::fuzzing {

inline QString decodeInput(const uint8_t *data, size_t size)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(data), qsizetype(size));
}

/// Converts the input to valid UTF-8, which all code downstream of the readers requires.
inline std::string makeValidUtf8(const uint8_t *data, size_t size)
{
    return decodeInput(data, size).toStdString();
}

inline bool isValidText(Text text)
{
    return QByteArrayView(text.data(), qsizetype(text.size())).isValidUtf8();
}

inline void checkInvariant(bool condition, const char *invariant)
{
    if (!condition)
        qFatal("Invariant violated: %s", invariant);
}

} // namespace assay::fuzzing
