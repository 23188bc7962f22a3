#pragma once

#include "model/core/platform.h"

namespace assay::testing {

/// Returns an editor command that copies FILE to FILE.LINE.
inline QString getCopyingEditorCommand()
{
    return QLatin1String(platform::isWindows ? "cmd /c copy" : "cmake -E copy") +
           QLatin1String(" {file} {file}.{line}");
}

} // namespace assay::testing
