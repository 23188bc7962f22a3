#include "model/core/textscan.h"
#include "model/diagnosis/traces/stacktrace.h"
#include "rerun.h"
#include "rerunselectors.h"

#include <algorithm>

namespace assay {

namespace {

/// `framework` is a FileSuite::framework.
std::optional<Runner> findFrameworkRunner(Text framework)
{
    static constexpr std::pair<Text, Runner> runners[] = {
        {"pytest", Runner::Pytest}, {"dotnet", Runner::DotNet},         {"tunit", Runner::DotNet},
        {"ctest", Runner::CTest},   {"googletest", Runner::GoogleTest}, {"go", Runner::Go},
        {"jest", Runner::Jest},     {"vitest", Runner::Vitest},         {"playwright", Runner::Playwright}};
    for (const auto &[name, runner] : runners) {
        if (name == framework)
            return runner;
    }
    return {};
}

/// JavaScript's runners share a trace format, so only their own frames distinguish them.
std::optional<Runner> detectJavaScriptRunner(Text trace)
{
    if (scan::containsAny(trace, {"vitest/", "vitest\\"}))
        return Runner::Vitest;
    if (scan::containsAny(trace, {"playwright/lib/", "playwright\\lib\\", "@playwright"}))
        return Runner::Playwright;
    return scan::containsAny(trace, {"jest-circus", "jest-jasmine2"}) ? std::optional(Runner::Jest) : std::nullopt;
}

/// Returns `test` if it has a trace, else a failed test near the start of `file`, else `test`.
const Test &findTracedTest(const ResultFile &file, const Test &test)
{
    constexpr size_t maxSearchedTests = 10'000;
    const auto hasTrace = [](const Test &other) {
        return isFailure(other.outcome) && !other.detail->stackTrace.empty();
    };
    const auto searched = std::span(file.tests).first(std::min(file.tests.size(), maxSearchedTests));
    const auto found = std::ranges::find_if(searched, hasTrace);
    return hasTrace(test) || found == searched.end() ? test : *found;
}

} // namespace

std::optional<Runner> detectRunner(const Snapshot &snapshot, RecordId record)
{
    const ResultFile &file = snapshot.getFile(record);
    const FileSuite &suite = snapshot.getFileSuite(record);
    const Test &test = snapshot.test(record);
    if (!suite.framework.empty())
        return findFrameworkRunner(suite.framework);
    if (!file.traits.runner.empty())
        return findFrameworkRunner(file.traits.runner);
    if (scan::startsWithAny(file.format, {"qttest", "cucumber", "tap"}))
        return {};

    const QString path = file.location.path();
    const bool isGradle = !path.contains(u"surefire") && path.contains(u"test-results/");
    const Runner jvmRunner = isGradle ? Runner::Gradle : Runner::Maven;
    constexpr size_t maxTraceBytes = size_t(16) * 1024;
    const Text trace = truncateUtf8(findTracedTest(file, test).detail->stackTrace, maxTraceBytes);
    switch (parseTrace({.stackTrace = trace}).language) {
    case TraceLanguage::Jvm: return jvmRunner;
    case TraceLanguage::DotNet: return Runner::DotNet;
    case TraceLanguage::Python: return test.name.starts_with("test") ? std::optional(Runner::Pytest) : std::nullopt;
    case TraceLanguage::JavaScript: return detectJavaScriptRunner(trace);
    case TraceLanguage::Go: return Runner::Go;
    case TraceLanguage::Matlab: return Runner::Matlab;
    case TraceLanguage::Unknown:
    case TraceLanguage::Native: break;
    default: return {};
    }

    if (isGoTestName(test.name) && test.className.contains("/"))
        return Runner::Go;
    if (test.detail->file.ends_with(".py") && test.name.starts_with("test"))
        return Runner::Pytest;
    if (suite.runtime.starts_with("Java") || file.format == "testng" || path.contains(u"surefire-reports/") ||
        !findGradleTask(path).empty())
        return jvmRunner;
    return {};
}

} // namespace assay
