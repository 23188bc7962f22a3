#include "runsummary.h"

#include "model/diagnosis/traces/stacktrace.h"
#include "model/presentation/comparisontext.h"
#include "model/presentation/display.h"
#include "model/presentation/history/historytext.h"
#include "model/presentation/statustext.h"

#include <map>
#include <ranges>

namespace assay {
namespace {

QString joinWithDots(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

SummarySection<CauseSummary> summarizeCauses(const ReportData &view, const SummaryLimits &limits)
{
    std::vector<CauseSummary> causes;
    for (ReportData::FilteredCause &part : view.groupByCause(view.primaryRun().records)) {
        // Show all 5 records, because "… and 1 more" would also occupy one line.
        const size_t testLimit =
            part.records.size() - 1 == limits.testsPerCause ? part.records.size() : limits.testsPerCause;
        causes.push_back({part.id,
                          view.cause(part.id).title,
                          view.triage().isNewCause(part.id),
                          {std::move(part.records), testLimit}});
    }
    SummarySection section(std::move(causes), limits.causes);
    // New causes have priority over larger old ones, so they may exceed `itemLimit`.
    const auto omitted = std::span(section.all).subspan(section.shownCount);
    const size_t newCount = omitted.size() - std::ranges::stable_partition(omitted, &CauseSummary::isNew).size();
    section.shownCount += std::min(newCount, limits.causes);
    return section;
}

std::vector<TotalsSummary> summarizeSuites(const ReportData &view)
{
    const RunVerdict &verdict = view.triage().verdicts[view.primaryRun().id];
    std::vector<TotalsSummary> suites;
    for (const ReportData::FilteredSuite &part : view.primaryRun().suites) {
        const Suite &suite = view.snapshot().suites[part.id];
        suites.push_back({suite.label, part.totals, suite.durationMs, verdict.computeStatus(part.totals), part.id});
    }
    std::ranges::stable_sort(suites, std::greater(), [](const TotalsSummary &suite) { return suite.totals.failed; });
    return suites;
}

std::vector<ChangeSummary> summarizeChanges(Changes changes, const SummaryLimits &limits)
{
    std::vector<ChangeSummary> summaries;
    for (const ChangeCategory &category : changeCategories) {
        std::vector<RecordId> &records = changes.*category.records;
        const size_t limit = category.kind == ChangeCategory::NewFailures ? limits.newFailures : limits.otherChanges;
        if (!category.isSubset() && !records.empty())
            summaries.push_back({category, {std::move(records), limit}});
    }
    return summaries;
}

/// Returns one line for each of the known issues with the most failures in the primary run.
QStringList describeKnownIssues(const ReportData &view)
{
    constexpr size_t maxListedIssues = 10;
    std::map<const KnownIssue *, int> countByIssue;
    for (const RecordId record : view.snapshot().getFailedRecords(view.primaryRun().id)) {
        if (const KnownIssue *issue = view.triage().findSharedIssue(record); issue && view.contains(record))
            ++countByIssue[issue];
    }
    std::vector<std::pair<const KnownIssue *, int>> issues(countByIssue.begin(), countByIssue.end());
    std::ranges::stable_sort(issues, std::greater(), [](const auto &entry) { return entry.second; });
    QStringList lines;
    for (const auto &[issue, count] : issues | std::views::take(maxListedIssues))
        lines << RunSummary::tr("Known issue in %Ln test(s): %1", nullptr, count).arg(describeKnownIssue(*issue));
    if (issues.size() > maxListedIssues)
        lines << RunSummary::tr("%Ln more known issue(s)", nullptr, int(issues.size() - maxListedIssues));
    return lines;
}

} // namespace

QString formatFailureExcerpt(const Test &test)
{
    const TestDetail &detail = *test.detail;
    QStringList lines;
    const auto addLines = [&lines](Text text, int limit) {
        constexpr size_t longestLine = 300;
        while (!text.empty() && limit-- > 0) {
            const Text line = takeLine(text);
            lines << toQString(stripControlCharacters(truncateUtf8(line, longestLine)));
            if (line.size() > longestLine)
                lines.last() += u'…';
        }
        if (!text.empty())
            lines << QStringLiteral("…");
    };
    addLines(trimWhitespace(detail.message), 8);

    constexpr size_t longestTrace = 64 * 1024;
    const Text text = trimWhitespace(truncateUtf8(detail.stackTrace, longestTrace));
    const ParsedTrace trace = parseTrace({detail.type, detail.message, text}, detail.innerExceptions, test.className);
    if (!trace.findOriginFrame() || lines.isEmpty()) {
        addLines(text == trimWhitespace(detail.message) ? Text() : text, 8);
        return lines.join(u'\n');
    }
    if (const TraceSection &root = trace.sections.front(); trace.sections.size() > 1)
        lines << RunSummary::tr("Root cause: %1")
                     .arg(joinWithDots({toSingleLine(root.type), toSingleLine(root.message)}));
    int framesLeft = 4;
    for (const TraceSection &section : trace.sections) {
        for (const Frame &frame : section.frames) {
            if (!frame.inProject || frame.file.empty() || framesLeft-- <= 0)
                continue;
            const QString line = frame.line > 0 ? u':' + QString::number(frame.line) : QString();
            lines << QStringLiteral("    ") +
                         joinWithDots({toSingleLine(frame.function), toSingleLine(frame.file) + line});
        }
    }
    return lines.join(u'\n');
}

RunSummary::RunSummary(const ReportData &view, const SummaryLimits &limits, const std::stop_token &stopToken)
    : view(view), phrases(view.triage()), totals(view.primaryRun().totals),
      verdict(ReportStrings::formatVerdict(totals)), problems(view.snapshot().problems, limits.problems)
{
    const RunId lead = view.primaryRun().id;
    if (lead == RunId::None)
        return;
    title = phrases.formatRunName(lead);
    status = view.status(lead);
    QStringList classifications;
    for (const ClassificationLabel &label : describeClassifications(view.triage(), view.countClassifications()))
        classifications << label.text;
    classification = classifications.join(u" · ");
    knownIssues = describeKnownIssues(view);
    verdictNotes << classification << describeIncompleteness(view.triage().verdicts[lead]) << knownIssues;
    verdictNotes.removeAll(QString());
    causes = summarizeCauses(view, limits);
    flaky = {view.collectFlakyTests(), limits.flakyTests};
    suites = {summarizeSuites(view), limits.suites};
    if (std::ranges::any_of(view.runs(), [lead](const ReportData::FilteredRun &part) { return part.id != lead; })) {
        std::vector<TotalsSummary> rows;
        for (const ReportData::FilteredRun &part : view.runs() | std::views::reverse)
            rows.push_back(summarizeRun(part.id));
        runs = {std::move(rows), limits.runs};
    }
    Changes changed = view.collectChanges();
    newFailureCount = int(changed.newFailures.size());
    changes = summarizeChanges(std::move(changed), limits);
    notRunAgain = ReportStrings::formatNotRerunCount(view.countTestsNotRerun());
    if (const std::optional<Slowdown> found = view.findSlowdown())
        slowdown = tr("Broad slowdown: %1").arg(describeSlowdown(*found));
    coverage = phrases.formatCoverage(stopToken);
}

TotalsSummary RunSummary::summarizeRun(RunId run) const
{
    return {phrases.formatRunName(run), view.getRunTotals(run), view.snapshot().runs[run].durationMs, view.status(run)};
}

QString RunSummary::coverageLine() const
{
    return coverage.isEmpty() ? QString() : tr("Coverage: %1").arg(joinWithDots(coverage));
}

QString RunSummary::formatDescription() const
{
    const Run &run = view.snapshot().runs[view.primaryRun().id];
    return joinWithDots(QStringList(title) << phrases.formatRunLabels(view.primaryRun().id)
                                           << run.started.toDisplayString() << formatDuration(run.durationMs));
}

QString RunSummary::formatCounts() const
{
    return joinWithDots({tr("%Ln passed", nullptr, totals.passed),
                         totals.skipped > 0 ? tr("%Ln skipped", nullptr, totals.skipped) : QString(),
                         flaky.empty() ? QString() : tr("%Ln flaky", nullptr, flaky.count())});
}

QStringList RunSummary::formatNotices() const
{
    QStringList sentences;
    if (!view.filter().isEmpty())
        sentences << tr("Only the tests that match this filter are included: %1").arg(view.filter());
    QStringList counts;
    for (const ChangeSummary &change : changes)
        counts << change.category.formatCount(change.tests.all.size());
    if (!notRunAgain.isEmpty())
        counts << notRunAgain;
    if (!counts.isEmpty())
        sentences << tr("Against %1: %2").arg(phrases.formatRunName(view.triage().baseline), joinWithDots(counts));
    if (!slowdown.isEmpty())
        sentences << slowdown;
    if (!coverage.isEmpty())
        sentences << coverageLine();
    return sentences;
}

QString RunSummary::formatTestLabel(RecordId record) const
{
    return joinWithDots({phrases.formatTestName(record), phrases.formatSuiteHint(record)});
}

QString RunSummary::formatFailureLabel(RecordId record) const
{
    return joinWithDots({formatTestLabel(record), phrases.formatFailureBadge(record)});
}

} // namespace assay
