#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"
#include "tappoint.h"

#include <QLocale>

namespace assay {

namespace {

bool isTapPoint(Text line)
{
    line.remove_prefix(line.starts_with("not ") ? 4 : 0);
    return line == "ok" || line.starts_with("ok ");
}

bool isTapPlan(Text line)
{
    const size_t end = std::min(line.find_first_not_of("0123456789", 3), line.size());
    return line.starts_with("1..") && end > 3 && Text("#").contains(trimWhitespace(line.substr(end)).substr(0, 1));
}

/// True if `rest`, the text after a point that ends in "{", continues with subtests and a "}" at `indent`.
bool startsBufferedSubtest(Text rest, size_t indent)
{
    bool hasSubtests = false;
    while (!rest.empty()) {
        const Text line = takeLine(rest);
        const Text content = trimWhitespace(line);
        if (content == "}" && scan::measureIndent(line) == indent)
            return true;
        if (isTapPoint(content) || isTapPlan(content)) {
            if (scan::measureIndent(line) <= indent)
                return false;
            hasSubtests = true;
        }
    }
    return hasSubtests; // The file is truncated.
}

/// True if `text` has the line that `prove -v` prints before each file's points, such as "t/cart.t ....".
bool hasProveHeader(Text text)
{
    while (!text.empty()) {
        const Text line = trimWhitespace(takeLine(text));
        const Text lastWord = line.substr(line.rfind(' ') + 1);
        if (lastWord.size() >= 2 && lastWord.size() < line.size() && lastWord.find_first_not_of('.') == Text::npos &&
            !isTapPoint(line) && !line.starts_with('#'))
            return true;
    }
    return false;
}

/// TAP has no suite name, so use the file name without a trailing number or date, which varies between runs.
std::string deriveTapSuiteName(const Location &location)
{
    const std::string path = location.path().toStdString();
    Text stem = scan::getFileName(path);
    stem = stem.substr(0, stem.rfind('.'));
    const size_t lastLetter = stem.find_last_not_of("0123456789-_. ()");
    return std::string(lastLetter == Text::npos ? stem : stem.substr(0, stem.find_first_of("-_. ", lastLetter)));
}

/// Reads TAP 13 and 14, with subtests.
class TapReader {
public:
    TapReader(Text text, ResultBuilder &builder) : m_text(text), m_remaining(text), m_builder(builder)
    {
        m_builder.addSuite(deriveTapSuiteName(builder.file().location));
    }

    bool read()
    {
        while (!m_remaining.empty() && !m_stopped && !m_builder.isCancelled())
            readLine(takeNextLine());
        if (m_builder.exceedsRecordLimit())
            return true;
        flushPoint();
        const Level &top = m_levels.front();
        if (m_testGroups.empty() && !top.planned && !m_hasVersion)
            return false;
        if (!m_stopped && (m_levels.size() > 1 || !m_buffered.empty() || !top.planned))
            m_builder.reportTruncation(m_line);
        else if (!m_stopped)
            validatePlan(top);
        assignClassNames();
        m_builder.suite(0).standardOutput = m_builder.adopt(m_output);
        return true;
    }

private:
    /// The test points at one indentation level. A subtest's points precede the parent point that names it.
    struct Level {
        size_t indent = 0;
        size_t group = 0;
        qint64 points = 0;
        std::optional<qint64> planned;
        bool failed = false;
        size_t firstTest = 0;
        qint64 lastId = 0;
        qint64 minId = 1;
        qint64 maxId = 0;
        qint64 planCount = 0;
        qint64 pointsBeforePlan = 0;
    };

    struct BufferedPoint {
        Text content;
        size_t indent = 0;
    };

    struct Group {
        Text name;
        size_t parent = 0;
    };

    Text takeNextLine()
    {
        ++m_line;
        return takeLine(m_remaining);
    }

    /// Strips color codes from point and plan lines, which some runners color even in files. Other lines retain their
    /// colors for the log.
    Text stripPointColors(Text content)
    {
        if (!content.contains("\x1b"))
            return content;
        const std::string plain = stripControlCharacters(content);
        return isTapPoint(plain) || isTapPlan(plain) ? m_builder.store(plain) : content;
    }

