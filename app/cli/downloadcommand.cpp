#include "downloadcommand.h"

#include "console.h"
#include "model/ci/common/tokenstore.h"
#include "model/core/terminalinput.h"
#include "model/presentation/diagnostictext.h"
#include "model/session/urlpaths.h"

#include <QCoreApplication>

#include <algorithm>
#include <ranges>

namespace assay {

namespace {

class DownloadCommand {
    Q_DECLARE_TR_FUNCTIONS(DownloadCommand)

public:
    static QString saveRun(const CommandLineOptions &options)
    {
        const auto download = runWithProgress([&](Task &task) {
            return ci::downloadToDirectory(
                options.load.paths.first(), options.output,
                {.includesAllArtifacts = options.listAll, .addedArtifacts = options.load.addedArtifacts}, task);
        });
        const std::vector<ci::DownloadError> errors = download ? download->warnings : std::vector{download.error()};
        const auto denied =
            std::ranges::find_if(errors, [](const ci::DownloadError &error) { return error.tokenRequest.has_value(); });
        if (denied != errors.end() && promptForToken(denied->tokenRequest))
            return saveRun(options);
        if (!download)
            return formatDiagnostic(download.error().toDiagnostic());
        printDownloadNotices(*download);
        for (const ci::DownloadError &error : errors)
            printNotice(formatDiagnostic(error.toDiagnostic()));
        for (const QString &name : download->run.expiredArtifacts)
            printNotice(formatDiagnostic({DiagnosticCode::ArtifactExpired, name}));
        if (!download->run.isFinished)
            printNotice(formatDiagnostic(DiagnosticCode::CiRunInProgress));
        return errors.empty() && download->run.expiredArtifacts.isEmpty() ? QString()
                                                                          : tr("The download is incomplete.");
    }

    static LoadOptions resolvePaths(const LoadOptions &options)
    {
        const ResolvedPaths resolved = runWithProgress([&](Task &task) { return resolveUrlPaths(options, task); });
        if (promptForToken(resolved.urls.tokenRequest))
            return resolvePaths(options);
        std::ranges::for_each(resolved.urls.downloads, printDownloadNotices);
        return resolved.options;
    }

private:
    template <typename Work>
    static std::invoke_result_t<Work, Task &> runWithProgress(const Work &work)
    {
        Task task;
        const ProgressLine progress(task, tr("Downloading…"));
        return work(task);
    }

    /// Returns true if there is a `request` and the user entered a token for it. Never asks in a CI job.
    static bool promptForToken(const std::optional<ci::TokenRequest> &request)
    {
        if (!request || !platform::isInteractive() || !qEnvironmentVariableIsEmpty("CI"))
            return false;
        printNotice(
            tr("%1 needs a token with these permissions: %2. It is kept in the system's keychain. Enter nothing "
               "to continue without one.")
                .arg(request->account, request->permissions));
        const QString userName =
            request->requiresUserName ? platform::readTerminalLine(tr("User name:") + u' ', true) : QString();
        if (request->requiresUserName && userName.isEmpty())
            return false;
        const QString token = platform::readTerminalLine(tr("Token:") + u' ', false);
        if (!token.isEmpty())
            ci::setEnteredToken(request->account, userName, token);
        return !token.isEmpty();
    }

    static void printDownloadNotices(const ci::Download &download)
    {
        constexpr int maxListedCount = 20;
        for (const Diagnostic &notice : download.notices)
            printNotice(formatDiagnostic(notice));
        const std::vector<ci::SkippedArtifact> &skipped = download.run.skippedArtifacts;
        for (const ci::SkippedArtifact &artifact : skipped | std::views::take(maxListedCount))
            printNotice(formatDiagnostic({DiagnosticCode::ArtifactSkipped, artifact.name}));
        if (const int omittedCount = int(skipped.size()) - maxListedCount; omittedCount > 0)
            printNotice(tr("%Ln more artifact(s) skipped.", nullptr, omittedCount));
    }
};

} // namespace

QString runDownloadCommand(const CommandLineOptions &options)
{
    return DownloadCommand::saveRun(options);
}

LoadOptions downloadUrlPaths(const LoadOptions &options)
{
    return std::ranges::any_of(options.paths, ci::isWebUrl) ? DownloadCommand::resolvePaths(options) : options;
}

} // namespace assay
