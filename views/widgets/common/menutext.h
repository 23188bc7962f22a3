#pragma once

#include <QString>

namespace assay {

/// Returns `text` without its mnemonic and ellipsis. QAction::iconText() would leave "(F)" from the Japanese "(&F)".
QString stripMenuMarkup(QString text);

} // namespace assay
