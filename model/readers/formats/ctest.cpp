#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"

namespace assay {

namespace {

/// Reads the Test.xml that CTest writes for a dashboard.
class CTestReader : public XmlReader {
public:
    using XmlReader::XmlReader;

    Visit onStartElement(const XmlNode &node) override
    {
        const Text name = node.name();
        if (!node.parent().exists()) {
            if (!node.hasAttribute("BuildName") && !node.hasAttribute("BuildStamp") && !node.hasAttribute("Generator"))
                return Visit::Reject;
            openSite(node);
            return Visit::Enter;
        }
        // Other dashboard steps use the same root element.
        if (node.parent().name() == "Site" && name != "Testing")
            return name == "Subproject" || name == "Labels" ? Visit::Skip : Visit::Reject;
        if (node.parent().name() == "TestList") {
            ++m_listedTestCount;
            return Visit::Skip;
        }
        return name == "Testing" || name == "TestList" ? Visit::Enter : Visit::Collect;
    }

    void onCollectedElement(const XmlNode &node) override
    {
        Execution &execution = m_builder.file().execution;
        if (node.name() == "Test")
            readTest(node);
        else if (node.name() == "StartTestTime")
            execution.started = m_builder.suite(m_suite).started = parseTimestamp(node.text());
        else if (node.name() == "EndTestTime")
            execution.finished = parseTimestamp(node.text());
        m_builder.suite(m_suite).durationMs = computeDuration(execution.started, execution.finished);
    }

    void onEndElement(const XmlNode &node) override
    {
        if (node.name() == "Testing")
            m_builder.validateHeaderCounts({m_listedTestCount}, {std::ssize(m_builder.file().tests)});
    }

private:
    void openSite(const XmlNode &node)
    {
        m_suite = m_builder.addSuite("CTest");
        m_builder.setMachine(m_suite, selectNonEmpty(node["Name"], node["Hostname"]));
        m_builder.addSuiteProperties(m_suite, node.attributes());
        m_builder.suite(m_suite).operatingSystem = m_builder.store(node["OSName"]);

        // The build name distinguishes compilers and options. Ignore it if it contains a number that changes per run.
        const Text build = node["BuildName"];
        const auto isDigit = [](char c, int) { return scan::isDigit(c); };
        if (build != "(empty)" && std::search_n(build.begin(), build.end(), 3, 0, isDigit) == build.end())
            m_builder.suite(m_suite).runtime = m_builder.store(build);
    }

    void readTest(const XmlNode &node)
    {
        const Text directory = trimWhitespace(node.child("Path").text());
        m_draft.name = trimWhitespace(node.child("Name").text());
        m_draft.className = directory.substr(directory.starts_with("./") ? 2 : directory == "." ? 1 : 0);
        m_draft.suite = m_suite;
        for (const XmlNode &label : node.child("Labels").children())
            m_draft.tags.push_back(trimWhitespace(label.text()));
        for (const XmlNode &measurement : node.child("Results").children("NamedMeasurement"))
            readMeasurement(measurement);
        readOutput(node.child("Results").child("Measurement").child("Value"));

        const auto findMeasurement = [this](Text name) {
            const auto found = std::ranges::find(m_draft.properties, name, &Property::name);
            return found == m_draft.properties.end() ? Text() : found->value;
        };
        const Text status = node["Status"];
        const Text completion = findMeasurement("Completion Status");
        if (isOneOf(status, {"notrun"})) {
            const bool skipped = completion == "Disabled" || completion.starts_with("SKIP_");
            m_draft.outcome = skipped ? Outcome::Skipped : Outcome::Error;
            m_draft.message = selectNonEmpty(completion, getFirstLine(m_draft.standardOutput));
        } else if (!isOneOf(status, {"passed"})) {
            m_draft.outcome = findMeasurement("Exit Code") == "Timeout" ? Outcome::Timeout : Outcome::Failed;
            m_draft.message = selectNonEmpty(findMeasurement("Fail Reason"), findMeasurement("Exit Code"));
        }
        m_builder.addTest(m_draft);

        Test &test = m_builder.file().tests.back();
        if (isFailure(test.outcome))
            m_builder.getMutableDetail(test).stackTrace = test.detail->standardOutput;
    }

    void readMeasurement(const XmlNode &node)
    {
        const Text name = node["name"];
        const Text value = trimWhitespace(node.child("Value").text());
        if (name == "Execution Time") {
            m_draft.durationMs = parseDuration(value);
        } else if (node["encoding"] == "base64") {
            const bool compressed = node["compression"] == "tar/gzip";
            const Text path =
                m_builder.store(std::string(selectNonEmpty(node["filename"], name)) + (compressed ? ".tar.gz" : ""));
            m_draft.attachments.push_back(
                {path, name, compressed ? "application/gzip" : node["type"], m_builder.store(decodeBase64(value))});
        } else if (!value.empty()) {
            const bool isPrivate = name == "Environment" || name == "Command Line";
            (isPrivate ? m_draft.privateProperties : m_draft.properties).push_back({name, value});
        }
    }

    void readOutput(const XmlNode &value)
    {
        if (value["encoding"] != "base64")
            return value.moveTextTo(m_draft.standardOutput);
        std::string bytes = decodeBase64(value.text());
        if (!value["compression"].empty() && !bytes.empty()) {
            const std::string stream = std::exchange(bytes, {});
            const bool inflated = inflateStream(stream, m_decompressionBudget, bytes);
            m_decompressionBudget = inflated ? m_decompressionBudget - bytes.size() : m_decompressionBudget / 2;
            if (!inflated) {
                m_builder.addProblem(Diagnostic(DiagnosticCode::InvalidCompressedOutput, toSingleLine(m_draft.name)));
            }
        }
        std::string storage;
        m_draft.standardOutput = sanitizeUtf8(bytes, storage);
    }

    quint32 m_suite = 0;
    qint64 m_listedTestCount = 0;
    size_t m_decompressionBudget = size_t(256) << 20;
    TestDraft m_draft;
};

} // namespace

const XmlFormat ctestFormat{
    "ctest", {"Site"}, createXmlReader<CTestReader>, {.priority = 60, .runner = "ctest", .classIsDirectory = true}};

} // namespace assay
