#pragma once

#include <QDir>
#include <QFileInfo>

namespace assay {

/// Creates the missing ancestors of `path`. Errors are left to the subsequent attempt to create `path`.
inline void createParentDirectories(const QString &path)
{
    // On Windows, QDir::mkpath() fails if another thread or process creates one of the ancestors at the same time.
    const QString parent = QFileInfo(path).absolutePath();
    qsizetype retryCount = parent.count(u'/');
    while (!QDir().mkpath(parent) && retryCount > 0)
        --retryCount;
}

} // namespace assay
