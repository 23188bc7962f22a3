#include "checkout.h"

#include <QDir>
#include <QDirIterator>
#include <QTextStream>

namespace assay {
namespace {

/// Returns the canonical form of `path` if it is a regular file below `root`, which ends with a slash.
QString resolveInside(const QString &root, const QString &path)
{
    const QFileInfo file(root + path);
    const QString canonicalPath = file.canonicalFilePath();
    return !root.isEmpty() && file.isFile() && canonicalPath.startsWith(root) ? canonicalPath : QString();
}

std::optional<QString> readText(const QString &path)
{
    QFile file(path);
    if (path.isEmpty() || file.size() > Checkout::maxSourceBytes || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return QTextStream(&file).readAll();
}

QString appendSlash(const QString &directory)
{
    return directory.endsWith(u'/') ? directory : directory + u'/';
}

/// Reads the first CODEOWNERS file in the search order of GitHub and GitLab.
CodeOwners loadCodeOwners(const QString &root)
{
    for (const char *directory : {".github/", "", "docs/", ".gitlab/"}) {
        const QString path = QLatin1String(directory) + QLatin1String("CODEOWNERS");
        const std::optional<QString> text = readText(resolveInside(root, path));
        if (!text)
            continue;
        const bool isGitLab =
            path.startsWith(u".gitlab") ||
            (!path.startsWith(u".github") &&
             (CodeOwners::hasGitLabSyntax(*text) || (QFileInfo::exists(root + QLatin1String(".gitlab-ci.yml")) &&
                                                     !QFileInfo::exists(root + QLatin1String(".github")))));
        return {*text, isGitLab ? CodeOwners::Dialect::GitLab : CodeOwners::Dialect::GitHub};
    }
    return {};
}

} // namespace

QString findWorkingTree(const QString &path)
{
    for (QString directory = QFileInfo(path).canonicalFilePath();
         directory.lastIndexOf(u'/') >= (directory.startsWith(u"//") ? 2 : 0);
         directory.truncate(directory.lastIndexOf(u'/'))) {
        if (QFileInfo::exists(directory + QLatin1String("/.git")))
            return directory;
    }
    return {};
}

QStringList splitSourceLines(const QString &text)
{
    QStringList lines = QString(text).remove(u'\r').split(u'\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

Checkout::Checkout(const QString &directory, const std::stop_token &stopToken)
    : m_root(QFileInfo(directory).canonicalFilePath())
{
    if (m_root.isEmpty())
        return;
    const QString workingTree = findWorkingTree(m_root);
    m_root = appendSlash(m_root);
    const QString repositoryRoot = workingTree.isEmpty() ? m_root : appendSlash(workingTree);
    m_repositoryPrefix = m_root.sliced(repositoryRoot.size());
    m_codeOwners = loadCodeOwners(repositoryRoot);
    QStringList pending{QString()};
    while (!pending.isEmpty() && !stopToken.stop_requested()) {
        const QString prefix = pending.takeLast();
        QDirIterator entries(m_root + prefix, QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
        while (entries.hasNext() && !stopToken.stop_requested()) {
            const QFileInfo entry = entries.nextFileInfo();
            const QString name = entry.fileName();
            if (!entry.isDir())
                m_paths.addPath(prefix + name);
            else if (!entry.isSymLink() && !entry.isJunction() && name != u".git" && name != u"node_modules")
                pending.append(prefix + name + u'/');
        }
    }
}

QString Checkout::resolvePath(const QString &relativePath) const
{
    return resolveInside(m_root, relativePath);
}

std::optional<QStringList> Checkout::readLines(const QString &relativePath) const
{
    return readText(resolvePath(relativePath)).transform(splitSourceLines);
}

} // namespace assay
