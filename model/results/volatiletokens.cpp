#include "volatiletokens.h"

#include "clocktimes.h"
#include "model/core/textscan.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace assay {

namespace {

using namespace scan;

constexpr char placeholder = '\x01';

constexpr Text browserNames[] = {"Chrome",   "Chromium", "Headless", "HeadlessChrome", "ChromeHeadless", "Firefox",
                                 "Safari",   "Edge",     "Electron", "WebKit",         "Opera",          "PhantomJS",
                                 "chromium", "chrome",   "firefox",  "webkit",         "Mobile"};
constexpr Text temporaryRoots[] = {"tmp", "temp", "Temp", "TEMP", "_temp", "T"};

constexpr bool isAlphanumeric(char c)
{
    return isDigit(c) || isUpper(c) || isLower(c);
}

constexpr bool isLowerHexDigit(char c)
{
    return isDigit(c) || (c >= 'a' && c <= 'f');
}

constexpr bool isHexDigit(char c)
{
    return isLowerHexDigit(c) || (c >= 'A' && c <= 'F');
}

constexpr bool isPathSeparator(char c)
{
    return c == '/' || c == '\\';
}

bool startsWithAlphanumeric(Text text)
{
    return !text.empty() && isAlphanumeric(text.front());
}

quint64 parseHex(Text digits)
{
    quint64 value = 0;
    std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), value, 16);
    return value;
}

/// Removes and returns the longest suffix of `text`, up to 200 bytes, whose characters satisfy `predicate`.
Text takeLastWhile(Text &text, auto predicate)
{
    size_t length = 0;
    while (length < std::min<size_t>(text.size(), 200) && predicate(text[text.size() - 1 - length]))
        ++length;
    const Text taken = text.substr(text.size() - length);
    text.remove_suffix(length);
    return taken;
}

/// True for a 64-bit user-space address. Masks and limits such as 0x7fffffffffff have few distinct digits.
bool isPlausibleAddress(quint64 value)
{
    unsigned digitSet = 0;
    for (quint64 rest = value; rest != 0; rest >>= 4)
        digitSet |= 1U << (rest & 0xf);
    return value >> 32 != 0 && value >> 48 == 0 && std::popcount(digitSet) >= 4;
}

/// True if `text` ends with "s", before an optional closing bracket.
bool endsWithTimeUnit(Text text)
{
    text.remove_suffix(text.ends_with(')') || text.ends_with(']') ? 1 : 0);
    return text.ends_with('s');
}

/// True if `text` starts like "131.0" or "131_0".
bool isShortDottedNumber(Text text)
{
    return takeWhile(text, isDigit).size() <= 3 && text.size() > 1 && (text[0] == '.' || text[0] == '_') &&
           isDigit(text[1]);
}

// Each matcher receives the text before a position and the text from that position on.

VolatileToken matchAddress(Text before, Text text)
{
    Text rest = text;
    if (!skipPrefix(rest, "0x"))
        return {};
    const Text digits = takeWhile(rest, isHexDigit);
    const size_t length = 2 + digits.size();
    if (digits.size() < 6 || digits.size() > 16 || startsWithAlphanumeric(rest))
        return {};
    const quint64 value = parseHex(digits);
    // Python, Ruby, Go and GoogleTest mark an address as such.
    if ((before.ends_with(" at ") && startsWithAny(rest, {">", ",", ";"})) ||
        (before.ends_with(':') && before.contains("#<")) || startsWith(rest, " pointing to") ||
        (endsWithAny(before, {" at ", ")(", "@", "@ "}) && isPlausibleAddress(value)))
        return {length, Volatility::Certain};
    if (!isPlausibleAddress(value))
        return {};
    const bool isInHeapRange = (value >> 40 >= 0x55 && value >> 40 <= 0x7f) ||
                               value >> 28 == 0xc00 || // Heap address ranges of Linux and Go.
                               value >> 28 == 0x1400;
    if (isInHeapRange)
        return {length, value % 4 == 0 ? Volatility::Certain : Volatility::Possible};
    return {length, value % 8 == 0 ? Volatility::Possible : Volatility::None};
}

/// Matches Java's "Type@5e91993f", "[B@5e91993f" and "Type$$Lambda$14/0x0000000800c0b000@5e91993f".
VolatileToken matchIdentityHash(Text before, Text text)
{
    Text rest = text;
    if (before.ends_with("$$") && skipPrefix(rest, "Lambda")) {
        takeWhile(rest, [](char c) { return isLowerHexDigit(c) || Text("$/x@").contains(c); });
        return {text.size() - rest.size(), Volatility::Certain};
    }
    if (before.ends_with("$MockitoMock$") || before.ends_with("hashCode: ") ||
        (before.ends_with(" id='") && before.contains("Mock")))
        return {takeWhile(rest, isAlphanumeric).size(), Volatility::Certain};
    if (!chopSuffix(before, "@"))
        return {};
    const Text digits = takeWhile(rest, isLowerHexDigit);
    const bool isHostName = rest.size() > 1 && (rest[0] == '.' || rest[0] == '-') && isAlphanumeric(rest[1]);
    const Text type = takeLastWhile(before, [](char c) { return isWordCharacter(c) || c == '$' || c == ';'; });
    if (digits.size() < 5 || digits.size() > 8 || startsWithAlphanumeric(rest) || isHostName ||
        std::ranges::none_of(type, isUpper))
        return {};
    return {digits.size(), Volatility::Certain};
}

