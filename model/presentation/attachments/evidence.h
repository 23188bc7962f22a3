#pragma once

#include "model/results/test.h"

#include <optional>
#include <vector>

/// Selects the evidence for an end-to-end failure: the failed step, and the screenshot or screenshot comparison.
namespace assay {

/// One attachment, or the two or three images of a screenshot comparison.
struct AttachmentItem {
    const Attachment *attachment = nullptr; ///< The actual image of a comparison.
    const Attachment *expected = nullptr;
    const Attachment *difference = nullptr;
    size_t attemptIndex = 0;

    bool isComparison() const { return expected || difference; }
};

/// Sorts `attachments` by attempt and combines the images of each comparison. The items point into `attachments`.
std::vector<AttachmentItem> groupAttachments(std::span<const Attachment> attachments, size_t finalAttemptIndex = 0);

/// Returns the index in `items` of the first comparison of attempt `attemptIndex`, or else of its last image.
std::optional<size_t> findEvidence(std::span<const AttachmentItem> items, size_t attemptIndex);

/// Returns the path to the step that caused the failure, such as "pay › Click button", or an empty string.
QString formatFailedStep(std::span<const Step> steps);

/// Returns the file name of `attachment`. If its path is only a content hash, the name is derived from its title.
QString formatAttachmentFileName(const Attachment &attachment);

/// Like formatAttachmentFileName(), but adds the extension of the media type if the name has none.
QString suggestSaveName(const Attachment &attachment);

/// Returns the title of `item`, or else its file name. For a comparison, this omits "-actual".
QString formatItemTitle(const AttachmentItem &item);

} // namespace assay