    bool isPlanSatisfied() const { return m_levels.size() == 1 && m_levels.front().planned == m_levels.front().points; }

    bool isProveOutput()
    {
        if (!m_isProveOutput)
            m_isProveOutput = hasProveHeader(m_text);
        return *m_isProveOutput;
    }

    void readLine(Text line)
    {
        const size_t indent = scan::measureIndent(line);
        const Text content = stripPointColors(trimWhitespace(line));
        if (content == "ok" && isPlanSatisfied() &&
            isProveOutput()) { // `prove -v` ends each file's test points with a bare "ok".
            flushPoint();
        } else if (isTapPoint(content) && content.ends_with(" {") && startsBufferedSubtest(m_remaining, indent)) {
            // The buffered form names a subtest first.
            flushPoint();
            m_buffered.push_back({content.substr(0, content.size() - 2), indent});
            if (m_buffered.size() > maxNestingDepth) {
                m_builder.reportDepthLimit(m_line);
                m_stopped = true;
            }
        } else if (content == "}" && !m_buffered.empty() && indent <= m_buffered.back().indent) {
            beginPoint(m_buffered.back().content, indent);
            m_buffered.pop_back();
        } else if (isTapPoint(content)) {
            beginPoint(content, indent);
        } else if (isTapPlan(content)) {
            flushPoint();
            closeNestedLevels(indent);
            Level &level = findOrOpenLevel(indent);
            level.planned = level.planned.value_or(0) + parseCount(content.substr(3));
            level.pointsBeforePlan = level.points;
            ++level.planCount;
        } else if (equalsIgnoringCase(content.substr(0, 9), "Bail out!")) {
            m_builder.addProblem(Diagnostic(DiagnosticCode::TapBailOut, toSingleLine(content)), m_line);
            m_levels.front() = {.planned = 0};
        } else if (content == "---" && m_hasPoint) {
            readYaml(indent);
        } else if (content.starts_with("# Subtest") || content.starts_with("TAP version")) {
            m_hasVersion |= content.starts_with('T');
            flushPoint();
        } else {
            const Text comment = content.starts_with('#') ? content.substr(content.starts_with("# ") ? 2 : 1) : line;
            appendBlock(!m_hasPoint                  ? m_output
                        : isFailure(m_draft.outcome) ? m_draft.stackTrace
                                                     : m_draft.standardOutput,
                        comment);
        }
    }

    Level &findOrOpenLevel(size_t indent)
    {
        if (indent > m_levels.back().indent && m_levels.size() >= maxNestingDepth) {
            m_builder.reportDepthLimit(m_line);
            m_stopped = true;
        } else if (indent > m_levels.back().indent) {
            m_groups.push_back({{}, m_levels.back().group});
            m_builder.countBufferedRecord();
            m_levels.push_back({.indent = indent, .group = m_groups.size() - 1, .firstTest = m_testGroups.size()});
        }
        return m_levels.back();
    }

    /// Closes the levels deeper than `indent` and returns the outermost closed level.
    std::optional<Level> closeNestedLevels(size_t indent)
    {
        std::optional<Level> closed;
        for (; m_levels.back().indent > indent; m_levels.pop_back()) {
            m_levels.back().failed |= closed && closed->failed;
            m_levels.back().points += m_levels.back().points == 0 && closed && closed->points > 0;
            closed = m_levels.back();
            validatePlan(*closed);
        }
        return closed;
    }

