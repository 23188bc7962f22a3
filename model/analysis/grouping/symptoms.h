#pragma once

#include "model/analysis/causes.h"
#include "model/diagnosis/fingerprints.h"

namespace assay::grouping {

/// The data for comparing symptoms, in addition to the fields of Symptom.
struct SymptomProfile {
    std::vector<const FailureProfile *> examples; ///< The failure profiles, parallel to Symptom::examples.
    VariantId variant = VariantId::None;          ///< `variant` and the next two fields describe the first example.
    Hash literals = 0;          ///< Hash of the status codes and source files in the message; 0 if there are none.
    bool isGeneric = false;     ///< True if any code can fail with this message, as with a null reference.
    bool hasKnownOnset = false; ///< True if one of the symptom's tests passed in the run before its onset.
};

struct ProfiledSymptoms {
    IdVector<SymptomId, Symptom> symptoms; ///< The symptoms, largest first, without titles and evidence.
    std::vector<SymptomProfile> profiles;  ///< The symptom profiles, parallel to `symptoms`.
};

/// Assigns each failure to one symptom. Neither the order nor the keys depend on the order of the files.
ProfiledSymptoms findSymptoms(const Snapshot &snapshot, const Fingerprints &fingerprints,
                              const std::stop_token &stopToken);

} // namespace assay::grouping
