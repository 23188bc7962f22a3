#include "listfilter.h"

#include "bookmark.h"

#include <QCoreApplication>

#include <algorithm>

namespace assay {
namespace {

bool matchesOutcomeFilters(const Triage &triage, RecordId record, OutcomeFilters outcomes)
{
    const Outcome outcome = triage.snapshot().records[record].outcome;
    return outcomes.testFlag(isFailure(outcome) ? OutcomeFilter::Failed
                             : isSkip(outcome)  ? OutcomeFilter::Skipped
                                                : OutcomeFilter::Passed) ||
           (outcomes.testFlag(OutcomeFilter::Flaky) && triage.isFlaky(record)) ||
           (outcomes.testFlag(OutcomeFilter::New) && isFailure(outcome) && triage.isNewFailure(record));
}

void retainRecords(std::vector<RecordId> &records, std::span<const RecordId> allowed, const Snapshot &snapshot)
{
    std::vector<bool> isAllowed(snapshot.records.size());
    for (const RecordId record : allowed) {
        if (record != RecordId::None)
            isAllowed[size_t(record)] = true;
    }
    std::erase_if(records, [&](RecordId record) { return !isAllowed[size_t(record)]; });
}

} // namespace

QString describeFilter(const ListFilter &filter)
{
    const std::initializer_list<std::pair<OutcomeFilter, QString>> outcomeLabels = {
        {OutcomeFilter::Failed, QCoreApplication::translate("Filter", "failed")},
        {OutcomeFilter::New, QCoreApplication::translate("Filter", "new")},
        {OutcomeFilter::Flaky, QCoreApplication::translate("Filter", "flaky")},
        {OutcomeFilter::Skipped, QCoreApplication::translate("Filter", "skipped")},
        {OutcomeFilter::Passed, QCoreApplication::translate("Filter", "passed")}};
    QStringList activeLabels;
    for (const auto &[outcomeFilter, label] : outcomeLabels) {
        if (filter.outcomes.testFlag(outcomeFilter))
            activeLabels << label;
    }
    QStringList parts = {activeLabels.join(u" + "), formatScope(filter.scope),
                         filter.subset ? filter.subset->caption : QString(),
                         filter.hideKnown ? QCoreApplication::translate("Filter", "known failures hidden") : QString(),
                         filter.query.trimmed()};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

std::vector<RecordId> applyFilter(const Triage &triage, std::span<const RecordId> records, const ListFilter &filter,
                                  const Query &query, const Notes &notes, Query::Depth depth,
                                  const std::stop_token &stopToken)
{
    const Snapshot &snapshot = triage.snapshot();
    std::vector<RecordId> retained(records.begin(), records.end());
    retainRecordsInScope(retained, snapshot, filter.scope);
    if (const auto &subset = filter.subset; subset && subset->snapshot.get() == &snapshot)
        retainRecords(retained, subset->records, snapshot);
    else if (subset)
        retainRecords(retained, mapRecordsToRun(*subset->snapshot, subset->records, snapshot, triage.run), snapshot);
    if (filter.outcomes)
        std::erase_if(retained,
                      [&](RecordId record) { return !matchesOutcomeFilters(triage, record, filter.outcomes); });
    if (filter.hideKnown && (!notes.isEmpty() || triage.knownFailures)) {
        std::erase_if(retained, [&](RecordId record) {
            return isFailure(snapshot.records[record].outcome) &&
                   (triage.findKnownIssue(record) || findNote(notes, triage, record));
        });
    }
    if (!query.isEmpty() && !retained.empty()) {
        const auto [first, last] = std::ranges::minmax(retained);
        retainRecords(retained,
                      query.findMatchingRecords(triage, {first, RecordId(quint32(last) + 1)}, depth, stopToken)
                          .value_or(std::vector<RecordId>()),
                      snapshot);
    }
    return retained;
}

} // namespace assay
