#pragma once

#include "model/results/snapshot.h"

namespace assay {

/// True if `url` is a valid http or https URL with a host.
bool isHttpUrl(const QString &url);

/// Selects the source of the GitHub server URL if both provide one: the result file or, as in tunit-report's summary,
/// the environment.
enum class LinkServer { FromEnvironment, FromFile };

/// Returns the repository URL of the source line of `record`, as tunit-report builds it. Empty unless the file
/// specifies a commit, a relative path and a line. Validate the result with isHttpUrl() before use.
QString buildSourceUrl(const Snapshot &snapshot, RecordId record, LinkServer linkServer = LinkServer::FromFile);

} // namespace assay
