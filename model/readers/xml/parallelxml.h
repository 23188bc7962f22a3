#pragma once

#include "xml.h"

#include <functional>

namespace assay {

/// A document that is read once, from its first byte to its last.
struct DocumentStream {
    /// Appends up to `count` further bytes to `bytes`, and fewer only at the end or on an error.
    std::function<void(std::string &bytes, size_t count)> read;
    size_t size = 0;
};

/// Like readXml(), on all cores and with a few megabytes of the document in memory at a time. Returns false, with
/// `builder` partly filled, for any document that needs readXml(): one that is malformed, truncated, rejected by
/// `format` or has a DTD.
bool readXmlInParallel(const DocumentStream &document, const XmlFormat &format, ResultBuilder &builder,
                       size_t segmentBytes = 256 * 1024);

} // namespace assay
