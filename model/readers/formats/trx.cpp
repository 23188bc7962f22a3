#include "dotnet.h"
#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/values.h"

#include <unordered_map>

namespace assay {

namespace {

Outcome parseTrxOutcome(Text value)
{
    if (isOneOf(value, {"Passed", "Completed", "Warning", "PassedButRunAborted"}))
        return Outcome::Passed;
    if (isOneOf(value, {"Failed"}))
        return Outcome::Failed;
    if (isOneOf(value, {"NotExecuted", "Pending", "Skipped"}))
        return Outcome::Skipped;
    if (isOneOf(value, {"Inconclusive"}))
        return Outcome::Inconclusive;
    if (isOneOf(value, {"Timeout"}))
        return Outcome::Timeout;
    // The producer omits attributes that have their default value, and the default outcome is Error.
    return isOneOf(value, {"Aborted", "InProgress"}) ? Outcome::Cancelled : Outcome::Error;
}

/// True if the run-level `error` only repeats a failure in `tests`.
bool duplicatesTestFailure(Text error, std::span<const Test> tests)
{
    if (error.ends_with("[FAIL]") || error.starts_with("Setup failed for test fixture"))
        return true;
    return std::ranges::any_of(tests, [error](const Test &test) {
        return isFailure(test.outcome) &&
               (test.detail->message.ends_with(error) || trimWhitespace(test.detail->stackTrace) == error);
    });
}

/// Reads Visual Studio's TRX files.
class TrxReader : public XmlReader {
public:
    explicit TrxReader(ResultBuilder &builder) : XmlReader(builder) { m_builder.addSuite({}); }

    Visit onStartElement(const XmlNode &node) override
    {
        const Text name = node.name();
        if (!node.parent().exists()) {
            // CppUnit and Catch2 use the same root element.
            const auto isTrx = [](const Property &attribute) {
                return attribute.value.contains("/TeamTest/") || attribute.name == "id" || attribute.name == "runUser";
            };
            return std::ranges::any_of(node.attributes(), isTrx) ? Visit::Enter : Visit::Reject;
        }
        if (name == "Results" || name == "TestDefinitions")
            return Visit::Enter;
        return name == "TestEntries" || name == "TestLists" ? Visit::Skip : Visit::Collect;
    }

    void onCollectedElement(const XmlNode &node) override
    {
        if (node.parent().name() == "Results") {
            readResult(node, 0);
        } else if (node.parent().name() == "TestDefinitions") {
            readDefinition(node);
        } else if (node.name() == "ResultSummary") {
            readSummary(node);
        } else if (node.name() == "Times") {
            m_builder.file().execution.sessionId = m_builder.intern(node.parent()["id"]);
            m_builder.file().execution.started = m_builder.suite(0).started = parseTimestamp(node["start"]);
            m_builder.file().execution.finished = parseTimestamp(node["finish"]);
        } else {
            if (const XmlNode &deployment = node.child("Deployment"); deployment.exists())
                m_deploymentRoot = scan::getFileName(deployment["runDeploymentRoot"]);
            readCoverageItems(node);
        }
    }

    void onEndElement(const XmlNode &node) override
    {
        if (!node.parent().exists())
            m_builder.validateHeaderCounts(m_declaredCounts, m_actualCounts);
    }

    void finish() override
    {
        joinDefinitions();
        addRunFailure();
        for (FileSuite &suite : m_builder.file().suites) {
            suite.standardOutput = m_runOutput;
            suite.framework = m_isTUnit ? "tunit" : "";
        }
    }

private:
    struct Definition {
        Text className;
        Text assembly;
        Text owner;
        Text priority;
        std::span<const Text> tags;
        std::span<const Property> properties;
        Text method;
    };

    /// The ids used to look up a test's definition: its own or, for a data row without a definition, its parent's.
    struct Ids {
        quint64 own;
        quint64 parent;
    };

    static quint64 hashGuid(Text guid) { return computeTestKey({}, guid); }

