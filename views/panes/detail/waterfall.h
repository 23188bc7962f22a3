#pragma once

#include "model/results/resultfile.h"

namespace assay {

/// A test's spans in depth-first order, with siblings sorted by start time.
struct Waterfall {
    struct Row {
        const Span *span = nullptr;
        int depth = 0;
    };

    /// Creates a row for every span in `traceIds`, even if its parent is missing or its ancestors form a cycle.
    static Waterfall fromSpans(std::span<const Span> spans, std::span<const Text> traceIds);

    std::vector<Row> rows;
    double startMs = 0;
    double durationMs = 0;
};

} // namespace assay
