#include "credentials.h"

#include "literalfilter.h"
#include "model/core/textscan.h"

#include <algorithm>
#include <array>
#include <bit>
#include <ranges>
#include <vector>

namespace assay {
namespace {

enum class Rule : quint8 {
    SecretName,   ///< A name whose value is a credential, such as `password`.
    TokenName,    ///< `token`, which lexers use as well: the qualifier or the value decides.
    KeyName,      ///< `key`, which maps use as well: the qualifier decides.
    UrlParameter, ///< The signature of a signed URL.
    Authorization,
    Cookie,
    Bearer,
    UrlUserInfo,
    PrivateKey,
    TokenPrefix, ///< The case-sensitive prefix of a service's tokens.
};

struct Pattern {
    Text literal; ///< The literal to match; at least three bytes long.
    Rule rule;
};

constexpr auto patterns = [] {
    using enum Rule;
    return std::to_array<Pattern>({
        {"password", SecretName},
        {"passwd", SecretName},
        {"passphrase", SecretName},
        {"pass", TokenName},
        {"pwd", SecretName},
        {"secret", SecretName},
        {"credentials", TokenName},
        {"credential", TokenName},
        {"token", TokenName},
        {"key", KeyName},
        {"signature", UrlParameter},
        {"sig", UrlParameter},
        {"authorization", Authorization},
        {"auth", TokenName},
        {"cookie", Cookie},
        {"bearer ", Bearer},
        {"://", UrlUserInfo},
        {"BEGIN ", PrivateKey},
        {"ghp_", TokenPrefix},
        {"gho_", TokenPrefix},
        {"ghu_", TokenPrefix},
        {"ghs_", TokenPrefix},
        {"ghr_", TokenPrefix},
        {"github_pat_", TokenPrefix},
        {"glpat-", TokenPrefix},
        {"glrt-", TokenPrefix},
        {"gldt-", TokenPrefix},
        {"glcbt-", TokenPrefix},
        {"glptt-", TokenPrefix},
        {"xoxb-", TokenPrefix},
        {"xoxp-", TokenPrefix},
        {"xoxa-", TokenPrefix},
        {"xoxs-", TokenPrefix},
        {"xapp-", TokenPrefix},
        {"sk-", TokenPrefix},
        {"sk_live_", TokenPrefix},
        {"sk_test_", TokenPrefix},
        {"rk_live_", TokenPrefix},
        {"whsec_", TokenPrefix},
        {"npm_", TokenPrefix},
        {"pypi-", TokenPrefix},
        {"hf_", TokenPrefix},
        {"hvs.", TokenPrefix},
        {"dckr_pat_", TokenPrefix},
        {"dop_v1_", TokenPrefix},
        {"shpat_", TokenPrefix},
        {"sqp_", TokenPrefix},
        {"SG.", TokenPrefix},
        {"AKIA", TokenPrefix},
        {"ASIA", TokenPrefix},
        {"AIza", TokenPrefix},
        {"ya29.", TokenPrefix},
        {"eyJ", TokenPrefix},
        {"hooks.slack.com/services/", TokenPrefix},
    });
}();
static_assert(patterns.size() <= 64, "LiteralFilter has one bit per pattern");

/// Words before `token` or `key` that make the name a credential's.
constexpr auto credentialQualifiers = std::to_array<Text>(
    {"api",     "access", "secret",   "private",    "account", "auth",         "refresh", "session", "bearer",
     "signing", "deploy", "master",   "encryption", "license", "subscription", "client",  "app",     "ssh",
     "csrf",    "xsrf",   "security", "functions",  "github",  "gitlab",       "job",     "bot",     "npm"});

/// Suffixes of environment variables that describe a credential without containing it.
constexpr auto metadataSuffixes =
    std::to_array<Text>({"_FILE", "_PATH", "_DIR", "_URL", "_URI", "_NAME", "_ID", "_TYPE", "_LENGTH", "_COUNT", "_TTL",
                         "_HEADER", "_ENDPOINT", "_SOCK", "_TIMEOUT", "_EXPIRY", "_LIMIT", "_MODE", "_ENABLED"});

constexpr auto placeholderValues =
    std::to_array<Text>({"null", "none", "nil", "undefined", "true", "false", "str", "string"});

constexpr size_t maxNameLength = 80;
constexpr size_t maxValueLength = 8192;

constexpr bool isAsciiLetter(char c)
{
    return scan::isLower(c) || scan::isUpper(c);
}
constexpr bool isAlphanumeric(char c)
{
    return isAsciiLetter(c) || scan::isDigit(c);
}
constexpr bool isNameCharacter(char c)
{
    return isAlphanumeric(c) || c == '_' || c == '-';
}
constexpr bool isQuoteCharacter(char c)
{
    return c == '"' || c == '\'';
}

bool endsWithIgnoringCase(Text text, Text suffix)
{
    return text.size() >= suffix.size() && equalsIgnoringCase(text.substr(text.size() - suffix.size()), suffix);
}

/// True if `value` is too irregular to be a word or an identifier.
bool isLikelyRandom(Text value)
{
    if (value.size() < 8 || value.contains(' '))
        return false;
    if (std::ranges::any_of(value, scan::isDigit))
        return value.size() >= 16 || std::ranges::any_of(value, isAsciiLetter);
    return value.size() >= 16 && value.find_first_of("-+/=") != Text::npos;
}

/// True for a masked value, a variable reference, a format specifier or a null.
bool isPlaceholder(Text value)
{
    return value.empty() || value.starts_with(redactionMarker.substr(0, redactionMarker.size() - 1)) ||
           value.find_first_not_of("*.") == Text::npos || value.starts_with("${") || value.starts_with("$(") ||
           value.starts_with('{') || value.starts_with('<') || value == "%s" ||
           (value.starts_with('$') &&
            std::ranges::all_of(value.substr(1), [](char c) { return scan::isUpper(c) || c == '_'; })) ||
           std::ranges::any_of(placeholderValues, [&](Text word) { return equalsIgnoringCase(value, word); });
}

/// Finds the credential that a pattern's occurrence introduces. Each function returns a view into the text, which is
/// empty if there is no credential.
class CredentialMatcher {
public:
    explicit CredentialMatcher(Text text) : m_text(text) {}

