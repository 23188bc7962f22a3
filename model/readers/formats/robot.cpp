#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/values.h"
#include "runnersupport.h"

#include <QUrl>

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

Outcome parseRobotOutcome(Text status)
{
    if (status == "PASS")
        return Outcome::Passed;
    return isOneOf(status, {"SKIP", "NOT RUN", "NOT_RUN"}) ? Outcome::Skipped : Outcome::Failed;
}

/// Parses the ISO timestamps of version 7 and the "20260302 09:15:00.123" of earlier versions.
Timestamp parseRobotTimestamp(Text text)
{
    if (text.size() < 9 || text[8] != ' ')
        return parseTimestamp(text);
    return parseTimestamp(std::string(text).insert(6, "-").insert(4, "-"));
}

Timestamp readRobotStart(const XmlNode &status)
{
    return parseRobotTimestamp(selectNonEmpty(status["start"], status["starttime"]));
}

double readRobotDuration(const XmlNode &status)
{
    return status.hasAttribute("elapsed")
               ? parseDuration(status["elapsed"])
               : computeDuration(readRobotStart(status), parseRobotTimestamp(status["endtime"]));
}

/// Removes the tags from `html` and decodes the entities that Robot Framework writes.
std::string convertHtmlToText(Text html)
{
    constexpr std::pair<Text, char> entities[] = {{"&lt;", '<'}, {"&gt;", '>'}, {"&amp;", '&'}, {"&quot;", '"'}};
    std::string text;
    while (!html.empty()) {
        if (html.starts_with('<')) {
            if (scan::startsWithAny(html, {"<br", "<hr"}))
                text += '\n';
            html = scan::sliceAfter(html, ">");
        } else if (const auto *entity =
                       std::ranges::find_if(entities, [&](const auto &entry) { return html.starts_with(entry.first); });
                   entity != std::end(entities)) {
            text += entity->second;
            html.remove_prefix(entity->first.size());
        } else {
            text += html.front();
            html.remove_prefix(1);
        }
    }
    return text;
}

std::string readRobotStatusMessage(const XmlNode &status)
{
    Text message = status.text();
    return scan::skipPrefix(message, "*HTML*") ? convertHtmlToText(trimWhitespace(message)) : std::string(message);
}

/// Returns the name and arguments of a keyword, or the header of a control structure.
std::string formatRobotStepName(const XmlNode &node)
{
    std::string name(node["name"]);
    const auto appendPart = [&name](Text part) {
        if (!part.empty())
            name.append(name.empty() ? "" : "  ").append(truncateUtf8(part, 200));
    };
    if (node.name() != "kw") {
        name = toQString(selectNonEmpty(node["type"], node.name())).toUpper().toStdString();
        appendPart(selectNonEmpty(node["condition"], node["name"]));
    }
    // Before version 4, arguments are wrapped in an element.
    for (const XmlNode &child : (node.child("arguments").exists() ? node.child("arguments") : node).children()) {
        if (child.name() == "arg" || (node.name() == "iter" && child.name() == "var"))
            appendPart(child.text());
    }
    return name;
}

/// Reads Robot Framework's output.xml, from version 2 on.
class RobotReader : public XmlReader {
public:
    using XmlReader::XmlReader;

    Visit onStartElement(const XmlNode &node) override
    {
        const Text name = node.name();
        if (name == "robot") {
            m_isRebotOutput = node["generator"].starts_with("Rebot");
            // URDF robot descriptions have the same root element.
            return node.hasAttribute("generator") || node.hasAttribute("generated") ? Visit::Enter : Visit::Reject;
        }
        if (name == "suite") {
            openSuite(node);
            return Visit::Enter;
        }
        const bool isCollected = m_openSuites.empty() ? scan::isOneOf(name, {"statistics", "errors"})
                                                      : scan::isOneOf(name, {"test", "kw", "status"});
        return isCollected ? Visit::Collect : Visit::Skip;
    }