    /// Returns whether a failed record was added.
    bool readResult(const XmlNode &node, quint64 parentId)
    {
        const quint64 id = hashGuid(node["testId"]);
        const Outcome outcome = parseTrxOutcome(node["outcome"]);
        ++m_actualCounts.tests;
        m_actualCounts.failures += isFailure(outcome);
        const size_t firstRow = m_builder.file().tests.size();
        bool hasInnerResults = false;
        bool innerResultFailed = false;
        for (const XmlNode &innerResult : node.child("InnerResults").children()) {
            hasInnerResults = true;
            innerResultFailed |= readResult(innerResult, id);
        }
        if (hasInnerResults && (innerResultFailed || !isFailure(outcome))) {
            addParentOutput(node, firstRow);
            return innerResultFailed;
        }

        m_draft.name = node["testName"];
        m_draft.outcome = outcome;
        m_draft.started = parseTimestamp(node["startTime"]);
        m_draft.durationMs = parseDuration(node["duration"]);
        if (m_draft.durationMs < 0)
            m_draft.durationMs = computeDuration(m_draft.started, parseTimestamp(node["endTime"]));
        m_draft.agent = node["computerName"];
        if (m_ids.empty())
            m_builder.setMachine(0, m_draft.agent);
        for (const XmlNode &part : node.child("Output").children())
            readOutput(part, m_draft);
        // The xUnit adapter writes the skip reason to standard output.
        if (isSkip(outcome) && m_draft.message.empty() && !trimWhitespace(m_draft.standardOutput).contains("\n"))
            m_draft.message = trimWhitespace(m_draft.standardOutput);
        readFiles(node, node["relativeResultsDirectory"], m_draft.attachments);
        m_ids.push_back({id, parentId});
        m_builder.addTest(m_draft);
        return isFailure(outcome);
    }

    /// A parent of rows has no record, so its output and attachments are added to its first failed row, or else to its
    /// first row.
    void addParentOutput(const XmlNode &parent, size_t firstRow)
    {
        TestDraft own;
        for (const XmlNode &part : parent.child("Output").children())
            readOutput(part, own);
        readFiles(parent, parent["relativeResultsDirectory"], own.attachments);
        const auto rows = std::span(m_builder.file().tests).subspan(firstRow);
        const auto failed = std::ranges::find_if(rows, isFailure, &Test::outcome);
        Test &innerResult = failed == rows.end() ? rows.front() : *failed;
        if (own.message != innerResult.detail->message)
            appendBlock(own.standardError, own.message);
        if (own.stackTrace != innerResult.detail->stackTrace)
            appendBlock(own.standardError, own.stackTrace);

        const auto prepend = [&](std::string &text, Text TestDetail::*log) {
            if (text.empty() || text == innerResult.detail->*log)
                return;
            appendBlock(text, innerResult.detail->*log);
            m_builder.getMutableDetail(innerResult).*log = m_builder.adopt(text);
        };
        prepend(own.standardOutput, &TestDetail::standardOutput);
        prepend(own.standardError, &TestDetail::standardError);
        if (!own.attachments.empty()) {
            own.attachments.insert_range(own.attachments.begin(), innerResult.detail->attachments);
            m_builder.getMutableDetail(innerResult).attachments =
                m_builder.arena().copy(std::span<const Attachment>(own.attachments));
        }
    }

    void readCoverageItems(const XmlNode &node)
    {
        for (const XmlNode &child : node.children())
            readCoverageItems(child);
        if (node.name() != "CodeCoverageItem")
            return;
        for (const Text path : {node["binaryFile"], node["pdbFile"]}) {
            if (!path.empty())
                m_builder.file().attachments.push_back({m_builder.store(path)});
        }
    }

    static void readOutput(const XmlNode &part, TestDraft &draft)
    {
        if (part.name() == "ErrorInfo") {
            const Text message = part.child("Message").text();
            draft.addReason({extractExceptionType(message), message, part.child("StackTrace").text()});
        } else if (part.name() == "TextMessages") {
            for (const XmlNode &message : part.children())
                message.moveTextTo(draft.standardOutput);
        } else {
            part.moveTextTo(part.name() == "StdErr" ? draft.standardError : draft.standardOutput);
        }
    }

