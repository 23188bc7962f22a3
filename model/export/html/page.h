#pragma once

#include "blockstore.h"

namespace assay {

/// Renders the template resources/report/page.html, with a content security policy that allows only its own script and
/// style. `title` is plain text; `summary` is HTML.
void writePage(BufferedWriter &out, const QString &title, const QString &summary, const BlockStore &blocks);

} // namespace assay
