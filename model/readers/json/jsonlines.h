#pragma once

#include "json.h"

#include <functional>

namespace assay {

/// Calls `onObject` for each line of `text` that is a complete JSON object, and skips console output between them. The
/// object is valid only during the call. The objects may also be indented, or be the elements of one array.
void readJsonLines(Text text, ResultBuilder &builder, const std::function<void(const Json &object)> &onObject);

/// True if a line of `head` is a JSON object that contains each of `keys`. Other lines may precede it only if `name`
/// has a data or log extension, because source files and documents may quote such a line.
bool hasJsonLineWithKeys(Text head, const QString &name, std::initializer_list<Text> keys);

/// Reports that the event stream `text` ends before its final event, unless `builder` already has a truncation problem.
void reportUnfinishedStream(Text text, ResultBuilder &builder);

} // namespace assay
