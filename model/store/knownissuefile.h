#pragma once

#include "model/analysis/knownfailures.h"
#include "model/results/diagnostic.h"

#include <expected>

namespace assay {

/// The contents of a team's known-issues.json.
struct KnownIssueFile {
    std::vector<KnownIssue> issues; ///< The valid entries of the file.
    std::vector<Diagnostic> errors; ///< For the file, or for each invalid entry.

    bool operator==(const KnownIssueFile &) const = default;
};

/// Returns the path of the file in `checkout`, or an empty string if `checkout` is empty.
QString getKnownIssuesPath(const QString &checkout);

/// A `path` that does not exist has no issues and no errors.
KnownIssueFile readKnownIssues(const QString &path);

/// Removes the entries with the criteria of any issue in `removed` or `added`, adds `added`, and sorts the file.
/// Preserves unknown fields.
std::expected<void, Diagnostic> updateKnownIssues(const QString &path, const std::vector<KnownIssue> &removed,
                                                  const std::vector<KnownIssue> &added);

} // namespace assay
