#include "formats.h"
#include "model/readers/common/values.h"

#include <algorithm>
#include <map>
#include <set>

namespace assay {

namespace {

/// Removes the Java identity hash suffix from `value`, because it varies between runs.
Text stripIdentityHash(Text value)
{
    const size_t offset = value.rfind('@');
    const bool isHash = offset != Text::npos && value.size() - offset > 5 &&
                        value.find_first_not_of("0123456789abcdef", offset + 1) == Text::npos;
    return isHash ? value.substr(0, offset) : value;
}

/// Reads testng-results.xml.
class TestNgReader : public XmlReader {
public:
    using XmlReader::XmlReader;

    Visit onStartElement(const XmlNode &node) override
    {
        if (node.name() == "test-method" || node.name() == "group")
            return Visit::Collect;
        if (node.name() == "test") {
            m_suite = m_builder.addSuite(node["name"]);
            m_builder.suite(m_suite).started = parseTimestamp(node["started-at"]);
            m_builder.suite(m_suite).durationMs = validateDuration(parseNumber(node["duration-ms"]));
        }
        return node.name() == "reporter-output" ? Visit::Skip : Visit::Enter;
    }

    void onCollectedElement(const XmlNode &node) override
    {
        if (node.name() == "test-method")
            return readMethod(node);
        const Text group = m_builder.intern(node["name"]);
        for (const XmlNode &method : node.children("method")) {
            constexpr size_t maxGroups = 64;
            std::vector<Text> &groups = m_groups[computeTestKey(method["class"], method["name"])];
            if (groups.size() < maxGroups && !std::ranges::contains(groups, group))
                groups.push_back(group);
        }
    }

    void onEndElement(const XmlNode &node) override
    {
        if (node.name() == "class") {
            flushPendingAttempts();
        } else if (!node.parent().exists()) {
            const auto readCount = [&](Text name) { return qint64(parseCount(node[name])); };
            m_builder.validateHeaderCounts(
                {readCount("passed") + readCount("failed") + readCount("skipped"), readCount("failed")},
                std::exchange(m_actualCounts, {}));
        }
    }

    void finish() override { flushPendingAttempts(); }

private:
    struct RetriedAttempt {
        std::string formatInvocationName;
        size_t nextTestIndex = 0; ///< The index that the next test in the file has.
        Attempt attempt;
    };

    /// Parser state for one method of the current class.
    struct Method {
        Text className;
        std::vector<RetriedAttempt> pendingAttempts;
        std::vector<size_t> testIndexes;
    };

    void readMethod(const XmlNode &node)
    {
        const Text status = node["status"];
        const bool retried = node["retried"] == "true";
        const bool isConfig = node["is-config"] == "true";
        const bool failed = !isOneOf(status, {"PASS", "SKIP", "SUCCESS_PERCENTAGE_FAILURE"});
        if (isConfig && !failed)
            return;
        m_actualCounts.tests += !isConfig;
        m_actualCounts.failures += failed;

        const XmlNode &exception = node.child("exception");
        const Exception reason{
            exception["class"], exception.child("message").text(),
            selectNonEmpty(exception.child("full-stacktrace").text(), exception.child("short-stacktrace").text())};
        const double durationMs = validateDuration(parseNumber(node["duration-ms"]));
        for (const XmlNode &line : node.child("reporter-output").children())
            appendBlock(m_draft.standardOutput, trimWhitespace(line.text()));
        Method &method = m_methods[std::string(node["name"])];
        method.className = m_builder.intern(node.parent()["name"]);
        if (retried) {
            method.pendingAttempts.push_back(
                {formatInvocationName(node), m_builder.file().tests.size(),
                 m_builder.store(Attempt{Outcome::Failed, durationMs, reason.type, reason.message, reason.stackTrace,
                                         m_draft.standardOutput})});
            return m_draft.standardOutput.clear();
        }

        const std::string name = isConfig ? std::string(node["name"]) : formatInvocationName(node);
        m_draft.name = name;
        m_draft.className = method.className;
        m_draft.suite = m_suite;
        m_draft.outcome = failed ? Outcome::Failed : status == "SKIP" ? Outcome::Skipped : Outcome::Passed;
        m_draft.outcome = isConfig ? Outcome::Error : m_draft.outcome;
        m_draft.started = parseTimestamp(node["started-at"]);
        m_draft.durationMs = durationMs;
        m_draft.addReason(reason);
        if (const auto groups = m_groups.find(computeTestKey(method.className, node["name"])); groups != m_groups.end())
            m_draft.tags = groups->second;
        for (const Text key : {"description", "test-instance-name", "data-provider", "depends-on-methods"}) {
            if (!node[key].empty())
                m_draft.properties.push_back({key, node[key]});
        }
        for (const XmlNode &attribute : node.child("attributes").children())
            m_draft.addTrait(attribute["name"], trimWhitespace(attribute.text()));
        method.testIndexes.push_back(m_builder.file().tests.size());
        m_builder.addTest(m_draft);
    }

