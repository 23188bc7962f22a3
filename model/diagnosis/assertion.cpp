#include "assertion.h"

#include "comparison.h"
#include "model/diagnosis/traces/stacktrace.h"
#include "model/diagnosis/traces/syntax.h"

#include <algorithm>

namespace assay {

namespace {

constexpr size_t maxComparedBytes = 128 * 1024;

/// Maximum cell count of the LCS table. Above it, everything between the common prefix and suffix is marked as
/// different.
constexpr size_t maxLcsTableSize = 1'000'000;

using Tokens = std::vector<QStringView>;

Tokens splitIntoLines(QStringView text)
{
    Tokens lines;
    while (!text.isEmpty()) {
        const qsizetype end = text.indexOf(u'\n');
        lines.push_back(end < 0 ? text : text.first(end + 1));
        text = text.sliced(lines.back().size());
    }
    return lines;
}

/// Splits `text` into runs of letters and digits; any other character is a token of its own.
Tokens splitIntoWords(QStringView text)
{
    Tokens words;
    while (!text.isEmpty()) {
        qsizetype end = 1;
        while (end < text.size() && (text[end].isLowSurrogate() || text[end].isMark() ||
                                     (text[0].isLetterOrNumber() && text[end].isLetterOrNumber())))
            ++end;
        words.push_back(text.first(end));
        text = text.sliced(end);
    }
    return words;
}

/// Returns the pairs of ranges in `left` and `right` between their common tokens, as produced by `split`.
std::vector<std::pair<QStringView, QStringView>> findDifferingRanges(QStringView left, QStringView right,
                                                                     Tokens (*split)(QStringView))
{
    Tokens a = split(left);
    Tokens b = split(right);
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        left.chop(a.back().size());
        right.chop(a.back().size());
        a.pop_back();
        b.pop_back();
    }
    const auto [firstA, firstB] = std::ranges::mismatch(a, b);
    const qsizetype commonStart = firstA == a.end() ? left.size() : firstA->data() - left.data();
    a.erase(a.begin(), firstA);
    b.erase(b.begin(), firstB);
    QStringView restA = left.sliced(commonStart);
    QStringView restB = right.sliced(commonStart);
    if (a.size() * b.size() > maxLcsTableSize)
        return {{restA, restB}};

    // lcsLengths[i][j] is the length of the longest common subsequence of the tokens a[i..] and b[j..].
    const size_t width = b.size() + 1;
    std::vector<quint16> lcsLengths((a.size() + 1) * width);
    for (size_t i = a.size(); i-- > 0;) {
        for (size_t j = b.size(); j-- > 0;) {
            const size_t cell = i * width + j;
            lcsLengths[cell] = a[i] == b[j] ? quint16(lcsLengths[cell + width + 1] + 1)
                                            : std::max(lcsLengths[cell + width], lcsLengths[cell + 1]);
        }
    }
    std::vector<std::pair<QStringView, QStringView>> ranges;
    for (size_t i = 0, j = 0; i < a.size() && j < b.size();) {
        if (a[i] != b[j]) {
            ++(lcsLengths[(i + 1) * width + j] >= lcsLengths[i * width + j + 1] ? i : j);
            continue;
        }
        if (a[i].begin() != restA.begin() || b[j].begin() != restB.begin())
            ranges.emplace_back(QStringView(restA.begin(), a[i].begin()), QStringView(restB.begin(), b[j].begin()));
        restA = QStringView(a[i++].end(), restA.end());
        restB = QStringView(b[j++].end(), restB.end());
    }
    ranges.emplace_back(restA, restB);
    return ranges;
}

/// Strips the common prefix and suffix from `left` and `right` if they cover at least half of the shorter string.
void narrowToCharacters(QStringView &left, QStringView &right)
{
    QStringView a = left;
    QStringView b = right;
    while (!a.isEmpty() && !b.isEmpty() && a.front() == b.front() && !a.front().isSurrogate()) {
        a = a.sliced(1);
        b = b.sliced(1);
    }
    while (!a.isEmpty() && !b.isEmpty() && a.back() == b.back() && !a.back().isSurrogate()) {
        a.chop(1);
        b.chop(1);
    }
    if ((left.size() - a.size()) * 2 >= std::min(left.size(), right.size())) {
        left = a;
        right = b;
    }
}

void markDifference(MarkedText &side, QStringView range)
{
    if (!range.isEmpty())
        side.differences.push_back({range.data() - side.text.constData(), range.size()});
}

void markDifferences(AssertionDiff &diff)
{
    for (const auto &[expectedLines, actualLines] :
         findDifferingRanges(diff.expected.text, diff.actual.text, splitIntoLines)) {
        for (auto [expected, actual] : findDifferingRanges(expectedLines, actualLines, splitIntoWords)) {
            narrowToCharacters(expected, actual);
            markDifference(diff.expected, expected);
            markDifference(diff.actual, actual);
        }
    }
}

} // namespace

std::optional<AssertionDiff> findAssertionDiff(Text message, Text stackTrace)
{
    const std::string plainMessage = stripControlCharacters(truncateUtf8(message, maxComparedBytes));
    const std::string plainTrace = stripControlCharacters(truncateUtf8(stackTrace, maxComparedBytes));
    const ParsedTrace trace =
        parseTrace({.message = plainMessage, .stackTrace = plainTrace.empty() ? plainMessage : plainTrace}, {}, {},
                   TraceDepth::Origin);

    // The trace is tried first, because a message in an XML attribute may have lost its line breaks.
    std::vector<Text> candidates;
    const auto addCandidate = [&](Text text) {
        if (candidates.empty() || (text != candidates.front() && text != candidates.back()))
            candidates.push_back(text);
    };
    for (const TraceSection &section : trace.sections)
        addCandidate(section.message);

    // Python traces quote source code, whose comparison expressions are not the runtime values.
    if (trace.language != TraceLanguage::Python)
        addCandidate(plainMessage);
    if (trace.language == TraceLanguage::Jvm) // Only frames follow the header of the outermost exception.
        addCandidate(scan::getSectionHeader(trace.sections.back()));
    else if (trace.language != TraceLanguage::Python)
        addCandidate(plainTrace);
    for (const Text candidate : candidates) {
        if (const std::optional<Comparison> values = findComparison(candidate)) {
            AssertionDiff diff{{.text = toQString(values->expected)}, {.text = toQString(values->actual)}};
            markDifferences(diff);
            return diff;
        }
    }
    return {};
}

} // namespace assay
