#include "repository.h"

#include "model/checkout/checkout.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>
#include <utility>

namespace assay {
namespace {

QProcessEnvironment createGitEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Variables such as GIT_DIR, which Git sets for hooks, would select another repository. The user's configuration is
    // retained, because it may contain safe.directory.
    for (const QString &name : environment.keys()) {
        if (name.startsWith(u"GIT_") && !name.startsWith(u"GIT_CONFIG_") && name != u"GIT_EXEC_PATH")
            environment.remove(name);
    }
    // GIT_ALLOW_PROTOCOL stops the lazy fetch of versions that lack GIT_NO_LAZY_FETCH.
    for (const auto &[name, value] : {std::pair{"GIT_NO_LAZY_FETCH", "1"},
                                      {"GIT_ALLOW_PROTOCOL", "none"},
                                      {"GIT_OPTIONAL_LOCKS", "0"},
                                      {"GIT_TERMINAL_PROMPT", "0"},
                                      {"GIT_LITERAL_PATHSPECS", "1"},
                                      {"LC_ALL", "C"}})
        environment.insert(QLatin1String(name), QLatin1String(value));
    return environment;
}

GitError parseGitError(const QByteArray &standardError)
{
    if (standardError.contains("not a git repository"))
        return {GitError::NotARepository};
    if (standardError.contains("promisor") || standardError.contains("lazy fetching"))
        return {GitError::MissingObjects};
    return {GitError::Failed, QString::fromUtf8(standardError.left(1000)).trimmed()};
}

} // namespace

bool isCommitId(QStringView text)
{
    return text.size() >= 7 && text.size() <= 64 &&
           std::ranges::all_of(text, [](QChar c) { return QStringView(u"0123456789abcdefABCDEF").contains(c); });
}

GitRepository::GitRepository(QString root, std::stop_token stopToken)
    : m_root(std::move(root)), m_stopToken(std::move(stopToken))
{
}

GitResult<GitRepository> GitRepository::open(const QString &directory, const std::stop_token &stopToken)
{
    GitRepository repository(findWorkingTree(directory), stopToken);
    if (repository.m_root.isEmpty())
        return std::unexpected(GitError{GitError::NotARepository});
    const auto output = repository.runGit({QStringLiteral("rev-parse"), QStringLiteral("--is-shallow-repository")});
    if (!output)
        return std::unexpected(output.error());
    repository.m_isShallow = output->startsWith("true");
    return repository;
}

GitResult<QString> GitRepository::resolveCommit(const QString &commitId) const
{
    if (!isCommitId(commitId))
        return std::unexpected(GitError{GitError::InvalidCommitId, commitId});
    const auto output = runGit({QStringLiteral("rev-parse"), QStringLiteral("--verify"), QStringLiteral("--quiet"),
                                commitId + QLatin1String("^{commit}")});
    if (output)
        return QString::fromLatin1(output->trimmed());
    if (output.error().code != GitError::Failed && output.error().code != GitError::MissingObjects)
        return std::unexpected(output.error());
    return std::unexpected(GitError{m_isShallow ? GitError::ShallowClone : GitError::MissingCommit, commitId});
}

GitResult<QStringList> GitRepository::readLines(const QString &commitId, const QString &path) const
{
    if (!isCommitId(commitId))
        return std::unexpected(GitError{GitError::InvalidCommitId, commitId});
    const auto content = runGit({QStringLiteral("cat-file"), QStringLiteral("blob"), commitId + u':' + path});
    if (!content)
        return std::unexpected(content.error());
    if (content->size() > Checkout::maxSourceBytes)
        return std::unexpected(GitError{GitError::Failed, path});
    return splitSourceLines(QString::fromUtf8(*content));
}

GitResult<QByteArray> GitRepository::runGit(const QStringList &arguments, const QByteArray &standardInput) const
{
    constexpr int pollIntervalMs = 10;
    if (m_stopToken.stop_requested())
        return std::unexpected(GitError{GitError::Cancelled});
    // The program path is absolute, because Windows would search the current directory first.
    const QString program = QStandardPaths::findExecutable(QStringLiteral("git"));
    if (program.isEmpty())
        return std::unexpected(GitError{GitError::NotInstalled});
    QStringList options{QStringLiteral("--no-pager"), QStringLiteral("-C"), m_root};
    for (const char *setting : {"core.fsmonitor=", "core.hooksPath=/dev/null", "core.quotePath=false", "color.ui=false",
                                "log.showSignature=false", "log.follow=false", "i18n.logOutputEncoding=UTF-8",
                                "diff.suppressBlankEmpty=false"})
        options << QStringLiteral("-c") << QLatin1String(setting);

    QProcess process;
    process.setProcessEnvironment(createGitEnvironment());
    process.start(program, options + arguments);
    if (!process.waitForStarted())
        return std::unexpected(GitError{GitError::Failed, process.errorString()});
    process.write(standardInput);
    process.closeWriteChannel();
    const QDeadlineTimer deadline(std::chrono::seconds(60));
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollIntervalMs)) {
        const bool isFull = process.bytesAvailable() >= maxOutputBytes;
        if (!isFull && !m_stopToken.stop_requested() && !deadline.hasExpired())
            continue;
        process.kill();
        process.waitForFinished();
        if (isFull)
            return process.read(maxOutputBytes);
        return std::unexpected(GitError{m_stopToken.stop_requested() ? GitError::Cancelled : GitError::Timeout});
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return std::unexpected(parseGitError(process.readAllStandardError()));
    return process.readAllStandardOutput();
}

} // namespace assay
