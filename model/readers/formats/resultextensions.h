#pragma once

#include <QStringView>

namespace assay {

/// True if `name` has an extension that some format uses, although not exclusively.
bool hasResultExtension(QStringView name);

} // namespace assay