    Text matchPattern(const Pattern &pattern, size_t start) const
    {
        const Text found = m_text.substr(start, pattern.literal.size());
        const bool isCaseSensitive = pattern.rule == Rule::TokenPrefix || pattern.rule == Rule::PrivateKey;
        if (isCaseSensitive ? found != pattern.literal : !equalsIgnoringCase(found, pattern.literal))
            return {};
        const size_t end = start + found.size();
        switch (pattern.rule) {
        case Rule::TokenPrefix: return matchPrefixedToken(start, end);
        case Rule::PrivateKey: return matchPrivateKey(end);
        case Rule::UrlUserInfo: return matchUrlPassword(end);
        case Rule::Bearer: return isLikelyRandom(readBareValue(end)) ? readBareValue(end) : Text();
        default: return matchNamedValue(pattern.rule, start, end);
        }
    }

private:
    struct Assignment {
        size_t valueStart = 0;    ///< The value's start offset; 0 if the name is not followed by an assignment.
        char quote = 0;           ///< The character that ends a quoted value.
        bool isAmbiguous = false; ///< `name: value` or `name = value`, as prose and source code also have.
    };

    /// Returns 0 outside the text, which includes an index that wrapped below zero.
    char getCharacter(size_t index) const { return index < m_text.size() ? m_text[index] : '\0'; }

    Text readWhile(size_t start, const auto &predicate) const
    {
        const Text rest = m_text.substr(std::min(start, m_text.size()), maxValueLength);
        return {rest.begin(), std::ranges::find_if_not(rest, predicate)};
    }

    Text readBareValue(size_t start) const
    {
        return readWhile(start, [](char c) { return uchar(c) > ' ' && !Text("\"'`,;&<>)]}\\").contains(c); });
    }

    /// Skips spaces, tabs and terminal color codes.
    size_t skipPadding(size_t index) const
    {
        for (char c = getCharacter(index); c == ' ' || c == '\t' || c == '\x1B'; c = getCharacter(index))
            index += c == '\x1B' ? std::max<size_t>(matchEscapeSequence(m_text.substr(index, 32)).size(), 1) : 1;
        return index;
    }

    /// Returns the length of a quote at `index`, which may be escaped as in nested JSON, or 0.
    size_t measureQuote(size_t index) const
    {
        const size_t escapeLength = getCharacter(index) == '\\';
        return isQuoteCharacter(getCharacter(index + escapeLength)) ? escapeLength + 1 : 0;
    }

