#pragma once

#include "model/analysis/causes.h"

namespace assay {

/// Returns the evidence for a symptom's membership in its cause: "also mentions KeyError; same test file
/// (test_cart.py)".
QString formatEvidence(std::span<const Evidence> evidence);

/// Returns the untranslated name used in JSON, such as "quoted_message".
Text getEvidenceKey(EvidenceKind kind);

/// Summarizes the values that differ among `members` of a symptom: "port: 5432, 5433 and 7 more". May be empty.
QString describeVariation(const Snapshot &snapshot, std::span<const RecordId> members);

} // namespace assay
