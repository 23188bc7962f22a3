#pragma once

#include "model/core/hashing.h"
#include "tokens.h"

#include <span>

namespace assay::grouping {

/// A message without its variable parts. Does not reference the message text.
struct MessageTemplate {
    struct Part {
        Hash hash = 0;
        TokenKind kind = TokenKind::Word;
    };

    Hash fullHash = 0;
    Hash coreHash = 0;
    std::vector<Part> core; ///< The last clauses, which state the cause. Earlier clauses may come from a wrapper.
    /// The hash of `core` with one gap per run of value-like parts; 0 if fewer than two words remain.
    Hash skeleton = 0;
    Hash firstClause = 0; ///< 0 if the message has only one clause.
    int clauseCount = 1;
    bool hasPrefix = false;         ///< True if tokens precede `core`.
    std::vector<Hash> suffixHashes; ///< The `fullHash` of each suffix that omits leading clauses, shortest first.
    bool isGeneric = false;         ///< True if any code can fail with this message, e.g. a null reference.
    bool isSpecific = false; ///< True if the message identifies one fault, regardless of the code that encounters it.
};

/// Covers every input of makeMessageTemplate(), so messages with equal hashes produce equal templates.
Hash hashTokens(std::span<const Token> tokens);
size_t countWords(std::span<const Token> tokens);

/// Returns the trailing tokens that form the core of a message.
std::span<const Token> findCoreTokens(std::span<const Token> tokens);

MessageTemplate makeMessageTemplate(std::span<const Token> tokens);

} // namespace assay::grouping
