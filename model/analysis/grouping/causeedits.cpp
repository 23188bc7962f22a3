#include "model/analysis/causes.h"

#include <QSet>
#include <QUuid>

#include <algorithm>

namespace assay {

QString findEditKey(const CauseEdits &edits, const Symptom &symptom)
{
    if (edits.isEmpty() || edits.contains(symptom.key))
        return symptom.key;
    const auto found =
        std::ranges::find_if(symptom.alternateKeys, [&](const QString &key) { return edits.contains(key); });
    return found == symptom.alternateKeys.end() ? symptom.key : *found;
}

CauseEdits makeMergeEdits(const Causes &causes, std::span<const CauseId> selection)
{
    const QString mergeKey = QUuid::createUuid().toString(QUuid::Id128);
    CauseEdits changes;
    QSet<QString> replacedMergeKeys;
    for (const CauseId cause : selection) {
        for (const SymptomId id : causes.all[cause].symptoms) {
            const Symptom &symptom = causes.symptoms[id];
            const QString key = findEditKey(causes.edits, symptom);
            const CauseEdit previous = causes.edits.value(key);
            replacedMergeKeys.insert(previous.mergeKey);
            changes.insert(key, {mergeKey, previous.isSplit, symptom.title});
        }
    }
    // Symptoms that were merged with these earlier may be absent from this snapshot.
    for (const auto &[key, edit] : causes.edits.asKeyValueRange()) {
        if (!edit.mergeKey.isEmpty() && replacedMergeKeys.contains(edit.mergeKey))
            changes.insert(key, {mergeKey, edit.isSplit, edit.subject});
    }
    return changes;
}

CauseEdits makeSplitEdits(const Causes &causes, std::span<const SymptomId> selection)
{
    CauseEdits changes;
    for (const SymptomId id : selection) {
        const Symptom &symptom = causes.symptoms[id];
        changes.insert(findEditKey(causes.edits, symptom), {.isSplit = true, .subject = symptom.title});
    }
    return changes;
}

} // namespace assay
