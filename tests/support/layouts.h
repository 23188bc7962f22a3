#pragma once

#include "model/sources/loadoptions.h"
#include "results.h"

namespace assay::testing {

/// Pairs of file name and content.
using Files = QList<std::pair<QString, QByteArray>>;

/// Returns an archive of `files` in the format given by the extension of `name`. A plain .gz contains one file.
QByteArray createArchive(const QString &name, const Files &files, const char *password = nullptr);

/// Writes `files` into `directory`. A name such as "a.zip/b/c.xml" creates an archive entry; archives may be nested.
void writeFileTree(const TemporaryDirectory &directory, const Files &files);

SnapshotPtr loadTestSnapshot(const LoadOptions &options);

/// Formats the runs, oldest first, with each suite's label and "failed/tests": "api 1/2, web 0/1 | api 0/2".
QString formatSnapshotOutline(const Snapshot &snapshot);

/// Returns one line per problem, with its path relative to `directory`.
QString formatSnapshotProblems(const Snapshot &snapshot, const TemporaryDirectory &directory);

} // namespace assay::testing