    void readFiles(const XmlNode &owner, Text directory, std::vector<Attachment> &attachments)
    {
        const auto addAttachment = [&](Text path, Text title) {
            const bool absolute = path.starts_with('/') || path.starts_with('\\') || path.find(':') == 1;
            std::string fullPath = absolute ? "" : m_deploymentRoot + (m_deploymentRoot.empty() ? "In/" : "/In/");
            if (!absolute && !directory.empty())
                fullPath.append(directory).append("/");
            attachments.push_back({m_builder.store(fullPath.append(path)), m_builder.store(title)});
        };
        for (const XmlNode &file : owner.child("ResultFiles").children())
            addAttachment(file["path"], {});
        for (const XmlNode &collector : owner.child("CollectorDataEntries").children()) {
            for (const XmlNode &attachment : collector.child("UriAttachments").children())
                addAttachment(attachment.child("A")["href"], collector["collectorDisplayName"]);
        }
    }

    void readDefinition(const XmlNode &node)
    {
        const XmlNode &method = node.child("TestMethod");
        const Text className = method["className"].substr(0, findAssemblyQualifier(method["className"]));
        const Text assembly = selectNonEmpty(method["codeBase"], node["storage"]);
        Definition &definition = m_definitions[hashGuid(node["id"])];
        definition = {className == m_previous.className ? m_previous.className : m_builder.intern(className),
                      assembly == m_previous.assembly ? m_previous.assembly : m_builder.intern(assembly)};
        m_previous = definition;
        const Text methodName = stripClassPrefix(method["name"], className);
        definition.method = m_builder.store(methodName.substr(0, methodName.find('(')));
        m_isTUnit |= method["adapterTypeName"].starts_with("executor://TUnit");

        TestDraft &traits = m_traits;
        traits.owner = node.child("Owners").child("Owner")["name"];
        // INT_MAX means that no priority is set.
        traits.priority = node["priority"] == "2147483647" ? Text() : node["priority"];
        traits.tags.clear();
        traits.properties.clear();
        for (const XmlNode &category : node.child("TestCategory").children())
            traits.tags.push_back(category["TestCategory"]);
        for (const XmlNode &property : node.child("Properties").children())
            traits.addTrait(property.child("Key").text(), property.child("Value").text());
        if (const Text description = trimWhitespace(node.child("Description").text()); !description.empty())
            traits.addTrait("Description", description);
        for (Text &tag : traits.tags)
            tag = m_builder.intern(tag);
        definition.owner = m_builder.intern(traits.owner);
        definition.priority = m_builder.intern(traits.priority);
        definition.tags = m_builder.arena().copy(std::span<const Text>(traits.tags));
        definition.properties = m_builder.store(traits.properties);
    }

    /// Returns the offset of ", Assembly, Version=..." in `className`. Commas inside fixture arguments are part of the
    /// name.
    static size_t findAssemblyQualifier(Text className)
    {
        const size_t arguments = className.find_last_of(")]>");
        return className.find(',', arguments == Text::npos ? 0 : arguments);
    }

    void readSummary(const XmlNode &node)
    {
        const XmlNode &counters = node.child("Counters");
        m_declaredCounts.tests += parseCount(counters["total"]);
        for (const Text kind : {"failed", "error", "timeout", "aborted"})
            m_declaredCounts.failures += parseCount(counters[kind]);
        // Some versions also report a run with inconclusive tests as failed.
        const bool failedThoughAllPassed = node["outcome"] == "Failed" && counters["passed"] == counters["total"];
        if (failedThoughAllPassed || isOneOf(node["outcome"], {"Aborted", "Timeout", "Error"}))
            m_runOutcome = m_builder.store(node["outcome"]);

        std::string output;
        for (const XmlNode &part : node.child("Output").children())
            part.moveTextTo(output);
        for (const XmlNode &info : node.child("RunInfos").children()) {
            std::string text(trimWhitespace(info.child("Text").text()));
            if (isFailure(parseTrxOutcome(info["outcome"])))
                m_runErrors.push_back({{}, m_builder.store(text), m_builder.store(info.child("Exception").text())});
            else
                appendBlock(output, text);
        }
        m_runOutput = m_builder.adopt(output);
        readFiles(node, {}, m_builder.file().attachments);
    }

