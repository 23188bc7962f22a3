#pragma once

#include "variantsummary.h"

namespace assay {

/// The tests of one run by variant, with rows of differing outcomes first. Tests without a variant are omitted.
/// Immutable.
struct Matrix {
    struct Column {
        VariantId variant = VariantId::None;
        Totals totals;
    };

    /// A test's records are `count` elements of `cells` starting at `first`, one per variant that it ran on.
    struct Row {
        quint32 first = 0;
        quint32 count = 0;
    };

    TriagePtr triage;
    std::vector<Column> columns; ///< Sorted by label.
    std::vector<Row> rows;
    std::vector<RecordId> cells;  ///< If a test repeats on a variant: its last failure, or else its last record.
    size_t differingRowCount = 0; ///< The number of rows whose outcomes differ between variants.

    std::span<const RecordId> getRowRecords(size_t row) const
    {
        return {cells.data() + rows[row].first, rows[row].count};
    }

    /// Returns None if the test did not run on the variant of `column`.
    RecordId findCellRecord(size_t row, size_t column) const;

    /// Returns the first failure of `row`, or else its first record.
    RecordId findRepresentativeRecord(size_t row) const;
};

using MatrixPtr = std::shared_ptr<const Matrix>;

/// The result has no rows unless the run has at least two variants.
MatrixPtr buildMatrix(TriagePtr triage, const std::stop_token &stopToken);

} // namespace assay
