#include "reportstrings.h"

#include "model/analysis/coverage/runcoverage.h"
#include "model/diagnosis/headline.h"
#include "model/presentation/display.h"
#include "model/presentation/pathtext.h"
#include "model/presentation/statustext.h"

#include <QDir>

namespace assay {

QString ReportStrings::formatProblem(const Problem &problem)
{
    QString message = toSingleLine(formatDiagnostic(problem.diagnostic).toStdString(), 1000);
    if (problem.path.isEmpty())
        return message;
    const QString workingDirectory = QDir::currentPath() + u'/';
    const QString path =
        problem.path.startsWith(workingDirectory) ? problem.path.sliced(workingDirectory.size()) : problem.path;
    const QString line = problem.line > 0 ? u':' + QString::number(problem.line) : QString();
    return QStringLiteral("%1%2: %3").arg(toSingleLine(formatPathOrUrl(path).toStdString(), 4096), line, message);
}

QString ReportStrings::formatVerdict(const Totals &totals)
{
    return tr("%1 failed of %Ln test(s)", nullptr, totals.testCount()).arg(formatCount(totals.failed));
}

QString ReportStrings::formatRunName(RunId run) const
{
    const QString title = toSingleLine(m_snapshot.runs[run].title.toStdString());
    return title.isEmpty() ? tr("run %1").arg(quint32(run) + 1) : title;
}

QStringList ReportStrings::formatRunLabels(RunId id) const
{
    const Run &run = m_snapshot.runs[id];
    QStringList labels;
    for (const QString &label : {run.platform, run.configuration, run.branch, run.commit.left(10)}) {
        if (!label.isEmpty() && label != run.title)
            labels.append(toSingleLine(label.toStdString()));
    }
    return labels;
}

QString ReportStrings::formatTestName(RecordId record) const
{
    const QString name = toSingleLine(formatFullName(m_snapshot.test(record)), 1000);
    return name.isEmpty() ? tr("(no name)") : name;
}

QString ReportStrings::formatSuiteHint(RecordId record) const
{
    const Suite &suite = m_snapshot.getSuite(record);
    if (m_snapshot.runs[suite.run].suites.size() == 1)
        return {};
    const QString name = formatTestName(record);
    if (name.contains(suite.label))
        return {};
    const QString &variant = m_snapshot.variants[suite.variant].label;
    return toSingleLine((name.contains(suite.name) && !variant.isEmpty() ? variant : suite.label).toStdString());
}

QString ReportStrings::formatFailureBadge(RecordId record) const
{
    if (m_triage.findSharedIssue(record))
        return m_triage.isNewFailure(record) ? tr("NEW, KNOWN") : tr("KNOWN");
    if (m_triage.isFlaky(record))
        return m_triage.isNewFailure(record) ? tr("NEW, FLAKY") : tr("FLAKY");
    if (m_triage.isNewFailure(record))
        return tr("NEW");
    const RunId since = m_triage.findFirstFailingRun(record);
    return since == RunId::None || since == m_snapshot.getRunId(record) ? QString()
                                                                        : tr("since %1").arg(formatRunName(since));
}

QString ReportStrings::formatChangeNote(ChangeCategory::Kind kind, RecordId record) const
{
    const Test &test = m_snapshot.test(record);
    switch (kind) {
    case ChangeCategory::StillFailing:
        if (std::ranges::binary_search(m_triage.changes.causeChanged, record))
            return tr("Now for another cause: %1").arg(formatHeadline(test));
        [[fallthrough]];
    case ChangeCategory::NewFailures: return formatHeadline(test);
    case ChangeCategory::Slower: {
        const RecordId before = m_snapshot.findRecordInRun(m_snapshot.records[record].series, m_triage.baseline);
        return QStringLiteral("%1 → %2").arg(formatDuration(m_snapshot.test(before).durationMs),
                                             formatDuration(test.durationMs));
    }
    default: return {};
    }
}

QStringList ReportStrings::formatCoverage(const std::stop_token &stopToken) const
{
    const std::optional<CoverageTotals> totals = computeCoverageTotals(m_snapshot, m_triage.run, stopToken);
    if (!totals)
        return {};
    const auto formatRatio = [](const QString &messageTemplate, const CoverageCount &count) {
        return messageTemplate.arg(formatCoveragePercent(count), formatCount(count.covered), formatCount(count.total));
    };
    QStringList parts{formatRatio(tr("%1 of lines (%2 of %3)"), totals->lines)};
    if (totals->branches.total > 0)
        parts.append(formatRatio(tr("%1 of branches (%2 of %3)"), totals->branches));
    if (const std::optional<CoverageTotals> before = computeCoverageTotals(m_snapshot, m_triage.baseline, stopToken)) {
        parts.append(
            tr("%1 of lines in %2").arg(formatCoveragePercent(before->lines), formatRunName(m_triage.baseline)));
    }
    return parts;
}

} // namespace assay
