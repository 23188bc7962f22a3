#pragma once

#include "model/analysis/knownfailures.h"
#include "model/store/knownissuefile.h"
#include "model/store/notes.h"

namespace assay {

/// Like readKnownIssues(), and also reports and omits the issues whose query is invalid.
KnownIssueFile loadKnownIssues(const QString &path);

/// The annotations to apply to a triage.
struct FailureAnnotations {
    std::vector<KnownIssue> issues;
    Notes notes;
    bool sharesNotes = false; ///< True if exports include `notes`.
    QDate today = QDate::currentDate();
};

/// Returns a copy of `triage` with Triage::knownFailures set. An issue takes precedence over a note.
/// Returns null if a stop is requested on `stopToken`, in which case `triage` may be null.
TriagePtr applyAnnotations(const TriagePtr &triage, const FailureAnnotations &annotations,
                           const std::stop_token &stopToken);

} // namespace assay
