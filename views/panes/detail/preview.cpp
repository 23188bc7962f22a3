#include "preview.h"

#include "model/core/atomicfile.h"
#include "model/presentation/attachments/attachmentcontent.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <limits>

namespace assay {
namespace {

QString formatTraceCommand(const Location &location)
{
    // The path comes from a result file, so it is used only if it needs no shell quoting.
    static const QRegularExpression plainPath(QStringLiteral(R"(\A(/|\w:/)[\w./@+-]+\z)"));
    const bool usesPath = location.entries.isEmpty() && plainPath.match(location.diskPath).hasMatch();
    return QStringLiteral("npx playwright show-trace ") + (usesPath ? location.diskPath : QStringLiteral("trace.zip"));
}

} // namespace

std::optional<OwnedText> AttachedFile::readContent(qint64 maxBytes, const std::stop_token &stopToken) const
{
    const AttachmentLookup lookup = locateContent();
    if (!lookup.found || lookup.size > maxBytes)
        return std::nullopt;
    if (lookup.location.diskPath.isEmpty())
        return OwnedText{item.attachment->content, file};
    std::optional<QByteArray> bytes = readLocations(*snapshot, {lookup.location}, maxBytes, stopToken).front();
    return bytes ? std::optional(OwnedText::fromUtf8(std::move(*bytes))) : std::nullopt;
}

void Preview::decodeContent(std::string_view bytes)
{
    if (const Text imageType = detectImageType(bytes); !imageType.empty()) {
        // A 16-bit PNG needs 8 bytes per pixel, which exceeds Qt's default limit well below maxPixels.
        [[maybe_unused]] static const bool isLimitSet =
            (QImageReader::setAllocationLimit(int(maxPixels * 8 >> 20) + 1), true);
        QByteArray data = QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size()));
        QBuffer buffer(&data);
        QImageReader reader(&buffer, QByteArray::fromStdString(std::string(imageType.substr(Text("image/").size()))));
        reader.setAutoDetectImageFormat(false);
        reader.setAutoTransform(true);
        QImage &image = images.actual.image;
        if (qint64(reader.size().width()) * reader.size().height() > maxPixels) {
            message = tr("This image is too large to preview.");
        } else if (!reader.read(&image)) {
            image = {};
            message = reader.error() == QImageReader::UnsupportedFormatError
                          ? tr("Qt's plugin for this image format is not installed.")
                          : tr("This image is damaged.");
        } else {
            image.convertTo(QImage::Format_ARGB32_Premultiplied);
            images.actual.thumbnail =
                image.scaled(image.size().boundedTo({1200, 900}), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        }
    } else if (!detectVideoExtension(bytes).empty()) {
        isVideo = true;
    } else if (isPlaywrightTrace(bytes)) {
        traceCommand = formatTraceCommand(lookup.location);
    } else if (std::optional<QByteArray> decoded = decodeAttachmentText(bytes)) {
        text = OwnedText::fromUtf8(std::move(*decoded));
    } else {
        message = tr("Assay has no preview for this kind of file, and never runs one.");
    }
}

Preview Preview::load(const AttachedFile &attached, const std::stop_token &stopToken)
{
    Preview preview;
    preview.lookup = attached.locateContent();
    const std::optional<OwnedText> content = attached.readContent(maxBytes, stopToken);
    if (!preview.lookup.found) {
        preview.message = tr("This file is not among the opened results.");
    } else if (preview.lookup.size > maxBytes) {
        // The name only selects the offered action; createVideoCopy() verifies the content.
        const QString name = suggestSaveName(*attached.item.attachment);
        preview.isVideo = name.endsWith(u".webm") || name.endsWith(u".mp4") || name.endsWith(u".mov");
        preview.traceCommand = name == u"trace.zip" ? formatTraceCommand(preview.lookup.location) : QString();
        preview.message = tr("This file is too large to preview.");
    } else if (!content || content->text.empty()) {
        preview.message = content ? tr("This file is empty.") : tr("This file could not be read.");
    } else {
        preview.decodeContent(content->text);
    }
    if (preview.isVideo)
        preview.message = tr("This is a video. It opens in your system's player.");
    if (!preview.traceCommand.isEmpty())
        preview.message = tr("This is a Playwright trace. To view it, save it if necessary and run:");
    if (!attached.item.isComparison())
        return preview;

    QStringList missingNames;
    const auto loadImage = [&](const Attachment *attachment) {
        if (!attachment)
            return PreviewImage();
        PreviewImage image = load({attached.snapshot, attached.file, {attachment}}, stopToken).images.actual;
        if (image.isNull())
            missingNames.append(formatAttachmentFileName(*attachment));
        return image;
    };
    preview.images.expected = loadImage(attached.item.expected);
    if (preview.images.actual.isNull())
        missingNames.append(formatAttachmentFileName(*attached.item.attachment));
    preview.images.difference = loadImage(attached.item.difference);
    if (!missingNames.isEmpty())
        preview.warning = tr("Missing or unreadable: %1").arg(QLocale().createSeparatedList(missingNames));
    return preview;
}

QString createVideoCopy(const AttachedFile &attached, const std::stop_token &stopToken)
{
    static const QTemporaryDir directory; // The directory is accessible only to the user, and is removed at exit.
    const std::optional<OwnedText> content = attached.readContent(std::numeric_limits<int>::max(), stopToken);
    const Text extension = content ? detectVideoExtension(content->text) : Text();
    if (!content || extension.empty() || !directory.isValid())
        return {};
    const QString path = directory.filePath(
        QStringLiteral("video-%1.%2").arg(std::hash<Text>()(content->text), 0, 16).arg(toQString(extension)));
    return writeAtomically(path, [&](QIODevice &file) { return writeAll(file, content->text); }) ? path : QString();
}

} // namespace assay
