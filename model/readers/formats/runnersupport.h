#pragma once

#include "model/readers/common/builder.h"

namespace assay {

/// Returns the part of the JavaScript error `text` before its first stack frame, code frame or Playwright call log.
Text extractScriptMessage(Text text);

/// Adds a JavaScript error to `draft`, without color codes. `stack` normally starts with the type and message, and is
/// the source of both if `message` is empty.
void addScriptError(TestDraft &draft, Text message, Text stack, ResultBuilder &builder);

/// Moves the outcome, failure, duration, logs, steps and attachments of `draft` to a new earlier attempt. `arena` must
/// outlive the call of ResultBuilder::addTest().
void convertToAttempt(TestDraft &draft, Arena &arena);

/// Returns the part of the test file's `path` that is independent of the checkout's location, with forward slashes:
/// "src/cart.test.js" for "/home/runner/work/shop/shop/src/cart.test.js". Relative paths are not shortened.
std::string shortenTestPath(Text path);

/// Creates an attachment from `link`, which is a path or a base64 data URI. Decoded content is stored in `arena`.
Attachment createLinkedAttachment(Text link, Text title, Arena &arena);

/// Reports a problem if no test in `builder` has failed. Call it if the file states that the run failed.
void reportUnexplainedFailure(ResultBuilder &builder);

} // namespace assay
