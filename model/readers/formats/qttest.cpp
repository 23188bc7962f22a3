#include "formats.h"
#include "model/readers/common/values.h"

namespace assay {

namespace {

Outcome parseQtIncidentOutcome(Text type)
{
    if (isOneOf(type, {"pass", "xfail", "bpass", "bxfail"}))
        return Outcome::Passed;
    if (isOneOf(type, {"bfail", "bxpass"})) // A blacklisted row does not fail the run.
        return Outcome::Inconclusive;
    return type == "skip" ? Outcome::Skipped : Outcome::Failed;
}

/// Reads the -xml output of Qt Test. Creates one test per function and data row.
class QtTestReader : public XmlReader {
public:
    using XmlReader::XmlReader;

    Visit onStartElement(const XmlNode &node) override
    {
        if (!node.parent().exists()) {
            m_suite = m_builder.addSuite(node["name"]);
            return node.hasAttribute("name") ? Visit::Enter : Visit::Reject;
        }
        if (node.name() == "TestFunction") {
            m_function = node["name"];
            m_functionMs = unknownDuration;
        } else if (node.name() != "Environment" && !m_formatConfirmed) {
            return Visit::Reject; // Many other tools use this root element name.
        }
        m_formatConfirmed = true;
        return node.name() == "TestFunction" ? Visit::Enter : Visit::Collect;
    }

    void onCollectedElement(const XmlNode &node) override
    {
        if (node.name() == "Incident" || node.name() == "Message") {
            readEvent(node);
        } else if (node.name() == "BenchmarkResult") {
            const Property measurement{m_builder.intern(node["metric"]), m_builder.store(node["value"])};
            findOrAddRow(node["tag"]).draft.properties.push_back(measurement);
        } else if (node.name() == "Duration") {
            (node.parent().name() == "TestFunction" ? m_functionMs : m_builder.suite(m_suite).durationMs) =
                validateDuration(parseNumber(node["msecs"]));
        } else if (const Text version = node.child("QtVersion").text(); !version.empty()) {
            m_builder.suite(m_suite).runtime = m_builder.store("Qt " + std::string(version));
            if (const Property build{"QtBuild", node.child("QtBuild").text()}; !build.value.empty())
                m_builder.addSuiteProperties(m_suite, {&build, 1});
        }
    }

    void onEndElement(const XmlNode &) override { endFunction(); }
    void finish() override { endFunction(); }

private:
    struct Row {
        std::string tag;
        bool hasResult = false;
        TestDraft draft;
    };

    Row &findOrAddRow(Text tag)
    {
        const auto [entry, added] = m_rowIndexes.try_emplace(std::string(tag), m_rows.size());
        if (added)
            m_rows.push_back({entry->first});
        return m_rows[entry->second];
    }

    void readEvent(const XmlNode &node)
    {
        const Text type = node["type"];
        const Text description = trimWhitespace(node.child("Description").text());
        const bool isResult = node.name() == "Incident" || type == "skip" || type == "qfatal";
        Row &row = findOrAddRow(node.child("DataTag").text());
        row.hasResult |= isResult;

        TestDraft &draft = row.draft;
        const Outcome outcome = isResult ? parseQtIncidentOutcome(type) : Outcome::Passed;
        if (outcome == Outcome::Passed) {
            if (!description.empty())
                appendBlock(draft.standardOutput, std::string(type).append(": ").append(description));
            return;
        }
        draft.mergeOutcome(outcome);
        draft.addReason({{}, description});
        if (node["file"].empty())
            return;
        if (draft.file.empty()) {
            draft.file = m_builder.intern(node["file"]);
            draft.line = parseCount(node["line"]);
        }
        if (isFailure(outcome))
            draft.addReason({{}, {}, std::string(node["file"]).append(":").append(node["line"])});
    }

    void endFunction()
    {
        // Qt Test times functions, not data rows.
        const bool isTimed = std::ranges::count(m_rows, true, &Row::hasResult) == 1;
        std::string pendingOutput; // Output of a data function, assigned to the next row.
        for (Row &row : m_rows) {
            appendBlock(pendingOutput, row.draft.standardOutput);
            if (!row.hasResult)
                continue;
            const std::string name = row.tag.empty() ? m_function : m_function + '(' + row.tag + ')';
            row.draft.name = name;
            row.draft.className = m_builder.suite(m_suite).name;
            row.draft.suite = m_suite;
            row.draft.durationMs = isTimed ? m_functionMs : unknownDuration;
            row.draft.standardOutput = std::exchange(pendingOutput, {});
            m_builder.addTest(row.draft);
        }
        m_rows.clear();
        m_rowIndexes.clear();
    }

    quint32 m_suite = 0;
    bool m_formatConfirmed = false;
    std::string m_function;
    double m_functionMs = unknownDuration;
    std::vector<Row> m_rows;
    std::map<std::string, size_t> m_rowIndexes;
};

} // namespace

const XmlFormat qtTestFormat{"qttest", {"TestCase"}, createXmlReader<QtTestReader>, {.priority = 70}};

} // namespace assay
