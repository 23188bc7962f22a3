#include "classification.h"

#include "analysis.h"
#include "model/core/redactionmarker.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>
#include <unordered_map>

namespace assay {

namespace {

/// Attempts have no cause, so they are compared by type and by the first line of the message without its numbers.
std::string computeAttemptSignature(Text type, Text message)
{
    std::string signature(type);
    bool isInNumber = false;
    for (const char character : truncateUtf8(getFirstLine(message), 500)) {
        const bool isDigit = character >= '0' && character <= '9';
        isInNumber = isDigit || (isInNumber && character != ' ');
        if (!isInNumber)
            signature += character;
    }
    return signature;
}

/// `history add` redacts credentials, which can assign a stored failure a different cause than its unredacted
/// repetition.
bool isRedactedFailure(const Snapshot &snapshot, RecordId record)
{
    return snapshot.runs[snapshot.getRunId(record)].isStored() &&
           snapshot.detail(record).message.contains(redactionMarker);
}

/// True if `detail` has the type of `redacted`, and in order the parts of its message that are not redacted.
bool matchesRedactedFailure(const TestDetail &redacted, const TestDetail &detail)
{
    size_t offset = 0;
    for (const auto part : std::views::split(redacted.message, redactionMarker)) {
        offset = detail.message.find(Text(part), offset);
        if (offset == Text::npos)
            return false;
        offset += part.size();
    }
    return redacted.type == detail.type;
}

/// The failures of one flaky series in a run and its history.
struct FailureHistory {
    std::map<CauseId, int> countByCause;
    std::vector<RecordId> redactedFailures;
    std::set<std::string> attemptSignatures; ///< Signatures of the failed attempts of records that then passed.
};

FailureHistory collectFailureHistory(const Analysis &analysis, SeriesId series, RunId run, RunId baseline)
{
    const Snapshot &snapshot = *analysis.snapshot;
    FailureHistory history;
    for (RecordId id = snapshot.series[series].last; id != RecordId::None; id = snapshot.records[id].previous) {
        const RunId other = snapshot.getRunId(id);
        if (!analysis.lineage.isAncestor(other, run) && !analysis.lineage.isAncestor(other, baseline))
            continue;
        if (const CauseId cause = analysis.causes.byRecord[id]; cause != CauseId::None) {
            ++history.countByCause[cause];
            if (other != run && isRedactedFailure(snapshot, id))
                history.redactedFailures.push_back(id);
            continue;
        }
        for (const Attempt &attempt : snapshot.detail(id).attempts) {
            if (isFailure(attempt.outcome))
                history.attemptSignatures.insert(computeAttemptSignature(attempt.type, attempt.message));
        }
    }
    return history;
}

} // namespace

IdVector<SeriesId, RecordId> indexLastRecords(const Snapshot &snapshot, RunId run)
{
    IdVector<SeriesId, RecordId> last(snapshot.series.size(), RecordId::None);
    for (const RecordId record : run == RunId::None ? IdRange<RecordId>() : snapshot.runs[run].records)
        last[snapshot.records[record].series] = record;
    return last;
}

bool hasSameCause(const Analysis &analysis, RecordId earlier, RecordId record)
{
    const Snapshot &snapshot = *analysis.snapshot;
    if (earlier == RecordId::None || analysis.causes.byRecord[earlier] == CauseId::None)
        return false;
    return analysis.causes.byRecord[earlier] == analysis.causes.byRecord[record] ||
           (isRedactedFailure(snapshot, earlier) &&
            matchesRedactedFailure(snapshot.detail(earlier), snapshot.detail(record)));
}

Text getClassificationKey(Classification classification)
{
    static constexpr std::array<Text, 3> keys{"new", "preexisting", "flaky"};
    return keys[size_t(classification)];
}

void ClassificationCounts::add(Classification classification)
{
    ++(classification == Classification::New     ? newCount
       : classification == Classification::Flaky ? flakyCount
                                                 : preexistingCount);
}

ClassifiedFailures::ClassifiedFailures(const Analysis &analysis, RunId run, RunId baseline)
{
    const Snapshot &snapshot = *analysis.snapshot;
    if (snapshot.runs[run].totals.failed == 0)
        return;
    const IdRange<RecordId> records = snapshot.runs[run].records;
    m_firstRecord = records.first;
    m_byRecord.resize(records.size());
    const IdVector<SeriesId, RecordId> baselineRecords = indexLastRecords(snapshot, baseline);
    std::unordered_map<SeriesId, FailureHistory> histories;
    const auto hasFailedBefore = [&](RecordId record, SeriesId series, CauseId cause) {
        const auto [entry, isNew] = histories.try_emplace(series);
        if (isNew)
            entry->second = collectFailureHistory(analysis, series, run, baseline);
        const TestDetail &detail = snapshot.detail(record);
        // The count includes `record` itself.
        return entry->second.countByCause[cause] > 1 ||
               std::ranges::any_of(entry->second.redactedFailures,
                                   [&](RecordId earlier) { return hasSameCause(analysis, earlier, record); }) ||
               entry->second.attemptSignatures.contains(computeAttemptSignature(detail.type, detail.message));
    };
    for (const RecordId record : snapshot.getFailedRecords(run)) {
        const CauseId cause = analysis.causes.byRecord[record];
        if (cause == CauseId::None)
            continue;
        const SeriesId series = snapshot.records[record].series;
        const Classification classification =
            analysis.flaky.isFlaky(series) && hasFailedBefore(record, series, cause) ? Classification::Flaky
            : hasSameCause(analysis, baselineRecords[series], record)                ? Classification::Preexisting
                                                                                     : Classification::New;
        m_byRecord[size_t(record) - size_t(m_firstRecord)] = classification;
        m_counts.add(classification);
    }
}

} // namespace assay
