#include "indexblock.h"

#include "detailsblock.h"
#include "model/export/common/exportedsuspects.h"
#include "model/export/common/symptomsummary.h"
#include "model/presentation/causetext.h"
#include "model/presentation/history/historytext.h"
#include "model/presentation/statustext.h"
#include "namesblock.h"
#include "pagestrings.h"
#include "runcomparison.h"

namespace assay {
namespace {

/// describeVariation() is expensive, so it is computed only for the largest causes.
constexpr size_t maxCausesWithVariation = 100;

class IndexWriter {
public:
    IndexWriter(JsonWriter &json, const RunSummary &summary)
        : m_json(json), m_summary(summary), m_reportData(summary.view), m_snapshot(m_reportData.snapshot()),
          m_suiteIndexes(m_snapshot.suites.size()), m_causeIndexes(m_reportData.triage().analysis->causes.all.size())
    {
        for (const ReportData::FilteredRun &run : m_reportData.runs())
            m_runs.push_back(&run);
        // The page opens on the primary run even if the filter excludes all its records.
        const auto primary =
            std::ranges::lower_bound(m_runs, m_reportData.primaryRun().id, {}, &ReportData::FilteredRun::id);
        m_primaryRunIndex = primary - m_runs.begin();
        if (primary == m_runs.end() || (*primary)->id != m_reportData.primaryRun().id)
            m_runs.insert(primary, &m_reportData.primaryRun());
    }

    void writeScope()
    {
        m_json.writeField("rows", m_reportData.records().size())
            .writeField("filter", m_reportData.filter())
            .writeField("primaryRun", m_primaryRunIndex);
        m_json.writeField("rowsPerNames", rowsPerNamesBlock)
            .writeField("rowsPerDetails", computeRowsPerDetailsBlock(m_reportData));
        m_json.writeField("coverage", m_summary.coverageLine());
        m_json.writeField("notRunAgain", m_summary.notRunAgain).writeField("slowdown", m_summary.slowdown);
        m_json.writeObjectArray("changes", changeCategories, [this](const ChangeCategory &category) {
            m_json.writeField("key", category.key).writeField("title", category.title());
            m_json.writeField("flag", int(getChangeFlag(category))).writeField("isSubset", category.isSubset());
        });
        for (const ClassificationLabel &label :
             describeClassifications(m_reportData.triage(), m_reportData.countClassifications())) {
            if (label.classification == Classification::Preexisting)
                m_json.writeField("preexisting", label.text);
        }
        m_json.writeKey("problems").beginArray();
        for (const Problem &problem : m_snapshot.problems)
            m_json.writeValue(ReportStrings::formatProblem(problem));
        m_json.endArray();
    }

    void writeRuns(const EmbeddedAttachments &attachments, const std::stop_token &stopToken)
    {
        size_t rows = 0;
        size_t suites = 0;
        const auto writeRange = [this](Text key, size_t &position, size_t count) {
            m_json.writeKey(key).beginArray().writeValue(position).writeValue(position + count).endArray();
            position += count;
        };
        m_json.writeObjectArray("runs", m_runs, [&](const ReportData::FilteredRun *part) {
            const Run &run = m_snapshot.runs[part->id];
            m_json.writeField("title", m_summary.phrases.formatRunName(part->id))
                .writeOptionalField("started", run.started.toIso());
            m_json.writeField("verdict", ReportStrings::formatVerdict(part->totals))
                .writeField("status", getStatusKey(m_reportData.status(part->id)));
            const RunVerdict &verdict = m_reportData.triage().verdicts[part->id];
            m_json.writeField("problemCount", verdict.problemCount).writeKey("verdictNotes").beginArray();
            for (const QString &note :
                 part->id == m_reportData.primaryRun().id ? m_summary.verdictNotes : describeIncompleteness(verdict)) {
                // The page shows the classification as links.
                if (note != m_summary.classification)
                    m_json.writeValue(note);
            }
            m_json.endArray();
            m_json.writeKey("labels").beginArray();
            for (const QString &label : m_summary.phrases.formatRunLabels(part->id))
                m_json.writeValue(label);
            m_json.endArray();
            writeTotals(part->totals, run.durationMs);
            writeComparison(compareWithBaseline(m_reportData, *part, stopToken));
            writeRange("rows", rows, part->records.size());
            writeRange("suites", suites, part->suites.size());
            m_json.writeKey("attachments").beginArray();
            for (const quint32 file : run.files)
                attachments.write(m_json, m_snapshot.files[file]->attachments);
            m_json.endArray();
        });
    }

    void writeSuites()
    {
        qint64 position = 0;
        m_json.writeKey("suites").beginArray();
        for (const ReportData::FilteredRun *run : m_runs) {
            for (const ReportData::FilteredSuite &part : run->suites) {
                const Suite &suite = m_snapshot.suites[part.id];
                m_suiteIndexes[part.id] = position++;
                m_json.beginObject().writeField("label", suite.label).writeField("description", suite.description);
                m_json.writeField("name", suite.name).writeField("variant", m_snapshot.variants[suite.variant].label);
                m_json.writeField("status",
                                  getStatusKey(m_reportData.triage().verdicts[run->id].computeStatus(part.totals)));
                writeTotals(part.totals, suite.durationMs);
                m_json.endObject();
            }
        }
        m_json.endArray();
    }

