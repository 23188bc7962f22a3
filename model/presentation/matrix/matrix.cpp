#include "matrix.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace assay {
namespace {

std::vector<Matrix::Column> buildMatrixColumns(const Snapshot &snapshot, RunId run)
{
    IdVector<VariantId, std::optional<Totals>> totals(snapshot.variants.size());
    for (const SuiteId id : snapshot.runs[run].suites) {
        const Suite &suite = snapshot.suites[id];
        totals[suite.variant] = totals[suite.variant].value_or(Totals()) += suite.totals;
    }
    std::vector<Matrix::Column> columns;
    for (const VariantId variant : snapshot.variants.ids()) {
        const std::optional<Totals> &variantTotals = totals[variant];
        if (variantTotals && !snapshot.variants[variant].label.isEmpty())
            columns.push_back({variant, *variantTotals});
    }
    std::ranges::stable_sort(columns, [&snapshot](const Matrix::Column &left, const Matrix::Column &right) {
        return snapshot.variants[left.variant].label.compare(snapshot.variants[right.variant].label,
                                                             Qt::CaseInsensitive) < 0;
    });
    return columns;
}

/// The sort rank of a row, in display order.
enum RowRank : quint8 { FailsOnSome, SkippedOnSome, FailsOnAll, Uniform, RankCount };

RowRank computeRowRank(const Snapshot &snapshot, std::span<const RecordId> records)
{
    Totals totals;
    for (const RecordId record : records)
        totals.add(snapshot.test(record).outcome);
    if (totals.failed > 0)
        return totals.failed < totals.testCount() ? FailsOnSome : FailsOnAll;
    return totals.skipped > 0 && totals.passed > 0 ? SkippedOnSome : Uniform;
}

/// Populates the cells of `matrix` and one row per test, in file order.
void collectRows(Matrix &matrix)
{
    const Snapshot &snapshot = matrix.triage->snapshot();
    const IdRange<RecordId> records = snapshot.runs[matrix.triage->run].records;
    constexpr quint32 noRow = ~0U;
    IdVector<TestId, quint32> rowOfTest(snapshot.testCount, noRow);
    IdVector<SeriesId, RecordId> displayed(snapshot.series.size(), RecordId::None);
    for (const RecordId record : records) {
        const SeriesId id = snapshot.records[record].series;
        const Series &series = snapshot.series[id];
        if (snapshot.variants[series.variant].label.isEmpty())
            continue;
        quint32 &row = rowOfTest[series.test];
        if (row == noRow) {
            row = quint32(matrix.rows.size());
            matrix.rows.emplace_back();
        }
        if (displayed[id] == RecordId::None)
            ++matrix.rows[row].count;
        if (displayed[id] == RecordId::None || !takesPrecedence(snapshot, displayed[id], record))
            displayed[id] = record;
    }

    quint32 next = 0;
    for (Matrix::Row &row : matrix.rows) {
        row.first = next;
        next += std::exchange(row.count, 0);
    }
    matrix.cells.resize(next);
    for (const RecordId record : records) {
        const SeriesId id = snapshot.records[record].series;
        if (displayed[id] == record) {
            Matrix::Row &row = matrix.rows[rowOfTest[snapshot.series[id].test]];
            matrix.cells[row.first + row.count++] = record;
        }
    }
}

} // namespace

RecordId Matrix::findCellRecord(size_t row, size_t column) const
{
    for (const RecordId record : getRowRecords(row)) {
        if (triage->snapshot().getSuite(record).variant == columns[column].variant)
            return record;
    }
    return RecordId::None;
}

RecordId Matrix::findRepresentativeRecord(size_t row) const
{
    for (const RecordId record : getRowRecords(row)) {
        if (isFailure(triage->snapshot().test(record).outcome))
            return record;
    }
    return getRowRecords(row).front();
}

MatrixPtr buildMatrix(TriagePtr triage, const std::stop_token &stopToken)
{
    auto matrix = std::make_shared<Matrix>();
    matrix->triage = std::move(triage);
    const Snapshot &snapshot = matrix->triage->snapshot();
    std::vector<Matrix::Column> columns = buildMatrixColumns(snapshot, matrix->triage->run);
    if (columns.size() < 2)
        return matrix;
    matrix->columns = std::move(columns);
    collectRows(*matrix);

    std::array<std::vector<Matrix::Row>, RankCount> ranked;
    for (size_t row = 0; row < matrix->rows.size() && !stopToken.stop_requested(); ++row)
        ranked[computeRowRank(snapshot, matrix->getRowRecords(row))].push_back(matrix->rows[row]);
    matrix->rows.clear();
    for (const std::vector<Matrix::Row> &rows : ranked)
        matrix->rows.append_range(rows);
    matrix->differingRowCount = ranked[FailsOnSome].size() + ranked[SkippedOnSome].size();
    return matrix;
}

} // namespace assay
