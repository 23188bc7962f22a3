#include "input.h"

#include "model/core/platform.h"

#include <QBuffer>

#include <mutex>

namespace assay {

namespace {

QByteArray readCachedStandardInput(qint64 maxBytes, const std::stop_token &stopToken)
{
    static std::mutex mutex;
    static QByteArray bytes;
    static bool ended = false;

    const std::scoped_lock lock(mutex);
    while (!ended && bytes.size() <= maxBytes) {
        const std::optional<QByteArray> block = platform::readStandardInput(stopToken);
        if (!block)
            break;
        bytes.append(QByteArrayView(*block));
        ended = block->isEmpty();
    }
    return bytes;
}

} // namespace

std::unique_ptr<QIODevice> openInput(const QString &path, qint64 maxBytes, const std::stop_token &stopToken)
{
    if (path != u"-")
        return platform::openForReading(path);
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(readCachedStandardInput(maxBytes, stopToken));
    buffer->open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    return buffer;
}

} // namespace assay
