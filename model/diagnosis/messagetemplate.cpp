#include "messagetemplate.h"

#include "model/core/textscan.h"

namespace assay::grouping {

namespace {

/// A message with a masked value and at least this many words is assumed to be specific to one source location.
constexpr size_t minSpecificWords = 6;

/// True if `token` names a resource that can be invalid or missing, as opposed to a function or an exception type.
bool isResourceName(const Token &token)
{
    return token.kind == TokenKind::SignificantLiteral ||
           (token.kind == TokenKind::Name && !token.isCall && token.normalized.find_first_of("._") != Text::npos &&
            !scan::endsWithAny(token.normalized, {"Exception", "Error"}));
}

/// A shorter suffix, such as a column name, does not identify a cause.
bool isCompleteCause(std::span<const Token> tokens)
{
    return tokens.size() >= 3 && countWords(tokens) >= 2;
}

size_t findPreviousClauseStart(std::span<const Token> tokens, size_t end)
{
    size_t start = end - 1;
    while (start > 0 && !tokens[start - 1].endsClause)
        --start;
    return start;
}

/// Wrappers also use separators other than a colon. A prefix that contains a resource name is not a wrapper prefix.
bool canEndWrapperPrefix(std::span<const Token> tokens, size_t start)
{
    return tokens[start - 1].endsPhrase && countWords(tokens.subspan(start)) >= 2 &&
           countWords(tokens.first(start)) > 0 && std::ranges::none_of(tokens.first(start), isResourceName);
}

Hash hashNormalizedTokens(std::span<const Token> tokens)
{
    Hash hash = 0;
    for (const Token &token : tokens) {
        const bool splits = token.endsClause && &token != &tokens.back();
        hash = combineHashes(hash, hashText(token.normalized) + Hash(token.kind) * 2 + Hash(splits));
    }
    return hash;
}

/// Hashes `core` with each run of quoted words and proper names treated as one value: "no road from New York to
/// 'Graz'".
Hash hashSkeleton(std::span<const Token> core)
{
    Hash skeleton = 0;
    int words = 0;
    bool isInGap = false;
    for (const Token &token : core) {
        const bool isProperName = token.kind == TokenKind::Word && words > 0 && scan::isUpper(token.normalized.front());
        const bool isValue = isProperName || token.kind == TokenKind::Masked || token.kind == TokenKind::Quoted;
        if (!isValue || !isInGap)
            skeleton = combineHashes(skeleton, isValue ? 0 : hashText(token.normalized));
        words += !isValue;
        isInGap = isValue;
    }
    return words >= 2 ? skeleton : 0;
}

/// Returns the lowercase words of `tokens`, each delimited by spaces on both sides.
std::string joinLowercaseWords(std::span<const Token> tokens)
{
    std::string words = " ";
    words.reserve(tokens.size() * 8);
    for (const Token &token : tokens)
        words.append(token.normalized).push_back(' ');
    return scan::convertToLowercase(words);
}

bool isGenericError(Text words)
{
    return scan::containsAny(words, {" null ",
                                     " nil ",
                                     " nil:",
                                     " undefined ",
                                     " none ",
                                     " nonetype ",
                                     " out of range ",
                                     " out of bounds ",
                                     " outside the bounds ",
                                     " by zero ",
                                     " no elements ",
                                     " more than one ",
                                     " not implemented ",
                                     " not supported ",
                                     " must not be ",
                                     " must be ",
                                     " cannot be ",
                                     " empty ",
                                     " not present ",
                                     " overflow ",
                                     " current state of ",
                                     " invalid argument ",
                                     " interface conversion ",
                                     " unreachable code ",
                                     " condition ",
                                     " invalid literal ",
                                     " could not convert "});
}

/// True for errors of the execution environment, whose source location is arbitrary.
bool isEnvironmentError(Text words)
{
    return scan::containsAny(
        words, {" no space left ",          " not enough space ",     " disk full ",          " disk is full ",
                " quota exceeded ",         " out of memory ",        " heap space ",         " cannot allocate ",
                " too many open files ",    " too many connections ", " too many clients ",   " read-only file system ",
                " network is unreachable ", " name resolution ",      " certificate ",        " no such table ",
                " no such column ",         " no module named ",      " cannot find module ", " rate limit "});
}

} // namespace

Hash hashTokens(std::span<const Token> tokens)
{
    Hash hash = hashNormalizedTokens(tokens);
    for (const Token &token : tokens)
        hash = hash * 5 + Hash(isResourceName(token)) * 2 + Hash(token.endsPhrase);
    return hash;
}

size_t countWords(std::span<const Token> tokens)
{
    return size_t(std::ranges::count(tokens, TokenKind::Word, &Token::kind));
}

std::span<const Token> findCoreTokens(std::span<const Token> tokens)
{
    size_t start = tokens.size();
    while (start > 0 && !isCompleteCause(tokens.subspan(start)))
        start = findPreviousClauseStart(tokens, start);

    // In "open settings.yml: no such file or directory", the resource name is in the preceding clause. PHP inserts
    // "Failed to open stream" between the two.
    if (start == 0 || std::ranges::any_of(tokens.subspan(start), isResourceName))
        return tokens.subspan(start);
    size_t earlier = findPreviousClauseStart(tokens, start);
    if (earlier > 0 && tokens[start - 1].normalized == "stream")
        earlier = findPreviousClauseStart(tokens, earlier);
    if (std::ranges::any_of(tokens.subspan(earlier, start - earlier), isResourceName))
        start = earlier;
    return tokens.subspan(start);
}

MessageTemplate makeMessageTemplate(std::span<const Token> tokens)
{
    const std::span<const Token> core = findCoreTokens(tokens);
    MessageTemplate result{.fullHash = hashTokens(tokens),
                           .coreHash = hashNormalizedTokens(core),
                           .hasPrefix = core.size() < tokens.size()};
    result.skeleton = hashSkeleton(core);
    result.core.reserve(core.size());
    for (const Token &token : core)
        result.core.push_back({hashText(token.normalized), token.kind});
    for (size_t start = tokens.size(); start-- > 1;) {
        if (!tokens[start - 1].endsClause) {
            if (canEndWrapperPrefix(tokens, start))
                result.suffixHashes.push_back(hashTokens(tokens.subspan(start)));
            continue;
        }
        ++result.clauseCount;
        result.firstClause = hashNormalizedTokens(tokens.first(start));
        if (countWords(tokens.subspan(start)) > 0)
            result.suffixHashes.push_back(hashTokens(tokens.subspan(start)));
    }

    const std::string words = joinLowercaseWords(tokens);
    const bool hasValue = std::ranges::contains(core, TokenKind::Masked, &Token::kind);
    const auto isName = [](const Token &token) { return token.kind == TokenKind::Name && isResourceName(token); };
    result.isGeneric = isGenericError(words);
    result.isSpecific = isEnvironmentError(words) || std::ranges::any_of(core, isName) ||
                        (hasValue && countWords(core) >= minSpecificWords);
    return result;
}

} // namespace assay::grouping
