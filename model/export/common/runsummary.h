#pragma once

#include "reportstrings.h"

#include <algorithm>
#include <limits>

namespace assay {

/// Returns a short excerpt of the failed `test`: the start of the message, the root cause and the innermost project
/// frames.
QString formatFailureExcerpt(const Test &test);

/// The maximum number of items that each section of a summary displays.
struct SummaryLimits {
    static constexpr size_t unlimited = std::numeric_limits<size_t>::max();

    size_t problems = unlimited;
    size_t causes = unlimited; ///< New causes can add up to the same number of entries beyond this limit.
    size_t testsPerCause = unlimited;
    size_t flakyTests = unlimited;
    size_t suites = unlimited;
    size_t runs = unlimited;
    size_t newFailures = unlimited;
    size_t otherChanges = unlimited;
};

inline constexpr SummaryLimits terminalLimits{.problems = 50,
                                              .causes = 20,
                                              .testsPerCause = 4,
                                              .flakyTests = 10,
                                              .suites = 20,
                                              .runs = 10,
                                              .newFailures = 100,
                                              .otherChanges = 25};
/// The Markdown writer limits the causes by output size instead.
inline constexpr SummaryLimits markdownLimits{.problems = 50,
                                              .testsPerCause = 50,
                                              .flakyTests = 50,
                                              .suites = 100,
                                              .runs = 20,
                                              .newFailures = 50,
                                              .otherChanges = 50};
inline constexpr SummaryLimits plainSummaryLimits{
    .problems = 20, .causes = 30, .testsPerCause = 10, .flakyTests = 20, .suites = 50};
inline constexpr SummaryLimits pdfLimits{
    .problems = 50, .causes = 100, .testsPerCause = 25, .flakyTests = 50, .suites = 100};

/// All items of a section, of which a summary displays the first `shownCount`.
template <typename Item>
struct SummarySection {
    std::vector<Item> all;
    size_t shownCount = 0;

    SummarySection() = default;
    SummarySection(std::vector<Item> items, size_t limit)
        : all(std::move(items)), shownCount(std::min(limit, all.size()))
    {
    }

    bool empty() const { return all.empty(); }
    int count() const { return int(all.size()); }
    std::span<const Item> filteredRows() const { return std::span(all).first(shownCount); }
    std::span<const Item> omitted() const { return std::span(all).subspan(shownCount); }
};

struct CauseSummary {
    CauseId id = CauseId::None;
    QString title;
    bool isNew = false;
    SummarySection<RecordId> tests; ///< The listed tests; never empty.
};

struct ChangeSummary {
    ChangeCategory category;
    SummarySection<RecordId> tests; ///< The listed tests; never empty.
};

/// A row of a table of suites or runs.
struct TotalsSummary {
    QString label;
    Totals totals;
    double durationMs = unknownDuration;
    RunStatus status = RunStatus::Empty;
    SuiteId suite = SuiteId::None; ///< The row's suite; none for a run.
};

/// The content of every summary of the primary run. The terminal, Markdown, the HTML report and the PDF only format it.
/// It must not outlive the view.
struct RunSummary {
    Q_DECLARE_TR_FUNCTIONS(RunSummary)

public:
    RunSummary(const ReportData &view, const SummaryLimits &limits, const std::stop_token &stopToken);

    /// Returns the run's title, labels, start time and duration on one line.
    QString formatDescription() const;

    /// Returns the counts as "117 passed · 3 skipped · 2 flaky".
    QString formatCounts() const;

    /// Returns messages about the active filter, the changes relative to the baseline, and the coverage.
    QStringList formatNotices() const;

    /// Returns the "Coverage: …" line; empty if the run has no coverage.
    QString coverageLine() const;

    /// Formats `record` as "Class.name · suite".
    QString formatTestLabel(RecordId record) const;

    /// Formats `record` as "Class.name · suite · NEW".
    QString formatFailureLabel(RecordId record) const;

    TotalsSummary summarizeRun(RunId run) const;

    const ReportData &view;
    const ReportStrings phrases;
    const Totals totals;
    QString title;
    QString verdict;
    RunStatus status = RunStatus::Empty;
    /// Failure counts, such as "4 new · 6 also failing on main · 1 flaky"; also in `verdictNotes`.
    QString classification;
    QStringList knownIssues;  ///< One line per known issue; also in `verdictNotes`.
    QStringList verdictNotes; ///< Lines that every format displays with the verdict, such as why it is incomplete.
    SummarySection<Problem> problems; ///< The problems of all runs.
    /// Sorted by descending size, except that new causes beyond the limit are moved up to the limit.
    SummarySection<CauseSummary> causes;
    SummarySection<FlakyTest> flaky;
    SummarySection<TotalsSummary> suites; ///< Sorted by descending failure count.
    SummarySection<TotalsSummary> runs;   ///< Sorted newest first; empty if the primary run is the only run.
    std::vector<ChangeSummary> changes;   ///< The categories that have a test, except subsets of other categories.
    int newFailureCount = 0;
    QString notRunAgain;  ///< Text such as "3 not run again"; empty if the count is zero.
    QString slowdown;     ///< The "Broad slowdown: …" line; empty if there is no slowdown.
    QStringList coverage; ///< Coverage lines; empty if the run has no coverage.
};

} // namespace assay
