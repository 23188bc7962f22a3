#include "detailsblock.h"

#include "longtext.h"
#include "model/diagnosis/headline.h"
#include "model/diagnosis/log/logcontent.h"
#include "model/export/common/logexcerpt.h"
#include "model/export/common/reportdata.h"
#include "model/export/common/reportstrings.h"
#include "model/export/common/sourcelink.h"
#include "tracejson.h"

#include <utility>

namespace assay {
namespace {

constexpr size_t maxLabelBytes = 4000;

} // namespace

size_t computeRowsPerDetailsBlock(const ReportData &reportData)
{
    constexpr size_t blockBytes = 1 << 20;
    size_t traceBytes = 1;
    for (const RecordId record : reportData.snapshot().failedRecords)
        traceBytes += reportData.contains(record) ? reportData.snapshot().detail(record).stackTrace.size() : 0;
    return std::clamp<size_t>(blockBytes * reportData.records().size() / traceBytes, 16, 2048);
}

DetailsBlockWriter::DetailsBlockWriter(JsonWriter &json, const Triage &triage, const EmbeddedAttachments &attachments,
                                       BlockStore &blocks)
    : m_json(json), m_triage(triage), m_snapshot(triage.snapshot()), m_attachments(attachments), m_blocks(blocks)
{
}

void DetailsBlockWriter::write(std::span<const RecordId> records, size_t firstRow)
{
    ColumnEncoder started;
    ColumnEncoder zoned;
    m_json.beginObject().writeKey("details").beginArray();
    for (size_t index = 0; index < records.size(); ++index) {
        const Test &test = m_snapshot.test(records[index]);
        started.add(test.started.microseconds() / 1000);
        zoned.add(test.started.hasTimeZone());
        if (test.detail != &noDetail || isFailure(test.outcome))
            writeDetail(records[index], firstRow + index);
    }
    m_json.endArray();
    started.write(m_json, "started");
    zoned.write(m_json, "zoned");
    writeSources(records);
    m_json.endObject();
}

void DetailsBlockWriter::writeDetail(RecordId record, size_t row)
{
    const Test &test = m_snapshot.test(record);
    const TestDetail &detail = *test.detail;
    m_json.beginObject().writeField("row", row);
    writeFailureDetails(detail, test.outcome, test.className);
    if (isFailure(test.outcome)) {
        if (trimWhitespace(detail.message).empty())
            m_json.writeOptionalField("headline", formatHeadline(test).toStdString());
        if (const RunId since = m_triage.findFirstFailingRun(record); since < m_snapshot.getRunId(record))
            m_json.writeField("since", ReportStrings(m_triage).formatRunName(since));
        if (const QString link = buildSourceUrl(m_snapshot, record); !link.isEmpty() && isHttpUrl(link))
            m_json.writeField("sourceLink", link);
    }
    if (const auto excerpts = extractFailureExcerpts(m_snapshot, m_passingLogs, record); !excerpts.empty()) {
        m_json.writeObjectArray("logExcerpts", excerpts, [this](const LogExcerpt &excerpt) {
            m_json.writeField("title", excerpt.title).writeField("text", excerpt.text);
        });
    }
    if (!detail.attempts.empty())
        m_json.writeObjectArray("attempts", detail.attempts,
                                [&](const Attempt &attempt) { writeAttempt(attempt, test.className); });
    if (!detail.steps.empty()) {
        m_json.writeObjectArray("steps", detail.steps, [this](const Step &step) {
            m_json.writeField("name", createPlainExcerpt(step.name, maxLabelBytes))
                .writeField("outcome", int(step.outcome));
            m_json.writeField("depth", step.depth).writeField("durationMs", roundMilliseconds(step.durationMs));
            writeLongText(m_json, "message", step.message, m_blocks);
        });
    }
    if (!detail.attachments.empty()) {
        m_json.writeKey("attachments").beginArray();
        m_attachments.write(m_json, test);
        m_json.endArray();
    }
    m_json.writeOptionalField("owner", truncateUtf8(detail.owner, maxLabelBytes));
    if (!detail.tags.empty()) {
        m_json.writeKey("tags").beginArray();
        for (const Text tag : detail.tags)
            m_json.writeValue(truncateUtf8(tag, maxLabelBytes));
        m_json.endArray();
    }
    writeProperties(detail);
    m_json.endObject();
}

void DetailsBlockWriter::writeAttempt(const Attempt &attempt, Text testClass)
{
    const TestDetail detail{.type = attempt.type,
                            .message = attempt.message,
                            .stackTrace = attempt.stackTrace,
                            .standardOutput = attempt.standardOutput,
                            .standardError = attempt.standardError};
    m_json.writeField("outcome", int(attempt.outcome)).writeField("durationMs", roundMilliseconds(attempt.durationMs));
    m_json.writeOptionalField("headline",
                              formatHeadline({.detail = &detail, .outcome = attempt.outcome}).toStdString());
    writeFailureDetails(detail, attempt.outcome, testClass);
}

void DetailsBlockWriter::writeFailureDetails(const TestDetail &detail, Outcome outcome, Text testClass)
{
    writeFailureText(m_json, detail, outcome, testClass, m_blocks);
    writeLongText(m_json, "stdout", trimEmptyLogSections(detail.standardOutput), m_blocks);
    writeLongText(m_json, "stderr", trimEmptyLogSections(detail.standardError), m_blocks);
}

void DetailsBlockWriter::writeProperties(const TestDetail &detail)
{
    bool isOpen = false;
    const auto writeProperty = [&](Text name, Text value) {
        if (!std::exchange(isOpen, true))
            m_json.writeKey("properties").beginArray();
        m_json.beginObject().writeField("name", createPlainExcerpt(name, maxLabelBytes));
        m_json.writeField("value", createPlainExcerpt(value, maxLabelBytes)).endObject();
    };
    if (!detail.file.empty()) {
        const std::string line = detail.line > 0 ? ':' + std::to_string(detail.line) : std::string();
        writeProperty(m_labels.source, std::string(detail.file) + line);
    }
    for (const auto &[label, value] : {std::pair<Text, Text>{m_labels.owner, detail.owner},
                                       {m_labels.priority, detail.priority},
                                       {m_labels.agent, detail.agent}}) {
        if (!value.empty())
            writeProperty(label, value);
    }
    std::string tags;
    for (const Text tag : detail.tags)
        tags.append(tags.empty() ? "" : ", ").append(tag);
    if (!tags.empty())
        writeProperty(m_labels.tags, tags);
    for (const Property &property : detail.properties)
        writeProperty(property.name, property.value);
    if (isOpen)
        m_json.endArray();
}

void DetailsBlockWriter::writeSources(std::span<const RecordId> records)
{
    // Suite properties are omitted, because runners store the entire environment in them, including secrets.
    std::unordered_map<const FileSuite *, qint64> sourceIndexes;
    ColumnEncoder column;
    m_json.writeKey("sources").beginArray();
    for (const RecordId record : records) {
        const FileSuite &suite = m_snapshot.getFileSuite(record);
        const auto [found, isNew] = sourceIndexes.try_emplace(&suite, qint64(sourceIndexes.size()));
        column.add(found->second);
        if (!isNew)
            continue;
        // Tests merged from a directory each have a separate file, so use the directory name.
        const QString file = m_snapshot.getFile(record).location.path();
        const QString path = m_snapshot.detail(record).fragment.empty() ? file : file.left(file.lastIndexOf(u'/'));
        m_json.beginObject().writeField("path", path.mid(path.lastIndexOf(u'/') + 1));
        m_json.writeOptionalField("machine", createPlainExcerpt(suite.machine, maxLabelBytes));
        writeLongText(m_json, "stdout", trimEmptyLogSections(suite.standardOutput), m_blocks);
        writeLongText(m_json, "stderr", trimEmptyLogSections(suite.standardError), m_blocks);
        m_json.endObject();
    }
    m_json.endArray();
    column.write(m_json, "source");
}

} // namespace assay
