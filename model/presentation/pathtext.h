#pragma once

#include <QDir>

namespace assay {

/// Returns a path with the platform's separators, and a URL unchanged.
inline QString formatPathOrUrl(const QString &pathOrUrl)
{
    return pathOrUrl.indexOf(u"://") > 1 ? pathOrUrl : QDir::toNativeSeparators(pathOrUrl);
}

} // namespace assay
