#include "linesignature.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace assay {
namespace {

enum ByteFlag : quint8 { Word = 1, Digit = 2, NotHex = 4, NotDigit = 8 };

constexpr auto flagsByByte = [] {
    std::array<quint8, 256> flags{};
    for (size_t byte = 0; byte < 128; ++byte) {
        const size_t lower = byte | 0x20;
        if (byte >= '0' && byte <= '9')
            flags[byte] = Word | Digit;
        else if ((lower >= 'a' && lower <= 'z') || byte == '_')
            flags[byte] = Word | NotDigit | (lower >= 'a' && lower <= 'f' ? 0 : NotHex);
    }
    return flags;
}();

/// A maximal run of ASCII letters, digits and underscores, or one non-ASCII byte.
struct Token {
    size_t start = 0;
    size_t end = 0;
    quint64 key = 0; ///< The token's bytes if there are at most eight, otherwise their hash.
    quint8 flags = 0;

    size_t size() const { return end - start; }
};

constexpr quint64 appendToKey(quint64 key, char byte)
{
    return std::rotl(key, 8) ^ uchar(byte);
}

constexpr quint64 toLowerKey(quint64 key)
{
    return key | 0x2020202020202020;
}

/// A constant set of words that matches a Token::key in one probe, ignoring case.
class WordSet {
public:
    consteval WordSet(std::initializer_list<Text> words)
    {
        // Searches for a multiplier without collisions.
        while (!tryInsert(words))
            m_multiplier = (m_multiplier * 6364136223846793005 + 1442695040888963407) | 1;
    }

    constexpr bool contains(quint64 key) const { return m_keys[getSlot(toLowerKey(key))] == toLowerKey(key); }

private:
    constexpr size_t getSlot(quint64 key) const { return key * m_multiplier >> 56; }

    constexpr bool tryInsert(std::initializer_list<Text> words)
    {
        m_keys = {};
        for (const Text word : words) {
            quint64 key = 0;
            for (const char byte : word)
                key = appendToKey(key, byte);
            if (std::exchange(m_keys[getSlot(toLowerKey(key))], toLowerKey(key)) != 0)
                return false;
        }
        return true;
    }

    std::array<quint64, 256> m_keys{};
    quint64 m_multiplier = 0x9E3779B97F4A7C15;
};

constexpr WordSet calendarNames{"mon", "tue", "wed", "thu", "fri", "sat", "sun", "jan", "feb", "mar",
                                "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"};
constexpr WordSet units{"ns", "us",  "ms",     "s",       "sec",   "secs", "second", "seconds",
                        "m",  "min", "minute", "minutes", "h",     "hour", "b",      "kb",
                        "mb", "gb",  "kib",    "mib",     "bytes", "gib",  "am",     "pm"};
constexpr WordSet idLabels{"pid", "tid", "id", "thread", "worker", "port", "seed"};
constexpr WordSet failureKeywords{"error",    "errors",    "err",       "fail",     "fails",    "failed", "failure",
                                  "failures", "failing",   "fatal",     "panic",    "panicked", "severe", "exception",
                                  "assert",   "assertion", "traceback", "expected", "cannot",   "unable", "denied",
                                  "refused",  "timeout",   "invalid",   "critical"};
constexpr WordSet phraseStarts{"not", "could", "timed", "no"};
constexpr auto failurePhrases = std::to_array<Text>({"not ok", "not found", "could not", "timed out", "no such"});
constexpr auto failureSymbols = std::to_array<Text>({"✖", "✗", "✘", "✕", "×", "❌", "●", "⨯"});

/// Calls `visit(Token)` for each token of `text` outside escape sequences, until it returns false.
template <typename Visit>
void visitTokens(Text text, Visit visit)
{
    const char *const bytes = text.data();
    const size_t size = text.size();
    for (size_t index = 0; index < size;) {
        const auto first = uchar(bytes[index]);
        if (flagsByByte[first] == 0 && first < 0x80) {
            index += first == 0x1B ? matchEscapeSequence(text.substr(index)).size() : 1;
            continue;
        }
        Token token{index, index, first, flagsByByte[first]};
        for (++index; first < 0x80 && index < size && flagsByByte[uchar(bytes[index])] != 0; ++index) {
            token.flags |= flagsByByte[uchar(bytes[index])];
            token.key = appendToKey(token.key, bytes[index]);
        }
        token.end = index;
        if (!visit(token))
            return;
    }
}

/// Returns the byte at `index`, or a space outside `text`.
char getByte(Text text, size_t index)
{
    return index < text.size() ? text[index] : ' ';
}

bool isStandaloneValue(Text message, const Token &token)
{
    constexpr size_t maxDigitCount = 3;
    if (token.size() > maxDigitCount || (token.flags & NotDigit) != 0)
        return false;
    const char before = getByte(message, token.start - 1);
    const char after = getByte(message, token.end);
    const bool endsClause = (after == ',' || after == '.') && getByte(message, token.end + 1) == ' ';
    return (before == ' ' || before == '=') && (after == ' ' || after == '\r' || endsClause);
}

bool isGeneratedName(Text message, const Token &token)
{
    constexpr size_t minHexIdSize = 4;
    if (token.size() < minHexIdSize)
        return false;
    const Text before = message.substr(0, token.start);
    return (token.flags & NotHex) == 0 || message.substr(token.start).starts_with("tmp") || before.ends_with("tmp/") ||
           before.ends_with("tmp.");
}

bool isFailureKeyword(Text message, const Token &token)
{
    // A keyword is ignored inside a path or a package name, or next to a count of zero.
    const auto joinsName = [](char byte) { return byte == '/' || byte == '-'; };
    const Text before = message.substr(0, token.start);
    const Text after = message.substr(token.end);
    return failureKeywords.contains(token.key) && !joinsName(getByte(message, token.start - 1)) &&
           !joinsName(getByte(message, token.end)) && !before.ends_with(" 0 ") && before != "0 " &&
           !(after.starts_with(": 0") && flagsByByte[uchar(getByte(after, 3))] == 0);
}

} // namespace

