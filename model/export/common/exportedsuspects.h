#pragma once

#include "model/analysis/triage.h"

#include <QStringList>

namespace assay {

class JsonWriter;

/// Returns `triage` with the suspects of the causes of `failures`, or of its largest causes if `failures` is empty.
/// Call it after redactTriage(), so that no evidence derives from a credential. Returns `triage` itself if it has no
/// checkout. Runs Git, so call it on a worker thread.
/// Returns null if a stop is requested on `stopToken`, in which case `triage` may be null.
TriagePtr attachSuspects(const TriagePtr &triage, bool redactsCommits, const std::stop_token &stopToken,
                         std::span<const RecordId> failures = {});

/// Returns plain-text lines with the verdict and the top suspects of `cause`, and the code owners of `records`.
QStringList formatAttribution(const Triage &triage, CauseId cause, std::span<const RecordId> records);

/// Writes the `suspects` and `owners` fields of `cause`. Writes nothing if `triage` has no checkout.
void writeAttribution(JsonWriter &json, const Triage &triage, CauseId cause, std::span<const RecordId> records);

} // namespace assay
