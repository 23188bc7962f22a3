#include "keys.h"

#include <QStringList>
#include <QUrl>

namespace assay {

namespace {

QString joinEscapedNames(QStringList fields)
{
    for (QString &field : fields)
        field = QString::fromLatin1(QUrl::toPercentEncoding(field, " "));
    return fields.join(u'/');
}

} // namespace

QString VariantKey::toString() const
{
    return joinEscapedNames({system, runtime, browser, architecture, configuration, qualifier});
}

QString RunKey::toString() const
{
    return runId.isEmpty() ? digest : joinEscapedNames({service, runId, attempt});
}

} // namespace assay
