#pragma once

#include "model/diagnosis/log/logindex.h"
#include "model/presentation/attachments/evidence.h"
#include "model/sources/attachments.h"

#include <QCoreApplication>
#include <QImage>

namespace assay {

/// An attachment or screenshot comparison, with the snapshot and result file that own and locate it. Usable from any
/// thread.
struct AttachedFile {
    SnapshotPtr snapshot;
    ResultFilePtr file;
    AttachmentItem item;

    AttachmentLookup locateContent() const
    {
        return findAttachment(*snapshot, *file, *item.attachment, AttachmentSearch::Exhaustive);
    }

    /// Returns nullopt if the file is missing, unreadable or larger than `maxBytes`.
    std::optional<OwnedText> readContent(qint64 maxBytes, const std::stop_token &stopToken) const;
};

struct PreviewImage {
    QImage image;
    QImage thumbnail; ///< At most 1200 x 900 pixels, so that it can be scaled while painting.

    bool isNull() const { return image.isNull(); }
};

/// A single image is `actual`.
struct PreviewImages {
    PreviewImage actual;
    PreviewImage expected;
    PreviewImage difference;

    bool isComparison() const { return !expected.isNull() || !difference.isNull(); }
    bool isEmpty() const { return actual.isNull() && !isComparison(); }
};

/// A decoded attachment. Its type is detected by content, never by file name.
struct Preview {
    Q_DECLARE_TR_FUNCTIONS(Preview)

public:
    static constexpr qint64 maxBytes = 64 * 1024 * 1024;
    static constexpr qint64 maxPixels = 30'000'000;

    /// Reads and decodes `attached`. Blocks, so call it on a worker thread.
    static Preview load(const AttachedFile &attached, const std::stop_token &stopToken);

    AttachmentLookup lookup;
    PreviewImages images;
    OwnedText text;
    bool isVideo = false;
    QString traceCommand; ///< The shell command that opens the file, if it is a Playwright trace.
    QString message;      ///< The message is shown if both `images` and `text` are empty.
    QString warning;      ///< Names the images of a comparison that are unavailable.

private:
    void decodeContent(std::string_view bytes);
};

/// Copies `attached` to a private temporary file with the extension that its content has, so that the system can open
/// it only as a video. Returns the path, or an empty string if it is unreadable or not a video. Blocks.
QString createVideoCopy(const AttachedFile &attached, const std::stop_token &stopToken);

} // namespace assay
