#pragma once

#include "model/core/text.h"

#include <vector>

namespace assay::grouping {

enum class TokenKind : quint8 {
    Word,
    Quoted,             ///< Plain words in quotes.
    Name,               ///< An identifier, host name or file name.
    SignificantLiteral, ///< A status code or source file name. Different values always imply different causes.
    Masked,             ///< A number, ID, address, time or similar value that varies within a cause.
};

/// A token of a failure message.
struct Token {
    Text text;       ///< The original text.
    Text normalized; ///< The substring that identifies the cause; empty for a masked token.
    TokenKind kind = TokenKind::Word;
    bool isCall = false;     ///< True if a parenthesis follows, so the token is a function name.
    bool endsClause = false; ///< True if a colon follows, which separates a wrapper's message from its cause's.
    /// True if a dash, bracket or period follows, which some wrappers use instead of a colon.
    bool endsPhrase = false;
};

/// Returns the first tokens of `message`, as views into it. Consecutive masked tokens are merged.
std::vector<Token> tokenizeMessage(Text message);

} // namespace assay::grouping