    void onCollectedElement(const XmlNode &node) override
    {
        if (node.name() == "test") {
            readTest(node);
        } else if (node.name() == "kw") {
            readSuiteFixture(node);
        } else if (node.name() == "status") {
            FileSuite &suite = m_builder.suite(m_openSuites.back().index);
            suite.started = readRobotStart(node);
            suite.durationMs = readRobotDuration(node);
        } else if (node.name() == "statistics") {
            TestCounts declared;
            for (const XmlNode &stat : node.child("total").children("stat")) // The last `stat` element is "All Tests".
                declared = {qint64(parseCount(stat["pass"])) + parseCount(stat["fail"]), parseCount(stat["fail"])};
            m_builder.validateHeaderCounts(declared, m_builder.countTestsSince(0));
        } else { // Import and syntax errors do not affect the exit status.
            std::string errors;
            for (const XmlNode &message : node.children("msg"))
                appendBlock(errors, message.text());
            const Text stored = m_builder.adopt(errors);
            for (FileSuite &suite : m_builder.file().suites)
                suite.standardError = stored;
        }
    }

    void onEndElement(const XmlNode &node) override
    {
        if (node.name() == "suite")
            m_openSuites.pop_back();
    }

private:
    struct OpenSuite {
        quint32 index = 0;
        size_t firstTest = 0;
        Text source;
    };

    void openSuite(const XmlNode &node)
    {
        constexpr size_t maxNameBytes = 1024;
        std::string name(m_openSuites.empty()
                             ? Text()
                             : truncateUtf8(m_builder.suite(m_openSuites.back().index).name, maxNameBytes));
        name.append(name.empty() ? "" : ".").append(node["name"]);
        m_openSuites.push_back(
            {m_builder.addSuite(name), m_builder.file().tests.size(), m_builder.intern(node["source"])});
        m_builder.suite(m_openSuites.back().index).framework = "robot";
    }

    void addTest(Text name)
    {
        const OpenSuite &suite = m_openSuites.back();
        m_draft.name = name;
        m_draft.suite = suite.index;
        m_draft.className = m_builder.suite(suite.index).name;
        m_draft.file = suite.source;
        m_builder.addTest(m_draft);
    }

    void readTest(const XmlNode &node)
    {
        Arena scratch;
        const XmlNode &status = node.child("status");
        const std::string message = readRobotStatusMessage(status);
        const Text finalMessage = readMergedAttempts(message, scratch);
        m_draft.outcome = parseRobotOutcome(status["status"]);
        m_draft.started = readRobotStart(status);
        m_draft.durationMs = readRobotDuration(status);
        m_draft.line = parseCount(node["line"]);
        m_draft.addReason({{}, finalMessage});
        for (const XmlNode &tag : (node.child("tags").exists() ? node.child("tags") : node).children("tag"))
            m_draft.tags.push_back(tag.text());
        readBody(node, 0, scratch);
        if (!isFailure(m_draft.outcome))
            m_draft.stackTrace.clear(); // A passing test may catch failures.
        addTest(node["name"]);
    }

    /// `rebot --merge` records earlier attempts, newest first, only in the status `message`. Adds them to the draft and
    /// returns the message of the final attempt.
    Text readMergedAttempts(Text message, Arena &scratch)
    {
        if (!message.contains("New status:") || !message.contains("Old status:"))
            return message;
        std::vector<Text> sections;
        for (const auto section : std::views::split(message, Text("Old status:")))
            sections.push_back(scan::sliceBefore(Text(section), "\n- - -"));
        for (const Text section : sections | std::views::drop(1) | std::views::reverse) {
            m_draft.outcome = parseRobotOutcome(getFirstLine(section));
            m_draft.message = trimWhitespace(scan::sliceAfter(section, "Old message:"));
            convertToAttempt(m_draft, scratch);
        }
        return trimWhitespace(scan::sliceBeforeAny(
            scan::sliceAfter(scan::sliceBefore(message, "Old status:"), "New message:"), {"\n- - -"}));
    }

