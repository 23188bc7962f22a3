#include "sampleproject.h"

#include "model/checkout/git/repository.h"
#include "model/core/directories.h"

#include <QDirIterator>

namespace assay {

SampleProject::SampleProject(const std::stop_token &stopToken)
{
    if (!m_directory.isValid())
        return;
    extractResults();
    createRepository(stopToken);
}

void SampleProject::extractResults()
{
    for (QDirIterator files(QStringLiteral(":/sample"), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString resourcePath = files.next();
        const QString targetPath = m_directory.filePath(resourcePath.mid(2));
        createParentDirectories(targetPath);
        QFile::copy(resourcePath, targetPath);
    }
}

void SampleProject::createRepository(const std::stop_token &stopToken)
{
    // Unlike `git init`, this ignores the user's templates and default hash function, which would change the commit
    // ids.
    QDir root(m_directory.path());
    QFile head(root.filePath(QStringLiteral(".git/HEAD")));
    QFile commits(QStringLiteral(":/sample-repository.txt"));
    if (!root.mkpath(QStringLiteral(".git/objects")) || !root.mkpath(QStringLiteral(".git/refs")) ||
        !head.open(QIODevice::WriteOnly) || !commits.open(QIODevice::ReadOnly | QIODevice::Text))
        return;
    head.write("ref: refs/heads/pr-58\n");
    head.close();
    const auto repository = GitRepository::open(root.path(), stopToken);
    if (!repository ||
        !repository->runGit({QStringLiteral("fast-import"), QStringLiteral("--quiet")}, commits.readAll()) ||
        !repository->runGit(
            {QStringLiteral("read-tree"), QStringLiteral("--reset"), QStringLiteral("-u"), QStringLiteral("HEAD")}))
        QDir(root.filePath(QStringLiteral(".git"))).removeRecursively();
}

} // namespace assay
