#include "decoding.h"

#include "values.h"

#include <QStringDecoder>

#include <libdeflate.h>

#include <memory>

#ifdef Q_OS_WIN
#include "model/core/platform.h"
#endif

namespace assay {

namespace {

Text findDeclaredEncoding(std::string_view bytes)
{
    constexpr size_t maxSearchBytes = 4096;
    const Text head = trimWhitespace(bytes.substr(0, maxSearchBytes));
    // Console output may precede the XML declaration, but a declaration after markup is quoted log content.
    const size_t start = head.find(head.starts_with('<') ? "<" : "\n<?xml ");
    if (start == Text::npos || !trimWhitespace(head.substr(start)).starts_with("<?xml "))
        return {};
    const Text declaration = head.substr(start, head.find('>', start) - start);
    const size_t quote = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (quote == Text::npos)
        return {};
    const Text name = declaration.substr(quote + 1);
    return name.substr(0, name.find_first_of("\"'"));
}

Text decodeToUtf8(QStringDecoder decoder, std::string_view bytes, std::string &storage)
{
    storage = QString(decoder(QByteArrayView(bytes.data(), qsizetype(bytes.size())))).toStdString();
    return storage;
}

} // namespace

std::string_view decodeFile(std::string_view bytes, std::string &storage)
{
    if (bytes.starts_with("\xEF\xBB\xBF"))
        return bytes.substr(3);
    if (const auto detectedEncoding = QStringConverter::encodingForData({bytes.data(), qsizetype(bytes.size())}, u'<'))
        return decodeToUtf8(QStringDecoder(*detectedEncoding), bytes, storage);

    // A declaration that is readable as single bytes is not UTF-16, regardless of the declared encoding.
    const Text name = findDeclaredEncoding(bytes);
    if (name.empty() || isOneOf(name.substr(0, 3), {"utf", "ucs", "uni"}) || isOneOf(name, {"ascii", "us-ascii"}))
        return bytes;
#ifdef Q_OS_WIN
    if (const auto text = platform::decodeCodePage(QByteArray(name.data(), qsizetype(name.size())), bytes))
        return storage = text->toStdString();
#endif
    QStringDecoder decoder(std::string(name).c_str());
    return decoder.isValid() ? decodeToUtf8(std::move(decoder), bytes, storage) : bytes;
}

Text sanitizeUtf8(std::string_view bytes, std::string &storage)
{
    if (QByteArrayView(bytes.data(), qsizetype(bytes.size())).isValidUtf8())
        return bytes;
    return decodeToUtf8(QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless), bytes, storage);
}

std::string decodeBase64(Text text)
{
    return QByteArray::fromBase64(QByteArray::fromRawData(text.data(), qsizetype(text.size()))).toStdString();
}

bool inflateStream(std::string_view stream, size_t maxBytes, std::string &bytes)
{
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor *)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto inflate = stream.starts_with("\x1F\x8B") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    for (size_t capacity = stream.size() * 8 + 256; inflater; capacity *= 4) {
        bytes.resize(std::min(capacity, maxBytes));
        size_t size = 0;
        const auto result = inflate(inflater.get(), stream.data(), stream.size(), bytes.data(), bytes.size(), &size);
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE || capacity >= maxBytes) {
            bytes.resize(result == LIBDEFLATE_SUCCESS ? size : 0);
            bytes.shrink_to_fit();
            return result == LIBDEFLATE_SUCCESS;
        }
    }
    return false;
}

} // namespace assay
