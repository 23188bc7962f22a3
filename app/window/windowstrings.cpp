#include "windowstrings.h"

#include "model/ci/download.h"
#include "model/presentation/diagnostictext.h"
#include "resultscontroller.h"

#include <QDir>
#include <QUrl>

namespace assay {

QString WindowStrings::formatTitle(const ResultsController &results)
{
    const LoadOptions &options = results.options();
    const bool hasRun = results.analysis() && !results.analysis()->snapshot->runs.empty();
    QStringList parts = {QStringLiteral("Assay")};
    const bool isUrl = ci::isWebUrl(options.paths.value(0));
    if (isUrl && !hasRun)
        parts.prepend(QUrl(options.paths.first()).host());
    else if (!isUrl && !options.paths.isEmpty())
        parts.prepend(QDir(options.paths.first()).absolutePath().section(u'/', -1) +
                      (options.paths.size() > 1 ? QStringLiteral("…") : QString()));
    else if (hasRun)
        parts.prepend(toSingleLine(results.analysis()->snapshot->runs.back().title.toStdString(), 100));
    if (results.isLoading()) {
        parts.prepend(tr("Loading…"));
    } else if (hasRun || options.watch) {
        // Scripts parse this part of the title, so it is not translated.
        const Totals totals = hasRun ? results.analysis()->snapshot->runs.back().totals : Totals();
        QString verdict = QStringLiteral("%1 failed of %2").arg(totals.failed).arg(totals.testCount());
        const RunStatus status = hasRun ? results.analysis()->verdicts.back().status : RunStatus::Passed;
        if (status == RunStatus::Incomplete || status == RunStatus::Empty)
            verdict += QStringLiteral(" (%1)").arg(toQString(getStatusKey(status)));
        parts.prepend(verdict);
    }
    return parts.join(u" – ");
}

EmptyStateMessage WindowStrings::getNoRunMessage(const ResultsController &results)
{
    const LoadOptions &options = results.options();
    if (!options.hasInput())
        return {};
    if (results.isLoading())
        return {tr("Loading…"), tr("Looking for results and reading them.")};
    if (const AnalysisPtr &analysis = results.analysis();
        analysis && ci::isWebUrl(options.paths.value(0)) && !analysis->snapshot->problems.empty())
        return {tr("No results were downloaded"), formatDiagnostic(analysis->snapshot->problems.front().diagnostic)};
    if (options.watch)
        return {tr("Waiting for results"), tr("They show here as soon as the tests write them.")};
    if (!options.edits.closed.isEmpty())
        return {};
    return {tr("No results found"), tr("Assay reads the files that test runners write, such as JUnit XML or TRX. "
                                       "Drop another directory, archive or file.")};
}

} // namespace assay
