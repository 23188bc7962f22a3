#pragma once

#include "model/core/pathutils.h"

namespace assay {

/// True for a file of an earlier attempt of a Bazel target: "test_attempts/attempt_N.*".
inline bool isBazelAttempt(QStringView path)
{
    return getLastPathSegment(path).startsWith(u"attempt_") &&
           getLastPathSegment(getParentPath(path)) == u"test_attempts";
}

} // namespace assay
