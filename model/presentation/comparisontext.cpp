#include "comparisontext.h"

#include "display.h"
#include "model/analysis/passinglog.h"
#include "model/analysis/slowdown.h"
#include "model/diagnosis/logdiff/logdiff.h"

#include <QCoreApplication>

namespace assay {

QString formatAttemptName(const Snapshot &snapshot, const AttemptRef &attempt)
{
    const Suite &suite = snapshot.getSuite(attempt.record);
    QStringList parts{snapshot.runs[suite.run].title, snapshot.variants[suite.variant].label};
    if (!snapshot.detail(attempt.record).attempts.empty())
        parts << QCoreApplication::translate("Comparison", "attempt %1").arg(formatCount(qint64(attempt.index) + 1));
    parts.removeAll(QString());
    return toSingleLine(parts.join(u" · ").toStdString(), 200);
}

QString describeLogDiff(const LogDiff &diff, const QString &baselineName)
{
    const auto relevantCount = int(diff.relevantLines.size());
    if (baselineName.isEmpty())
        return relevantCount == 0
                   ? QString()
                   : QCoreApplication::translate("Comparison", "Error lines, with no passing log to compare");
    if (relevantCount == 0)
        return QCoreApplication::translate("Comparison", "No line is new since %1").arg(baselineName);
    if (diff.relevantLines == diff.differingLines)
        return QCoreApplication::translate("Comparison", "Lines that differ from %1: %2")
            .arg(baselineName, formatCount(relevantCount));
    return QCoreApplication::translate("Comparison", "Lines that differ from %1: %2, narrowed to the errors")
        .arg(baselineName, formatCount(qint64(diff.differingLines.size())));
}

QString describeSlowdown(const Slowdown &slowdown)
{
    return QCoreApplication::translate("Comparison", "%1 instead of %2 (%3×) for the %4 tests that passed in both runs")
        .arg(formatDuration(slowdown.newMs), formatDuration(slowdown.baseMs),
             QLocale().toString(slowdown.newMs / slowdown.baseMs, 'f', 1), formatCount(slowdown.testCount));
}

} // namespace assay
