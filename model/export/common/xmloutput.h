#pragma once

#include "bufferedwriter.h"

namespace assay {

/// Writes `text`, escaping markup and CI log commands. Removes control characters and color codes, which are invalid in
/// XML.
void writeXmlText(BufferedWriter &out, Text text, bool inAttribute = false);

/// Writes the attribute `name` with the escaped `value`, preceded by a space.
void writeXmlAttribute(BufferedWriter &out, Text name, Text value);

/// Like writeXmlAttribute(), but does nothing if `value` is empty.
void writeOptionalAttribute(BufferedWriter &out, Text name, Text value);

/// Writes the text element `name` on a separate line. Does nothing if `content` is empty.
void writeXmlElement(BufferedWriter &out, Text indent, Text name, Text content);

} // namespace assay
