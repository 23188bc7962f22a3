#include "embeddedattachments.h"

#include "longtext.h"
#include "model/export/common/credentials.h"
#include "model/presentation/attachments/attachmentcontent.h"
#include "model/presentation/attachments/evidence.h"

#include <QFileInfo>
#include <QHash>

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

bool hasListedExtension(const Location &location, Text extensions)
{
    return extensions.contains(' ' + QFileInfo(location.path()).suffix().toLower().toStdString() + ' ');
}

/// Uses an extension allowlist, so that a result cannot cause an adjacent key or .env file to be published.
bool isTextFile(const Location &location)
{
    return hasListedExtension(location, " txt log out err md csv tsv diff json xml htm html svg ");
}

bool isImageFile(const Location &location)
{
    return hasListedExtension(location, " png jpg jpeg gif webp bmp ");
}

} // namespace

EmbeddedAttachments::EmbeddedAttachments(const ReportData &reportData, BlockStore &blocks,
                                         const std::stop_token &stopToken)
    : m_blocks(blocks)
{
    std::vector<Candidate> candidates = collectCandidates(reportData);
    parallelFor(candidates.size(), stopToken, [&](size_t index) {
        candidates[index].lookup =
            findAttachment(reportData.snapshot(), *candidates[index].file, *candidates[index].attachment);
    });

    qint64 remainingBytes = maxTotalBytes;
    QHash<QString, const Content *> byPath;
    std::vector<Location> locations;
    std::vector<Content *> pendingContents;
    for (const Candidate &candidate : candidates) {
        const Text inlineContent = candidate.attachment->content;
        const QString path = candidate.lookup.isExportable ? candidate.lookup.location.path() : QString();
        if (const Content *cached = byPath.value(path)) {
            m_contentByAttachment[candidate.attachment] = cached;
            continue;
        }
        Content &content = m_contents.emplace_back(Content{.note = getExclusionReason(candidate, remainingBytes)});
        m_contentByAttachment[candidate.attachment] = &content;
        if (!content.note.isEmpty())
            continue;
        remainingBytes -= candidate.lookup.size;
        if (path.isEmpty()) {
            content =
                createContent(QByteArray::fromRawData(inlineContent.data(), qsizetype(inlineContent.size())), true);
            continue;
        }
        byPath.insert(path, &content);
        locations.push_back(candidate.lookup.location);
        pendingContents.push_back(&content);
    }

    const auto read = readLocations(reportData.snapshot(), locations, maxAttachmentBytes, stopToken);
    for (size_t index = 0; index < read.size(); ++index)
        *pendingContents[index] = createContent(read[index], isTextFile(locations[index]));
    if (reportData.redactsAttachments()) {
        parallelFor(m_contents.size(), stopToken, [this](size_t index) {
            if (auto redacted = redactCredentials(m_contents[index].text))
                m_contents[index].text = std::move(*redacted);
        });
    }
}

std::vector<EmbeddedAttachments::Candidate> EmbeddedAttachments::collectCandidates(const ReportData &reportData)
{
    const Snapshot &snapshot = reportData.snapshot();
    std::vector<Candidate> failureCandidates;
    std::vector<Candidate> others;
    for (const auto &run : reportData.runs() | std::views::reverse) {
        for (const quint32 file : snapshot.runs[run.id].files) {
            for (const Attachment &attachment : snapshot.files[file]->attachments)
                others.push_back({snapshot.files[file].get(), &attachment});
        }
        for (const RecordId record : run.records) {
            const Test &test = snapshot.test(record);
            for (const Attachment &attachment : test.detail->attachments)
                (isFailure(test.outcome) ? failureCandidates : others)
                    .push_back({&snapshot.getFile(record), &attachment});
        }
    }
    failureCandidates.append_range(others);
    return failureCandidates;
}

