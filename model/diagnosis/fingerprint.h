#pragma once

#include "diagnosis.h"
#include "messagetemplate.h"

namespace assay::grouping {

/// Stored keys derive from fingerprints. A change to their hashes needs a new version and a migration of those keys.
constexpr int fingerprintVersion = 1;

struct ProfileSlot;

/// The maximum number of bytes of a trace or log that are read to determine a failure's cause.
constexpr size_t maxDiagnosisBytes = 256 * 1024;

/// The features of one failure that clustering uses.
struct Fingerprint {
    RecordId record = RecordId::None;
    quint32 templateIndex = 0;      ///< An index into Fingerprints::templates.
    ProfileSlot *profile = nullptr; ///< The cache slot for getFailureProfile().
    Hash templateHash = 0;          ///< MessageTemplate::fullHash
    Hash test = 0;
    Hash target = 0;        ///< Hash of the locator, call or step that a generic message concerns; 0 if there is none.
    Hash location = 0;      ///< The origin's file and function, without the line; 0 if unknown or uninformative.
    Hash exactLocation = 0; ///< `location` plus the line where relevant, and plus the run for an assertion.
    Hash caller = 0;        ///< The function that called `location`; 0 if that is test code.
    Hash callSite = 0;      ///< The source line that called `caller`.
    Hash values = 0;        ///< The assertion's values, if distinctive enough not to match by chance.
    bool isAssertion = false;
    bool hasNoReason = false; ///< True if the record has no message, type or project frame.
    /// True for a generic exception type that any code can throw, such as a null dereference.
    bool hasGenericType = false;
};

/// Returns the tokens of the summary of `diagnosis`; its type or the outcome if it has none.
std::vector<Token> tokenizeFailure(const Test &test, const Diagnosis &diagnosis);

/// Computes a fingerprint from this failure only. computeFingerprints() sets `record`, `templateIndex` and `profile`.
Fingerprint computeFingerprint(const Test &test, const Diagnosis &diagnosis, std::span<const Token> tokens);

} // namespace assay::grouping
