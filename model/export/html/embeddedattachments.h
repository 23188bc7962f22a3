#pragma once

#include "blockstore.h"
#include "model/export/common/reportdata.h"
#include "model/sources/attachments.h"

#include <QCoreApplication>

#include <deque>
#include <unordered_map>

namespace assay {

struct AttachmentItem;

/// The images and text files embedded in a report, and the exclusion reason for all other attachments. Attachments of
/// failed tests have priority within the size budget. Thread-safe after construction.
class EmbeddedAttachments {
    Q_DECLARE_TR_FUNCTIONS(EmbeddedAttachments)

public:
    static constexpr qint64 maxAttachmentBytes = 10'000'000;
    static constexpr qint64 maxTotalBytes = 100'000'000;

    EmbeddedAttachments(const ReportData &reportData, BlockStore &blocks, const std::stop_token &stopToken);

    /// Writes one JSON array element per attachment or screenshot comparison in `attachments`.
    void write(JsonWriter &json, std::span<const Attachment> attachments) const;

    /// Writes the attachments of `test` as array elements, with their attempts and the evidence of its failure.
    void write(JsonWriter &json, const Test &test) const;

private:
    struct Candidate {
        const ResultFile *file = nullptr;
        const Attachment *attachment = nullptr;
        AttachmentLookup lookup;
    };

    /// Exactly one of `note`, `imageType` and `text` is set.
    struct Content {
        QString note;
        Text imageType;
        QByteArray image;
        std::string text;
    };

    static std::vector<Candidate> collectCandidates(const ReportData &reportData);
    static QString getExclusionReason(const Candidate &candidate, qint64 remainingBytes);
    static Content createContent(const std::optional<QByteArray> &bytes, bool mayBeText);
    void writeContent(JsonWriter &json, const Attachment &attachment) const;
    void writeItem(JsonWriter &json, const AttachmentItem &item) const;

    BlockStore &m_blocks;
    std::deque<Content> m_contents;
    std::unordered_map<const Attachment *, const Content *> m_contentByAttachment;
};

} // namespace assay
