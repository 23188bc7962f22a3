#include "dotnet.h"
#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/values.h"

namespace assay {

namespace {

Outcome parseNUnitFailureKind(Text label)
{
    if (isOneOf(label, {"Error", "Invalid", "NotRunnable", "FatalError"}))
        return Outcome::Error;
    return isOneOf(label, {"Cancelled"}) ? Outcome::Cancelled : Outcome::Failed;
}

/// Returns the outcome of the case or suite `node`, for any NUnit version.
Outcome parseNUnitOutcome(const XmlNode &node, bool hasFailure)
{
    Text result = node["result"];
    result = trimWhitespace(result.substr(0, result.find_first_of("(:"))); // Unity writes "Failed(Child)".
    if (isOneOf(result, {"Passed", "Success", "Warning"}))
        return Outcome::Passed;
    if (isOneOf(result, {"Skipped", "Ignored", "Explicit"}))
        return Outcome::Skipped;
    if (isOneOf(result, {"Inconclusive"}))
        return Outcome::Inconclusive;
    if (!result.empty())
        return parseNUnitFailureKind(selectNonEmpty(node["label"], result));
    if (isOneOf(node["executed"], {"False"}))
        return Outcome::Skipped;
    const bool failed = node.hasAttribute("success") ? !isOneOf(node["success"], {"True"}) : hasFailure;
    return failed ? Outcome::Failed : Outcome::Passed;
}

/// Returns the class name in `formatFullName`, where dots may also occur in arguments and custom test names.
Text extractNUnitClassName(Text fullName, Text fixture)
{
    for (size_t offset = fullName.find('.'); offset != Text::npos && !fixture.empty();
         offset = fullName.find('.', offset + 1)) {
        if (fullName.substr(0, offset).ends_with(fixture) && !fullName.substr(offset + 1).starts_with(fixture))
            return fullName.substr(0, offset);
    }
    const size_t dot = fullName.rfind('.', fullName.find_first_of("( "));
    return dot == Text::npos ? fixture : fullName.substr(0, dot);
}

/// Reads a child element that is valid in both cases and suites.
void readNUnitChild(const XmlNode &part, TestDraft &draft)
{
    const Text name = part.name();
    if (name == "failure" || name == "reason") {
        const Text message = part.child("message").text();
        draft.addReason({extractExceptionType(message), message, part.child("stack-trace").text()});
        for (const XmlNode &output : part.children("output"))
            output.moveTextTo(draft.standardOutput);
    } else if (name == "output") {
        part.moveTextTo(draft.standardOutput);
    } else if (name == "categories") {
        for (const XmlNode &category : part.children())
            draft.addTrait("category", category["name"]);
    } else if (name == "properties") {
        for (const XmlNode &property : part.children()) {
            if (!property["name"].starts_with('_'))
                draft.addTrait(property["name"], property["value"]);
        }
    } else if (name == "attachments") {
        for (const XmlNode &file : part.children())
            draft.attachments.push_back(
                {trimWhitespace(file.child("filePath").text()), file.child("description").text()});
    } else if (name == "assertions") {
        // The <failure> element lists all Assert.Multiple messages, but only one stack trace.
        constexpr size_t maxSearchBytes = 100'000;
        for (const XmlNode &assertion : part.children()) {
            const Text trace = assertion.child("stack-trace").text();
            if (draft.stackTrace.size() > maxSearchBytes || !draft.stackTrace.contains(trimWhitespace(trace)))
                draft.addReason({{}, {}, trace});
            if (draft.message.empty())
                draft.addReason({{}, assertion.child("message").text()});
        }
    }
}

/// Adds the `label` of a case or a suite to `draft`'s message, unless the outcome or the message already implies it.
void readNUnitLabel(const XmlNode &node, TestDraft &draft)
{
    const Text label = node["label"];
    if (label.empty() || label == node["result"] || isOneOf(label, {"Error", "Failed", "Passed", "Skipped"}))
        return;
    if (draft.message.empty() || (label.contains(' ') && !draft.message.contains(label)))
        draft.addReason({{}, label});
}

/// Reads NUnit 2 and NUnit 3 XML, which have the same structure but different attribute names and values.
class NUnitReader : public XmlReader {
public:
    explicit NUnitReader(ResultBuilder &builder) : XmlReader(builder) { m_builder.addSuite({}); }