QString EmbeddedAttachments::getExclusionReason(const Candidate &candidate, qint64 remainingBytes)
{
    const AttachmentLookup &lookup = candidate.lookup;
    if (lookup.isUnrelated)
        return tr("Not embedded: it does not appear to be output of the test run.");
    if (!lookup.isExportable)
        return tr("Not embedded: it is not among the opened directories and archives.");
    if (candidate.attachment->content.empty() && !isTextFile(lookup.location) && !isImageFile(lookup.location) &&
        !candidate.attachment->mediaType.starts_with("image/"))
        return tr("Not embedded: only images and text are.");
    if (lookup.size > maxAttachmentBytes)
        return tr("Not embedded: at %1 it is too large.").arg(formatByteCount(lookup.size));
    if (lookup.size > remainingBytes)
        return tr("Not embedded: the report has no room for more than %1.").arg(formatByteCount(maxTotalBytes));
    return {};
}

EmbeddedAttachments::Content EmbeddedAttachments::createContent(const std::optional<QByteArray> &bytes, bool mayBeText)
{
    if (!bytes)
        return {.note = tr("Not embedded: it could not be read.")};
    const std::string_view data(bytes->constData(), size_t(bytes->size()));
    if (const Text type = detectImageType(data); !type.empty())
        return {.imageType = type, .image = *bytes};
    const std::optional<QByteArray> decoded = mayBeText ? decodeAttachmentText(data) : std::nullopt;
    if (!decoded)
        return {.note = tr("Not embedded: only images and text are.")};
    std::string text = decoded->toStdString();
    return trimWhitespace(text).empty() ? Content{.note = tr("It is empty.")} : Content{.text = std::move(text)};
}

void EmbeddedAttachments::writeContent(JsonWriter &json, const Attachment &attachment) const
{
    json.writeField("fileName", suggestSaveName(attachment));
    const auto found = m_contentByAttachment.find(&attachment);
    if (found == m_contentByAttachment.end())
        return;
    const Content &content = *found->second;
    json.writeOptionalField("note", content.note.toStdString());
    writeLongText(json, "text", content.text, m_blocks);
    if (!content.imageType.empty()) {
        const Text bytes(content.image.constData(), content.image.size());
        const std::string block =
            m_blocks.addSharedBlock(bytes, [&](const std::string &id) { m_blocks.addBytes(id, bytes); });
        json.writeKey("image")
            .beginObject()
            .writeField("block", block)
            .writeField("type", content.imageType)
            .endObject();
    }
}

void EmbeddedAttachments::writeItem(JsonWriter &json, const AttachmentItem &item) const
{
    json.writeField("name", formatItemTitle(item));
    writeContent(json, *item.attachment);
    for (const auto &[key, attachment] :
         {std::pair("expected", item.expected), std::pair("difference", item.difference)}) {
        if (attachment) {
            json.writeKey(key).beginObject();
            writeContent(json, *attachment);
            json.endObject();
        }
    }
}

void EmbeddedAttachments::write(JsonWriter &json, std::span<const Attachment> attachments) const
{
    for (const AttachmentItem &item : groupAttachments(attachments)) {
        json.beginObject();
        writeItem(json, item);
        json.endObject();
    }
}

void EmbeddedAttachments::write(JsonWriter &json, const Test &test) const
{
    const TestDetail &detail = *test.detail;
    const std::vector<AttachmentItem> items = groupAttachments(detail.attachments, detail.attempts.size());
    const bool hasEarlierItems = !items.empty() && items.front().attemptIndex < detail.attempts.size();
    // The evidence is that of the last failed attempt.
    std::optional<size_t> evidenceIndex;
    std::span<const Step> evidenceSteps = detail.steps;
    if (isFailure(test.outcome)) {
        evidenceIndex = findEvidence(items, detail.attempts.size());
    } else if (const auto failed = std::ranges::find_last_if(detail.attempts, isFailure, &Attempt::outcome);
               !failed.empty()) {
        evidenceIndex = findEvidence(items, size_t(failed.begin() - detail.attempts.begin()));
        evidenceSteps = failed.front().steps;
    }
    for (size_t index = 0; index < items.size(); ++index) {
        json.beginObject();
        writeItem(json, items[index]);
        if (hasEarlierItems)
            json.writeField("attempt", qint64(items[index].attemptIndex) + 1);
        if (index == evidenceIndex)
            json.writeKey("evidence")
                .beginObject()
                .writeField("failedStep", formatFailedStep(evidenceSteps))
                .endObject();
        json.endObject();
    }
}

} // namespace assay