    void writeCauses()
    {
        std::map<CauseId, QString> variations;
        for (const CauseSummary &part : m_summary.causes.all) {
            if (variations.size() < maxCausesWithVariation)
                variations[part.id] = describeVariation(m_snapshot, part.tests.all);
        }
        qint64 position = 0;
        m_json.writeObjectArray(
            "causes", m_reportData.groupByCause(m_reportData.records()), [&](const ReportData::FilteredCause &part) {
                const Cause &cause = m_reportData.cause(part.id);
                m_causeIndexes[part.id] = position++;
                m_json.writeField("title", cause.title).writeField("key", cause.key);
                m_json.writeField("firstRun",
                                  m_summary.phrases.formatRunName(m_snapshot.getRunId(cause.records.front())));
                m_json.writeOptionalField(
                    "attribution",
                    formatAttribution(m_reportData.triage(), part.id, part.records).join(u'\n').toStdString());
                const auto symptoms = summarizeSymptoms(m_reportData.triage().analysis->causes, part.id, part.records);
                if (!symptoms.empty())
                    m_json.writeObjectArray("symptoms", symptoms.all, [this](const auto &each) { writeSymptom(each); });
                else if (const auto variation = variations.find(part.id); variation != variations.end())
                    m_json.writeOptionalField("variation", variation->second.toStdString());
            });
    }

    void writeFlakyTests()
    {
        qint64 position = 0;
        m_json.writeObjectArray("flaky", m_summary.flaky.all, [&](const FlakyTest &test) {
            m_flakyIndexes[m_snapshot.series[test.series].test] = position++;
            m_json.writeField("evidence", describeEvidence(m_snapshot, test))
                .writeField("failureRate", test.failureRate);
            m_json.writeField("lostMs", roundMilliseconds(test.lostMs));
        });
    }

    /// Call last, because the other functions compute the indexes and flags used here.
    void writeColumns()
    {
        const Triage &triage = m_reportData.triage();
        ColumnEncoder outcome, suite, cause, flaky, series;
        for (size_t row = 0; row < m_reportData.records().size(); ++row) {
            const RecordId id = m_reportData.records()[row];
            const Record &record = m_snapshot.records[id];
            const CauseId causeId = triage.getCause(id);
            outcome.add(qint64(record.test->outcome));
            flaky.add(triage.isFlaky(id) ? findFlakyIndex(record.series) : -1);
            suite.add(m_suiteIndexes[record.suite]);
            cause.add(causeId == CauseId::None ? -1 : m_causeIndexes[causeId]);
            series.add(qint64(record.series));
        }
        m_json.writeKey("columns").beginObject();
        outcome.write(m_json, "outcome");
        m_flags.write(m_json, "flags");
        flaky.write(m_json, "flaky");
        suite.write(m_json, "suite");
        cause.write(m_json, "cause");
        series.write(m_json, "series");
        m_json.endObject();
    }

private:
    void writeSymptom(const SymptomSummary &symptom)
    {
        m_json.writeField("title", symptom.title)
            .writeField("evidence", symptom.evidence)
            .writeKey("rows")
            .beginArray();
        for (const RecordId record : symptom.tests.all)
            m_json.writeValue(findRowIndex(record));
        m_json.endArray();
    }

    size_t findRowIndex(RecordId record) const
    {
        return std::ranges::lower_bound(m_reportData.records(), record) - m_reportData.records().begin();
    }

    qint64 findFlakyIndex(SeriesId series) const
    {
        const auto found = m_flakyIndexes.find(m_snapshot.series[series].test);
        return found == m_flakyIndexes.end() ? -1 : found->second;
    }

    void writeComparison(const RunComparison &comparison)
    {
        if (comparison.baseline != RunId::None)
            m_json.writeField("baseline", m_summary.phrases.formatRunName(comparison.baseline));
        m_json.writeField("removedCount", comparison.removed.size()).writeKey("removedRows").beginArray();
        for (const RecordId record : comparison.removed) {
            if (m_reportData.contains(record))
                m_json.writeValue(findRowIndex(record));
        }
        m_json.endArray();
        for (const quint16 flags : comparison.flags)
            m_flags.add(flags);
    }

    void writeTotals(const Totals &totals, double durationMs)
    {
        m_json.writeKey("totals").beginObject().writeField("passed", totals.passed).writeField("failed", totals.failed);
        m_json.writeField("skipped", totals.skipped)
            .endObject()
            .writeField("durationMs", roundMilliseconds(durationMs));
    }

    JsonWriter &m_json;
    const RunSummary &m_summary;
    const ReportData &m_reportData;
    const Snapshot &m_snapshot;
    std::vector<const ReportData::FilteredRun *> m_runs;
    size_t m_primaryRunIndex = 0;
    IdVector<SuiteId, qint64> m_suiteIndexes;
    IdVector<CauseId, qint64> m_causeIndexes;
    std::map<TestId, qint64> m_flakyIndexes;
    ColumnEncoder m_flags;
};

} // namespace

void writeIndexBlock(JsonWriter &json, const RunSummary &summary, const EmbeddedAttachments &attachments,
                     const std::stop_token &stopToken)
{
    IndexWriter index(json, summary);
    json.beginObject();
    writePageStrings(json);
    index.writeScope();
    index.writeRuns(attachments, stopToken);
    index.writeSuites();
    index.writeCauses();
    index.writeFlakyTests();
    index.writeColumns();
    json.endObject();
}

} // namespace assay
