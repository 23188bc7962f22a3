#pragma once

#include "model/ci/download.h"
#include "model/sources/loadoptions.h"

namespace assay {

/// The outcome of downloading the URLs among a load's paths.
struct UrlDownloads {
    std::vector<ci::Download> downloads;
    std::optional<ci::TokenRequest> tokenRequest; ///< Set if a token may resolve one of the problems.
    bool mayChange = false; ///< True if a run is unfinished, has not started, or had a transient error.
};

struct ResolvedPaths {
    LoadOptions options; ///< The options with local paths only.
    UrlDownloads urls;
};

/// Replaces each URL in the paths of `options` with the directory of the downloaded run. Also adds the base runs of a
/// single URL, and a problem for each failure. The values in `options` override those in `downloadOptions`. Blocks.
ResolvedPaths resolveUrlPaths(const LoadOptions &options, Task &task, ci::DownloadOptions downloadOptions = {});

} // namespace assay
