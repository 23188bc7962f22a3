#pragma once

#include "model/analysis/triage.h"
#include "model/checkout/checkout.h"

namespace assay {

/// Returns `triage` with `checkout`, and with the code owners of each record's failing frame and test file.
/// Returns `triage` itself if `checkout` is null.
/// Returns null if a stop is requested on `stopToken`, in which case `triage` may be null.
TriagePtr attachCheckout(const TriagePtr &triage, const CheckoutPtr &checkout, const std::stop_token &stopToken);

/// Returns the distinct code owners of `records`.
QStringList collectCodeOwners(const Triage &triage, std::span<const RecordId> records);

} // namespace assay
