#pragma once

#include "model/core/task.h"
#include "model/readers/common/decoding.h"
#include "model/results/resultfile.h"

namespace assay {

struct DocumentStream;

struct SniffResult {
    bool isCandidate = false;              ///< True if the file may be a result or coverage file.
    std::optional<Diagnostic> description; ///< The detected file type if `isCandidate` is false.
};

/// Detects the file type from `firstBytes`. `name` supplies the extension as a hint and for the description.
SniffResult sniffFormat(std::string_view firstBytes, const QString &name);

/// Parses `bytes` in any supported format. For a corrupt file, returns all complete records and lists the problems.
/// Returns null if it is not a result file. The caller sets the digest. Thread-safe.
std::shared_ptr<ResultFile> readResults(std::string_view bytes, const Location &location,
                                        const std::stop_token &stopToken);

/// Like readResults(), on all cores and without holding the document in memory, for a large, well-formed XML file in
/// UTF-8 that starts with `firstBytes`. Returns null for any other file, possibly after reading part of `document`.
std::shared_ptr<ResultFile> readLargeXml(std::string_view firstBytes, const DocumentStream &document,
                                         const Location &location, const std::stop_token &stopToken);

} // namespace assay
