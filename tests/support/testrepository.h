#pragma once

#include "results.h"

#include <QProcess>

namespace assay::testing {

/// A real Git repository in a temporary directory, independent of the user's configuration.
class TestRepository : public TemporaryDirectory {
public:
    TestRepository() { runGit(QStringLiteral("init -q -b main")); }

    /// Runs `git commandLine` in the repository and returns its trimmed output. Aborts if it fails.
    QString runGit(const QString &commandLine) const
    {
        QProcess process;
        QProcessEnvironment environment;
        environment.insert(QStringLiteral("PATH"), qEnvironmentVariable("PATH"));
        environment.insert(QStringLiteral("GIT_CONFIG_NOSYSTEM"), QStringLiteral("1"));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(path());
        process.start(
            QStringLiteral("git"),
            QProcess::splitCommand(QStringLiteral("-c user.name=Ada -c user.email=ada@example.com ") + commandLine));
        if (!process.waitForFinished() || process.exitCode() != 0)
            qFatal("git %s: %s", qPrintable(commandLine), process.readAllStandardError().constData());
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    }

    /// Writes `content` to `name`, commits all files and returns the commit's id.
    QString commitFile(const QString &name, const QByteArray &content,
                       const QString &subject = QStringLiteral("Change a file")) const
    {
        writeFile(name, content);
        runGit(QStringLiteral("add -A"));
        runGit(QStringLiteral("commit -q -m \"%1\"").arg(subject));
        return runGit(QStringLiteral("rev-parse HEAD"));
    }

    /// Adds `count` commits that each add an unrelated file, and returns the id of the last one.
    QString addUnrelatedCommits(int count)
    {
        QString id;
        for (int index = 0; index < count; ++index)
            id = commitFile(QStringLiteral("tools/script%1.py").arg(++m_fileCount), "print(1)\n",
                            QStringLiteral("Add a script"));
        return id;
    }

private:
    int m_fileCount = 0;
};

} // namespace assay::testing
