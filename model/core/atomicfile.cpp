#include "atomicfile.h"

#include "directories.h"
#include "platform.h"

namespace assay {

bool writeAll(QIODevice &device, QByteArrayView bytes)
{
    // A partial write returns a short count without setting an error; only the next write sets it.
    while (!bytes.isEmpty()) {
        const qint64 count = device.write(bytes.data(), bytes.size());
        if (count <= 0)
            return false;
        bytes = bytes.sliced(count);
    }
    return true;
}

std::expected<void, QString> writeAtomically(const QString &path, const std::function<bool(QIODevice &)> &write)
{
    createParentDirectories(path);
    return platform::replaceFile(path, write);
}

} // namespace assay
