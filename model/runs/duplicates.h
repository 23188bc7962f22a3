#pragma once

#include "model/results/resultfile.h"

#include <stop_token>

namespace assay {

/// Of byte-identical files whose paths name the same variant, retains the one with the shortest path.
void removeIdenticalFiles(std::vector<ResultFilePtr> &files);

/// Removes each file that is only a concatenation of the records of other `files`.
void removeMergedReports(std::vector<ResultFilePtr> &files);

/// Where one execution was written in two formats, retains the file with the higher FormatTraits::priority. A test that
/// only the other file contains is retained too, as is a failure, which then replaces the higher-priority record.
void removeCrossFormatDuplicates(std::vector<ResultFilePtr> &files, const std::stop_token &stopToken);

} // namespace assay