    Assignment parseAssignment(size_t nameStart, size_t nameEnd) const
    {
        if (getCharacter(nameStart - 1) == '<' && getCharacter(nameEnd) == '>')
            return {.valueStart = nameEnd + 1, .quote = '<'};
        const size_t quoteLength = measureQuote(nameEnd);
        const size_t afterName =
            nameEnd + quoteLength + (quoteLength > 0 && getCharacter(nameEnd + quoteLength) == ']');
        size_t index = skipPadding(afterName);
        const Text rest = m_text.substr(index);
        Assignment assignment;
        if (rest.starts_with("==") || rest.starts_with("::"))
            return {};
        if (rest.starts_with("=>") || rest.starts_with(":=")) {
            index += 2;
            assignment.isAmbiguous = true;
        } else if (rest.starts_with('=') || rest.starts_with(':')) {
            assignment.isAmbiguous = rest[0] == ':' || index > afterName;
            if (!assignment.isAmbiguous && getCharacter(index + 1) == ' ')
                return {};
            ++index;
        } else if (quoteLength > 0 && rest.starts_with("value=")) {
            index += Text("value=").size();
        } else if (!m_text.substr(nameStart).starts_with("--") || index == afterName || rest.starts_with('-')) {
            return {};
        } else {
            assignment.isAmbiguous = true;
        }
        index = skipPadding(index);
        if (Text("[b").contains(getCharacter(index)) && measureQuote(index + 1) > 0)
            ++index;
        assignment.valueStart = index + measureQuote(index);
        assignment.quote = assignment.valueStart > index ? m_text[index] : '\0';
        return assignment;
    }

    Text readQuotedValue(size_t start, char quote) const
    {
        bool isEscaped = false;
        return readWhile(start, [&](char c) {
            const bool isEnd = c == '\n' || c == '\r' || (c == quote && !isEscaped);
            isEscaped = c == '\\' && !isEscaped;
            return !isEnd;
        });
    }

    Text matchNamedValue(Rule rule, size_t keywordStart, size_t keywordEnd) const
    {
        if (isAsciiLetter(getCharacter(keywordEnd)))
            return {};
        size_t nameStart = keywordStart;
        while (keywordStart - nameStart < maxNameLength && isNameCharacter(getCharacter(nameStart - 1)))
            --nameStart;
        size_t nameEnd = keywordEnd;
        while (nameEnd - keywordEnd < maxNameLength && isNameCharacter(getCharacter(nameEnd)))
            ++nameEnd;
        const Text name = m_text.substr(nameStart, nameEnd - nameStart);
        const bool isVariable = std::ranges::none_of(name, scan::isLower);
        const bool hasSuffix = !std::ranges::all_of(m_text.substr(keywordEnd, nameEnd - keywordEnd), scan::isDigit);
        if (hasSuffix &&
            (!isVariable || std::ranges::any_of(metadataSuffixes, [&](Text suffix) { return name.ends_with(suffix); })))
            return {};
        const Assignment assignment = parseAssignment(nameStart, nameEnd);
        if (assignment.valueStart == 0)
            return {};

        const size_t start = assignment.valueStart;
        const bool isInUrl = getCharacter(nameStart - 1) == '?' || getCharacter(nameStart - 1) == '&' ||
                             m_text.substr(0, nameStart).ends_with("&amp;");
        const bool isEnvironmentLine = isVariable && !assignment.isAmbiguous && !isInUrl;
        Text value = assignment.quote ? readQuotedValue(start, assignment.quote) : readBareValue(start);
        if (rule == Rule::Authorization || rule == Rule::Cookie)
            return matchHeaderValue(rule, assignment.quote ? value : readQuotedValue(start, '\n'));
        if (!assignment.quote && !isInUrl && !isPlaceholder(value) &&
            (isEnvironmentLine || isCompleteLine(nameStart, start)))
            value = readWhile(start, [](char c) { return uchar(c) > ' ' && !Text("\"';,\\").contains(c); });
        const Text keyword = m_text.substr(keywordStart, keywordEnd - keywordStart);
        const bool isPath = value.starts_with('/') || value.substr(std::min<size_t>(1, value.size())).starts_with(':');
        if (isPlaceholder(value) || (isPath && equalsIgnoringCase(keyword, "pwd")))
            return {};

        Text qualifier = m_text.substr(nameStart, keywordStart - nameStart);
        if (qualifier.ends_with('_') || qualifier.ends_with('-'))
            qualifier.remove_suffix(1);
        const bool isQualified =
            std::ranges::any_of(credentialQualifiers, [&](Text word) { return endsWithIgnoringCase(qualifier, word); });
        const bool isUpperCaseWord = isVariable && (qualifier.empty() || m_text[keywordStart - 1] == '_');
        if (rule == Rule::UrlParameter)
            return (isInUrl || !qualifier.empty()) && !assignment.isAmbiguous && isLikelyRandom(value) ? value : Text();
        if (rule == Rule::KeyName && !isQualified)
            return (isInUrl || (isUpperCaseWord && !qualifier.empty())) && value.size() >= 16 && isLikelyRandom(value)
                       ? value
                       : Text();
        // The short keywords also end ordinary words and label statuses, as in "bypass" and "PASS: TestCart1".
        if (keyword.size() == 4 && !isQualified &&
            ((qualifier.empty() && !assignment.quote) || isAsciiLetter(getCharacter(keywordStart - 1))))
            return {};
        if (!assignment.quote && isCodeExpression(name, value))
            return {};
        const bool isCredentialName =
            rule == Rule::SecretName || isQualified || isInUrl || (isUpperCaseWord && !hasSuffix);
        if (!isCredentialName)
            return isLikelyRandom(value) ? value : Text();
        const bool isWord = std::ranges::all_of(value, [](char c) { return isAsciiLetter(c) || c == '_' || c == '.'; });
        return assignment.quote || !assignment.isAmbiguous || !isWord || isCompleteLine(nameStart, start) ? value
                                                                                                          : Text();
    }

