#include "fuzzing.h"
#include "model/query/completion.h"
#include "model/query/query.h"
#include "tests/support/results.h"

#include <algorithm>

using namespace assay;
using namespace assay::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const TriagePtr triage = testing::loadTestTriage(testing::getFixturePath("readers"));
    const Snapshot &snapshot = triage->snapshot();
    const QString text = decodeInput(data, size);
    const Query query(text);
    const Task task;
    const std::vector<RecordId> found =
        query.findMatchingRecords(*triage, snapshot.records.ids(), Query::Depth::FullText, task).value();
    checkInvariant(std::ranges::is_sorted(found), "matches are sorted ascending");
    for (const RecordId record : found)
        query.explainMatch(snapshot, record);
    checkInvariant(findCompletions(*triage, text, task).has_value(), "completion is not cancelled");
    return 0;
}
