#pragma once

#include "model/core/text.h"

#include <optional>

/// Detects the type of an attachment from its bytes, because its declared name and media type are untrusted.
namespace assay {

/// Returns the media type of a raster image, or an empty string. SVG is excluded because it can contain scripts.
Text detectImageType(std::string_view bytes);

/// Returns "webm", "mkv", "mp4" or "mov" if `bytes` start with the header of that container, otherwise an empty string.
Text detectVideoExtension(std::string_view bytes);

/// True if `bytes` are a zip archive with a "*.trace" entry.
bool isPlaywrightTrace(std::string_view bytes);

/// Converts `bytes` to UTF-8 from the encoding of their byte order mark, or else from UTF-8. Returns nullopt for binary
/// data.
std::optional<QByteArray> decodeAttachmentText(std::string_view bytes);

} // namespace assay
