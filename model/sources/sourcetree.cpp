#include "sourcetree.h"

#include "model/core/platform.h"
#include "paths.h"

#include <QDir>
#include <QFileInfo>

namespace assay {

namespace {

/// True if a component of `path` after its first `prefixLength` characters is hidden.
bool hasHiddenComponent(QStringView path, qsizetype prefixLength)
{
    for (; path.size() > prefixLength; path = getParentPath(path)) {
        if (platform::isHidden(path.toString()))
            return true;
    }
    return false;
}

} // namespace

SourceTree::SourceTree(ScanResult scanResult, std::vector<SourcePtr> sources, const LoadLimits &limits)
    : m_scanResult(std::move(scanResult)), m_sources(std::move(sources)), m_limits(limits)
{
}

const SourceTree::Index &SourceTree::getIndex() const
{
    std::call_once(m_indexed, [this] {
        const auto addName = [this](const QString &path) {
            m_index.pathsByName[getLastPathSegment(path).toString()].append(path);
            m_index.pathsByName[getPathSuffix(path, 2).toString()].append(path);
            if (isBuildFileName(getLastPathSegment(path)))
                m_index.projectRoots.insert(getParentPath(path).toString());
        };
        m_index.isExhaustive = m_scanResult.isExhaustive;
        for (size_t file = 0; file < m_sources.size(); ++file) {
            const QString &diskPath = m_scanResult.files[file].path;
            addName(diskPath);
            if (const QString &logPath = m_scanResult.files[file].logPath; !logPath.isEmpty())
                addName(logPath);
            // The directory of a result that was opened alone is not scanned.
            if (m_scanResult.files[file].isExplicit && m_sources[file]->entries.empty())
                m_index.isExhaustive = false;
            for (const ArchiveEntry &entry : m_sources[file]->entries) {
                const Location location{diskPath, entry.names};
                const QString path = location.path();
                m_index.entries.insert(
                    path, {entry.linkTarget.isEmpty() ? location : Location{diskPath, entry.linkTarget}, entry.size});
                addName(path);
            }
        }
        for (const Root &root : m_scanResult.roots) {
            if (root.isDirectory)
                m_index.canonicalDirectories.append(platform::getCanonicalPath(root.path));
        }
        m_index.canonicalDirectories.removeAll(QString());
    });
    return m_index;
}

QString SourceTree::findRootPath(const Location &result) const
{
    QStringView rootPath = result.entries.isEmpty() ? getParentPath(result.diskPath) : QStringView(result.diskPath);
    for (const Root &root : m_scanResult.roots) {
        if (root.isDirectory && isSubpath(rootPath, root.path))
            rootPath = root.path;
    }
    return rootPath.toString();
}

std::optional<SourceTree::File> SourceTree::findFile(const QString &path, const Location &result) const
{
    if (const auto entry = getIndex().entries.constFind(path); entry != getIndex().entries.constEnd())
        return *entry;
    if (!QDir::isAbsolutePath(path) || !platform::isRegularFile(path))
        return std::nullopt;
    const QString canonicalPath = platform::getCanonicalPath(path);
    const QString canonicalResult = platform::getCanonicalPath(result.diskPath);
    // Reject hidden paths: an opened checkout or home directory contains secrets such as .git/config and .env, which
    // are never attachments.
    const qsizetype sharedLength = findCommonPrefixPath(canonicalPath, canonicalResult).size();
    const auto containsFile = [&](QStringView directory) {
        return isSubpath(canonicalPath, directory) &&
               !hasHiddenComponent(canonicalPath, std::max(sharedLength, directory.size()));
    };
    const bool isUnderOpenedPath = std::ranges::any_of(getIndex().canonicalDirectories, containsFile);
    if (isUnderOpenedPath ||
        (result.entries.isEmpty() && !canonicalResult.isEmpty() && containsFile(getParentPath(canonicalResult))))
        return File{{canonicalPath, {}}, statFile(canonicalPath).size, isUnderOpenedPath};
    return std::nullopt;
}

QStringList SourceTree::findPathsByName(const QString &name) const
{
    return getIndex().pathsByName.value(name);
}

bool SourceTree::mayContainName(const QString &name) const
{
    return !getIndex().isExhaustive || getIndex().pathsByName.contains(name);
}

bool SourceTree::isProjectRoot(const QString &directory) const
{
    return getIndex().projectRoots.contains(directory) || QFileInfo::exists(directory + QStringLiteral("/.git"));
}

const AttachmentReferences &SourceTree::getAttachmentReferences() const
{
    std::call_once(m_referencesIndexed, [this] {
        for (const SourcePtr &source : m_sources) {
            for (const ResultFilePtr &file : source->files)
                m_references.addResult(*file);
        }
    });
    return m_references;
}

} // namespace assay
