#pragma once

#include "loadoptions.h"
#include "model/core/task.h"
#include "pathfilter.h"

namespace assay {

/// One opened path, resolved for scanning.
struct Root {
    QString path; ///< Absolute. For a glob, the base directory of all its matches.
    bool isDirectory = false;
    PathFilter filter;
};

struct FoundFile {
    QString path;
    QString logPath; ///< The sibling log file, if any. For a TUnit sidecar, its exclusion marker.
    int root = 0;
    bool isExplicit = false; ///< True if the file itself is one of the opened paths.
    bool accepted = true;    ///< False if the file is listed only because it may be an archive with accepted entries.
};

struct ScanResult {
    std::vector<Root> roots;      ///< One entry per opened path.
    std::vector<FoundFile> files; ///< Regular files and standard input, in natural order.
    QStringList directories;      ///< All directories that were listed.
    std::vector<Problem> problems;
    bool isExhaustive = true; ///< True if no file was omitted by a pattern or as a duplicate link.
};

/// Lists the files selected by `options`, without opening them.
ScanResult findFiles(const LoadOptions &options, const std::stop_token &stopToken);

} // namespace assay
