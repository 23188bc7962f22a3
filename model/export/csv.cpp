#include "csv.h"

#include "model/core/textscan.h"
#include "model/export/common/escaping.h"
#include "model/export/common/recordtext.h"

namespace assay {

namespace {

/// Spreadsheets ignore whitespace before a formula prefix, and East Asian locales also accept the full-width prefixes.
bool startsFormula(Text text)
{
    text = trimWhitespace(text);
    if (text.empty() || scan::isLower(text.front()) || scan::isUpper(text.front()))
        return false;
    return scan::startsWithAny(text, {"=", "+", "-", "@", "＝", "＋", "－", "＠"});
}

void writeCsvText(BufferedWriter &out, Text text)
{
    constexpr auto findSpecial = findSpecialByte<'"', ',', ';', '#'>;
    if (findSpecial(text, 0) == text.size()) {
        out << (startsFormula(text) ? "'" : "") << text;
        return;
    }
    // Strip control characters first, because a color code can conceal a formula prefix.
    const std::string plain = escapeLogCommands(stripControlCharacters(text));
    out << (startsFormula(plain) || plain.starts_with('\t') ? "\"'" : "\"");
    Text rest = plain;
    for (size_t quote = rest.find('"'); quote != Text::npos; quote = rest.find('"')) {
        out << rest.substr(0, quote + 1) << '"';
        rest.remove_prefix(quote + 1);
    }
    out << rest << '"';
}

/// Writes CSV rows, caching the UTF-8 conversion of strings shared by many rows.
class CsvRowWriter {
public:
    static constexpr Text header = "outcome,run,suite,class,name,duration_ms,started,attempts,new,flaky,cause,type,"
                                   "message,stack_trace,owner,priority,agent,file,line,tags,source\r\n";

    explicit CsvRowWriter(const ReportData &view)
        : m_triage(view.triage()), m_snapshot(view.snapshot()), m_labels(m_snapshot)
    {
        for (const Run &run : m_snapshot.runs)
            m_runTitles.push_back(run.title.toStdString());
        for (const Cause &cause : m_triage.analysis->causes.all)
            m_causeTitles.push_back(cause.title.toStdString());
    }

    void write(BufferedWriter &out, RecordId record) const
    {
        const Test &test = m_snapshot.test(record);
        const TestDetail &detail = *test.detail;
        const auto writeCells = [&out](std::initializer_list<Text> texts) {
            for (const Text text : texts)
                writeCsvText(out << ',', text);
        };
        out << getOutcomeKey(test.outcome);
        writeCells(
            {m_runTitles[m_snapshot.getRunId(record)], m_labels.getSuiteLabel(record), test.className, test.name});
        out << ',';
        if (test.durationMs >= 0)
            out << test.durationMs;
        out << ',' << test.started.toIso() << ',' << detail.attempts.size();
        out << (m_triage.isNewFailure(record) ? ",true" : ",false") << (m_triage.isFlaky(record) ? ",true" : ",false");

        const CauseId cause = m_triage.getCause(record);
        std::string trace;
        writeCells({cause == CauseId::None ? Text() : m_causeTitles[cause], detail.type, detail.message,
                    formatFullTrace(detail, trace), detail.owner, detail.priority, m_snapshot.getAgent(record),
                    detail.file});
        out << ',';
        if (detail.line > 0)
            out << detail.line;
        std::string tags;
        for (const Text tag : detail.tags)
            tags.append(tags.empty() ? "" : ", ").append(tag);
        std::string source;
        writeCells({tags, m_labels.getSourcePath(record, source)});
        out << "\r\n";
    }

private:
    const Triage &m_triage;
    const Snapshot &m_snapshot;
    RecordLabels m_labels;
    IdVector<RunId, std::string> m_runTitles;
    IdVector<CauseId, std::string> m_causeTitles;
};

} // namespace

void writeCsv(BufferedWriter &out, const ReportData &view, Task &task)
{
    const CsvRowWriter rows(view);
    const std::span<const RecordId> records = view.records();
    out << CsvRowWriter::header;
    out.writeInParallel(records.size(), task,
                        [&](BufferedWriter &chunkWriter, size_t index) { rows.write(chunkWriter, records[index]); });
}

} // namespace assay
