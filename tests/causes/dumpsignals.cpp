// Usage: dump_signals RESULTS. Prints one line of JSON with the failed records and their symptoms, then the signals of
// each pair of symptoms as 32-bit floats, ordered by the first index and then the second.

#include "model/analysis/grouping/symptomscorer.h"
#include "model/session/loader.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

using namespace assay;
using namespace assay::grouping;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QFile output;
    if (QCoreApplication::arguments().size() != 2 || !output.open(stdout, QIODevice::WriteOnly))
        return 2;
    Task task;
    const SnapshotPtr snapshot = loadSnapshot({.paths = {QCoreApplication::arguments().back()}}, task);
    const Fingerprints fingerprints = computeFingerprints(*snapshot, nullptr, task);
    const ProfiledSymptoms found = findSymptoms(*snapshot, fingerprints, task);

    QJsonArray failures;
    std::vector<RecordId> failedRecords;
    std::vector<const SymptomProfile *> members;
    for (const SymptomId id : found.symptoms.ids()) {
        members.push_back(&found.profiles[size_t(id)]);
        for (const RecordId record : found.symptoms[id].records) {
            const Test &test = snapshot->test(record);
            failedRecords.push_back(record);
            failures.append(QJsonObject{{QStringLiteral("record"), int(record)},
                                        {QStringLiteral("class"), toQString(test.className)},
                                        {QStringLiteral("name"), toQString(test.name)},
                                        {QStringLiteral("symptom"), int(id)}});
        }
    }
    output.write(QJsonDocument(failures).toJson(QJsonDocument::Compact) + '\n');

    std::vector<RecordId> allRecords;
    for (const RecordId record : snapshot->records.ids())
        allRecords.push_back(record);
    const SymptomScorer scorer(members, TermFrequencies(*snapshot, allRecords, 0),
                               TermFrequencies(*snapshot, failedRecords, 0), task);
    for (size_t first = 0; first < members.size(); ++first) {
        for (size_t second = first + 1; second < members.size(); ++second) {
            const SymptomScorer::Signals values = scorer.computeSignals(first, second);
            output.write(reinterpret_cast<const char *>(values.data()), sizeof values);
        }
    }
}
