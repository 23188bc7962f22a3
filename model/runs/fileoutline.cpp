#include "fileoutline.h"

#include <algorithm>

namespace assay {

namespace {

std::vector<TimeSpan> computeSuiteTimeSpans(const ResultFile &file)
{
    std::vector<TimeSpan> spans;
    spans.reserve(file.suites.size());
    for (const FileSuite &suite : file.suites)
        spans.push_back(TimeSpan::from(suite.started, suite.durationMs));
    if (std::ranges::all_of(spans, [](const TimeSpan &span) { return span.isKnown() && span.maxDurationMs > 0; }))
        return spans;

    std::vector<TimeSpan> testSpans(spans.size());
    std::vector<double> durationSums(spans.size(), unknownDuration);
    for (const Test &test : file.tests) {
        testSpans[test.suite].add(TimeSpan::from(test.started, test.durationMs));
        if (test.durationMs >= 0)
            durationSums[test.suite] = std::max(durationSums[test.suite], 0.0) + test.durationMs;
    }
    for (size_t suite = 0; suite < spans.size(); ++suite) {
        TimeSpan &span = spans[suite];
        if (span.isKnown() && span.maxDurationMs > 0)
            continue;
        if (testSpans[suite].isKnown())
            span.add(testSpans[suite]);
        else if (span.maxDurationMs <= 0)
            span = TimeSpan::from(span.start, std::max(span.maxDurationMs, durationSums[suite]));
    }
    return spans;
}

} // namespace

const FileOutline &getOutline(const ResultFile &file)
{
    return file.outline.getOrCompute([&] {
        FileOutline outline{.suiteTimeSpans = computeSuiteTimeSpans(file)};
        outline.outcomes.reserve(file.tests.size());
        for (const Test &test : file.tests) {
            const auto index = quint32(outline.outcomes.size());
            if (outline.suiteRanges.empty() || outline.suiteRanges.back().suite != test.suite)
                outline.suiteRanges.push_back({test.suite});
            outline.suiteRanges.back().endIndex = index + 1;
            outline.outcomes.push_back(test.outcome);
            if (!isFailure(test.outcome) && !test.detail->attempts.empty())
                outline.retriedIndexes.push_back(index);
        }
        return outline;
    });
}

TimeSpan computeTimeSpan(const ResultFile &file)
{
    const Execution &execution = file.execution;
    TimeSpan span;
    if (execution.started.isValid() && execution.finished.isValid()) {
        const qint64 elapsed = execution.finished.microseconds() - execution.started.microseconds();
        span = TimeSpan::from(execution.started, double(elapsed) / 1000);
        if (span.isKnown() && elapsed > 0)
            return span;
        span = {};
    }
    for (const TimeSpan &suite : getOutline(file).suiteTimeSpans)
        span.add(suite);
    if (execution.started.isValid())
        span.add(TimeSpan::from(execution.started, span.isKnown() ? unknownDuration : span.maxDurationMs));
    else if (!span.isKnown() && execution.finished.isValid())
        span.add(
            TimeSpan::from(execution.finished.addMilliseconds(-std::max(span.maxDurationMs, 0.0)), span.maxDurationMs));
    return span;
}

} // namespace assay
