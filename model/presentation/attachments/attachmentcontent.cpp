#include "attachmentcontent.h"

#include "model/core/textscan.h"

#include <QStringDecoder>

#include <algorithm>

namespace assay {
namespace {

bool hasSignature(std::string_view bytes, size_t offset, std::string_view signature)
{
    return bytes.substr(std::min(offset, bytes.size())).starts_with(signature);
}

} // namespace

Text detectImageType(std::string_view bytes)
{
    if (bytes.starts_with("\x89PNG\r\n"))
        return "image/png";
    if (bytes.starts_with("\xFF\xD8\xFF"))
        return "image/jpeg";
    if (scan::startsWithAny(bytes, {"GIF87a", "GIF89a"}))
        return "image/gif";
    if (bytes.starts_with("RIFF") && hasSignature(bytes, 8, "WEBP"))
        return "image/webp";
    if (bytes.starts_with("BM") && hasSignature(bytes, 6, std::string_view("\0\0\0\0", 4)))
        return "image/bmp";
    return {};
}

Text detectVideoExtension(std::string_view bytes)
{
    if (bytes.starts_with("\x1A\x45\xDF\xA3")) {
        const std::string_view header = bytes.substr(0, 64);
        return header.contains("webm") ? "webm" : header.contains("matroska") ? "mkv" : "";
    }
    // The first four bytes are the size of the box. Requiring a small one excludes text, such as a script or playlist.
    if (!bytes.starts_with(std::string_view("\0\0\0", 3)) || !hasSignature(bytes, 4, "ftyp"))
        return {};
    const std::string_view brand = bytes.substr(8);
    return brand.starts_with("qt  ") ? "mov" : scan::startsWithAny(brand, {"iso", "mp4", "avc1", "M4V "}) ? "mp4" : "";
}

bool isPlaywrightTrace(std::string_view bytes)
{
    // Entry names are uncompressed in the central directory, which ends the archive.
    constexpr size_t maxDirectoryBytes = 1 << 20;
    return bytes.starts_with("PK\x03\x04") &&
           bytes.substr(bytes.size() - std::min(bytes.size(), maxDirectoryBytes)).contains(".trace");
}

std::optional<QByteArray> decodeAttachmentText(std::string_view bytes)
{
    const QByteArrayView data(bytes.data(), qsizetype(bytes.size()));
    QStringDecoder decoder(QStringConverter::encodingForData(data).value_or(QStringConverter::Utf8));
    const QString text = decoder(data);
    return text.contains(QChar::Null) ? std::nullopt : std::optional(text.toUtf8());
}

} // namespace assay