/// Matches a UUID of a random or time-based version, with or without hyphens.
VolatileToken matchUuid(Text /*before*/, Text text)
{
    if (text.size() < 32)
        return {};
    const bool hasHyphens = text[8] == '-';
    const Text layout = hasHyphens ? "xxxxxxxx-xxxx-Vxxx-Rxxx-xxxxxxxxxxxx" : "xxxxxxxxxxxx4xxxRxxxxxxxxxxxxxxx";
    const auto matchesLayout = [](char actual, char expected) {
        switch (expected) {
        case 'x': return isHexDigit(actual);
        case 'V': return Text("1467").contains(actual);
        case 'R': return Text("89abAB").contains(actual);
        default: return actual == expected;
        }
    };
    const Text uuid = text.substr(0, layout.size());
    if (!std::ranges::equal(uuid, layout, matchesLayout) || startsWithAlphanumeric(text.substr(uuid.size())) ||
        std::ranges::count(uuid, '0') > 16)
        return {};
    return {uuid.size(), Volatility::Possible};
}

/// Matches a pointer in GoogleTest's "16-byte object <0C-31 00-80 63-55 00-00 05-00 00-00 00-00 00-00>".
VolatileToken matchDumpedPointer(Text before, Text text)
{
    constexpr size_t wordLength = Text("00-00 00-00 00-00 00-00 ").size();
    if (text.size() < wordLength || text[2] != '-' || text.substr(18, 5) != "00-00")
        return {};
    const Text dump = takeLastWhile(before, [](char c) { return isHexDigit(c) || c == '-' || c == ' ' || c == '.'; });
    if (!before.ends_with("-byte object <") || dump.size() % wordLength != 0)
        return {};
    quint64 value = 0;
    for (size_t byte = 0; byte < 6; ++byte)
        value |= parseHex(text.substr(3 * byte, 2)) << (8 * byte);
    // Two adjacent small integers have zeros in these bits.
    const bool isPointer =
        isPlausibleAddress(value) && (value & 0xffff0000) != 0 && (value >> 40 != 0 || value >> 32 == 1);
    return {wordLength - 1, isPointer ? Volatility::Certain : Volatility::None};
}

/// True for names that mkdtemp() and its equivalents in Python, Java, Go, Rust and .NET generate.
bool isGeneratedDirectoryName(Text name)
{
    Text stem = name;
    const Text number = takeLastWhile(stem, isDigit);
    stem = name;
    const Text suffix = takeLastWhile(stem, isAlphanumeric);
    const Text random = suffix.substr(suffix.size() - std::min<size_t>(suffix.size(), 6));
    const bool isMixed =
        random.size() == 6 && std::ranges::any_of(random, isLower) &&
        (std::ranges::any_of(random.substr(1), isUpper) || std::ranges::any_of(random.substr(0, 4), isDigit));
    return number.size() >= 5 || isMixed || (startsWithAny(name, {"tmp", ".tmp"}) && name.size() >= 9);
}

VolatileToken matchTemporaryDirectory(Text before, Text text)
{
    chopSuffix(before, ".");
    if (takeLastWhile(before, isPathSeparator).empty())
        return {};
    const Text parent = takeLastWhile(before, [](char c) { return isWordCharacter(c) || c == '-'; });
    Text rest = text;
    Text name = takeWhile(rest, [](char c) { return isAlphanumeric(c) || c == '_' || c == '-' || c == '.'; });
    const bool isDirectory = !rest.empty() && isPathSeparator(rest.front());
    if (const size_t dot = name.rfind('.'); !isDirectory && dot != Text::npos && name.size() - dot <= 5)
        name = name.substr(0, dot);

    const bool isInTemporaryRoot =
        std::ranges::contains(temporaryRoots, parent) && !before.empty() && isPathSeparator(before.back());
    const bool isGenerated = (isInTemporaryRoot && isGeneratedDirectoryName(name)) ||
                             (parent.starts_with("pytest-of-") && name.starts_with("pytest-")) ||
                             (name.starts_with("popen-gw") && parent.starts_with("pytest-")) ||
                             (name.size() == 11 && name.starts_with("tmp") && std::ranges::any_of(name, isDigit)) ||
                             (parent == "folders" && before.ends_with("/var/") && isDirectory) || // macOS
                             (before.ends_with("/var/folders/") && isDirectory);
    return isGenerated ? VolatileToken{name.size(), Volatility::Certain} : VolatileToken();
}

