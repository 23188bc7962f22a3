#include "evidence.h"

#include "model/core/textscan.h"

#include <QMimeDatabase>
#include <QStringList>

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <utility>

namespace assay {
namespace {

enum class ImageRole { Actual, Expected, Difference };

/// The lowercase name suffixes used by Playwright, Vitest, Allure, Verify, ApprovalTests, Flutter and CTest.
constexpr std::pair<Text, ImageRole> roleSuffixes[] = {
    {"actual", ImageRole::Actual},         {"received", ImageRole::Actual},
    {"testimage", ImageRole::Actual},      {"expected", ImageRole::Expected},
    {"reference", ImageRole::Expected},    {"baseline", ImageRole::Expected},
    {"verified", ImageRole::Expected},     {"approved", ImageRole::Expected},
    {"masterimage", ImageRole::Expected},  {"validimage", ImageRole::Expected},
    {"maskeddiff", ImageRole::Difference}, {"diff", ImageRole::Difference},
    {"difference", ImageRole::Difference}, {"differenceimage", ImageRole::Difference},
};

bool chopImageExtension(Text &lowercaseName)
{
    return std::ranges::any_of(std::array{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"},
                               [&](Text extension) { return scan::chopSuffix(lowercaseName, extension); });
}

bool isDeclaredImage(const Attachment &attachment)
{
    const std::string name =
        scan::convertToLowercase(scan::getFileName(attachment.path.empty() ? attachment.title : attachment.path));
    Text stem = name;
    return attachment.mediaType.starts_with("image/") || chopImageExtension(stem);
}

/// Splits "cart-actual.png" into "cart" and its role.
std::optional<std::pair<Text, ImageRole>> parseImageRole(const Attachment &attachment)
{
    constexpr Text separators = "-_. ";
    for (const Text name : {attachment.title, scan::getFileName(attachment.path)}) {
        const std::string lowercaseName = scan::convertToLowercase(name);
        Text stem = lowercaseName;
        chopImageExtension(stem);
        for (const auto &[suffix, role] : roleSuffixes) {
            if (Text prefix = stem;
                scan::chopSuffix(prefix, suffix) && (prefix.empty() || separators.contains(prefix.back())))
                return std::pair(name.substr(0, prefix.empty() ? 0 : prefix.size() - 1), role);
        }
    }
    return std::nullopt;
}

void combineComparisons(std::vector<AttachmentItem> &items)
{
    // Bounds the time on the UI thread.
    constexpr size_t maxExaminedCount = 2000;
    using Images = std::array<AttachmentItem *, 3>;
    std::map<std::pair<size_t, Text>, std::vector<Images>> comparisons;
    for (AttachmentItem &item : items | std::views::take(maxExaminedCount)) {
        const auto parsed = isDeclaredImage(*item.attachment) ? parseImageRole(*item.attachment) : std::nullopt;
        if (!parsed)
            continue;
        std::vector<Images> &sameName = comparisons[{item.attemptIndex, parsed->first}];
        const auto role = size_t(parsed->second);
        if (sameName.empty() || sameName.back()[role])
            sameName.emplace_back();
        sameName.back()[role] = &item;
    }
    for (const auto &[actual, expected, difference] : comparisons | std::views::values | std::views::join) {
        if (actual && expected)
            actual->expected = std::exchange(expected->attachment, nullptr);
        if (actual && difference)
            actual->difference = std::exchange(difference->attachment, nullptr);
    }
    std::erase_if(items, [](const AttachmentItem &item) { return !item.attachment; });
}

} // namespace

std::vector<AttachmentItem> groupAttachments(std::span<const Attachment> attachments, size_t finalAttemptIndex)
{
    std::vector<AttachmentItem> items;
    items.reserve(attachments.size());
    for (const Attachment &attachment : attachments) {
        const bool isFinal = attachment.attemptIndex == Attachment::finalAttempt;
        items.push_back({.attachment = &attachment,
                         .attemptIndex = isFinal ? finalAttemptIndex
                                                 : std::min(size_t(attachment.attemptIndex), finalAttemptIndex)});
    }
    if (finalAttemptIndex > 0)
        std::ranges::stable_sort(items, {}, &AttachmentItem::attemptIndex);
    combineComparisons(items);
    return items;
}

std::optional<size_t> findEvidence(std::span<const AttachmentItem> items, size_t attemptIndex)
{
    const auto attemptItems = std::ranges::equal_range(items, attemptIndex, {}, &AttachmentItem::attemptIndex);
    auto found = std::ranges::find_if(attemptItems, &AttachmentItem::isComparison);
    if (found == attemptItems.end())
        found = std::ranges::find_last_if(attemptItems, [](const AttachmentItem &item) {
                    return isDeclaredImage(*item.attachment);
                }).begin();
    return found == attemptItems.end() ? std::nullopt : std::optional(size_t(found - items.begin()));
}

QString formatFailedStep(std::span<const Step> steps)
{
    // Later top-level failures are in cleanup. Within a step, earlier failures were caught or retried.
    auto step = std::ranges::find_if(
        steps, [](const Step &candidate) { return candidate.depth == 0 && isFailure(candidate.outcome); });
    QStringList names;
    constexpr qsizetype maxDepth = 16;
    while (step != steps.end() && names.size() < maxDepth) {
        names.append(toSingleLine(step->name, 200));
        auto failedChild = steps.end();
        for (auto child = step + 1; child != steps.end() && child->depth > step->depth; ++child) {
            if (child->depth == step->depth + 1 && isFailure(child->outcome))
                failedChild = child;
        }
        step = failedChild;
    }
    return names.join(QStringLiteral(" › "));
}

QString formatAttachmentFileName(const Attachment &attachment)
{
    const Text fileName = scan::getFileName(attachment.path);
    const Text stem = scan::sliceBefore(fileName, ".");
    const bool isHash = stem.size() >= 32 && stem.find_first_not_of("0123456789abcdef") == Text::npos;
    if (attachment.title.empty() || (!fileName.empty() && !isHash))
        return toSingleLine(fileName);
    const Text extension = fileName.substr(stem.size());
    return toSingleLine(attachment.title) + toSingleLine(attachment.title.ends_with(extension) ? Text() : extension);
}

QString suggestSaveName(const Attachment &attachment)
{
    QString name = formatAttachmentFileName(attachment);
    if (name.contains(u'.') || attachment.mediaType.empty())
        return name;
    const QString suffix =
        QMimeDatabase().mimeTypeForName(toQString(scan::sliceBefore(attachment.mediaType, ";"))).preferredSuffix();
    return suffix.isEmpty() ? name : name + u'.' + suffix;
}

QString formatItemTitle(const AttachmentItem &item)
{
    const Attachment &attachment = *item.attachment;
    if (const auto parsed = item.isComparison() ? parseImageRole(attachment) : std::nullopt;
        parsed && !parsed->first.empty())
        return toSingleLine(parsed->first);
    return attachment.title.empty() ? formatAttachmentFileName(attachment) : toSingleLine(attachment.title);
}

} // namespace assay
