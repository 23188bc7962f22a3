#include "dotnet.h"
#include "formats.h"
#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"

namespace assay {

namespace {

/// Decodes the backslash escapes that xUnit.net 2 writes. If `text` contains a literal newline, it is not escaped.
Text unescapeXUnitText(Text text, std::string &unescaped)
{
    if (!text.contains("\\") || trimWhitespace(text).contains("\n"))
        return text;
    constexpr Text escapes = "rnt\"\\";
    constexpr Text replacements = "\r\n\t\"\\";
    unescaped.clear();
    for (size_t offset = 0; offset < text.size(); ++offset) {
        const size_t escape =
            text[offset] == '\\' && offset + 1 < text.size() ? escapes.find(text[offset + 1]) : Text::npos;
        offset += escape != Text::npos;
        unescaped += escape == Text::npos ? text[offset] : replacements[escape];
    }
    return unescaped;
}

/// Reads the XML of xUnit.net 1, 2 and 3.
class XUnitReader : public XmlReader {
public:
    explicit XUnitReader(ResultBuilder &builder) : XmlReader(builder) { m_builder.addSuite({}); }

    Visit onStartElement(const XmlNode &node) override
    {
        if (node.name() == "test" || node.name() == "error" || node.name() == "failure")
            return Visit::Collect;
        if (node.name() == "assemblies") {
            m_builder.setMachine(0, node["computer"]);
            m_builder.file().execution.started = parseTimestamp(node["start-rtf"]);
            m_builder.file().execution.finished = parseTimestamp(node["finish-rtf"]);
        } else if (node.name() == "assembly") {
            // Maven descriptors, Windows manifests and linker settings also use an <assembly> element.
            const bool isResult =
                node.hasAttribute("total") || node.hasAttribute("test-framework") || node.hasAttribute("run-date");
            if (!isResult && !node.parent().exists())
                return Visit::Reject;
            openAssembly(node);
        }
        return Visit::Enter;
    }

    void onCollectedElement(const XmlNode &node) override
    {
        m_draft.suite = m_suite;
        if (node.name() == "test") {
            readTest(node);
        } else {
            // Version 1 writes a class fixture failure as a direct child of the class element.
            const XmlNode &owner = node.name() == "error" ? node : node.parent();
            m_draft.className = selectNonEmpty(owner["name"], m_builder.suite(m_suite).name);
            m_draft.name = selectNonEmpty(owner["type"], m_draft.className);
            m_draft.outcome = Outcome::Error;
            readFailure(node.name() == "error" && node.child("failure").exists() ? node.child("failure") : node);
        }
        m_builder.addTest(m_draft);
    }

    void onEndElement(const XmlNode &node) override
    {
        if (node.name() != "assembly")
            return;
        const TestCounts declared{parseCount(node["total"]),
                                  qint64(parseCount(node["failed"])) + parseCount(node["errors"])};
        m_builder.validateHeaderCounts(declared, m_builder.countTestsSince(m_firstTest));
    }

private:
    void openAssembly(const XmlNode &node)
    {
        m_firstTest = m_builder.file().tests.size();
        m_usesEscapes = node["test-framework"].starts_with("xUnit.net 2");
        m_suite = findOrAddAssemblySuite(node["name"], m_builder);
        FileSuite &suite = m_builder.suite(m_suite);
        const Text environment = node["environment"].substr(0, node["environment"].find(" ["));
        suite.runtime =
            selectNonEmpty(suite.runtime, m_builder.store(selectNonEmpty(node["target-framework"], environment)));
        const std::string localStart = std::string(node["run-date"]).append(" ").append(node["run-time"]);
        suite.started = parseTimestamp(selectNonEmpty(node["start-rtf"], localStart));
        suite.durationMs = parseDuration(node["time"]);
    }

    void readTest(const XmlNode &node)
    {
        const Text result = trimWhitespace(node["result"]);
        const bool failed = node.child("failure").exists() || !isOneOf(result, {"Pass", "Skip", "NotRun", ""});
        m_draft.outcome = failed                                ? Outcome::Failed
                          : isOneOf(result, {"Skip", "NotRun"}) ? Outcome::Skipped
                                                                : Outcome::Passed;
        m_draft.className = node["type"];
        m_draft.name =
            stripClassPrefix(decodeText(selectNonEmpty(node["name"], node["method"]), m_name), m_draft.className);
        if (!isNamedAfterMethod(m_draft.name, node["method"]))
            m_draft.method = node["method"];
        m_draft.durationMs = parseDuration(node["time"]);
        m_draft.started = parseTimestamp(node["start-rtf"]);
        m_draft.file = selectNonEmpty(node["source-file"], trimWhitespace(node.child("source-file").text()));
        m_draft.line = parseCount(selectNonEmpty(node["source-line"], node.child("source-line").text()));
        for (const XmlNode &failure : node.children("failure"))
            readFailure(failure);
        const XmlNode &reason = node.child("reason");
        m_draft.addReason({{}, decodeText(selectNonEmpty(reason.child("message").text(), reason.text()), m_message)});
        for (const XmlNode &output : node.children("output"))
            output.moveTextTo(m_draft.standardOutput);
        for (const XmlNode &trait : node.child("traits").children())
            m_draft.addTrait(trait["name"], trait["value"]);
        for (const XmlNode &warning : node.child("warnings").children())
            m_draft.properties.push_back({"warning", warning.text()});
        for (const XmlNode &attachment : node.child("attachments").children()) {
            // Binary content has a media type and is base64-encoded; text content has no media type.
            const Text type = attachment["media-type"];
            const Text content = type.empty() ? attachment.text() : m_builder.store(decodeBase64(attachment.text()));
            m_draft.attachments.push_back({attachment["name"], {}, selectNonEmpty(type, "text/plain"), content});
        }
    }

    void readFailure(const XmlNode &failure)
    {
        m_draft.addReason({failure["exception-type"], decodeText(failure.child("message").text(), m_message),
                           failure.child("stack-trace").text()});
        for (const XmlNode &output : failure.children("output"))
            output.moveTextTo(m_draft.standardOutput);
    }

    Text decodeText(Text text, std::string &storage) const
    {
        return m_usesEscapes ? unescapeXUnitText(text, storage) : text;
    }

    quint32 m_suite = 0;
    size_t m_firstTest = 0;
    bool m_usesEscapes = false;
    std::string m_name;
    std::string m_message;
    TestDraft m_draft;
};

} // namespace

const XmlFormat xunitFormat{
    "xunit", {"assemblies", "assembly"}, createXmlReader<XUnitReader>, {.priority = 110, .runner = "dotnet"}};

} // namespace assay