/// Matches "Chrome Headless 131.0.6778.85", also with underscores.
VolatileToken matchBrowserVersion(Text before, Text text)
{
    if (before.empty() || !Text(" _/-").contains(before.back()))
        return {};
    before.remove_suffix(1);
    Text rest = text;
    Text version = takeWhile(rest, [](char c) { return isDigit(c) || c == '.' || c == '_'; });
    takeLastWhile(version, [](char c) { return !isDigit(c); });
    if (version.find_first_of("._") == Text::npos ||
        !std::ranges::contains(browserNames, takeLastWhile(before, isAlphanumeric)))
        return {};
    return {version.size(), Volatility::Possible};
}

/// Matches a measured duration at the end of a name: "name (25ms)", "name [0.31 s]" or "name took 25ms".
VolatileToken matchDuration(Text before, Text text)
{
    const bool isAfterTook = endsWithAny(before, {"took ", "took: ", "elapsed: ", "time="});
    if (!isAfterTook && !endsWithAny(before, {" (", " ["}))
        return {};
    Text rest = text;
    takeWhile(rest, [](char c) { return isDigit(c) || c == '.'; });
    skipPrefix(rest, " ");
    if (!skipAnyPrefix(rest, {"ms", "µs", "us", "ns", "seconds", "secs", "s"}) ||
        !(isOneOf(rest, {")", "]"}) || (isAfterTook && rest.empty())))
        return {};
    return {text.size() - rest.size(), Volatility::Possible};
}

/// `text` starts with a letter or digit. The conditions exclude each matcher cheaply for most tokens.
VolatileToken matchToken(Text before, Text text, Timestamp runTime)
{
    const bool isNumber = isDigit(text.front());
    const char previous = before.empty() ? ' ' : before.back();
    if (isAlphanumeric(previous))
        return matchClockTime(text, runTime);
    VolatileToken token;
    const auto tryMatcher = [&](bool condition, auto matcher) {
        return condition && (token = matcher(before, text)).length > 0;
    };
    const char secondPrevious = before.size() > 1 ? before[before.size() - 2] : ' ';
    const bool isHex = text.size() >= 24 && isHexDigit(text[0]) && isHexDigit(text[1]);
    if (tryMatcher(previous == '@' || previous == '$' || previous == '\'' || secondPrevious == ':',
                   matchIdentityHash) ||
        tryMatcher(isHex && isHexDigit(text[7]), matchUuid) ||
        tryMatcher(isHex && text[2] == '-', matchDumpedPointer) ||
        tryMatcher(isPathSeparator(previous) || isPathSeparator(secondPrevious), matchTemporaryDirectory) ||
        tryMatcher(isNumber && text.starts_with("0x"), matchAddress) ||
        tryMatcher(isNumber && isLetter(secondPrevious) && isShortDottedNumber(text), matchBrowserVersion) ||
        tryMatcher(isNumber && text.size() < 24 && endsWithTimeUnit(text), matchDuration))
        return token;
    const bool mayBeTextDate = isUpper(text.front()) && text.size() > 3 && (text[3] == ' ' || text[3] == ',');
    return isNumber || mayBeTextDate ? matchClockTime(text, runTime) : VolatileToken();
}

} // namespace

bool mayHaveVolatileToken(Text name)
{
    // The low 32 bits count digits. The high bits count characters that need no digit.
    constexpr quint64 marker = quint64(1) << 32;
    static constexpr std::array<quint64, 256> weights = [] {
        std::array<quint64, 256> table{};
        for (const char c : Text("0123456789"))
            table[uchar(c)] = 1;
        for (const char c : Text("@/\\$<"))
            table[uchar(c)] = marker;
        return table;
    }();
    quint64 sum = 0;
    for (const char c : name)
        sum += weights[uchar(c)];
    if (sum == 0)
        return false;
    // A date or a UUID has at least five digits. Durations, browser versions and addresses may have fewer.
    constexpr quint64 minDigitCount = 5;
    return sum >= minDigitCount || (endsWithTimeUnit(name) && name.contains(' ')) ||
           (sum >= 2 && (name.contains('.') || name.contains('(') || name.contains("0x")));
}

bool maskVolatileTokens(Text name, Timestamp runTime, Volatility minVolatility, std::string &masked)
{
    constexpr size_t maxScannedBytes = 2048; // Bounds the cost of the matchers' searches.
    masked.clear();
    size_t copiedLength = 0;
    const Text scanned = name.substr(0, maxScannedBytes);
    for (size_t index = 0; index < scanned.size();) {
        Text rest = scanned.substr(index);
        if (!isAlphanumeric(rest.front())) {
            ++index;
            continue;
        }
        const VolatileToken token = matchToken(scanned.substr(0, index), rest, runTime);
        if (token.length > 0 && token.volatility >= minVolatility) {
            masked.append(name.substr(copiedLength, index - copiedLength)).push_back(placeholder);
            copiedLength = index + token.length;
        }
        // A number directly after letters is a token of its own, as in "user1799356342".
        if (token.length > 0)
            index += token.length;
        else if (isDigit(rest.front()))
            index += takeWhile(rest, isAlphanumeric).size();
        else
            index += takeWhile(rest, [](char c) { return isUpper(c) || isLower(c); }).size();
    }
    masked.append(copiedLength > 0 ? name.substr(copiedLength) : Text());
    return copiedLength > 0;
}

} // namespace assay