    static std::string formatInvocationName(const XmlNode &node)
    {
        std::string name(node["name"]);
        bool first = true;
        for (const XmlNode &parameter : node.child("params").children()) {
            const XmlNode &value = parameter.child("value");
            name += std::exchange(first, false) ? "(" : ", ";
            name += value["is-null"] == "true" ? "null" : stripIdentityHash(trimWhitespace(value.text()));
        }
        return first ? name : name + ')';
    }

    /// Parallel rows interleave, so an attempt belongs to the next row with its parameters. Printed parameters can
    /// differ between attempts; it then belongs to the next row that no other attempt names.
    void assignAttempts(const Method &method)
    {
        std::vector<Test> &tests = m_builder.file().tests;
        std::set<Text> retriedNames;
        for (const RetriedAttempt &retried : method.pendingAttempts)
            retriedNames.insert(retried.formatInvocationName);
        std::map<Text, std::vector<size_t>> indexesByName;
        std::vector<size_t> unmatchedIndexes;
        for (const size_t index : method.testIndexes) {
            const Text name = tests[index].name;
            (retriedNames.contains(name) ? indexesByName[name] : unmatchedIndexes).push_back(index);
        }
        const std::vector<size_t> &fallback = unmatchedIndexes.empty() ? method.testIndexes : unmatchedIndexes;

        std::map<size_t, std::vector<Attempt>> attemptsByIndex;
        for (const RetriedAttempt &retried : method.pendingAttempts) {
            const auto matched = indexesByName.find(retried.formatInvocationName);
            const std::vector<size_t> &candidates = matched == indexesByName.end() ? fallback : matched->second;
            const auto next = std::ranges::lower_bound(candidates, retried.nextTestIndex);
            attemptsByIndex[next == candidates.end() ? candidates.back() : *next].push_back(retried.attempt);
        }
        for (const auto &[index, attempts] : attemptsByIndex)
            m_builder.getMutableDetail(tests[index]).attempts =
                m_builder.arena().copy(std::span<const Attempt>(attempts));
    }

    /// Assigns the remaining attempts to tests. Methods are not always listed in execution order, and a run may end
    /// between two attempts.
    void flushPendingAttempts()
    {
        for (auto &[name, method] : m_methods) {
            if (method.pendingAttempts.empty())
                continue;
            if (!method.testIndexes.empty()) {
                assignAttempts(method);
                continue;
            }
            const Attempt &last = method.pendingAttempts.back().attempt;
            TestDraft draft{name, method.className, Outcome::Failed, {}, last.durationMs, m_suite};
            draft.addReason({last.type, last.message, last.stackTrace});
            for (const RetriedAttempt &retried :
                 std::span(method.pendingAttempts).first(method.pendingAttempts.size() - 1))
                draft.attempts.push_back(retried.attempt);
            m_builder.addTest(draft);
        }
        m_methods.clear();
    }

    quint32 m_suite = 0;
    std::map<quint64, std::vector<Text>> m_groups;
    std::map<std::string, Method> m_methods;
    TestCounts m_actualCounts;
    TestDraft m_draft;
};

} // namespace

const XmlFormat testngFormat{
    "testng", {"testng-results"}, createXmlReader<TestNgReader>, {.priority = 80, .writesJUnitCopies = true}};

} // namespace assay
