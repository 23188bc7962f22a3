#include "commits.h"

#include "model/core/text.h"

#include <QHash>

namespace assay {
namespace {

QStringList makeDiffArguments(int contextLineCount)
{
    return QStringLiteral("diff-tree -r -p -M --root --no-ext-diff --no-textconv --no-color -U%1")
        .arg(contextLineCount)
        .split(u' ');
}

/// Returns the path in a "--- a/path" or "+++ b/path" line. Git quotes an unusual name, and ends one with a space in a
/// tab.
QString parseDiffPath(Text line)
{
    QString path = toQString(line.substr(4)).section(u'\t', 0, 0);
    if (path.size() >= 2 && path.startsWith(u'"'))
        path = path.sliced(1).chopped(1).replace(QLatin1String("\\\""), QLatin1String("\""));
    return path.mid(2);
}

/// Parses the output of diff-tree, in which a line with a commit id precedes the diff of that commit. A diff without
/// such a line has the empty key.
QHash<QString, CommitDiff> parseDiffs(const QByteArray &output)
{
    constexpr size_t maxLineBytes = 1000;
    QHash<QString, CommitDiff> diffs;
    CommitDiff *diff = &diffs[QString()];
    bool isInHeader = true;
    QString path;
    for (Text rest(output.constData(), size_t(output.size())); !rest.empty();) {
        const Text line = takeLine(rest);
        if (line.starts_with("diff --git ")) {
            isInHeader = true;
        } else if (line.starts_with("@@ ")) {
            if (isInHeader)
                diff->push_back({path, {}});
            isInHeader = false;
            const QString header = toQString(truncateUtf8(line, maxLineBytes));
            diff->back().hunks.push_back(
                {header.section(u' ', 2, 2).section(u',', 0, 0).toInt(), header.section(u' ', 4), {}});
        } else if (!isInHeader && (line.starts_with('+') || line.starts_with('-') || line.starts_with(' '))) {
            diff->back().hunks.back().lines << toQString(truncateUtf8(line, maxLineBytes));
        } else if (line.starts_with("--- ") || line.starts_with("+++ ")) {
            if (line.substr(4) != "/dev/null")
                path = parseDiffPath(line);
        } else if (const QString id = toQString(line); isCommitId(id)) {
            diff = &diffs[id];
            isInHeader = true;
        }
    }
    return diffs;
}

} // namespace

GitResult<CommitRange> readCommitRange(const GitRepository &repository, const QString &baseId, const QString &headId)
{
    const GitResult<QString> head = repository.resolveCommit(headId);
    const GitResult<QString> base = head ? repository.resolveCommit(baseId) : head;
    if (!base)
        return std::unexpected(base.error());
    CommitRange range;
    range.baseId = *base;
    range.headId = *head;
    const auto list = repository.runGit({QStringLiteral("rev-list"), QStringLiteral("--topo-order"),
                                         QStringLiteral("--max-count=%1").arg(CommitRange::maxCommits + 1),
                                         QStringLiteral("--format=%H%x00%P%x00%an%x00%s"), *head, u'^' + *base,
                                         QStringLiteral("--")});
    if (!list)
        return std::unexpected(list.error());
    QByteArray commitIds;
    for (const QByteArray &line : list->split('\n')) {
        const QByteArrayList fields = line.split('\0');
        if (fields.size() != 4)
            continue;
        const QString id = QString::fromLatin1(fields[0]);
        // The boundary of a shallow clone has no parent, so it would appear to add every file.
        if (fields[1].isEmpty() && repository.isShallow())
            return std::unexpected(GitError{GitError::ShallowClone, id});
        range.isTruncated = range.commits.size() == CommitRange::maxCommits;
        if (range.isTruncated)
            break;
        range.commits.push_back({id, QString::fromLatin1(fields[1]).section(u' ', 0, 0), QString::fromUtf8(fields[2]),
                                 QString::fromUtf8(fields[3]), fields[1].contains(' ')});
        commitIds += fields[0] + '\n';
    }
    const auto output = repository.runGit(makeDiffArguments(0) << QStringLiteral("--stdin"), commitIds);
    if (!output)
        return std::unexpected(output.error());
    range.isTruncated = range.isTruncated || output->size() >= GitRepository::maxOutputBytes;
    QHash<QString, CommitDiff> diffs = parseDiffs(*output);
    for (const Commit &commit : range.commits)
        range.diffs.push_back(diffs.take(commit.id));
    return range;
}

GitResult<CommitDiff> readCommitDiff(const GitRepository &repository, const Commit &commit)
{
    QStringList arguments = makeDiffArguments(3) << QStringLiteral("--no-commit-id");
    if (!commit.firstParentId.isEmpty())
        arguments << commit.firstParentId;
    return repository.runGit(arguments << commit.id << QStringLiteral("--")).transform([](const QByteArray &output) {
        return parseDiffs(output).take(QString());
    });
}

GitResult<QStringList> findCommitsChangingLines(const GitRepository &repository, const CommitRange &range,
                                                const QString &path, int firstLine, int lastLine)
{
    QStringList arguments =
        QStringLiteral("log --no-patch --no-ext-diff --no-textconv --no-notes --format=%H").split(u' ');
    arguments << QStringLiteral("-L%1,%2:").arg(firstLine).arg(lastLine) + path << range.headId << u'^' + range.baseId;
    return repository.runGit(arguments).transform(
        [](const QByteArray &output) { return QString::fromLatin1(output).split(u'\n', Qt::SkipEmptyParts); });
}

} // namespace assay
