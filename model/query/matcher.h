#pragma once

#include "model/analysis/search/nameindex.h"
#include "term.h"

namespace assay::search {

/// Evaluates one term against the records of one search. Thread-safe.
class Matcher {
public:
    /// If `searchesText` is false, messages, traces and logs are treated as empty.
    Matcher(const Triage &triage, const Term &term, bool searchesText, const std::stop_token &stopToken);

    /// Removes the non-matching elements from `records`, which must all belong to one block of `names`.
    void filterRecords(std::vector<RecordId> &records, NameIndex &names) const;

private:
    bool matches(RecordId record) const;
    bool hasValue(RecordId record, Field field) const;
    bool hasText(RecordId record) const;
    bool isInSuiteLog(RecordId record) const;

    const Triage &m_triage;
    const Snapshot &m_snapshot;
    const Term &m_term;
    std::stop_token m_stopToken;
    bool m_searchesText;
    /// The match result per suite, variant or cause, for a term on one of those fields.
    std::vector<char> m_cachedMatches;
    std::vector<std::vector<char>> m_suiteLogMatches; ///< The match result per file and suite, for a log term.
};

} // namespace assay::search
