#pragma once

#include "model/diagnosis/log/logindex.h"

#include <optional>

class QWidget;

namespace assay {

class Workspace;

/// Prompts for a path, then calls `fetch` and writes its bytes atomically in the background. Never overwrites an input
/// file. `suggestedName` may be untrusted text.
void promptAndSaveFile(Workspace &workspace, QWidget &parent, const QString &suggestedName,
                       const std::function<std::optional<OwnedText>(const std::stop_token &)> &fetch);

} // namespace assay
