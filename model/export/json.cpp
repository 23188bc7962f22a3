#include "json.h"

#include "model/analysis/coverage/runcoverage.h"
#include "model/analysis/knownfailures.h"
#include "model/diagnosis/headline.h"
#include "model/export/common/exportedsuspects.h"
#include "model/export/common/jsonwriter.h"
#include "model/export/common/recordtext.h"
#include "model/presentation/causetext.h"
#include "model/presentation/changecategory.h"
#include "model/presentation/diagnostictext.h"
#include "model/presentation/englishtextscope.h"
#include "model/sources/attachments.h"

namespace assay {

namespace {

constexpr int jsonVersion = 1;

std::string formatRecordId(RecordId record)
{
    return std::to_string(quint32(record));
}

/// Writes the results and diff JSON documents, which share helper functions.
class JsonExporter {
public:
    JsonExporter(BufferedWriter &out, const ReportData &reportData, Task &task)
        : m_out(out), m_json(out), m_reportData(reportData), m_snapshot(reportData.snapshot()), m_task(task),
          m_labels(m_snapshot)
    {
    }

    void writeResults()
    {
        beginDocument();
        writeTotals(m_reportData.totals());
        m_json.writeNewline().writeObjectArray("runs", m_reportData.runs(), [this](const auto &run) { writeRun(run); });
        m_json.writeNewline().writeObjectArray("flaky", m_reportData.collectFlakyTests(),
                                               [this](const auto &test) { writeFlakyTest(test); });
        m_json.writeNewline().writeObjectArray(
            "causes", m_reportData.groupByCause(m_reportData.records()), [this](const auto &cause) {
                m_json.writeNewline()
                    .writeField("title", m_reportData.cause(cause.id).title)
                    .writeField("key", m_reportData.cause(cause.id).key);
                m_json.writeField("new", m_reportData.triage().isNewCause(cause.id)).writeKey("tests").beginArray();
                for (const RecordId record : cause.records)
                    m_json.writeValue(formatRecordId(record));
                m_json.endArray();
                writeAttribution(m_json, m_reportData.triage(), cause.id, cause.records);
                writeSymptoms(cause.id, cause.records);
            });
        writeCoverage();
        endDocument();
    }

    void writeDiff()
    {
        beginDocument();
        m_failures = m_reportData.triage().failures;
        writeComparedRun("base", m_reportData.triage().baseline);
        writeComparedRun("new", m_reportData.triage().run);
        const Changes changes = m_reportData.collectChanges();
        for (const ChangeCategory &category : changeCategories)
            writeChangedRecords(category.key, changes.*category.records);
        m_json.writeNewline().writeField("not_run_again", m_reportData.countTestsNotRerun());
        if (const std::optional<Slowdown> slowdown = m_reportData.findSlowdown()) {
            m_json.writeNewline().writeKey("slowdown").beginObject();
            m_json.writeField("base_ms", slowdown->baseMs).writeField("new_ms", slowdown->newMs);
            m_json.writeField("test_count", slowdown->testCount).endObject();
        }
        endDocument();
    }

private:
    void writeSymptoms(CauseId cause, std::span<const RecordId> records)
    {
        const Causes &causes = m_reportData.triage().analysis->causes;
        m_json.writeObjectArray("symptoms", splitBySymptom(causes, cause, records), [&](const SymptomRecords &part) {
            const Symptom &symptom = causes.symptoms[part.id];
            m_json.writeField("title", symptom.title).writeField("key", symptom.key).writeKey("tests").beginArray();
            for (const RecordId record : part.records)
                m_json.writeValue(formatRecordId(record));
            m_json.endArray().writeObjectArray("evidence", symptom.evidence, [this](const Evidence &evidence) {
                const EnglishTextScope english;
                m_json.writeField("kind", getEvidenceKey(evidence.kind))
                    .writeField("text", formatEvidence({&evidence, 1}));
            });
        });
    }

    void beginDocument()
    {
        m_json.beginObject()
            .writeField("version", jsonVersion)
            .writeOptionalField("filter", m_reportData.filter().toStdString());
    }

    void endDocument()
    {
        const EnglishTextScope english;
        m_json.writeNewline().writeObjectArray("problems", m_snapshot.problems, [this](const Problem &problem) {
            m_json.writeField("path", problem.path)
                .writeField("line", problem.line)
                .writeField("message", formatDiagnostic(problem.diagnostic));
        });
        m_json.endObject();
        m_out << '\n';
    }

    void writeTotals(const Totals &totals)
    {
        m_json.writeKey("totals")
            .beginObject()
            .writeField("tests", totals.testCount())
            .writeField("passed", totals.passed);
        m_json.writeField("failed", totals.failed).writeField("skipped", totals.skipped).endObject();
    }

    static void writeDuration(JsonWriter &json, double milliseconds)
    {
        json.writeField("duration_ms", std::max(milliseconds, 0.0));
        if (milliseconds < 0)
            json.writeField("timed", false);
    }

