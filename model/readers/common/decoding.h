#pragma once

#include "model/core/text.h"

#include <string>

namespace assay {

/// Converts `bytes` to UTF-8 using the byte order mark or, if absent, the XML declaration. Invalid bytes in UTF-8 input
/// are preserved. The result references `bytes` or `storage`.
std::string_view decodeFile(std::string_view bytes, std::string &storage);

/// Replaces each invalid byte with U+FFFD. The result references `bytes` or `storage`.
Text sanitizeUtf8(std::string_view bytes, std::string &storage);

std::string decodeBase64(Text text);

/// Decompresses the zlib or gzip `stream` into `bytes`. Returns false if it is corrupt or the output exceeds
/// `maxBytes`.
bool inflateStream(std::string_view stream, size_t maxBytes, std::string &bytes);

/// The number of leading bytes that sniffFormat() requires.
constexpr size_t sniffBytes = 4096;

} // namespace assay
