#include "pathutils.h"

#include "textscan.h"

#include <algorithm>
#include <cstring>
#include <span>

namespace assay {

namespace {

constexpr Text archiveExtensions[] = {".zip", ".tar", ".gz",  ".tgz",  ".zst", ".tzst",
                                      ".xz",  ".txz", ".bz2", ".tbz2", ".7z"};
constexpr Text packageExtensions[] = {
    ".jar",   ".war",    ".ear",  ".aar",  ".apk",  ".aab", ".ipa", ".jmod",  ".klib", ".hpi",  ".jpi",
    ".nupkg", ".snupkg", ".vsix", ".appx", ".msix", ".whl", ".egg", ".conda", ".npz",  ".pt",   ".gem",
    ".crate", ".xpi",    ".docx", ".xlsx", ".pptx", ".odt", ".ods", ".odp",   ".epub", ".svgz", ".mldatx"};

bool isAsciiDigit(QChar character)
{
    return scan::isDigit(character.toLatin1());
}

QStringView getLeadingDigits(QStringView text)
{
    return text.first(std::ranges::find_if_not(text, isAsciiDigit) - text.begin());
}

QStringView stripLeadingZeros(QStringView digits)
{
    while (digits.startsWith(u'0'))
        digits = digits.sliced(1);
    return digits;
}

int getSortRank(QChar character)
{
    if (character == u'/')
        return 0;
    return character == u'.' ? 1 : character.unicode() + 2;
}

qsizetype getCommonPrefixLength(QStringView left, QStringView right)
{
    // Paths have long common prefixes, so four characters are compared at a time.
    constexpr qsizetype step = sizeof(quint64) / sizeof(QChar);
    qsizetype length = 0;
    while (length + step <= std::min(left.size(), right.size()) &&
           std::memcmp(left.data() + length, right.data() + length, sizeof(quint64)) == 0)
        length += step;
    return std::ranges::mismatch(left.sliced(length), right.sliced(length)).in1 - left.begin();
}

} // namespace

bool isSubpath(QStringView path, QStringView directory)
{
    return path.startsWith(directory) &&
           (path.size() == directory.size() || directory.endsWith(u'/') || path[directory.size()] == u'/');
}

QStringView findCommonPrefixPath(QStringView left, QStringView right)
{
    const QStringView shared = left.first(getCommonPrefixLength(left, right));
    const auto endsHere = [&](QStringView path) { return path.size() == shared.size() || path[shared.size()] == u'/'; };
    return endsHere(left) && endsHere(right) ? shared : getParentPath(shared);
}

bool isNaturallyLess(QStringView left, QStringView right)
{
    const qsizetype shared = getCommonPrefixLength(left, right);
    qsizetype numberStart = shared;
    while (numberStart > 0 && isAsciiDigit(left[numberStart - 1]))
        --numberStart;
    const QStringView leftDigits = getLeadingDigits(left.sliced(numberStart));
    const QStringView rightDigits = getLeadingDigits(right.sliced(numberStart));
    if (!leftDigits.isEmpty() && !rightDigits.isEmpty() && leftDigits != rightDigits) {
        const auto order = [](QStringView digits) {
            const QStringView value = stripLeadingZeros(digits);
            return std::tuple(value.size(), value, digits.size());
        };
        return order(leftDigits) < order(rightDigits);
    }
    if (shared == left.size() || shared == right.size())
        return left.size() < right.size();
    return getSortRank(left[shared]) < getSortRank(right[shared]);
}

qsizetype matchExtensionLength(QStringView name, std::span<const Text> extensions)
{
    const auto found = std::ranges::find_if(extensions, [&](Text extension) {
        return name.endsWith(QLatin1StringView(QByteArrayView(extension)), Qt::CaseInsensitive);
    });
    return found == extensions.end() ? 0 : std::ssize(*found);
}

QStringView stripExtensions(QStringView name, std::span<const Text> resultExtensions)
{
    QStringView stem = name;
    while (const qsizetype length = matchExtensionLength(stem, archiveExtensions))
        stem.chop(length);
    stem.chop(matchExtensionLength(stem, resultExtensions));
    return stem.isEmpty() ? name : stem;
}

bool hasArchiveExtension(QStringView name)
{
    return matchExtensionLength(name, archiveExtensions) > 0;
}

bool hasPackageExtension(QStringView name)
{
    return matchExtensionLength(name, packageExtensions) > 0;
}

bool isAbsoluteOnAnyPlatform(Text path)
{
    return path.starts_with('/') || path.starts_with('\\') || (path.size() > 1 && path[1] == ':');
}

} // namespace assay
