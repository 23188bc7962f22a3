#pragma once

#include "model/results/resultfile.h"

#include <QHash>
#include <QSet>

#include <utility>

namespace assay {

/// Returns the path of `attachment`, cleaned and with forward slashes.
QString normalizeAttachmentPath(const Attachment &attachment);

/// Returns the suffixes of `path`, longest first: "/ci/out/a.png" yields "ci/out/a.png", "out/a.png" and "a.png".
QStringList listPathSuffixes(const QString &path);

/// Returns the last `componentCount` components of `path`, or all of it if it has fewer.
QStringView getPathSuffix(QStringView path, qsizetype componentCount);

qsizetype countCommonSuffixComponents(QStringView left, QStringView right);

/// Returns true if `name` marks the root of a project, as "package.json" does.
bool isBuildFileName(QStringView name);

/// Returns true if `path` has the extension of an image, a video, a log or a trace.
bool hasTestOutputExtension(QStringView path);

enum class OutputEvidence { Output, NotOutput, Unknown };

/// Classifies a file as test output, or as source or configuration, by the names in `relativePath`. `relativePath`
/// starts below the deepest directory that also contains the result.
OutputEvidence classifyOutputPath(const QString &relativePath);

/// The suffixes of all attachment paths, to detect a file that another attachment matches at least as well.
class AttachmentReferences {
public:
    void addResult(const ResultFile &file);

    /// Returns true if any attachment matches more than `matchCount` components of `candidate`, or two different
    /// attachment paths in the result at `resultPath` match that many.
    bool isContested(const QString &candidate, qsizetype matchCount, const QString &resultPath) const;

private:
    QSet<QString> m_suffixes;
    QSet<std::pair<QString, QString>> m_ambiguousSuffixes; ///< Pairs of a result path and a suffix.
};

} // namespace assay