    /// Adds the keywords and control structures below `parent` as steps, and their messages to the log.
    void readBody(const XmlNode &parent, int depth, Arena &scratch)
    {
        for (const XmlNode &node : parent.children()) {
            if (node.name() == "msg") {
                readLogMessage(node, scratch);
            } else if (node.name() == "if" ||
                       node.name() == "try") { // `if` and `try` elements only wrap their branches.
                readBody(node, depth, scratch);
            } else if (const XmlNode &status = node.child("status"); status.exists()) {
                std::string message = readRobotStatusMessage(status);
                for (const XmlNode &logged : node.children("msg")) {
                    if (message.empty() && logged["level"] == "FAIL")
                        message = logged.text();
                }
                m_draft.steps.push_back({scratch.copy(formatRobotStepName(node)), scratch.adopt(message),
                                         readRobotDuration(status), depth, parseRobotOutcome(status["status"])});
                readBody(node, depth + 1, scratch);
            }
        }
    }

    void readLogMessage(const XmlNode &node, Arena &scratch)
    {
        const Text text = node.text();
        if (text.starts_with("Traceback (most recent call last)")) {
            m_draft.stackTrace = text;
            return;
        }
        const bool isHtml = isOneOf(node["html"], {"true", "yes"});
        if (const std::string line = isHtml ? convertHtmlToText(text) : std::string(text);
            !trimWhitespace(line).empty())
            appendBlock(m_draft.standardOutput, std::string(node["level"]) + ' ' + line);
        // Screenshots and videos are logged as HTML.
        for (Text rest = scan::sliceAfter(isHtml ? text : Text(), " src=\""); !rest.empty();
             rest = scan::sliceAfter(rest, " src=\"")) {
            const Text link = scan::sliceBefore(rest, "\"");
            if (!link.contains("://")) {
                const QByteArray decoded =
                    QUrl::fromPercentEncoding(QByteArray(link.data(), qsizetype(link.size()))).toUtf8();
                m_draft.attachments.push_back(createLinkedAttachment(decoded.toStdString(), {}, scratch));
            }
        }
    }

    /// The failure of a suite setup is already on its tests. A teardown runs after the tests are written, so its
    /// status applies to them when the file is read, unless Rebot has already applied it.
    void readSuiteFixture(const XmlNode &node)
    {
        const XmlNode &status = node.child("status");
        const Outcome outcome = parseRobotOutcome(status["status"]);
        if (!isOneOf(node["type"], {"teardown"}) || !scan::isOneOf(status["status"], {"FAIL", "SKIP"}))
            return;
        const std::string reason =
            (isFailure(outcome) ? "Parent suite teardown failed:\n" : "Skipped in parent suite teardown:\n") +
            readRobotStatusMessage(status);
        const Text storedReason = m_builder.store(reason);
        const size_t firstTest = m_openSuites.back().firstTest;
        for (Test &test : std::span(m_builder.file().tests).subspan(firstTest)) {
            if (m_isRebotOutput || isSkip(test.outcome))
                continue;
            test.outcome = outcome;
            TestDetail &detail = m_builder.getMutableDetail(test);
            // The bound prevents quadratic growth in deeply nested suites.
            constexpr size_t maxAppendedBytes = 1000;
            if (detail.message.empty())
                detail.message = storedReason;
            else if (!detail.message.contains("suite teardown"))
                detail.message = m_builder.store(
                    std::string(detail.message).append("\n\n").append(truncateUtf8(reason, maxAppendedBytes)));
        }
        if (isFailure(outcome) && !m_isRebotOutput && m_builder.countTestsSince(firstTest).failures == 0) {
            m_draft.outcome = Outcome::Error;
            m_draft.message = reason;
            addTest("Suite teardown");
        }
    }

    std::vector<OpenSuite> m_openSuites;
    bool m_isRebotOutput = false;
    TestDraft m_draft;
};

} // namespace

const XmlFormat robotFormat{"robot", {"robot"}, createXmlReader<RobotReader>};

} // namespace assay
