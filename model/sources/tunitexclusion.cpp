#include "tunitexclusion.h"

#include <QList>

namespace assay {

QString getExclusionMarkerPath(const QString &path)
{
    return path.endsWith(u".tunit-report.json") ? path + QStringLiteral(".excluded") : QString();
}

bool isExclusionMarker(QStringView path)
{
    return path.endsWith(u".tunit-report.json.excluded");
}

QByteArray findPublicationGeneration(const QByteArray &sidecar)
{
    // TUnit writes the key directly after schemaVersion.
    const QList<QByteArray> tokens = sidecar.left(1024).split('"');
    const qsizetype key = tokens.indexOf("publicationGeneration");
    return key >= 0 && tokens.value(key + 1).trimmed() == ":" ? tokens.value(key + 2) : QByteArray();
}

bool isGenerationExcluded(const QByteArray &marker, const QByteArray &generation)
{
    const QByteArray text = marker.startsWith("\xEF\xBB\xBF") ? marker.sliced(3) : marker;
    return !generation.isEmpty() && text.simplified().split(' ').contains(generation);
}

} // namespace assay