    void writeRunLabels(const Run &run)
    {
        m_json.writeField("title", run.title)
            .writeField("platform", run.platform)
            .writeField("configuration", run.configuration);
        m_json.writeField("commit", run.commit).writeField("branch", run.branch);
        m_json.writeField("started", run.started.toIso()).writeField("finished", run.finished.toIso());
        writeDuration(m_json, run.durationMs);
    }

    void writeStatus(RunId run)
    {
        m_json.writeField("status", getStatusKey(m_reportData.status(run)));
        const RunVerdict &verdict = m_reportData.triage().verdicts[run];
        if (verdict.isComplete())
            return;
        m_json.writeKey("incomplete").beginObject().writeField("problems", verdict.problemCount);
        m_json.writeField("missing_failures", verdict.missingFailureCount);
        m_json.writeField("missing_job_tests", verdict.missingJobTestCount).endObject();
    }

    void writeRun(const ReportData::FilteredRun &part)
    {
        const Run &run = m_snapshot.runs[part.id];
        writeRunLabels(run);
        writeStatus(part.id);
        const Triage &triage = m_reportData.triage();
        const RunId baseline = part.id == triage.run ? triage.baseline : triage.analysis->lineage.getBaseline(part.id);
        if (baseline != RunId::None)
            m_json.writeField("baseline", m_snapshot.runs[baseline].title);
        m_failures = part.id == triage.run ? triage.failures : ClassifiedFailures(*triage.analysis, part.id, baseline);
        writeTotals(part.totals);
        m_json.writeObjectArray("suites", part.suites, [this](const ReportData::FilteredSuite &entry) {
            const Suite &suite = m_snapshot.suites[entry.id];
            m_json.writeNewline().writeField("label", suite.label).writeField("name", suite.name);
            m_json.writeField("description", suite.description)
                .writeField("variant", m_snapshot.variants[suite.variant].label);
            writeDuration(m_json, suite.durationMs);
            writeTotals(entry.totals);
            if (const ResultFile &file = *m_snapshot.files[suite.file]; file.format == "tunit" && !file.suites.empty())
                m_json.writeOptionalField("unobserved_exceptions", file.suites.front().standardError);
        });

        m_json.writeNewline().writeKey("attachments").beginArray();
        for (const quint32 index : run.files) {
            const ResultFile &file = *m_snapshot.files[index];
            for (const Attachment &attachment : file.attachments) {
                writeAttachment(m_json.beginObject(), file, attachment);
                m_json.endObject();
            }
        }
        for (const quint32 index : run.files) {
            const Location &location = m_snapshot.files[index]->location;
            if (location.diskPath == u"-")
                continue;
            m_json.beginObject().writeField("path", location.path().section(u'/', -1)).writeField("found", true);
            m_json.writeField("is_result_file", true).endObject();
        }
        m_json.endArray();
        writeRecords("tests", part.records, [this](JsonWriter &json, RecordId record) { writeTest(json, record); });
    }

    /// Writes the array `name` with one object per record, each on a separate line.
    template <typename WriteFields>
    void writeRecords(Text name, std::span<const RecordId> records, const WriteFields &writeFields)
    {
        m_json.writeNewline().writeKey(name).beginArray();
        m_out.writeInParallel(records.size(), m_task, [&](BufferedWriter &out, size_t index) {
            JsonWriter json(out, index > 0);
            writeFields(json.writeNewline().beginObject(), records[index]);
            json.endObject();
        });
        m_json.endArray();
    }

    void writeName(JsonWriter &json, RecordId record) const
    {
        const Test &test = m_snapshot.test(record);
        json.writeField("suite", m_labels.getSuiteLabel(record));
        json.writeField("class", test.className).writeField("name", test.name);
    }

    void writeClassification(JsonWriter &json, RecordId record) const
    {
        const std::optional<Classification> classification = m_failures.find(record);
        if (!classification)
            return;
        const Triage &triage = m_reportData.triage();
        json.writeField("classification", getClassificationKey(*classification));
        json.writeField("failing_since", m_snapshot.runs[triage.findFirstFailingRun(record)].title);
        if (const KnownIssue *issue = triage.findSharedIssue(record)) {
            json.writeKey("known_issue")
                .beginObject()
                .writeField("note", issue->note)
                .writeField("owner", issue->owner);
            json.writeField("link", issue->link)
                .writeOptionalField("expires", issue->expires.toString(Qt::ISODate).toStdString());
            json.endObject();
        }
    }