LineSignature computeLineSignature(Text message)
{
    quint64 pattern = 0;
    quint64 values = 0;
    quint64 valuesBeforeToken = 0;
    Token previous;
    visitTokens(message, [&](const Token &token) {
        if ((token.flags & Digit) != 0) {
            valuesBeforeToken = values;
            if (isStandaloneValue(message, token) && !idLabels.contains(previous.key) &&
                !calendarNames.contains(previous.key))
                values = values * 8191 + token.key;
        } else if ((previous.flags & Digit) != 0 && (units.contains(token.key) || calendarNames.contains(token.key))) {
            values = valuesBeforeToken;
        } else if (!calendarNames.contains(token.key) && !isGeneratedName(message, token)) {
            pattern = (std::rotl(pattern, 29) ^ token.key) * 0x9E3779B97F4A7C15;
        }
        previous = token;
        return true;
    });
    return {pattern, quint16(values % 65521)};
}

bool hasFailureIndicator(Text message)
{
    bool isFound = false;
    visitTokens(message, [&](const Token &token) {
        const Text rest = message.substr(token.start);
        const Text word = rest.substr(0, token.size());
        if (token.flags == 0) {
            isFound = std::ranges::any_of(failureSymbols, [rest](Text symbol) { return rest.starts_with(symbol); });
        } else if ((token.flags & NotDigit) == 0) {
            const Text before = message.substr(0, token.start);
            isFound = before.ends_with(':') && getByte(message, token.end) == ':' &&
                      (flagsByByte[uchar(getByte(message, token.start - 2))] & NotDigit) != 0;
        } else if (phraseStarts.contains(token.key)) {
            isFound = std::ranges::any_of(failurePhrases, [rest](Text phrase) {
                return equalsIgnoringCase(rest.substr(0, phrase.size()), phrase);
            });
        } else {
            const Text typeSuffix = word.substr(1);
            isFound =
                isFailureKeyword(message, token) || typeSuffix.ends_with("Error") || typeSuffix.ends_with("Exception");
        }
        return !isFound;
    });
    return isFound;
}

bool reportsExitStatus(Text message)
{
    return message.contains("exit code") || message.contains("exit status") || message.contains("exited with");
}

} // namespace assay
