#pragma once

#include "model/analysis/triage.h"
#include "model/core/cancellation.h"

#include <QStringList>

namespace assay {

/// Returns the completions of the query term `term`: "is:f" yields "is:failed" and "is:flaky"; "tag:" yields the run's
/// tags.
Cancellable<QStringList> findCompletions(const Triage &triage, const QString &term, const std::stop_token &stopToken);

} // namespace assay
