#pragma once

#include "model/core/task.h"
#include "model/results/snapshot.h"

#include <optional>

namespace assay {

struct AttachmentLookup {
    bool found = false; ///< True if embedded, or a regular file under an opened path or the result file's directory.
    Location location;  ///< The file's location; empty for embedded content.
    qint64 size = 0;
    QStringList searchedPaths; ///< The candidate paths that were searched.
    /// True if embedded, or inside an opened directory or archive after resolving symlinks.
    bool isExportable = false;
    /// True if the file is not plausibly output of the test run; `isExportable` is then false.
    bool isUnrelated = false;
};

enum class AttachmentSearch {
    Indexed,   ///< Returns immediately, with `tried` empty, if the scan listed no file of that name.
    Exhaustive ///< Always checks the disk, so it also finds a file that was written after the scan.
};

/// Resolves `attachment` only under the opened paths and the directory of `file`, so that a result cannot reference
/// private files. Thread-safe.
AttachmentLookup findAttachment(const Snapshot &snapshot, const ResultFile &file, const Attachment &attachment,
                                AttachmentSearch search = AttachmentSearch::Indexed);

/// Reads each of `locations`, with one pass per archive. An element is nullopt if the file is unreadable or exceeds
/// `maxBytes`.
std::vector<std::optional<QByteArray>> readLocations(const Snapshot &snapshot, const std::vector<Location> &locations,
                                                     qint64 maxBytes, const std::stop_token &stopToken);

/// True if `path` is, or links to, an input file of `snapshot`, including duplicate and corrupt files.
bool isInputFile(const Snapshot &snapshot, const QString &path);

} // namespace assay
