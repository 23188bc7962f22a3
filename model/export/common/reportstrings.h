#pragma once

#include "model/presentation/changecategory.h"
#include "model/presentation/diagnostictext.h"
#include "reportdata.h"

#include <QCoreApplication>

namespace assay {

/// Formats the strings shared by the terminal and Markdown reports. Each is one line of plain text without control
/// characters.
class ReportStrings {
    Q_DECLARE_TR_FUNCTIONS(ReportStrings)

public:
    explicit ReportStrings(const Triage &triage) : m_triage(triage), m_snapshot(triage.snapshot()) {}

    /// Formats `problem` as "path:line: message". A path under the working directory is made relative.
    static QString formatProblem(const Problem &problem);

    static QString formatOmittedCount(size_t count) { return tr("… and %Ln more", nullptr, int(count)); }

    /// Returns an empty string if `count` is 0.
    static QString formatNotRerunCount(int count)
    {
        return count > 0 ? tr("%Ln not run again", nullptr, count) : QString();
    }

    /// Formats `totals` as "14 failed of 5,085 tests".
    static QString formatVerdict(const Totals &totals);

    QString formatRunName(RunId run) const;

    /// Returns the non-empty values among the platform, configuration, branch and commit of `run`.
    QStringList formatRunLabels(RunId run) const;

    QString formatTestName(RecordId record) const;

    /// Returns the suite label of `record`, or an empty string if the test name contains it or the run has only one
    /// suite.
    QString formatSuiteHint(RecordId record) const;

    /// Returns "NEW", "FLAKY", "since run 409", or an empty string.
    QString formatFailureBadge(RecordId record) const;

    /// Returns the failure headline or the duration change of `record`, depending on `kind`.
    QString formatChangeNote(ChangeCategory::Kind kind, RecordId record) const;

    /// Returns "91.3% of lines (1,204 of 1,319)" and the equivalent for branches; empty if the primary run has no
    /// coverage.
    QStringList formatCoverage(const std::stop_token &stopToken) const;

private:
    const Triage &m_triage;
    const Snapshot &m_snapshot;
};

/// Returns a span of at most the first `limit` elements of `items`.
template <typename Items>
auto takePrefix(const Items &items, size_t limit)
{
    return std::span(items).first(std::min(limit, items.size()));
}

} // namespace assay
