#include "tokens.h"

#include "model/diagnosis/traces/syntax.h"

#include <bit>
#include <utility>

namespace assay::grouping {

namespace {

constexpr size_t maxTokens = 64;

/// If `text` starts with an opening quote, returns the matching closing quote and the opening quote's size in bytes.
std::optional<std::pair<Text, size_t>> readQuote(Text text)
{
    static constexpr std::pair<Text, Text> quotes[]{{"\"", "\""}, {"'", "'"}, {"`", "`"},   {"“", "”"},  {"‘", "’"},
                                                    {"„", "“"},   {"«", "»"}, {"「", "」"}, {"『", "』"}};
    if (scan::isWordCharacter(text.front()) && uchar(text.front()) < 0x80)
        return {};
    for (const auto &[open, close] : quotes) {
        if (text.front() == open.front() && text.starts_with(open))
            return std::pair(close, open.size());
    }
    return {};
}

bool isSeparator(char c)
{
    switch (c) {
    case ',':
    case ';':
    case '(':
    case ')':
    case '[':
    case ']':
    case '{':
    case '}':
    case '<':
    case '>':
    case '=':
    case '|':
    case '"': return true;
    default: return uchar(c) <= ' ';
    }
}

/// The character class for word segmentation. Chinese and Japanese have no spaces, so a script change is a word
/// boundary.
enum class Script : quint8 { Separator, Spaced, Han, Hiragana, Katakana };

/// Removes the first character from `text`.
Script takeCharacter(Text &text)
{
    const char first = text.front();
    if (uchar(first) < 0x80) {
        text.remove_prefix(1);
        return isSeparator(first) ? Script::Separator : Script::Spaced;
    }
    const Text bytes = text.substr(0, size_t(std::countl_one(uchar(first))));
    text.remove_prefix(bytes.size());
    const QChar character = toQString(bytes).append(u' ').front();
    switch (character.script()) {
    case QChar::Script_Han: return Script::Han;
    case QChar::Script_Hiragana: return Script::Hiragana;
    case QChar::Script_Katakana: return Script::Katakana;
    default: return character.isPunct() || character.isSpace() ? Script::Separator : Script::Spaced;
    }
}

/// Removes and returns the leading characters of `text` that have the same script. A separator is removed singly and
/// not returned.
Text takeSegment(Text &text)
{
    const Text start = text;
    const Script script = takeCharacter(text);
    if (script == Script::Separator)
        return {};
    if (script == Script::Spaced)
        // Fast path for the common case.
        scan::takeWhile(text, [](char c) { return scan::isLower(c) || scan::isDigit(c); });
    for (Text lookahead = text; !lookahead.empty() && takeCharacter(lookahead) == script;)
        text = lookahead;
    return scan::sliceBeforePart(start, text);
}

bool hasDigit(Text text)
{
    return std::ranges::any_of(text, scan::isDigit);
}

/// True for generated IDs without a digit: "SAZeDMvFiUrQot", "ORD-ANFWVX", "deadbeefcafe".
bool isGeneratedId(Text word)
{
    constexpr size_t minIdLength = 8;
    if (word.size() < minIdLength)
        return false;
    size_t caseChanges = 0;
    for (size_t position = 1; position < word.size(); ++position)
        caseChanges += scan::isUpper(word[position]) && scan::isLower(word[position - 1]);
    return (caseChanges >= 3 && caseChanges * 4 >= word.size() - 2) ||
           word.find_first_not_of("abcdef-") == Text::npos ||
           (word.contains("-") && std::ranges::all_of(word, [](char c) { return scan::isUpper(c) || c == '-'; }));
}

bool isCalendarWord(Text word)
{
    return word.size() == 3 && scan::isUpper(word.front()) &&
           scan::isOneOf(word, {"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
                                "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"});
}

bool isIdentifier(Text word)
{
    const auto isCamelCaseBoundary = [](char a, char b) { return scan::isLower(a) && scan::isUpper(b); };
    return word.find_first_of("._:") != Text::npos ||
           std::ranges::adjacent_find(word, isCamelCaseBoundary) != word.end();
}

/// True for identifiers that contain one digit, such as "S3_BUCKET" and "address_line2".
bool isNameWithDigit(Text word)
{
    const auto digit = std::ranges::find_if(word, scan::isDigit);
    return digit != word.begin() && word.contains("_") && std::ranges::count_if(word, scan::isDigit) == 1 &&
           scan::isLetter(*(digit - 1)) && (digit + 1 == word.end() || *(digit + 1) == '_');
}

Token makeNameOrMaskedToken(Text text, Text name)
{
    if (hasDigit(name) || !name.contains(".") || isGeneratedId(scan::sliceBefore(name, ".")))
        return {.text = text, .kind = TokenKind::Masked};
    return {text, name, TokenKind::Name};
}

Token classifyToken(Text text)
{
    if (std::ranges::all_of(text, scan::isLower) && !isGeneratedId(text))
        return {text, text, TokenKind::Word};
    if (text.contains("://"))
        return makeNameOrMaskedToken(text, scan::sliceBeforeAny(scan::sliceAfter(text, "://"), {"/", ":", "?"}));
    if (const std::optional<Frame> location = scan::readLocation(text)) {
        const Text name = scan::getFileName(location->file);
        if (scan::endsWithAny(name, {".c", ".cc", ".cpp", ".cxx", ".h", ".hpp", ".go", ".rs", ".py", ".rb", ".php",
                                     ".js", ".ts", ".java", ".kt", ".cs", ".swift", ".m"}))
            return {text, name, TokenKind::SignificantLiteral};
        return makeNameOrMaskedToken(text, name);
    }
    if (text.starts_with('/') || text.contains(":\\") || std::ranges::count(text, '/') > 1)
        return makeNameOrMaskedToken(text, scan::getFileName(text));
    if ((hasDigit(text) && !isNameWithDigit(text)) || text.contains("@") || isGeneratedId(text) || isCalendarWord(text))
        return {.text = text, .kind = TokenKind::Masked};
    return {text, text, isIdentifier(text) ? TokenKind::Name : TokenKind::Word};
}

/// True if `number` is an HTTP status or an exit code. These identify the error; other numbers are quantities or IDs.
bool isStatusCode(Text number, Text previous, Text rest)
{
    if (number.size() > 3 || !std::ranges::all_of(number, scan::isDigit))
        return false;
    if (scan::isOneOf(scan::convertToLowercase(previous), {"status", "code", "errno", "signal", "http"}))
        return true;
    scan::skipPrefix(rest, " ");
    const bool isQuantity = scan::startsWithAny(rest, {"ms", "s ", "sec", "milli", "bytes", "items", "rows", "of "}) ||
                            scan::isOneOf(previous, {"after", "within", "in", "line", "id", "of", "index", "length"});
    return !isQuantity && scan::isOneOf(number, {"400", "401", "403", "404", "405", "408", "409", "410", "413", "415",
                                                 "422", "429", "500", "501", "502", "503", "504"});
}

/// Consumes up to three quoted words as one token. A longer quotation is tokenized as a nested message.
std::optional<Token> takeQuotedToken(Text &rest, Text close, size_t openSize)
{
    constexpr size_t maxQuotedLength = 200;
    Text content = rest.substr(openSize, maxQuotedLength);
    const size_t end = close == "`" ? content.find_first_of("`'") : content.find(close);
    content = content.substr(0, end);
    if (end == Text::npos || std::ranges::count(content, ' ') > 2)
        return {};
    rest.remove_prefix(openSize + end + close.size());
    Token token = content.contains(" ") && !hasDigit(content) ? Token{content, content} : classifyToken(content);
    token.kind = token.kind == TokenKind::Word ? TokenKind::Quoted : token.kind;
    return token;
}

std::optional<Token> takeToken(Text &rest, Text previous)
{
    if (const auto quote = readQuote(rest)) {
        const std::optional<Token> quoted = takeQuotedToken(rest, quote->first, quote->second);
        if (!quoted)
            rest.remove_prefix(quote->second);
        return quoted;
    }
    // An HTML response body is a single masked token.
    if (scan::startsWithAny(rest, {"<html", "<!DOCTYPE", "<!doctype"}))
        return Token{.text = std::exchange(rest, {}), .kind = TokenKind::Masked};
    const Text segment = scan::skipPrefix(rest, ":") ? Text() : takeSegment(rest);
    Text text = segment;
    while (!text.empty() && !scan::isWordCharacter(text.back()) && Text(".:!?'`").contains(text.back()))
        text.remove_suffix(1);
    if (std::ranges::none_of(text, scan::isWordCharacter))
        return {};
    rest = scan::sliceAfterPart(scan::mergeSlices(segment, rest), text);
    Token token =
        isStatusCode(text, previous, rest) ? Token{text, text, TokenKind::SignificantLiteral} : classifyToken(text);
    token.isCall = rest.starts_with('(');
    return token;
}

/// True if `rest` starts with a separator between a wrapper's message and its cause's: a colon, the equals sign in Go's
/// "Parse() error = ", or the parenthesis in .NET's "One or more errors occurred. (".
bool startsWithClauseSeparator(Text rest, Text previous)
{
    return scan::startsWithAny(rest, {": ", "：", ". ("}) || (rest.starts_with(" = ") && previous.starts_with("err"));
}

void appendToken(std::vector<Token> &tokens, const Token &token)
{
    if (!tokens.empty()) {
        const Text both = scan::mergeSlices(tokens.back().text, token.text);
        const Text gap = scan::sliceBeforePart(scan::sliceAfterPart(both, tokens.back().text), token.text);
        tokens.back().endsPhrase = gap.size() > 1 && gap.find_first_of("-([.;,") != Text::npos;
    }
    tokens.push_back(token);
}

} // namespace

std::vector<Token> tokenizeMessage(Text message)
{
    std::vector<Token> tokens;
    tokens.reserve(16);
    while (!message.empty() && tokens.size() < maxTokens) {
        if (!tokens.empty() && startsWithClauseSeparator(message, tokens.back().text))
            tokens.back().endsClause = true;
        if (scan::skipPrefix(message, " "))
            continue;
        const std::optional<Token> token = takeToken(message, tokens.empty() ? Text() : tokens.back().text);
        if (!token)
            continue;
        if (token->kind == TokenKind::Masked && !tokens.empty() && tokens.back().kind == TokenKind::Masked &&
            !tokens.back().endsClause)
            tokens.back().text = scan::mergeSlices(tokens.back().text, token->text);
        else
            appendToken(tokens, *token);
    }
    return tokens;
}

} // namespace assay::grouping
