#include "pathindex.h"

#include <QDir>

#include <algorithm>

namespace assay {
namespace {

/// How closely a checkout path matches a path from another machine. Greater is better.
struct PathMatchScore {
    qsizetype sharedParts = 0;
    bool isFullMatch = false; ///< True if every component of the checkout path matches.
    bool sameCase = false;

    auto operator<=>(const PathMatchScore &) const = default;
};

/// Windows runners do not preserve the repository's letter case, so case is only a tie-breaker.
PathMatchScore scorePathMatch(const QString &path, const QStringList &remoteParts)
{
    const QList<QStringView> parts = QStringView(path).split(u'/');
    PathMatchScore score{.sameCase = true};
    auto local = parts.rbegin();
    for (auto remote = remoteParts.rbegin(); local != parts.rend() && remote != remoteParts.rend(); ++local, ++remote) {
        if (local->compare(*remote, Qt::CaseInsensitive) != 0)
            break;
        score.sameCase = score.sameCase && *local == *remote;
        ++score.sharedParts;
    }
    score.isFullMatch = local == parts.rend();
    return score;
}

} // namespace

void PathIndex::addPath(const QString &path)
{
    m_pathsByName[path.sliced(path.lastIndexOf(u'/') + 1).toCaseFolded()].append(path);
}

QString PathIndex::findFile(const QString &remotePath, int minSharedParts) const
{
    // Most candidates of findTestFile() have a name that no path has.
    const QString name = remotePath.sliced(std::max(remotePath.lastIndexOf(u'/'), remotePath.lastIndexOf(u'\\')) + 1);
    if (!name.isEmpty() && !name.endsWith(u'.') && !m_pathsByName.contains(name.toCaseFolded()))
        return {};
    const QStringList parts = QDir::cleanPath(QString(remotePath).replace(u'\\', u'/')).split(u'/');
    QString best;
    PathMatchScore bestScore;
    for (const QString &path : m_pathsByName.value(parts.last().toCaseFolded())) {
        const PathMatchScore score = scorePathMatch(path, parts);
        if (score >= bestScore) {
            // An ambiguous match returns no path, because displaying the wrong file would be misleading.
            best = score == bestScore ? QString() : path;
            bestScore = score;
        }
    }
    return bestScore.sharedParts >= minSharedParts ? best : QString();
}

QString PathIndex::findTestFile(const QString &reportedPath, const QString &className) const
{
    for (const QString &candidate : {reportedPath, className}) {
        if (QString path = findFile(candidate); !path.isEmpty())
            return path;
    }
    QString qualifiedName = className.section(u'$', 0, 0).section(u'+', 0, 0);
    qualifiedName.replace(u'.', u'/').replace(u'\\', u'/');
    // The last components may be classes within a module, as in "tests.test_cart.TestTotal".
    for (int depth = 0; depth < 3 && !qualifiedName.isEmpty(); ++depth) {
        for (const char *extension : {".py", ".java", ".kt", ".cs", ".php", ".rb", ".scala", ".groovy", ".fs", ".m"}) {
            if (QString path = findFile(qualifiedName + QLatin1String(extension)); !path.isEmpty())
                return path;
        }
        qualifiedName.truncate(std::max<qsizetype>(0, qualifiedName.lastIndexOf(u'/')));
    }
    return {};
}

} // namespace assay
