#include "exportformat.h"

#include <algorithm>

namespace assay {

static_assert(std::ranges::is_sorted(exportFormats, {}, &ExportFormatInfo::format));

const ExportFormatInfo *findExportFormatByName(QStringView name)
{
    for (const ExportFormatInfo &info : exportFormats) {
        if (name == info.name)
            return &info;
    }
    return nullptr;
}

const ExportFormatInfo *findExportFormatByExtension(QStringView extension)
{
    for (const ExportFormatInfo &info : exportFormats) {
        if (!extension.isEmpty() && (extension == info.extension || extension == info.aliasExtension))
            return &info;
    }
    return nullptr;
}

QStringList listCommandLineExportFormats()
{
    QStringList names;
    for (const ExportFormatInfo &info : exportFormats) {
        if (!info.requiresGui)
            names.append(info.name);
    }
    return names;
}

} // namespace assay
