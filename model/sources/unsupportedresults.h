#pragma once

#include "filefinder.h"
#include "source.h"

namespace assay {

/// Explains why no results were found: for each kind of unreadable tool output among `files` and the archive entries of
/// their `sources`, adds one problem that names the tool and the command that produces a readable file. It replaces an
/// existing problem for the same path.
void explainUnsupportedResults(const std::vector<FoundFile> &files, const std::vector<SourcePtr> &sources,
                               std::vector<Problem> &problems);

} // namespace assay