    Visit onStartElement(const XmlNode &node) override
    {
        if (node.name() == "results")
            return Visit::Enter;
        if (!isSuite(node))
            return Visit::Collect;
        // Allure 1 uses the same root element.
        if (m_openSuites.empty() && node.name() == "test-suite" && !node.hasAttribute("result") &&
            !node.hasAttribute("executed"))
            return Visit::Reject;
        openSuite(node);
        return Visit::Enter;
    }

    void onCollectedElement(const XmlNode &node) override
    {
        OpenSuite &suite = m_openSuites.back();
        if (node.name() == "test-case")
            return readCase(node);
        if (node.name() == "environment")
            return readEnvironment(node, suite.index);
        TestDraft part;
        readNUnitChild(node, part);
        suite.hasFailure |= node.name() == "failure";
        appendBlock(suite.message, part.message);
        appendBlock(suite.stackTrace, part.stackTrace);
        appendBlock(m_outputs[suite.index], part.standardOutput);
        for (const Attachment &attachment : part.attachments)
            m_builder.file().attachments.push_back(m_builder.store(attachment));
        for (const Text tag : part.tags)
            addInheritedTrait("category", tag);
        addInheritedTrait("owner", part.owner);
        addInheritedTrait("priority", part.priority);
        if (suite.isAssembly)
            return m_builder.addSuiteProperties(suite.index, part.properties);
        for (const Property &property : part.properties)
            addInheritedTrait(property.name, property.value);
    }

    void onEndElement(const XmlNode &node) override
    {
        if (!isSuite(node))
            return;
        const OpenSuite &suite = m_openSuites.back();
        if (m_openSuites.size() == 1) {
            const auto readCount = [&](Text name) { return qint64(parseCount(node[name])); };
            m_builder.validateHeaderCounts(
                {readCount("total"), readCount("failed") + readCount("failures") + readCount("errors")},
                m_builder.countTestsSince(suite.firstTest));
        }
        addSuiteFailure(node, suite);
        m_inherited.resize(suite.firstInherited);
        m_openSuites.pop_back();
    }

    void finish() override
    {
        for (auto &[index, output] : m_outputs)
            m_builder.suite(index).standardOutput = m_builder.adopt(output);
    }

private:
    struct OpenSuite {
        quint32 index = 0;
        Text fixture;
        size_t firstTest = 0;
        size_t firstInherited = 0;
        qint64 failuresBefore = 0;
        bool isAssembly = false;
        bool hasFailure = false;
        std::string message;
        std::string stackTrace;
    };

    static bool isSuite(const XmlNode &node)
    {
        return node.name() == "test-suite" || node.name() == "test-run" || node.name() == "test-results";
    }

    void openSuite(const XmlNode &node)
    {
        OpenSuite suite{.index = m_openSuites.empty() ? 0 : m_openSuites.back().index,
                        .firstTest = m_builder.file().tests.size(),
                        .firstInherited = m_inherited.size(),
                        .failuresBefore = m_failures};
        const Text name = node["name"];
        const Text type = node["type"];
        const bool isParameterized =
            isOneOf(type, {"ParameterizedTest", "ParameterizedMethod", "Theory", "GenericMethod"});
        if (node.name() == "test-suite") {
            suite.fixture = isParameterized && !m_openSuites.empty() ? m_openSuites.back().fixture : name;
            suite.isAssembly = type == "Assembly" || suite.index == 0 || name.ends_with(".dll");
        } else {
            const std::string day(selectNonEmpty(node["date"], node["run-date"]));
            const Text time = node[node.hasAttribute("date") ? "time" : "start-time"];
            Execution &execution = m_builder.file().execution;
            execution.started = parseTimestamp(day.empty() ? std::string(time) : day + ' ' + std::string(time));
            execution.finished = parseTimestamp(node["end-time"]);
        }
        if (suite.isAssembly) {
            suite.index = findOrAddAssemblySuite(selectNonEmpty(node["fullname"], name), m_builder);
            m_builder.suite(suite.index).started = parseTimestamp(node["start-time"]);
            m_builder.suite(suite.index).durationMs = parseDuration(selectNonEmpty(node["duration"], node["time"]));
        }
        m_openSuites.push_back(std::move(suite));
    }

