#include "filefinder.h"

#include "model/core/platform.h"
#include "paths.h"
#include "resultnames.h"
#include "sidecarfiles.h"
#include "tunitexclusion.h"

#include <QFileInfo>

#include <algorithm>
#include <deque>
#include <memory>

namespace assay {

namespace {

using platform::DirectoryEntry;
using platform::DirectoryHandle;

/// Returns the path of the log or exclusion marker that is read together with the result at `path`; may be empty.
QString getCompanionPath(const QString &path)
{
    const QString marker = getExclusionMarkerPath(path);
    return marker.isEmpty() ? getSidecarLogPath(path) : marker;
}

/// Traverses the opened paths, visiting each directory once even if multiple symlinks point to it.
class FileFinder {
public:
    FileFinder(const LoadOptions &options, const std::stop_token &stopToken)
        : m_options(options), m_stopToken(stopToken)
    {
    }

    ScanResult findAll()
    {
        m_patterns = std::make_shared<PathFilter::Patterns>(
            PathFilter::Patterns{compileGlobs(m_options.include), compileGlobs(m_options.exclude)});
        m_result.isExhaustive = m_options.include.isEmpty() && m_options.exclude.isEmpty();
        for (const QString &path : m_options.paths) {
            // With RunMode::Path each path is a separate run, so paths may overlap.
            if (m_options.runs == RunMode::Path)
                m_visitedDirectories.clear();
            findPath(path);
        }
        std::ranges::stable_sort(m_result.files, isNaturallyLess, &FoundFile::path);
        if (m_options.runs != RunMode::Path) {
            const auto duplicates = std::ranges::unique(m_result.files, {}, &FoundFile::path);
            m_result.files.erase(duplicates.begin(), duplicates.end());
        }
        return std::move(m_result);
    }

private:
    struct Directory {
        QString path;
        bool includeAll = true; ///< If false, only entries that match `m_glob` are included.
        std::shared_ptr<const DirectoryHandle> parentHandle = {};
    };

    std::vector<Glob> compileGlobs(const QStringList &patterns)
    {
        std::vector<Glob> globs;
        for (const QString &pattern : patterns) {
            if (!globs.emplace_back(platform::normalizePathSyntax(pattern)).isValid())
                rejectPattern(pattern);
        }
        return globs;
    }

    void rejectPattern(const QString &pattern)
    {
        reportProblem(pattern, Diagnostic(DiagnosticCode::GlobLimit, Glob::maxLength, Glob::maxAlternatives));
    }

    void reportProblem(const QString &path, const Diagnostic &diagnostic)
    {
        m_result.problems.push_back({path, 0, diagnostic});
    }

    /// In watch mode a missing `path` is not an error, because it may be created later.
    void reportMissingPath(const QString &path, const Diagnostic &diagnostic)
    {
        if (!m_options.watch)
            reportProblem(path, diagnostic);
    }

    int rootIndex() const { return int(m_result.roots.size()) - 1; }
    const Root &root() const { return m_result.roots.back(); }

    void addRoot(const QString &path, bool isDirectory)
    {
        const QString directory = isDirectory ? path : getParentPath(path).toString();
        m_result.roots.push_back({path, isDirectory, PathFilter(m_patterns, directory, !isDirectory)});
    }

    void findPath(const QString &argument)
    {
        m_glob.reset();
        if (argument == u"-") {
            addRoot(argument, false);
            m_result.files.push_back({argument, {}, rootIndex(), true});
            return;
        }
        const QString path = platform::makeAbsolutePath(argument);
        const QFileInfo info(platform::normalizePathSyntax(argument));
        if (!info.exists()) {
            const Glob glob(platform::normalizePathSyntax(argument));
            if (glob.hasWildcard()) {
                findMatches(argument, glob);
                return;
            }
        }
        addRoot(path, info.isDir());
        if (info.isDir())
            walkDirectory({path});
        else if (info.isFile())
            addNamedFile(path);
        else if (info.exists())
            reportProblem(path, DiagnosticCode::NotARegularFile);
        else
            reportMissingPath(argument, DiagnosticCode::PathNotFound);
    }

    void findMatches(const QString &argument, const Glob &glob)
    {
        m_glob = glob;
        m_result.isExhaustive = false;
        m_globBase = glob.getBaseDirectory();
        addRoot(platform::makeAbsolutePath(m_globBase), true);
        m_matched = false;
        if (glob.isValid() && QFileInfo(root().path).isDir())
            walkDirectory({root().path, false});
        if (!glob.isValid())
            rejectPattern(argument);
        else if (!m_matched)
            reportMissingPath(argument, DiagnosticCode::GlobWithoutMatches);
    }

    void addNamedFile(const QString &path)
    {
        const QFileInfo log(getCompanionPath(path));
        addFile({path, log.isFile() && !log.isSymLink() ? log.filePath() : QString(), rootIndex(), true});
    }

    void addFile(FoundFile file)
    {
        const Location location{file.path, {}};
        file.accepted = root().filter.accepts(location);
        if (file.accepted || (hasArchiveExtension(file.path) && root().filter.shouldDescend(location)))
            m_result.files.push_back(std::move(file));
    }

    void walkDirectory(const Directory &start)
    {
        const QString canonicalStart = platform::getCanonicalPath(start.path);
        m_pendingDirectories = {start};
        m_linkedFiles.clear();
        // Process symlinks last, so that a directory is listed under its real path if possible.
        while ((!m_pendingDirectories.empty() || !m_linkedDirectories.empty()) && !m_stopToken.stop_requested()) {
            const bool linked = m_pendingDirectories.empty();
            std::deque<Directory> &queue = linked ? m_linkedDirectories : m_pendingDirectories;
            const Directory directory = std::move(queue.front());
            queue.pop_front();
            // Skip symlinks to an ancestor directory, which would include files outside the opened path.
            if (!linked || !isSubpath(canonicalStart, platform::getCanonicalPath(directory.path)))
                listDirectory(directory);
        }
        addLinkedFiles();
    }

