#pragma once

#include "model/export/common/jsonwriter.h"
#include "model/results/snapshot.h"

namespace assay {

constexpr size_t rowsPerNamesBlock = 32768;

/// Writes the list columns for `records`: names, class names and durations. Strings are deduplicated.
void writeNamesBlock(JsonWriter &json, const Snapshot &snapshot, std::span<const RecordId> records);

} // namespace assay
