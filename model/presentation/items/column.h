#pragma once

#include "model/analysis/triage.h"

namespace assay {

/// The columns of a test list. Settings identify them by getColumnKey().
enum class Column {
    Outcome,
    Name,
    Class,
    Suite,
    Owner,
    Priority,
    Agent,
    File,
    Tags,
    Started,
    History,
    FailureRate,
    TimeLost,
    Duration
};

constexpr int listColumnCount = int(Column::Duration) + 1;

QString getColumnTitle(Column column);
QString getColumnKey(Column column);

/// Returns the raw field of `record` that `column` displays (for tags, the first); empty if `column` has no text field.
Text getColumnField(const Triage &triage, RecordId record, Column column);

} // namespace assay
