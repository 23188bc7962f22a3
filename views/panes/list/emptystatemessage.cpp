#include "emptystatemessage.h"

#include "model/presentation/diagnostictext.h"
#include "model/presentation/statustext.h"

#include <QCoreApplication>

namespace assay {
namespace {

class EmptyList {
    Q_DECLARE_TR_FUNCTIONS(EmptyList)

public:
    static EmptyStateMessage getNoMatchesMessage(const Listing &listing, bool isFinal)
    {
        if (const QString error = formatOptionalDiagnostic(listing.query.error()); !error.isEmpty())
            return {tr("The search is not complete"), error};
        if (!isFinal)
            return {tr("No name matches"), tr("Searching messages, traces and logs…")};
        return {tr("Nothing matches"), tr("Press Esc to clear the search and the filters.")};
    }

    static EmptyStateMessage getNoItemsMessage(const Listing &listing)
    {
        const Triage &triage = listing.triage();
        const bool dependsOnMissingTests =
            listing.request.kind == ListKind::Causes ||
            (listing.request.kind == ListKind::Changes && triage.baseline != RunId::None);
        if (const RunVerdict &verdict = triage.verdicts[triage.run]; dependsOnMissingTests && !verdict.isComplete())
            return {tr("This run is incomplete"), describeIncompleteness(verdict).join(u" · ")};
        switch (listing.request.kind) {
        case ListKind::Tests: return {tr("No tests"), tr("This run's files hold no test results.")};
        case ListKind::Causes: return {tr("No failures"), tr("Failed tests are grouped here by their root cause.")};
        case ListKind::Flaky:
            return {tr("No flaky tests"), tr("A test is listed here if it passed on a retry, or keeps changing its "
                                             "outcome. Open more runs to find more.")};
        case ListKind::Changes: break;
        }
        if (listing.triage().baseline == RunId::None)
            return {tr("No baseline"), tr("Drop an earlier run on the window to see what is new, fixed or slower.")};
        return {tr("No changes"), tr("Nothing newly fails, and nothing was fixed, added, removed or slowed down.")};
    }
};

} // namespace

EmptyStateMessage getEmptyListMessage(const Listing &listing, bool isFinal)
{
    return listing.unfilteredCount > 0 ? EmptyList::getNoMatchesMessage(listing, isFinal)
                                       : EmptyList::getNoItemsMessage(listing);
}

} // namespace assay
