#include "term.h"

#include <algorithm>
#include <array>

namespace assay::search {

namespace {

template <Outcome outcome>
bool hasOutcome(const Triage &triage, RecordId record)
{
    return triage.snapshot().test(record).outcome == outcome;
}

template <std::vector<RecordId> Changes::*list>
bool isInChangeList(const Triage &triage, RecordId record)
{
    return std::ranges::binary_search(triage.changes.*list, record);
}

template <auto member>
bool hasDetail(const Triage &triage, RecordId record)
{
    return !(triage.snapshot().detail(record).*member).empty();
}

bool hasOwner(const Triage &triage, RecordId record)
{
    return !triage.getOwner(record).empty();
}

bool isFailedRecord(const Triage &triage, RecordId record)
{
    return isFailure(triage.snapshot().test(record).outcome);
}

bool isSkippedRecord(const Triage &triage, RecordId record)
{
    return isSkip(triage.snapshot().test(record).outcome);
}

template <Classification classification>
bool hasClassification(const Triage &triage, RecordId record)
{
    return triage.failures.find(record) == classification;
}

bool isKnownFailure(const Triage &triage, RecordId record)
{
    return triage.findKnownIssue(record) != nullptr;
}

bool hasOwnLog(const Triage &triage, RecordId record)
{
    const TestDetail &detail = triage.snapshot().detail(record);
    return !detail.standardOutput.empty() || !detail.standardError.empty();
}

} // namespace

std::span<const Condition> getConditions()
{
    static constexpr std::array all{
        Condition{Field::Is, u"failed", isFailedRecord},
        Condition{Field::Is, u"new", [](const Triage &triage, RecordId record) { return triage.isNewFailure(record); }},
        Condition{Field::Is, u"flaky", [](const Triage &triage, RecordId record) { return triage.isFlaky(record); }},
        Condition{Field::Is, u"preexisting", hasClassification<Classification::Preexisting>},
        Condition{Field::Is, u"intermittent", hasClassification<Classification::Flaky>},
        Condition{Field::Is, u"known", isKnownFailure},
        Condition{Field::Is, u"passed", hasOutcome<Outcome::Passed>},
        Condition{Field::Is, u"skipped", isSkippedRecord},
        Condition{Field::Is, u"error", hasOutcome<Outcome::Error>},
        Condition{Field::Is, u"timeout", hasOutcome<Outcome::Timeout>},
        Condition{Field::Is, u"cancelled", hasOutcome<Outcome::Cancelled>},
        Condition{Field::Is, u"inconclusive", hasOutcome<Outcome::Inconclusive>},
        Condition{Field::Is, u"retried", hasDetail<&TestDetail::attempts>},
        Condition{Field::Is, u"fixed", isInChangeList<&Changes::fixed>},
        Condition{Field::Is, u"still-failing", isInChangeList<&Changes::stillFailing>},
        Condition{Field::Is, u"added", isInChangeList<&Changes::added>},
        Condition{Field::Is, u"slower", isInChangeList<&Changes::slower>},
        Condition{Field::Has, u"log", hasOwnLog},
        Condition{Field::Has, u"trace", hasDetail<&TestDetail::stackTrace>},
        Condition{Field::Has, u"attachment", hasDetail<&TestDetail::attachments>},
        Condition{Field::Has, u"owner", hasOwner},
        Condition{Field::Has, u"tag", hasDetail<&TestDetail::tags>},
    };
    return all;
}

} // namespace assay::search
