#include "builder.h"

#include "environment.h"
#include "model/results/testkeys.h"
#include "values.h"

#include <QLocale>

#include <algorithm>

namespace assay {

namespace {

template <typename T, typename StoreValue>
std::span<const T> storeValues(Arena &arena, std::vector<T> &values, StoreValue storeValue)
{
    std::ranges::transform(values, values.begin(), storeValue);
    const auto stored = arena.copy(std::span<const T>(values));
    values.clear();
    return stored;
}

std::span<const Step> storeSteps(Arena &arena, std::vector<Step> &steps)
{
    return storeValues(arena, steps, [&arena](const Step &step) {
        return Step{arena.copy(step.name), arena.copy(step.message), step.durationMs, step.depth, step.outcome};
    });
}

bool hasDetailFields(const TestDraft &draft)
{
    return !(draft.type.empty() && draft.message.empty() && draft.stackTrace.empty() && draft.standardOutput.empty() &&
             draft.standardError.empty() && draft.owner.empty() && draft.priority.empty() && draft.agent.empty() &&
             draft.file.empty() && draft.line == 0 && draft.retries == 0 && draft.innerExceptions.empty() &&
             draft.tags.empty() && draft.properties.empty() && draft.attachments.empty() && draft.attempts.empty() &&
             draft.steps.empty() && draft.traceIds.empty() && draft.privateProperties.empty() && draft.method.empty());
}

/// Removes leading blank lines and trailing whitespace from `text`, preserving the indentation of the first line.
Text trimBlankLines(Text text)
{
    const Text content = trimWhitespace(text);
    if (content.empty())
        return {};
    const auto contentStart = size_t(content.data() - text.data());
    const size_t lineStart = text.rfind('\n', contentStart) + 1;
    constexpr size_t maxPreservedIndent = 4; // Deeper indentation comes from XML pretty-printing.
    return contentStart - lineStart > maxPreservedIndent
               ? content
               : text.substr(lineStart, contentStart + content.size() - lineStart);
}

} // namespace

void appendBlock(std::string &text, Text block)
{
    if (trimWhitespace(block).empty())
        return;
    if (!text.empty() && !text.ends_with('\n'))
        text += '\n';
    text += block;
}

void TestDraft::mergeOutcome(Outcome other)
{
    if (outcome == Outcome::Passed || (isFailure(other) && !isFailure(outcome)))
        outcome = other;
}

void TestDraft::addReason(const Exception &reason)
{
    type = selectNonEmpty(type, trimWhitespace(reason.type));
    if (trimWhitespace(reason.message) != trimWhitespace(message))
        appendBlock(message, trimBlankLines(reason.message));
    if (trimWhitespace(reason.stackTrace) != trimWhitespace(stackTrace))
        appendBlock(stackTrace, trimBlankLines(reason.stackTrace));
}

void TestDraft::addTrait(Text traitName, Text value)
{
    if (isOneOf(traitName, {"category", "testcategory", "tag"}) && !value.empty()) {
        tags.push_back(value);
    } else if (isOneOf(traitName, {"owner", "author"}) && (owner.empty() || owner == value)) {
        owner = value;
    } else if (isOneOf(traitName, {"priority", "severity"}) && priority.empty()) {
        priority = value;
    } else if (!traitName.empty() || !value.empty()) {
        properties.push_back({traitName, value});
    }
}

ResultBuilder::ResultBuilder(const Location &location, const std::stop_token &stopToken)
    : m_stopToken(stopToken), m_file(std::make_shared<ResultFile>()), m_arena(std::make_shared<Arena>())
{
    m_file->location = location;
}

void ResultBuilder::reset()
{
    *m_file = ResultFile{.location = m_file->location};
    m_arena = std::make_shared<Arena>();
    m_interned.clear();
    m_namedSuites.clear();
    m_lastClassName = {};
}

Text ResultBuilder::adopt(std::string &text)
{
    return m_arena->adopt(text);
}

Text ResultBuilder::intern(Text text)
{
    if (text.empty())
        return {};
    const auto found = m_interned.find(text);
    return found != m_interned.end() ? *found : *m_interned.insert(store(text)).first;
}

std::span<const Property> ResultBuilder::store(std::span<const Property> properties)
{
    std::vector<Property> stored(properties.begin(), properties.end());
    return storeValues(*m_arena, stored, [this](const Property &p) { return Property{store(p.name), store(p.value)}; });
}

Attachment ResultBuilder::store(const Attachment &attachment)
{
    return {store(attachment.path), store(attachment.title), intern(attachment.mediaType), store(attachment.content),
            attachment.attemptIndex};
}

Attempt ResultBuilder::store(const Attempt &attempt)
{
    std::vector<Step> steps(attempt.steps.begin(), attempt.steps.end());
    return {attempt.outcome,
            attempt.durationMs,
            intern(attempt.type),
            store(trimBlankLines(attempt.message)),
            store(trimBlankLines(attempt.stackTrace)),
            store(attempt.standardOutput),
            store(attempt.standardError),
            storeSteps(*m_arena, steps)};
}

quint32 ResultBuilder::addSuite(Text name)
{
    m_file->suites.push_back({.name = store(name)});
    return quint32(m_file->suites.size() - 1);
}

quint32 ResultBuilder::findOrAddSuite(Text name, Text runtime)
{
    if (const auto found = m_namedSuites.find({name, runtime}); found != m_namedSuites.end())
        return found->second;
    if (m_file->suites.empty())
        addSuite({});
    FileSuite added = suite(0);
    added.name = store(name);
    added.runtime = selectNonEmpty(intern(runtime), added.runtime);
    m_file->suites.push_back(added);
    return m_namedSuites[{added.name, intern(runtime)}] = quint32(m_file->suites.size() - 1);
}

void ResultBuilder::setMachine(quint32 index, Text machine)
{
    if (!machine.empty() && !isOneOf(machine, {"localhost", "tbd", "unknown", "(none)", "undefined", "127.0.0.1"}))
        suite(index).machine = store(machine);
}

void ResultBuilder::addSuiteProperties(quint32 index, std::span<const Property> properties)
{
    // Appending is rare, and limited because each append copies the list.
    constexpr size_t maxPropertyCount = 1000;
    FileSuite &target = suite(index);
    const std::span<const Property> stored = store(properties);
    applyEnvironmentProperties(stored, target, *this);
    if (target.properties.empty()) {
        target.properties = stored;
    } else if (!stored.empty() && target.properties.size() < maxPropertyCount) {
        std::vector<Property> all(target.properties.begin(), target.properties.end());
        all.append_range(stored);
        target.properties = m_arena->copy(std::span<const Property>(all));
    }
}

void ResultBuilder::addTest(TestDraft &draft)
{
    if (m_file->suites.empty())
        addSuite({});
    if (draft.className != m_lastClassName)
        m_lastClassName = intern(draft.className);
    if (draft.agent == suite(draft.suite).machine)
        draft.agent = {};
    m_file->tests.push_back({.name = store(draft.name),
                             .className = m_lastClassName,
                             .detail = hasDetailFields(draft) ? storeDetail(draft) : &noDetail,
                             .started = std::exchange(draft.started, {}),
                             .durationMs = std::exchange(draft.durationMs, unknownDuration),
                             .suite = std::exchange(draft.suite, 0),
                             .outcome = std::exchange(draft.outcome, Outcome::Passed)});
    draft.name = draft.className = {};
}

const TestDetail *ResultBuilder::storeDetail(TestDraft &draft)
{
    Arena &arena = *m_arena;
    const auto takeInterned = [this](Text &text) { return intern(std::exchange(text, {})); };
    const auto storeException = [this](const Exception &e) {
        return Exception{intern(e.type), store(e.message), store(e.stackTrace)};
    };
    const auto storeProperty = [this](const Property &p) { return Property{intern(p.name), store(p.value)}; };
    static const std::array<Attempt, 100> placeholderAttempts{};
    const size_t retries = std::min(size_t(std::exchange(draft.retries, 0)), placeholderAttempts.size());
    const auto attempts = storeValues(arena, draft.attempts, [this](const Attempt &a) { return store(a); });
    return arena.create(TestDetail{
        .type = takeInterned(draft.type),
        .message = arena.adopt(draft.message),
        .stackTrace = arena.adopt(draft.stackTrace),
        .standardOutput = arena.adopt(draft.standardOutput),
        .standardError = arena.adopt(draft.standardError),
        .owner = takeInterned(draft.owner),
        .priority = takeInterned(draft.priority),
        .agent = takeInterned(draft.agent),
        .file = takeInterned(draft.file),
        .line = std::exchange(draft.line, 0),
        .innerExceptions = storeValues(arena, draft.innerExceptions, storeException),
        .tags = storeValues(arena, draft.tags, [this](Text tag) { return intern(tag); }),
        .properties = storeValues(arena, draft.properties, storeProperty),
        .attachments = storeValues(arena, draft.attachments, [this](const Attachment &a) { return store(a); }),
        .attempts = attempts.empty() ? std::span(placeholderAttempts).first(retries) : attempts,
        .steps = storeSteps(arena, draft.steps),
        .traceIds = storeValues(arena, draft.traceIds, [this](Text id) { return store(id); }),
        .privateProperties = storeValues(arena, draft.privateProperties, storeProperty),
        .method = takeInterned(draft.method),
    });
}

TestDetail &ResultBuilder::getMutableDetail(Test &test)
{
    if (test.detail == &noDetail)
        test.detail = m_arena->create(noDetail);
    return const_cast<TestDetail &>(*test.detail); // Safe: the detail is allocated in `m_arena`.
}

TestCounts ResultBuilder::countTestsSince(size_t firstTest) const
{
    const auto tests = std::span(m_file->tests).subspan(firstTest);
    return {qint64(tests.size()), std::ranges::count_if(tests, isFailure, &Test::outcome)};
}

void ResultBuilder::validateHeaderCounts(TestCounts declared, TestCounts actual)
{
    const QLocale locale;
    if (declared.tests > actual.tests) {
        addProblem(Diagnostic(DiagnosticCode::HeaderTestCountMismatch, locale.toString(declared.tests),
                              locale.toString(actual.tests)));
    } else if (declared.failures > actual.failures) {
        addProblem(Diagnostic(DiagnosticCode::HeaderFailureCountMismatch, locale.toString(declared.failures),
                              locale.toString(actual.failures)));
    }
}

void ResultBuilder::addProblem(const Diagnostic &diagnostic, int line)
{
    constexpr size_t maxProblems = 20;
    if (m_file->problems.size() < maxProblems)
        m_file->problems.push_back({m_file->location.path(), line, diagnostic});
}

void ResultBuilder::reportTruncation(int line)
{
    m_file->problems.push_back({m_file->location.path(), line, DiagnosticCode::TruncatedFile, true});
}

void ResultBuilder::reportDepthLimit(int line)
{
    addProblem(Diagnostic(DiagnosticCode::NestingLimit, maxNestingDepth), line);
}

/// Removes suites without tests, such as wrapper suites, which would appear as empty rows.
void ResultBuilder::removeUnusedSuites()
{
    std::vector<FileSuite> &suites = m_file->suites;
    if (suites.size() < 2)
        return;
    std::vector<quint32> newIndex(suites.size(), 0);
    newIndex.back() = m_file->tests.empty();
    for (const Test &test : m_file->tests)
        newIndex[test.suite] = 1;
    quint32 usedCount = 0;
    for (size_t index = 0; index < suites.size(); ++index) {
        if (std::exchange(newIndex[index], usedCount) != 0)
            suites[usedCount++] = suites[index];
    }
    suites.resize(usedCount);
    for (Test &test : m_file->tests)
        test.suite = newIndex[test.suite];
}

std::shared_ptr<ResultFile> ResultBuilder::finish(Text format)
{
    removeUnusedSuites();
    std::vector<Test> &tests = m_file->tests;
    assignTestKeys(*m_file);
    if (tests.capacity() > tests.size() + tests.size() / 4)
        tests.shrink_to_fit();
    m_file->format = format;
    m_file->storage.push_back(m_arena);
    return m_file;
}

} // namespace assay