    /// True for a call, a subscript or an argument that forwards a variable, as source lines in a trace have.
    static bool isCodeExpression(Text name, Text value)
    {
        const Text callee = value.substr(0, value.find_first_of("(["));
        const bool isIdentifier =
            std::ranges::all_of(callee, [](char c) { return isAsciiLetter(c) || c == '_' || c == '.'; });
        return isIdentifier && (callee.size() < value.size() || endsWithIgnoringCase(value, name));
    }

    /// True if the line consists of the name and a one-word value, as in a configuration file.
    bool isCompleteLine(size_t nameStart, size_t valueStart) const
    {
        while (getCharacter(nameStart - 1) == ' ' || getCharacter(nameStart - 1) == '\t')
            --nameStart;
        if (nameStart > 0 && m_text[nameStart - 1] != '\n')
            return false;
        const Text value = readWhile(valueStart, [](char c) { return uchar(c) > ' '; });
        return getCharacter(valueStart + value.size()) != ' ';
    }

    Text matchHeaderValue(Rule rule, Text value) const
    {
        if (rule == Rule::Cookie) {
            const size_t equals = value.find('=');
            const Text cookies = equals < value.find(' ') ? value.substr(equals + 1) : Text();
            return isPlaceholder(cookies) ? Text() : cookies.substr(0, cookies.find_first_of("\"'"));
        }
        const size_t start = size_t(value.data() - m_text.data()) + value.starts_with('[');
        const Text scheme = readBareValue(start);
        const auto isScheme = [&](Text name) { return equalsIgnoringCase(scheme, name); };
        const size_t parameterStart = skipPadding(start + scheme.size());
        if (std::ranges::any_of(std::to_array<Text>({"digest", "oauth", "aws4-hmac-sha256"}), isScheme)) {
            const Text parameters = value.substr(std::min(value.size(), parameterStart - start));
            return isPlaceholder(parameters) ? Text() : parameters;
        }
        const Text parameter = readBareValue(parameterStart);
        if (isPlaceholder(scheme) || isLikelyRandom(scheme))
            return isPlaceholder(scheme) ? Text() : scheme;
        const bool isKnownScheme =
            std::ranges::any_of(std::to_array<Text>({"basic", "bearer", "token", "negotiate", "ntlm"}), isScheme);
        return !isPlaceholder(parameter) && (isKnownScheme || isLikelyRandom(parameter)) ? parameter : Text();
    }

    Text matchUrlPassword(size_t authorityStart) const
    {
        const Text authority =
            readWhile(authorityStart, [](char c) { return uchar(c) > ' ' && !Text("/\"'<>").contains(c); });
        const size_t separator = authority.rfind('@');
        if (separator == Text::npos)
            return {};
        const Text userInfo = authority.substr(0, separator);
        const size_t colon = userInfo.find(':');
        if (colon == Text::npos)
            return userInfo.size() >= 20 && isLikelyRandom(userInfo) ? userInfo : Text();
        const Text password = userInfo.substr(colon + 1);
        const bool isPort = password.find_first_not_of("0123456789") < password.size() &&
                            password[password.find_first_not_of("0123456789")] == '?';
        return isPort || isPlaceholder(password) ? Text() : password;
    }

