#include "display.h"

#include "model/results/outcome.h"

#include <QCoreApplication>

#include <cmath>

namespace assay {

QString formatDuration(double milliseconds)
{
    if (!(milliseconds >= 0))
        return {};
    if (milliseconds < 1)
        return QCoreApplication::translate("Duration", "< 1 ms");
    if (milliseconds < 999.5)
        return QCoreApplication::translate("Duration", "%1 ms").arg(qRound(milliseconds));
    if (milliseconds < 59'950)
        return QCoreApplication::translate("Duration", "%1 s").arg(QLocale().toString(milliseconds / 1000, 'f', 1));
    const qint64 seconds = std::llround(std::min(milliseconds, 1e15) / 1000);
    if (seconds < 3600)
        return QCoreApplication::translate("Duration", "%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
    return QCoreApplication::translate("Duration", "%1 h %2 min")
        .arg(formatCount(seconds / 3600))
        .arg(seconds / 60 % 60);
}

QString formatOutcomes(const Totals &totals)
{
    QStringList parts;
    if (totals.failed > 0)
        parts << QCoreApplication::translate("Outcomes", "%Ln failed", nullptr, totals.failed);
    if (totals.passed > 0 || totals.testCount() == 0)
        parts << QCoreApplication::translate("Outcomes", "%Ln passed", nullptr, totals.passed);
    if (totals.skipped > 0)
        parts << QCoreApplication::translate("Outcomes", "%Ln skipped", nullptr, totals.skipped);
    return parts.join(QCoreApplication::translate("Outcomes", ", "));
}

} // namespace assay
