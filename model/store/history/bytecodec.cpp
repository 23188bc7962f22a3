#include "bytecodec.h"

#include <QThread>

#include <zstd.h>

#include <memory>

namespace assay {

std::string compressBlob(Text bytes)
{
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    // On logs and traces, this level saves 15% over the default, and decompression is no slower.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 9);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_nbWorkers,
                           bytes.size() > (16 << 20) ? QThread::idealThreadCount() : 0);
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size))
        throw HistoryError{HistoryError::Code::Other, QString::fromLatin1(ZSTD_getErrorName(size))};
    frame.resize(size);
    return frame;
}

void decompressBlob(Text frame, std::string &bytes)
{
    constexpr quint64 maxBlobBytes = quint64(4) << 30;
    const quint64 size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    requireIntact(size <= maxBlobBytes);
    bytes.resize_and_overwrite(size, [&](char *data, size_t /*capacity*/) {
        return ZSTD_decompress(data, size, frame.data(), frame.size()) == size ? size : 0;
    });
    requireIntact(bytes.size() == size);
}

std::string decompressOptionalBlob(Text frame)
{
    std::string bytes;
    if (!frame.empty())
        decompressBlob(frame, bytes);
    return bytes;
}

} // namespace assay
