#pragma once

#include "model/analysis/knownfailures.h"
#include "model/analysis/triage.h"

namespace assay {

/// One count of a run's classified failures.
struct ClassificationLabel {
    Classification classification = Classification::New;
    QString text;  ///< The label text, such as "6 also failing on main".
    QString query; ///< The search that lists these failures.
};

/// Returns the labels of `counts` in display order. The count of new failures is included even if it is 0. Returns no
/// label if nothing failed, or if there is neither a baseline nor a flaky failure.
std::vector<ClassificationLabel> describeClassifications(const Triage &triage, const ClassificationCounts &counts);

QString formatHistoryError(const QString &path, const HistoryError &error);

/// Formats `diagnostic` in English, for a stored run.
QString formatStoredDiagnostic(const Diagnostic &diagnostic);

/// Formats the note, owner, link and expiry of `issue` as one line.
QString describeKnownIssue(const KnownIssue &issue);

} // namespace assay
