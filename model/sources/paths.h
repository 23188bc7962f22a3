#pragma once

#include "model/core/pathutils.h"

namespace assay {

/// True for `.git` and `node_modules`.
bool isIgnoredDirectory(QStringView directoryName);

} // namespace assay