    Text matchPrefixedToken(size_t start, size_t prefixEnd) const
    {
        // A color code such as ESC[32m ends in a letter, and so does an escaped line break.
        const char previous = getCharacter(start - 1);
        const bool followsEscape =
            (previous == 'm' && scan::isDigit(getCharacter(start - 2))) || getCharacter(start - 2) == '\\';
        if ((isAlphanumeric(previous) && !followsEscape) || (previous == '-' && prefixEnd - start == 3))
            return {};
        const Text prefix = m_text.substr(start, prefixEnd - start);
        const char separator = prefix.ends_with('/') ? '/' : prefix == "eyJ" || prefix.ends_with('.') ? '.' : '_';
        const Text body = readWhile(prefixEnd, [&](char c) { return isNameCharacter(c) || c == separator; });
        // Identifiers such as npm_config_user_agent have the prefixes too, but no long or irregular segment.
        const bool isIrregular = std::ranges::any_of(body, scan::isDigit) || std::ranges::any_of(body, scan::isUpper);
        const bool isSnakeCase = std::ranges::count(body, '_') > 1 && std::ranges::none_of(body, scan::isUpper);
        if (body.size() < 16 || isSnakeCase || (!isIrregular && body.find_first_of("_-") != Text::npos) ||
            (prefix == "eyJ" && !body.contains('.')) ||
            (prefix.starts_with('A') && prefix != "AIza" && (body.size() != 16 || body.contains('_'))))
            return {};
        return separator == '/' ? body : m_text.substr(start, prefix.size() + body.size());
    }

    Text matchPrivateKey(size_t labelStart) const
    {
        const Text label = readWhile(labelStart, [](char c) { return scan::isUpper(c) || c == ' '; });
        if (!label.contains("PRIVATE KEY") || !m_text.substr(labelStart + label.size()).starts_with("-----"))
            return {};
        const size_t bodyStart = labelStart + label.size() + Text("-----").size();
        const Text window = m_text.substr(bodyStart, 2 * maxValueLength);
        const size_t end = window.find("-----");
        if (end != Text::npos && window.substr(end).starts_with("-----END"))
            return trimWhitespace(window.substr(0, end));
        // A truncated key ends with its base64.
        return trimWhitespace(
            readWhile(bodyStart, [](char c) { return isAlphanumeric(c) || Text("+/=\\\r\n").contains(c); }));
    }

    Text m_text;
};

} // namespace

std::optional<std::string> redactCredentials(Text text)
{
    static const LiteralFilter filter(patterns | std::views::transform(&Pattern::literal) |
                                      std::ranges::to<std::vector>());
    const CredentialMatcher matcher(text);
    std::string redacted;
    size_t copiedLength = 0;
    size_t index = 0;
    for (auto candidate = filter.findCandidate(text, 0); candidate.literals != 0;
         candidate = filter.findCandidate(text, index + 1)) {
        index = candidate.offset;
        for (quint64 mask = candidate.literals; mask != 0; mask &= mask - 1) {
            const Text credential = matcher.matchPattern(patterns[std::countr_zero(mask)], index);
            if (credential.empty() || credential == redactionMarker)
                continue;
            const auto start = size_t(credential.data() - text.data());
            redacted.append(text, copiedLength, start - copiedLength).append(redactionMarker);
            redacted.append(size_t(std::ranges::count(credential, '\n')), '\n'); // Preserves line numbers.
            copiedLength = start + credential.size();
            index = copiedLength - 1;
            break;
        }
    }
    if (copiedLength == 0)
        return std::nullopt;
    redacted.append(text, copiedLength);
    return redacted;
}

std::optional<std::string> redactPropertyValue(Text name, Text value)
{
    // The name is classified by the rules for running text, as the left side of an assignment.
    std::string assignment(name.substr(name.size() - std::min(name.size(), maxNameLength)));
    const size_t valueStart = assignment.append("=\"").size();
    if (const auto redacted = redactCredentials(assignment.append(value.substr(0, 64)));
        redacted && Text(*redacted).substr(std::min(valueStart, redacted->size())) == redactionMarker)
        return std::string(redactionMarker);
    if (endsWithIgnoringCase(name, "authorization") || endsWithIgnoringCase(name, "cookie"))
        return isPlaceholder(value) ? std::nullopt : std::optional(std::string(redactionMarker));
    return redactCredentials(value);
}

} // namespace assay
