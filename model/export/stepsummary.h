#pragma once

#include <QByteArray>
#include <QString>

namespace assay {

/// Returns `document` with `block` between TUnit's marker lines. Replaces an existing block, or otherwise appends it.
QByteArray insertSummaryBlock(const QByteArray &document, const QByteArray &block);

/// Inserts `block` into the GitHub step summary at `path`, which must exist. If the result would exceed GitHub's 1 MiB
/// limit, a short notice replaces `block`. Returns a warning, or an empty string if the complete block was written.
QString updateStepSummary(const QString &path, const QByteArray &block);

} // namespace assay
