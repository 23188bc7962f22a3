#include "attachments.h"

#include "archivewalker.h"
#include "attachmentpaths.h"
#include "input.h"
#include "model/core/platform.h"
#include "paths.h"
#include "sourcetree.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace assay {

namespace {

constexpr qsizetype maxReportedPaths = 8;
constexpr qsizetype maxNameMatches = 256;

/// Returns candidate paths in priority order: `declaredPath`, then its successively shorter suffixes, each resolved
/// against the result's directory and its ancestors.
QStringList listCandidatePaths(const QString &declaredPath, const QString &resultPath, const QString &rootPath)
{
    QStringList directories;
    for (QStringView directory = getParentPath(resultPath); !directory.isEmpty() && isSubpath(directory, rootPath);
         directory = getParentPath(directory))
        directories.append(directory.toString());

    QStringList candidatePaths;
    const bool absolute = declaredPath.startsWith(u'/') || QStringView(declaredPath).mid(1, 2) == u":/";
    if (!absolute) {
        for (const QString &directory : std::as_const(directories))
            candidatePaths.append(QDir::cleanPath(directory + u'/' + declaredPath));
    }
    for (const QString &suffix : listPathSuffixes(declaredPath)) {
        for (const QString &directory : std::as_const(directories))
            candidatePaths.append(directory + u'/' + suffix);
    }
    // An absolute path has low priority, because a later run may have overwritten the file. UNC and NT namespace
    // paths are never accessed, since Windows would authenticate to the host that they name.
    if (absolute && !declaredPath.startsWith(u"//") && !declaredPath.startsWith(u"/??"))
        candidatePaths.insert(isSubpath(declaredPath, getParentPath(resultPath)) ? 0 : candidatePaths.size(),
                              declaredPath);
    candidatePaths.removeDuplicates();
    return candidatePaths;
}

/// Returns the file under `searchRoot` with the longest path suffix in common with `declaredPath`, because an upload
/// may have moved it to another directory.
QString findBestNameMatch(const SourceTree &tree, const QString &declaredPath, QStringView searchRoot)
{
    const QStringList nameMatches = tree.findPathsByName(getPathSuffix(declaredPath, 2).toString());
    if (nameMatches.size() > maxNameMatches)
        return {};
    for (const QString &suffix : listPathSuffixes(declaredPath)) {
        QStringList matches;
        for (const QString &path : nameMatches) {
            if (isSubpath(path, searchRoot) && path.endsWith(u'/' + suffix))
                matches.append(path);
        }
        if (!matches.isEmpty())
            return matches.size() == 1 ? matches.first() : QString();
    }
    return {};
}

/// Returns true if enough of `written` matches `candidate` to identify it as the attachment of the result at
/// `resultPath`.
bool isCertainMatch(const SourceTree &tree, const QString &declaredPath, const QString &candidate,
                    const QString &resultPath)
{
    const QStringView resultDirectory = getParentPath(resultPath);
    const qsizetype matchCount = countCommonSuffixComponents(declaredPath, candidate);
    const QStringView suffix = getPathSuffix(candidate, matchCount);
    const QStringView candidateRoot = QStringView(candidate).chopped(std::min(suffix.size() + 1, candidate.size()));
    const QStringView writtenRoot = QStringView(declaredPath).chopped(std::min(suffix.size() + 1, declaredPath.size()));
    const bool isRelativeToResult = isSubpath(resultDirectory, candidateRoot);
    if (candidate == declaredPath ||
        (isRelativeToResult && (suffix == declaredPath || getLastPathSegment(writtenRoot) == u"..")))
        return true;
    // A file name alone identifies only typical test output in the result's own directory tree.
    if (matchCount < 2 &&
        !(hasTestOutputExtension(candidate) &&
          (suffix == declaredPath ? isSubpath(candidate, resultDirectory) : candidateRoot == resultDirectory)))
        return false;
    // "out/login/shots/a.png" belongs to another test than "out/checkout/shots/a.png".
    const QStringView parentName = getLastPathSegment(getParentPath(writtenRoot));
    if (!isRelativeToResult && !parentName.isEmpty() && parentName == getLastPathSegment(getParentPath(candidateRoot)))
        return false;
    return !tree.getAttachmentReferences().isContested(candidate, matchCount, resultPath);
}

/// Returns true if the file at `path` is plausibly output of the run that wrote the result at `resultPath`.
bool isPlausibleOutput(const SourceTree &tree, const QString &path, const QString &resultPath)
{
    const QString resultDirectory = getParentPath(resultPath).toString();
    const QString relativePath = path.sliced(findCommonPrefixPath(path, resultDirectory).size());
    const OutputEvidence evidence = classifyOutputPath(relativePath);
    if (evidence != OutputEvidence::Unknown)
        return evidence == OutputEvidence::Output;
    return isSubpath(path, resultDirectory) && !tree.isProjectRoot(resultDirectory);
}

using Contents = std::vector<std::optional<QByteArray>>;

void readFromArchive(QIODevice &device, const std::vector<Location> &locations, const std::vector<size_t> &indexes,
                     qint64 maxBytes, const LoadLimits &limits, const std::stop_token &stopToken, Contents &contents)
{
    QMultiHash<QStringList, size_t> requested;
    QSet<QStringList> parentArchives;
    for (const size_t index : indexes) {
        const QStringList &entries = locations[index].entries;
        requested.insert(entries, index);
        for (qsizetype depth = 1; depth < entries.size(); ++depth)
            parentArchives.insert(entries.first(depth));
    }
    const auto shouldDescend = [&](const Location &inner) { return parentArchives.contains(inner.entries); };
    ArchiveWalker walker(device, detectArchiveKind(device.read(512)), locations[indexes.front()].diskPath, limits,
                         shouldDescend, stopToken);
    const qint64 sizeLimit = std::min(maxBytes, limits.maxFileBytes);
    while (!requested.isEmpty() && walker.advance()) {
        const QStringList entries = walker.location().entries;
        if (!requested.contains(entries))
            continue;
        QByteArray bytes;
        if (walker.size() <= sizeLimit && walker.readPrefix(bytes, sizeLimit + 1) && bytes.size() <= sizeLimit &&
            bytes.size() >= walker.size()) {
            bytes.squeeze();
            for (const size_t index : requested.values(entries))
                contents[index] = bytes;
        }
        requested.remove(entries);
    }
}

} // namespace

