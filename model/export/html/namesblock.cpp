#include "namesblock.h"

#include "blockstore.h"

#include <unordered_map>

namespace assay {
namespace {

void writeTextColumn(JsonWriter &json, Text tableKey, Text columnKey, const Snapshot &snapshot,
                     std::span<const RecordId> records, Text Test::*member)
{
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<Text, qint64> indexByText(records.size(), &memory);
    ColumnEncoder column;
    auto latest = indexByText.end();
    json.writeKey(tableKey).beginArray();
    for (const RecordId record : records) {
        const Text text = snapshot.test(record).*member;
        if (latest == indexByText.end() || latest->first != text) {
            const auto [found, isNew] = indexByText.try_emplace(text, qint64(indexByText.size()));
            if (isNew)
                json.writeValue(text);
            latest = found;
        }
        column.add(latest->second);
    }
    json.endArray();
    column.write(json, columnKey);
}

} // namespace

void writeNamesBlock(JsonWriter &json, const Snapshot &snapshot, std::span<const RecordId> records)
{
    json.beginObject();
    writeTextColumn(json, "names", "name", snapshot, records, &Test::name);
    writeTextColumn(json, "classes", "class", snapshot, records, &Test::className);
    json.writeKey("durationMs").beginArray();
    for (const RecordId record : records)
        json.writeValue(roundMilliseconds(snapshot.test(record).durationMs));
    json.endArray().endObject();
}

} // namespace assay