    /// Adds symlinked files, skipping links such as "latest.xml" whose target was also found.
    void addLinkedFiles()
    {
        if (m_linkedFiles.empty())
            return;
        QSet<FileIdentity> found;
        for (const FoundFile &file : m_result.files) {
            if (file.root == rootIndex())
                found.insert(statFile(file.path).identity);
        }
        for (FoundFile &file : m_linkedFiles) {
            if (!found.contains(statFile(file.path).identity))
                addFile(std::move(file));
            else
                m_result.isExhaustive = false;
        }
    }

    /// Converts the absolute `path` to the form that `m_glob` matches against.
    QString toGlobPath(const QString &path) const
    {
        return m_globBase + path.sliced(root().path.size() + (root().path.endsWith(u'/') ? 0 : 1));
    }

    bool checkIncluded(const Directory &parent, const QString &path)
    {
        if (parent.includeAll)
            return true;
        const bool matches = m_glob && m_glob->matches(toGlobPath(path));
        m_matched = m_matched || matches;
        return matches;
    }

    void enqueueDirectory(const Directory &parent, const DirectoryEntry &entry,
                          const std::shared_ptr<const DirectoryHandle> &parentHandle)
    {
        const QString &path = entry.path;
        if (isIgnoredDirectory(getLastPathSegment(path)) || !root().filter.shouldDescend({path, {}}))
            return;
        const bool includeAll = checkIncluded(parent, path);
        if (includeAll || (m_glob && m_glob->canMatchDescendant(toGlobPath(path))))
            (entry.isLink ? m_linkedDirectories : m_pendingDirectories)
                .push_back({path, includeAll, entry.isLink ? nullptr : parentHandle});
    }

    void listDirectory(const Directory &directory)
    {
        const auto handle = std::make_shared<DirectoryHandle>(directory.path, directory.parentHandle.get());
        if (!handle->isOpen()) {
            // In watch mode a deleted directory is an ordinary change, and an unreadable one may become readable.
            const bool exists = QFileInfo::exists(directory.path);
            if (exists)
                m_result.directories.append(directory.path);
            if (exists || !m_options.watch)
                reportProblem(directory.path, DiagnosticCode::UnreadableDirectory);
            return;
        }
        // Another glob may match different files in the same directory.
        const auto visitKey = std::pair(handle->getIdentity(), directory.includeAll ? -1 : rootIndex());
        if (m_visitedDirectories.contains(visitKey))
            return;
        m_visitedDirectories.insert(visitKey);
        m_result.directories.append(directory.path);

        std::vector<DirectoryEntry> subdirectories;
        std::vector<std::pair<QString, bool>> files;
        QSet<QString> logs;
        std::vector<DirectoryEntry> entries;
        if (!handle->readEntries(entries))
            reportMissingPath(directory.path, DiagnosticCode::UnreadableDirectory);
        for (const DirectoryEntry &entry : entries) {
            const QString &path = entry.path;
            if (entry.isDirectory) {
                subdirectories.push_back(entry);
            } else if (entry.isFile) {
                files.emplace_back(path, entry.isLink);
                if ((isSidecarLog(path) || isExclusionMarker(path)) && !entry.isLink)
                    logs.insert(path);
            } else if (entry.isLink && hasResultName(getLastPathSegment(path)) && checkIncluded(directory, path) &&
                       root().filter.accepts({path, {}})) {
                reportProblem(path, DiagnosticCode::BrokenLink);
            }
        }
        std::ranges::sort(subdirectories, isNaturallyLess, &DirectoryEntry::path);
        // Each queued directory may own one open file descriptor.
        constexpr size_t maxOpenHandles = 64;
        const bool sharesHandle = m_pendingDirectories.size() < maxOpenHandles;
        for (const DirectoryEntry &entry : subdirectories)
            enqueueDirectory(directory, entry, sharesHandle ? handle : nullptr);
        addFiles(directory, files, logs);
    }

    void addFiles(const Directory &directory, const std::vector<std::pair<QString, bool>> &files,
                  const QSet<QString> &logs)
    {
        QHash<QString, QString> logByResultPath;
        QSet<QString> assignedLogs;
        for (const auto &[path, linked] : files) {
            const QString log = logs.isEmpty() ? QString() : getCompanionPath(path);
            if (logs.contains(log)) {
                logByResultPath.insert(path, log);
                assignedLogs.insert(log);
            }
        }
        for (const auto &[path, linked] : files) {
            if (assignedLogs.contains(path) || !checkIncluded(directory, path))
                continue;
            FoundFile file{path, logByResultPath.value(path), rootIndex()};
            if (linked)
                m_linkedFiles.push_back(std::move(file));
            else
                addFile(std::move(file));
        }
    }

    const LoadOptions &m_options;
    std::stop_token m_stopToken;
    std::shared_ptr<const PathFilter::Patterns> m_patterns;
    ScanResult m_result;
    QSet<std::pair<FileIdentity, int>> m_visitedDirectories;

    // State of the path being traversed:
    std::optional<Glob> m_glob;
    QString m_globBase;
    bool m_matched = false;
    std::deque<Directory> m_pendingDirectories;
    std::deque<Directory> m_linkedDirectories;
    std::vector<FoundFile> m_linkedFiles;
};

} // namespace

ScanResult findFiles(const LoadOptions &options, const std::stop_token &stopToken)
{
    return FileFinder(options, stopToken).findAll();
}

} // namespace assay
