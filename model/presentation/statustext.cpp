#include "statustext.h"

#include "display.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <cmath>

namespace assay {

QString getOutcomeLabel(Outcome outcome)
{
    static constexpr std::array labels{
        QT_TRANSLATE_NOOP("Outcome", "Passed"),      QT_TRANSLATE_NOOP("Outcome", "Failed"),
        QT_TRANSLATE_NOOP("Outcome", "Error"),       QT_TRANSLATE_NOOP("Outcome", "Timed out"),
        QT_TRANSLATE_NOOP("Outcome", "Cancelled"),   QT_TRANSLATE_NOOP("Outcome", "Skipped"),
        QT_TRANSLATE_NOOP("Outcome", "Inconclusive")};
    return QCoreApplication::translate("Outcome", labels[size_t(outcome)]);
}

QString describeEvidence(const Snapshot &, const FlakyTest &test)
{
    QStringList sentences;
    if (test.retry)
        sentences << QCoreApplication::translate("Flaky", "Passed on a retry.");
    if (test.repeat)
        sentences << QCoreApplication::translate("Flaky", "Both passed and failed in one run.");
    if (test.sameCommit)
        sentences << QCoreApplication::translate("Flaky", "Both passed and failed on one commit.");
    if (test.flips >= minFlakyFlips) {
        sentences << QCoreApplication::translate("Flaky", "Changed outcome %1 times in %Ln run(s).", nullptr, test.runs)
                         .arg(formatCount(test.flips));
    } else if (test.history && !test.sameCommit) {
        sentences << QCoreApplication::translate("Flaky", "Keeps changing outcome on another variant.");
    }
    if (test.failedRunCount > 0 && test.runs > 1)
        sentences << QCoreApplication::translate("Flaky", "Turned %Ln run(s) red.", nullptr, test.failedRunCount);
    return sentences.join(u' ');
}

QStringList describeIncompleteness(const RunVerdict &verdict)
{
    QStringList reasons;
    if (const int count = verdict.problemCount; count > 0)
        reasons << QCoreApplication::translate("RunStatus", "%Ln problem(s) may hide failures", nullptr, count);
    if (const int count = verdict.missingJobTestCount; count > 0)
        reasons << QCoreApplication::translate("RunStatus", "%Ln test(s) did not run because a job is missing", nullptr,
                                               count);
    if (const int count = verdict.missingFailureCount; count > 0)
        reasons << QCoreApplication::translate("RunStatus", "%Ln test(s) that failed in the baseline did not run",
                                               nullptr, count);
    return reasons;
}

QString formatCoveragePercent(const CoverageCount &count)
{
    const bool exact = count.covered == 0 || count.covered == count.total;
    const double percent = exact ? count.ratio() * 100 : std::clamp(count.ratio() * 100, 0.1, 99.9);
    return QCoreApplication::translate("Coverage", "%1%").arg(QLocale().toString(percent, 'f', exact ? 0 : 1));
}

} // namespace assay