AttachmentLookup findAttachment(const Snapshot &snapshot, const ResultFile &file, const Attachment &attachment,
                                AttachmentSearch search)
{
    if (!attachment.content.empty())
        return {true, {}, qint64(attachment.content.size()), {}, true};
    constexpr size_t maxPathBytes = 4096;
    if (!snapshot.sources || attachment.path.empty() || attachment.path.size() > maxPathBytes)
        return {};

    const SourceTree &tree = *snapshot.sources;
    const QString declaredPath = normalizeAttachmentPath(attachment);
    if (search == AttachmentSearch::Indexed && !tree.mayContainName(getLastPathSegment(declaredPath).toString()))
        return {};
    const QString resultPath = file.location.path();
    const QString rootPath = tree.findRootPath(file.location);
    QStringList candidatePaths = listCandidatePaths(declaredPath, resultPath, rootPath);
    const auto openedRunCount = std::ranges::count(snapshot.runs, RunSource::Opened, &Run::source);
    // With multiple runs, a file outside the result's directory may belong to another run.
    const QString nameMatch =
        findBestNameMatch(tree, declaredPath, openedRunCount > 1 ? getParentPath(resultPath) : QStringView(rootPath));
    if (!nameMatch.isEmpty() && !candidatePaths.contains(nameMatch))
        candidatePaths.append(nameMatch);

    AttachmentLookup lookup;
    for (const QString &candidatePath : std::as_const(candidatePaths)) {
        if (lookup.searchedPaths.size() < maxReportedPaths)
            lookup.searchedPaths.append(candidatePath);
        const std::optional<SourceTree::File> found = tree.findFile(candidatePath, file.location);
        if (!found || !isCertainMatch(tree, declaredPath, candidatePath, resultPath))
            continue;
        // For a symbolic link, the target is checked as well.
        const QString canonicalResult = platform::getCanonicalPath(resultPath);
        const bool isOutput = isPlausibleOutput(tree, candidatePath, resultPath) &&
                              (canonicalResult.isEmpty() || !found->location.entries.isEmpty() ||
                               found->location.diskPath == candidatePath ||
                               isPlausibleOutput(tree, found->location.diskPath, canonicalResult));
        return {true,     found->location, found->size, lookup.searchedPaths, found->isUnderOpenedPath && isOutput,
                !isOutput};
    }
    return lookup;
}

Contents readLocations(const Snapshot &snapshot, const std::vector<Location> &locations, qint64 maxBytes,
                       const std::stop_token &stopToken)
{
    const LoadLimits limits = snapshot.sources ? snapshot.sources->limits() : LoadLimits();
    std::map<std::pair<QString, bool>, std::vector<size_t>> byFile;
    for (size_t index = 0; index < locations.size(); ++index)
        byFile[{locations[index].diskPath, locations[index].entries.isEmpty()}].push_back(index);

    Contents contents(locations.size());
    for (const auto &[file, indexes] : byFile) {
        const auto &[path, isOnDisk] = file;
        if (stopToken.stop_requested() || (path != u"-" && !platform::isRegularFile(path)))
            continue;
        const std::unique_ptr<QIODevice> device = openInput(path, limits.maxFileBytes, stopToken);
        if (!device->isOpen())
            continue;
        if (!isOnDisk) {
            readFromArchive(*device, locations, indexes, maxBytes, limits, stopToken, contents);
        } else if (device->size() <= maxBytes) {
            const QByteArray bytes = device->read(device->size());
            for (const size_t index : indexes)
                contents[index] = bytes;
        }
    }
    return contents;
}

bool isInputFile(const Snapshot &snapshot, const QString &path)
{
    const FileStat fileStat = statFile(path);
    if (!fileStat.exists || !snapshot.sources)
        return false;
    const SourceTree &tree = *snapshot.sources;
    for (size_t index = 0; index < tree.sources().size(); ++index) {
        const Source &source = *tree.sources()[index];
        const FoundFile &found = tree.scanResult().files[index];
        const bool used = found.isExplicit || !source.files.empty() || !source.problems.empty();
        if (used && (source.fileStat.identity == fileStat.identity || source.logStat.identity == fileStat.identity))
            return true;
    }
    return false;
}

} // namespace assay
