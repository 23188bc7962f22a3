#pragma once

#include "sourcereader.h"
#include "sourcetree.h"

namespace assay {

/// Finds the files and, in parallel, reads those that are new or modified relative to `previous`, which may be null.
/// Returns null if `task` is cancelled.
std::shared_ptr<const SourceTree> scanSourceTree(const LoadOptions &options, const SourceTree *previous,
                                                 const SourceReader::Listener &listener, Task &task);

} // namespace assay
