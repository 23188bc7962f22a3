#pragma once

#include <QStringList>

#include <vector>

namespace assay {

/// Evidence that two symptoms have the same cause. Each enumerator documents its arguments.
enum class EvidenceKind : quint8 {
    QuotedMessage,      ///< An assertion quotes the other failure's exception. Argument: its type or first words.
    MentionedType,      ///< The exception type.
    SharedWords,        ///< Arguments: the rarest words that the messages share.
    SameOpening,        ///< Argument: the first words of the message.
    SameAssertion,      ///< The same kind of check failed. No arguments.
    SameOrigin,         ///< Argument: the function or file.
    SharedFrames,       ///< Arguments: the functions or files.
    SameTarget,         ///< Argument: the locator, mock function or step.
    SameDifferenceType, ///< Argument: "whitespace", "case" or "order".
    SameAddedText,      ///< Argument: a token that both actual values have in excess of the expected ones.
    SimilarTerms,       ///< The test names, messages and frames have many words in common. No arguments.
    SameTestFile,       ///< Argument: the file or class.
    SimilarTestNames,   ///< Arguments: the rarest shared words.
    FailingTerm,        ///< Argument: a word whose tests fail far more often than the others.
    SameTest,           ///< The same test on another variant. No arguments.
    SameOnset,          ///< Both symptoms began in the same run. No arguments.
    MergedByUser,       ///< The user merged the symptoms. No arguments.
    SplitByUser,        ///< The user split off the symptom. No arguments.
};

/// A code with arguments; model/presentation formats it.
struct Evidence {
    EvidenceKind kind = EvidenceKind::SharedWords;
    std::vector<quint64> features; ///< The grouping::FeatureIds from which `arguments` are derived.
    QStringList arguments;
};

} // namespace assay
