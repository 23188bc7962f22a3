#pragma once

#include "blockstore.h"

namespace assay {

/// Maximum embedded size of a message or log. Longer text retains its head and tail, up to this total.
constexpr size_t maxEmbeddedTextBytes = 8'000'000;

/// Writes the terminal output `text` under `key`, with ANSI colors converted to styles; does nothing if it is blank.
/// Large text is stored in a separate block, and text beyond maxEmbeddedTextBytes is replaced by a notice. `text` must
/// outlive `blocks`.
void writeLongText(JsonWriter &json, Text key, Text text, BlockStore &blocks);

/// Formats `bytes` in the user's locale, as in "4.2 MB".
QString formatByteCount(qint64 bytes);

/// Returns `text` without control characters. Content beyond `maxBytes` is replaced by an omission notice.
std::string createPlainExcerpt(Text text, size_t maxBytes);

} // namespace assay
