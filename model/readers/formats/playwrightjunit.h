#pragma once

#include "model/readers/common/builder.h"

namespace assay {

/// Recovers the attempts, failed steps and per-attempt attachments that Playwright's JUnit reporter writes only as
/// console text in `draft`, and removes the lines that merely list attachments.
void restorePlaywrightAttempts(TestDraft &draft, ResultBuilder &builder);

/// Returns the first entry of the call log in `error`, which names the action that failed, or an empty string.
Text extractLoggedAction(Text error);

/// Points the expected image of each screenshot comparison in `attachments` to Playwright's copy in the directory of
/// the actual image. The declared path is in the source tree, which CI does not upload.
void redirectExpectedScreenshots(std::span<Attachment> attachments, Arena &arena);

} // namespace assay
