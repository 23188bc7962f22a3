#pragma once

#include "model/export/common/reportdata.h"

namespace assay {

/// Collapsible wraps each cause in <details>; Full renders it under a bold title.
enum class MarkdownStyle { Collapsible, Full };

/// Renders the summary for a CI job page or pull request. The output is well below GitHub's 1 MiB limit.
std::string renderMarkdownSummary(const ReportData &reportData, MarkdownStyle style, const std::stop_token &stopToken);

/// Renders the changes between the primary run and its baseline, which must exist.
std::string renderMarkdownDiff(const ReportData &reportData, const std::stop_token &stopToken);

} // namespace assay