    void readEnvironment(const XmlNode &node, quint32 index)
    {
        m_builder.setMachine(index, node["machine-name"]);
        m_builder.addSuiteProperties(index, node.attributes());
        FileSuite &suite = m_builder.suite(index);
        const Text system = m_builder.store(node["os-version"]);
        suite.operatingSystem = system == "unknown" ? Text() : selectNonEmpty(system, suite.operatingSystem);
        if (suite.runtime.empty() && node.hasAttribute("clr-version"))
            suite.runtime = m_builder.store("CLR " + std::string(node["clr-version"]));
    }

    void addInheritedTrait(Text name, Text value)
    {
        constexpr size_t maxInherited = 64;
        if (!value.empty() && m_inherited.size() < maxInherited)
            m_inherited.push_back({m_builder.intern(name), m_builder.intern(value)});
    }

    void readCase(const XmlNode &node)
    {
        const Text fullName = selectNonEmpty(node["fullname"], node["name"]);
        m_draft.className = node["classname"];
        // `classname` omits the arguments that distinguish the instances of a parameterized fixture.
        if (m_draft.className.empty() || m_openSuites.back().fixture.ends_with(')'))
            m_draft.className = extractNUnitClassName(fullName, m_openSuites.back().fixture);
        m_draft.name = stripClassPrefix(node["name"], m_draft.className);
        m_draft.outcome = parseNUnitOutcome(node, node.child("failure").exists());
        m_draft.started = parseTimestamp(node["start-time"]);
        m_draft.durationMs = parseDuration(selectNonEmpty(node["duration"], node["time"]));
        m_draft.suite = m_openSuites.back().index;
        if (const Text description = node["description"]; !description.empty())
            m_draft.addTrait("Description", description);
        for (const XmlNode &part : node.children())
            readNUnitChild(part, m_draft);
        for (const XmlNode &property : node.child("properties").children()) {
            if (m_draft.message.empty() && property["name"] == "_SKIPREASON")
                m_draft.message = property["value"];
        }
        readNUnitLabel(node, m_draft);
        for (const Property &trait : m_inherited) {
            if (trait.name != "category" || !std::ranges::contains(m_draft.tags, trait.value))
                m_draft.addTrait(trait.name, trait.value);
        }
        addTest();
    }

    /// Adds a record for a suite-level failure. Most only repeat a parent or child failure, but a teardown failure is
    /// an additional one.
    void addSuiteFailure(const XmlNode &node, const OpenSuite &suite)
    {
        const Outcome outcome = parseNUnitOutcome(node, suite.hasFailure);
        if (!isFailure(outcome) || node["site"] == "Parent" || (!node.hasAttribute("result") && !suite.hasFailure))
            return;
        Text message = suite.message;
        if (m_failures > suite.failuresBefore) {
            const size_t tearDown = message.find("TearDown :");
            if (tearDown == Text::npos && node["site"] != "TearDown")
                return;
            message.remove_prefix(tearDown == Text::npos ? 0 : tearDown);
            const auto containsMessage = [&](const Test &test) { return test.detail->message.contains(message); };
            if (node["site"] != "TearDown" &&
                std::ranges::any_of(std::span(m_builder.file().tests).subspan(suite.firstTest), containsMessage))
                return;
        }
        m_draft.name = selectNonEmpty(scan::getFileName(node["name"]), node.name());
        m_draft.className = suite.isAssembly ? Text() : selectNonEmpty(node["classname"], node["fullname"]);
        m_draft.outcome = outcome;
        m_draft.suite = suite.index;
        m_draft.addReason({extractExceptionType(message), message, suite.stackTrace});
        readNUnitLabel(node, m_draft);
        addTest();
    }

    void addTest()
    {
        m_failures += isFailure(m_draft.outcome);
        m_builder.addTest(m_draft);
    }

    std::vector<OpenSuite> m_openSuites;
    std::vector<Property> m_inherited; ///< The categories and other traits of the open suites.
    std::map<quint32, std::string> m_outputs;
    qint64 m_failures = 0;
    TestDraft m_draft;
};

} // namespace

const XmlFormat nunit2Format{
    "nunit2", {"test-results"}, createXmlReader<NUnitReader>, {.priority = 100, .runner = "dotnet"}};
const XmlFormat nunit3Format{
    "nunit3", {"test-run", "test-suite"}, createXmlReader<NUnitReader>, {.priority = 120, .runner = "dotnet"}};

} // namespace assay
