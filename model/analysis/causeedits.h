#pragma once

#include <QHash>
#include <QString>

namespace assay {

/// A user's decision on one symptom, which overrides the automatic grouping.
struct CauseEdit {
    QString mergeKey;     ///< Symptoms with the same non-empty value are in one cause.
    bool isSplit = false; ///< True if the symptom is excluded from automatic merges.
    QString subject;      ///< The symptom's title, for readers of the notes file.

    bool operator==(const CauseEdit &) const = default;
};

/// Edits keyed by Symptom::key. An entry without `mergeKey` and `isSplit` has no effect.
using CauseEdits = QHash<QString, CauseEdit>;

} // namespace assay
