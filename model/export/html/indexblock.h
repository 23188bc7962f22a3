#pragma once

#include "embeddedattachments.h"
#include "model/export/common/runsummary.h"

namespace assay {

/// Writes the data required for the first render: UI strings, runs, suites, causes, flaky tests, problems, and the
/// columns used to count and sort tests.
void writeIndexBlock(JsonWriter &json, const RunSummary &summary, const EmbeddedAttachments &attachments,
                     const std::stop_token &stopToken);

} // namespace assay
