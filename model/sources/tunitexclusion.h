#pragma once

#include <QByteArray>
#include <QString>

namespace assay {

/// Returns the path of the `.excluded` marker for the TUnit sidecar at `path`; empty if `path` is not a sidecar.
QString getExclusionMarkerPath(const QString &path);

bool isExclusionMarker(QStringView path);

/// Returns the `publicationGeneration` value in the JSON text `sidecar`; empty if there is none.
QByteArray findPublicationGeneration(const QByteArray &sidecar);

/// Returns true if `marker`, the content of an `.excluded` file, lists `generation`.
bool isGenerationExcluded(const QByteArray &marker, const QByteArray &generation);

} // namespace assay
