#include "menutext.h"

#include <QRegularExpression>

namespace assay {

QString stripMenuMarkup(QString text)
{
    static const QRegularExpression markupPattern(QStringLiteral("\\(&.\\)|&|…"));
    return text.remove(markupPattern);
}

} // namespace assay
