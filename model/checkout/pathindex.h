#pragma once

#include <QHash>
#include <QStringList>

namespace assay {

/// A set of relative paths, onto which paths from another machine are mapped.
class PathIndex {
public:
    void addPath(const QString &path);

    /// Returns the path with the longest common suffix with `remotePath`, which may use either separator. Empty if the
    /// suffix has fewer than `minSharedParts` components or the match is ambiguous.
    QString findFile(const QString &remotePath, int minSharedParts = 1) const;

    /// Returns the file of a test from its `reportedPath`, or else from its `className`. Empty if neither matches.
    QString findTestFile(const QString &reportedPath, const QString &className) const;

    bool operator==(const PathIndex &) const = default;

private:
    QHash<QString, QStringList> m_pathsByName;
};

} // namespace assay
