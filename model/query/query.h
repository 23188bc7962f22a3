#pragma once

#include "model/analysis/triage.h"
#include "model/core/cancellation.h"

#include <optional>

namespace assay {

/// A parsed query from the search box or --filter. Cheap to copy and thread-safe.
class Query {
public:
    /// Names searches only test names, which is fast. FullText also searches messages, traces and logs.
    enum class Depth { Names, FullText };

    /// The location of a query term in a record's message, trace or log.
    struct Match {
        enum class Field { Message, StackTrace, Log };
        Field field = Field::Message;
        QString excerpt; ///< A short single-line excerpt around the match.
        qsizetype start = 0;
        qsizetype length = 0;
    };

    explicit Query(const QString &text = {});

    bool isEmpty() const;

    /// The parse error, such as an invalid regular expression; nullopt if the query is valid. Invalid terms are
    /// ignored. After findMatchingRecords(), also reports an expression that exceeded the backtracking limit.
    std::optional<Diagnostic> error() const;

    /// True if Depth::FullText can give a different result than Depth::Names.
    bool searchesText() const;

    /// Builds the name index for the run of `triage`, which findMatchingRecords() would otherwise build on the first
    /// keystroke. Call it on a worker thread when a run is displayed.
    static void buildNameIndex(const Triage &triage, const std::stop_token &stopToken);

    /// Returns the matching records in `range`, ascending.
    Cancellable<std::vector<RecordId>> findMatchingRecords(const Triage &triage, IdRange<RecordId> range, Depth depth,
                                                           const std::stop_token &stopToken) const;

    /// Returns the match in the message, trace or log of a `record` whose name does not match. Searches a bounded
    /// amount of text, so it is safe to call while painting.
    std::optional<Match> explainMatch(const Snapshot &snapshot, RecordId record) const;

private:
    struct Terms;
    std::shared_ptr<const Terms> m_terms;
};

} // namespace assay