    void joinDefinitions()
    {
        Text assembly;
        quint32 suite = 0;
        for (size_t index = 0; index < m_ids.size(); ++index) {
            auto found = m_definitions.find(m_ids[index].own);
            found = found == m_definitions.end() ? m_definitions.find(m_ids[index].parent) : found;
            if (found == m_definitions.end())
                continue;
            const Definition &definition = found->second;
            if (definition.assembly.data() != assembly.data()) {
                assembly = definition.assembly;
                suite = findOrAddAssemblySuite(assembly, m_builder);
            }
            Test &test = m_builder.file().tests[index];
            test.suite = suite;
            test.className = definition.className;
            test.name = stripClassPrefix(test.name, test.className);
            if (!definition.method.empty() && !isNamedAfterMethod(test.name, definition.method))
                m_builder.getMutableDetail(test).method = definition.method;
            if (definition.owner.empty() && definition.priority.empty() && definition.tags.empty() &&
                definition.properties.empty())
                continue;
            TestDetail &detail = m_builder.getMutableDetail(test);
            detail.owner = definition.owner;
            detail.priority = definition.priority;
            detail.tags = definition.tags;
            detail.properties = definition.properties;
        }
    }

    /// Adds a record for run-level errors, such as a test host crash or a failed deployment.
    void addRunFailure()
    {
        constexpr int maxCompared = 20; // Each comparison iterates over all tests.
        const std::vector<Test> &tests = m_builder.file().tests;
        const bool testsFailed = m_actualCounts.failures > 0;
        int compared = 0;
        for (const Exception &error : m_runErrors) {
            const bool compare = !error.message.ends_with(']') && ++compared <= maxCompared;
            constexpr Text exitCodePrefix = "Exit code indicates failure: '";
            if (testsFailed &&
                (error.message.starts_with(exitCodePrefix)
                     ? isExitCodeOfFailedTests(parseExitCode(error.message.substr(exitCodePrefix.size())), m_builder)
                     : duplicatesTestFailure(error.message, compare ? tests : std::span<const Test>())))
                continue;
            m_draft.outcome = Outcome::Error;
            m_draft.addReason(error);
        }
        const bool isUnexplainedAbort =
            m_runOutcome == "Aborted" && !std::ranges::contains(tests, Outcome::Cancelled, &Test::outcome);
        if ((!testsFailed || isUnexplainedAbort) && !m_runOutcome.empty() && m_draft.outcome == Outcome::Passed) {
            m_draft.outcome = parseTrxOutcome(m_runOutcome);
            m_draft.message = m_runOutcome;
        }
        if (m_draft.outcome == Outcome::Passed)
            return;
        m_draft.suite = tests.empty() ? 0 : tests.back().suite;
        m_draft.className = m_builder.suite(m_draft.suite).name;
        m_draft.name = "TestRun";
        m_builder.addTest(m_draft);
    }

    std::unordered_map<quint64, Definition> m_definitions;
    Definition m_previous;
    std::vector<Ids> m_ids; ///< One entry per test.
    std::vector<Exception> m_runErrors;
    bool m_isTUnit = false;
    Text m_runOutcome;
    Text m_runOutput;
    std::string m_deploymentRoot;
    TestCounts m_declaredCounts;
    TestCounts m_actualCounts; ///< Includes the parents of data rows, as the header counts do.
    TestDraft m_draft;
    TestDraft m_traits;
};

} // namespace

const XmlFormat trxFormat{"trx",
                          {"TestRun"},
                          createXmlReader<TrxReader>,
                          {.priority = 130, .extensions = {".trx", ".xml"}, .runner = "dotnet"}};

} // namespace assay
