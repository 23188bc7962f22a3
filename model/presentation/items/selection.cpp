#include "selection.h"

#include <utility>

namespace assay {
namespace {

RecordId mapRecordToTriage(const Triage &from, RecordId record, const Triage &to)
{
    const RunId oldRun = from.snapshot().getRunId(record);
    const RunId run = oldRun == from.run ? to.run : findRun(to.snapshot(), from.snapshot().runs[oldRun].key);
    return findBookmark(to.snapshot(), run, makeBookmark(from.snapshot(), record));
}

} // namespace

void Selection::request(const Focus &focus)
{
    m_focus = focus;
    m_isRequested = true;
}

RecordId Selection::resolveRecord(const Triage *oldTriage, RecordId oldRecord, bool wasPartial, const Triage *triage)
{
    const bool isRequested = std::exchange(m_isRequested, false);
    const bool wasUserSelected = m_isUserSelected && !isRequested;
    if (wasUserSelected)
        m_focus.test = oldTriage ? makeBookmark(oldTriage->snapshot(), oldRecord) : Bookmark();
    const bool hasOldRecord = !isRequested && oldTriage && oldRecord != RecordId::None;

    RecordId record = RecordId::None;
    if (triage && hasOldRecord && wasUserSelected)
        record = mapRecordToTriage(*oldTriage, oldRecord, *triage);
    if (triage && record == RecordId::None)
        record = findBookmark(triage->snapshot(), triage->run, m_focus.test);
    m_isUserSelected = record != RecordId::None;
    if (m_isUserSelected || isRequested)
        m_focus.test = {};
    if (m_isUserSelected || wasUserSelected || wasPartial || !triage || !hasOldRecord)
        return record;

    // An automatically selected test remains selected, unless it passes and there is a failure to select instead.
    record = mapRecordToTriage(*oldTriage, oldRecord, *triage);
    const bool prefersFirstFailure = record != RecordId::None && triage->getCause(record) == CauseId::None &&
                                     triage->snapshot().runs[triage->run].totals.failed > 0;
    return prefersFirstFailure ? RecordId::None : record;
}

} // namespace assay
