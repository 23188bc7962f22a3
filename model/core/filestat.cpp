#include "filestat.h"

#include <QDateTime>

namespace assay {

qint64 FileStat::ageMs() const
{
    return QDateTime::currentMSecsSinceEpoch() - changedNs / 1'000'000;
}

} // namespace assay
