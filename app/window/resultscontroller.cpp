#include "resultscontroller.h"

#include "model/presentation/attribution/owners.h"
#include "model/presentation/diagnostictext.h"
#include "model/presentation/history/knownissuematching.h"
#include "model/presentation/history/knownissuestore.h"
#include "model/query/query.h"
#include "views/widgets/common/checkoutindex.h"

#include <utility>

namespace assay {

ResultsController::ResultsController(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    m_indexTimer.setSingleShot(true);
    m_indexTimer.callOnTimeout(this, &ResultsController::buildNameIndex);
    connect(&m_session, &Session::changed, this, &ResultsController::startTriage);
    connect(&m_session, &Session::loadingChanged, this, [this](bool loading) {
        if (loading) {
            m_isPartial = true;
            emit changed();
        } else {
            startTriage();
        }
    });
    connect(&workspace.noteStore(), &NoteStore::changed, this, &ResultsController::startTriage);
    connect(&workspace.knownIssueStore(), &KnownIssueStore::changed, this, &ResultsController::startTriage);
    connect(&CheckoutIndex::getInstance(workspace), &CheckoutIndex::changed, this, [this] {
        if (m_session.analysis())
            startTriage();
    });
    connect(&workspace, &Workspace::currentChanged, this, [this] { m_selection.setUserSelected(true); });
}

void ResultsController::open(const LoadOptions &options)
{
    m_selection = {};
    m_session.setOptions(options);
}

void ResultsController::editRuns(const std::function<void(RunEdits &)> &edit)
{
    LoadOptions options = m_session.options();
    edit(options.edits);
    m_session.setOptions(options);
}

void ResultsController::setSharesNotes(bool sharesNotes)
{
    if (std::exchange(m_sharesNotes, sharesNotes) != sharesNotes && m_analysis)
        startTriage();
}

Focus ResultsController::focus() const
{
    Focus focus = m_selection.focus();
    focus.test =
        m_workspace.triage() ? makeBookmark(m_workspace.triage()->snapshot(), m_workspace.currentRecord()) : Bookmark();
    return focus;
}

Focus ResultsController::createFocusForRun(RunId run) const
{
    const Triage &triage = *m_workspace.triage();
    Focus newFocus = focus();
    if (run != triage.run) {
        newFocus.run = run == triage.snapshot().newestRun() ? QString() : triage.snapshot().runs[run].key;
        newFocus.baseline.reset();
    }
    return newFocus;
}

void ResultsController::setFocus(const Focus &focus, std::function<void()> onApplied)
{
    const bool isSameRun = focus.run == m_selection.focus().run && focus.baseline == m_selection.focus().baseline;
    if (const TriagePtr &triage = m_workspace.triage(); triage && isSameRun && !m_job.isBusy()) {
        if (focus.test != this->focus().test)
            m_workspace.setCurrentRecord(findBookmark(triage->snapshot(), triage->run, focus.test));
        if (onApplied)
            onApplied();
        return;
    }
    m_selection.request(focus);
    m_onApplied = std::move(onApplied);
    startTriage();
}

void ResultsController::startTriage()
{
    const AnalysisPtr analysis = m_session.analysis();
    const bool isPartial = m_session.isLoading();
    if (!analysis) {
        m_job.cancel();
        return applyTriage(nullptr, {}, isPartial);
    }
    const Snapshot &snapshot = *analysis->snapshot;
    RunId run = findRun(snapshot, m_selection.focus().run);
    run = run == RunId::None || m_selection.focus().run.isEmpty() ? snapshot.newestRun() : run;
    RunId baseline = findRun(snapshot, m_selection.focus().baseline.value_or(QString()));
    if (m_selection.focus().baseline == QString())
        baseline = RunId::None;
    else if (!m_selection.focus().baseline || baseline == RunId::None || baseline == run)
        baseline = analysis->lineage.getBaseline(run);

    const KnownIssueFile &knownIssues = m_workspace.knownIssueStore().file();
    if (!knownIssues.errors.empty())
        emit m_workspace.messageRequested(formatDiagnostic(knownIssues.errors.front()));
    const FailureAnnotations annotations{knownIssues.issues, m_workspace.noteStore().notes(), m_sharesNotes};
    m_job.start(
        [analysis, run, baseline, annotations,
         checkout = CheckoutIndex::getInstance(m_workspace).checkout()](Task &task) {
            const TriagePtr triage = attachCheckout(
                applyAnnotations(makeTriage(analysis, run, baseline, task), annotations, task), checkout, task);
            return std::pair(triage, triage ? computeRunStatistics(*triage) : RunStatistics());
        },
        [this, isPartial](const auto &result) { applyTriage(result.first, result.second, isPartial); });
}

void ResultsController::applyTriage(const TriagePtr &triage, const RunStatistics &statistics, bool isPartial)
{
    const bool hasRun = triage && triage->run != RunId::None;
    const RecordId current = m_selection.resolveRecord(m_workspace.triage().get(), m_workspace.currentRecord(),
                                                       m_isPartial, hasRun ? triage.get() : nullptr);
    const bool isUserSelected = m_selection.isUserSelected();
    releaseInBackground(std::exchange(m_analysis, triage ? triage->analysis : nullptr));
    m_statistics = statistics;
    m_isPartial = isPartial;
    m_workspace.setTriage(hasRun ? triage : nullptr, current);
    m_selection.setUserSelected(isUserSelected); // The resulting currentChanged() is not a selection by the user.
    emit changed();
    if (const auto onApplied = std::exchange(m_onApplied, nullptr); onApplied && hasRun)
        onApplied();
    // Delay indexing so that it does not compete for CPU with the list updates just started.
    m_indexTimer.start(200);
}

void ResultsController::buildNameIndex()
{
    if (!m_workspace.triage() || isLoading())
        return;
    const auto buildIndex = [triage = m_workspace.triage()](Task &task) {
        Query::buildNameIndex(*triage, task);
        return true;
    };
    m_indexJob.start(buildIndex, [](bool) {});
}

} // namespace assay
