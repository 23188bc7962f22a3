#include "paths.h"

namespace assay {

bool isIgnoredDirectory(QStringView directoryName)
{
    return directoryName == u".git" || directoryName == u"node_modules";
}

} // namespace assay
