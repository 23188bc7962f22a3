#pragma once

#include "archivewalker.h"
#include "source.h"

namespace assay {

/// Adds to `source` the entries and results of the hard links among `links`, as copies of their targets. A link
/// with a result's name whose target was not read is a problem. A symbolic link adds no results, as on disk.
void resolveArchiveLinks(const std::vector<ArchiveWalker::Link> &links, Source &source);

} // namespace assay