    void beginPoint(Text content, size_t indent)
    {
        flushPoint();
        std::optional<Level> subtests = closeNestedLevels(indent);
        Level &level = findOrOpenLevel(indent);
        TapPoint point = parseTapPoint(content);
        level.lastId = point.id.value_or(level.lastId + 1);
        if (point.id) {
            level.minId = std::min(level.minId, *point.id);
            level.maxId = std::max(level.maxId, *point.id);
        }
        m_name = point.description.empty() ? std::to_string(level.lastId) : std::move(point.description);
        m_draft.outcome = point.outcome;
        m_draft.durationMs = point.durationMs;
        m_draft.message = point.reason;
        if (subtests && subtests->failed && point.allowsFailure)
            subtests->failed = !allowFailuresFrom(subtests->firstTest);
        m_firstRow = subtests ? subtests->firstTest : m_testGroups.size();
        ++level.points;
        level.failed |= isFailure(m_draft.outcome) || (subtests && subtests->failed);
        m_hasPoint = true;
        m_pointGroup = level.group;
        m_pointIsTest = !subtests || subtests->points == 0 || (isFailure(m_draft.outcome) && !subtests->failed);
        if (subtests)
            m_groups[subtests->group] = {m_builder.store(m_name), level.group};
    }

    /// Applies a parent's SKIP or TODO to its failed subtests. Returns false if a failure remains.
    bool allowFailuresFrom(size_t firstTest)
    {
        bool hasFailure = false;
        for (Test &test : std::span(m_builder.file().tests).subspan(firstTest)) {
            // Node's runner, which writes failureType, exits 1 for each failed subtest with no directive of its own.
            if (isFailure(test.outcome) && !test.detail->stackTrace.contains("failureType:"))
                test.outcome = Outcome::Skipped;
            hasFailure |= isFailure(test.outcome);
        }
        return !hasFailure;
    }

    void readYaml(size_t indent)
    {
        std::string yaml;
        while (!m_remaining.empty()) {
            Text lookahead = m_remaining;
            const Text line = takeLine(lookahead);
            // An unterminated YAML block must not consume the following test points.
            if ((scan::measureIndent(line) < indent || indent == 0) &&
                (isTapPoint(trimWhitespace(line)) || isTapPlan(trimWhitespace(line))))
                break;
            takeNextLine();
            if (trimWhitespace(line) == "..." && scan::measureIndent(line) <= indent)
                break;
            yaml.append(line.substr(std::min(indent, scan::measureIndent(line)))).append("\n");
        }
        const auto readValue = [&](Text key) { return readTapYamlValue(yaml, key); };
        if (const auto duration = parseNumber(readValue("duration_ms")))
            m_draft.durationMs = validateDuration(duration);
        if (!isFailure(m_draft.outcome))
            return;
        const std::string error = readValue("error"); // Either a string or a mapping with a "message" key.
        m_draft.addReason(
            {{},
             selectNonEmpty(readValue("message"), selectNonEmpty(readTapYamlValue(error, "message"), error)),
             yaml});
        // Node's runner reports a parent's own failure even if a subtest failed too.
        if (!m_pointIsTest && isOneOf(readValue("failureType"), {"hookFailed", "testCodeFailure"})) {
            m_pointIsTest =
                std::ranges::none_of(std::span(m_builder.file().tests).subspan(m_firstRow),
                                     [&](const Test &row) { return row.detail->message == m_draft.message; });
        }
        const std::string sourceLocation = readValue("at");
        m_draft.file = m_builder.intern(selectNonEmpty(readValue("file"), readTapYamlValue(sourceLocation, "file")));
        m_draft.line = parseCount(selectNonEmpty(readValue("line"), readTapYamlValue(sourceLocation, "line")));
    }

    /// Adds the pending test point. It is complete only when the next one starts, because its diagnostics follow it.
    void flushPoint()
    {
        if (std::exchange(m_hasPoint, false) && m_pointIsTest) {
            m_draft.name = m_name;
            m_builder.addTest(m_draft);
            m_testGroups.push_back(m_pointGroup);
        }
        m_draft = {};
    }

    void validatePlan(const Level &level)
    {
        // Mocha adds a point for a failed hook, so a failing run may have more points than planned.
        if (!level.planned || (*level.planned < level.points && level.failed))
            return;
        if (*level.planned != level.points) {
            m_builder.addProblem(Diagnostic(DiagnosticCode::TapPlanMismatch, *level.planned, level.points), m_line);
        } else if (level.minId < 1 || level.maxId > *level.planned) {
            m_builder.addProblem(Diagnostic(DiagnosticCode::TapIdOutsidePlan,
                                            level.minId < 1 ? level.minId : level.maxId, *level.planned),
                                 m_line);
        } else if (level.planCount == 1 && level.pointsBeforePlan > 0 && level.pointsBeforePlan < level.points) {
            m_builder.addProblem(DiagnosticCode::TapMisplacedPlan, m_line);
        }
    }