    void writeTest(JsonWriter &json, RecordId record) const
    {
        const Test &test = m_snapshot.test(record);
        const TestDetail &detail = *test.detail;
        json.writeField("id", formatRecordId(record));
        writeName(json, record);
        json.writeField("outcome", getOutcomeKey(test.outcome));
        writeClassification(json, record);
        writeDuration(json, test.durationMs);
        if (test.started.isValid())
            json.writeField("started", test.started.toIso());
        else if (const Timestamp suiteStart = m_snapshot.getFileSuite(record).started; suiteStart.isValid())
            json.writeField("started", suiteStart.toIso()).writeField("started_from_suite", true);
        std::string trace;
        json.writeOptionalField("type", detail.type).writeOptionalField("message", detail.message);
        json.writeOptionalField("stack_trace", formatFullTrace(detail, trace));
        json.writeOptionalField("stdout", detail.standardOutput).writeOptionalField("stderr", detail.standardError);
        json.writeOptionalField("owner", detail.owner).writeOptionalField("priority", detail.priority);
        json.writeOptionalField("agent", m_snapshot.getAgent(record)).writeOptionalField("file", detail.file);
        json.writeField("line", detail.line).writeKey("tags").beginArray();
        for (const Text tag : detail.tags)
            json.writeValue(tag);
        json.endArray();
        json.writeObjectArray("properties", detail.properties, [&json](const Property &property) {
            json.writeField("name", property.name).writeField("value", property.value);
        });
        json.writeObjectArray("attachments", detail.attachments, [&](const Attachment &attachment) {
            writeAttachment(json, m_snapshot.getFile(record), attachment);
        });
        json.writeObjectArray("attempts", detail.attempts,
                              [&json](const Attempt &attempt) { writeAttempt(json, attempt); });
        if (!detail.steps.empty())
            json.writeObjectArray("steps", detail.steps, [&json](const Step &step) { writeStep(json, step); });
        std::string source;
        json.writeField("source", m_labels.getSourcePath(record, source));
    }

    void writeAttachment(JsonWriter &json, const ResultFile &file, const Attachment &attachment) const
    {
        json.writeField("path", attachment.path)
            .writeField("found", findAttachment(m_snapshot, file, attachment).found);
        json.writeOptionalField("title", attachment.title).writeOptionalField("media_type", attachment.mediaType);
    }

    static void writeAttempt(JsonWriter &json, const Attempt &attempt)
    {
        json.writeField("outcome", getOutcomeKey(attempt.outcome)).writeField("message", attempt.message);
        writeDuration(json, attempt.durationMs);
        json.writeOptionalField("type", attempt.type).writeOptionalField("stack_trace", attempt.stackTrace);
        json.writeOptionalField("stdout", attempt.standardOutput).writeOptionalField("stderr", attempt.standardError);
    }

    static void writeStep(JsonWriter &json, const Step &step)
    {
        json.writeField("name", step.name)
            .writeField("depth", step.depth)
            .writeField("outcome", getOutcomeKey(step.outcome));
        writeDuration(json, step.durationMs);
        json.writeOptionalField("message", step.message);
    }

    void writeFlakyTest(const FlakyTest &test)
    {
        writeName(m_json.writeNewline(), test.record);
        m_json.writeKey("evidence").beginArray();
        if (test.retry)
            m_json.writeValue("retry");
        if (test.repeat)
            m_json.writeValue("repeat");
        if (test.history)
            m_json.writeValue("history");
        m_json.endArray().writeField("score", test.score).writeField("flips", test.flips);
        m_json.writeField("failure_rate", test.failureRate).writeField("lost_ms", test.lostMs);
        m_json.writeField("runs", test.runs).writeField("failed_runs", test.failedRunCount);
    }

    void writeCoverage()
    {
        const std::optional<CoverageTotals> coverage =
            computeCoverageTotals(m_snapshot, m_reportData.triage().run, m_task);
        if (!coverage)
            return;
        m_json.writeNewline().writeKey("coverage").beginObject();
        m_json.writeField("lines_covered", coverage->lines.covered).writeField("lines_total", coverage->lines.total);
        m_json.writeField("branches_covered", coverage->branches.covered)
            .writeField("branches_total", coverage->branches.total);
        m_json.endObject();
    }

    void writeComparedRun(Text name, RunId id)
    {
        m_json.writeNewline().writeKey(name).beginObject();
        writeRunLabels(m_snapshot.runs[id]);
        if (const Triage &triage = m_reportData.triage(); id == triage.run && triage.baseline != RunId::None)
            m_json.writeField("baseline", m_snapshot.runs[triage.baseline].title);
        writeStatus(id);
        writeTotals(m_reportData.getRunTotals(id));
        m_json.endObject();
    }

    void writeChangedRecords(Text name, std::span<const RecordId> records)
    {
        writeRecords(name, records, [this](JsonWriter &json, RecordId record) {
            const Test &test = m_snapshot.test(record);
            writeName(json, record);
            json.writeField("outcome", getOutcomeKey(test.outcome));
            writeClassification(json, record);
            writeDuration(json, test.durationMs);
            if (const CauseId cause = m_reportData.triage().getCause(record); cause != CauseId::None)
                json.writeField("message", formatHeadline(test)).writeField("cause", m_reportData.cause(cause).title);
        });
    }

    BufferedWriter &m_out;
    JsonWriter m_json;
    const ReportData &m_reportData;
    const Snapshot &m_snapshot;
    Task &m_task;
    RecordLabels m_labels;
    ClassifiedFailures m_failures; ///< The failures of the run that is being written.
};

} // namespace

void writeJson(BufferedWriter &out, const ReportData &reportData, Task &task)
{
    JsonExporter(out, reportData, task).writeResults();
}

void writeDiffJson(BufferedWriter &out, const ReportData &reportData, Task &task)
{
    JsonExporter(out, reportData, task).writeDiff();
}

} // namespace assay