    void assignClassNames()
    {
        constexpr size_t maxLevels = 16;
        std::vector<Test> &tests = m_builder.file().tests;
        for (size_t index = 0; index < tests.size(); ++index) {
            if (index > 0 && m_testGroups[index] == m_testGroups[index - 1]) {
                tests[index].className = tests[index - 1].className;
                continue;
            }
            std::string path;
            size_t levels = 0;
            for (size_t group = m_testGroups[index]; group != 0 && ++levels <= maxLevels;
                 group = m_groups[group].parent)
                path.insert(0, path.empty() ? "" : " / ").insert(0, m_groups[group].name);
            tests[index].className = selectNonEmpty(m_builder.intern(path), m_builder.suite(0).name);
        }
    }

    Text m_text;
    Text m_remaining;
    ResultBuilder &m_builder;
    int m_line = 0;
    bool m_stopped = false;
    bool m_hasVersion = false;
    std::vector<Level> m_levels{Level()};
    std::vector<Group> m_groups{Group()};
    std::vector<size_t> m_testGroups;
    std::vector<BufferedPoint> m_buffered;
    std::optional<bool> m_isProveOutput;
    std::string m_output;
    TestDraft m_draft;
    std::string m_name;
    size_t m_pointGroup = 0;
    size_t m_firstRow = 0; ///< The index of the current point's first subtest.
    bool m_hasPoint = false;
    bool m_pointIsTest = false;
};

/// Returns `text` with LF in place of CR if CR is its only line terminator. The result may point into `storage`.
Text normalizeLineEndings(Text text, std::string &storage)
{
    if (text.contains('\n') || !text.contains('\r'))
        return text;
    std::ranges::replace(storage.assign(text), '\r', '\n');
    return storage;
}

bool readTap(Text text, ResultBuilder &builder)
{
    std::string storage;
    return TapReader(normalizeLineEndings(text, storage), builder).read();
}

bool isLikelyTap(std::string_view head, const QString &name)
{
    std::string storage;
    head = normalizeLineEndings(head, storage);
    // Bazel and Surefire logs duplicate the tests of a result file in the same directory.
    if (name.endsWith(u"/test.log") || name == u"test.log" || name.endsWith(u"-output.txt"))
        return false;
    if (name.endsWith(u"CTestCostData.txt")) // Its entry for a test named "ok" parses as a test point.
        return false;
    const bool hasTapExtension = hasAnyExtension(name, {"tap"});
    if (hasTapExtension && head.size() == sniffBytes && !head.contains('\0'))
        return true;
    const bool mayFollowText = hasTapExtension || hasAnyExtension(name, {"txt", "out", ""});
    for (bool first = true; !head.empty() && (first || mayFollowText);) {
        const Text line = trimWhitespace(takeLine(head));
        if (line.starts_with("TAP version 1") && line.size() == Text("TAP version 13").size())
            return true;
        // Plain `go test` output reports a package as "ok  \tpackage".
        const Text numbered = line.substr(line.starts_with("not ") ? 4 : 0);
        const bool isFirstPoint = numbered == "ok 1" || numbered.starts_with("ok 1 ");
        if ((hasTapExtension && (isTapPlan(line) || isTapPoint(line))) || (first && isFirstPoint))
            return true;
        if (first && isTapPlan(line))
            return head.contains("ok") || line.starts_with("1..0");
        first = first && (line.empty() || line.starts_with('#'));
    }
    return false;
}

} // namespace

const LineFormat tapFormat{
    "tap", isLikelyTap, readTap, {.priority = 10, .extensions = {".tap"}, .lacksDurations = true}};

} // namespace assay
