#pragma once

#include "model/core/latesttaskrunner.h"
#include "testview.h"
#include "views/widgets/common/workspace.h"

namespace assay {

class EmptyState;

/// A list of the workspace's tests. It updates in the background and only while visible, and preserves the view state.
class ListPane : public QWidget {
    Q_OBJECT

public:
    ListPane(ListKind kind, Workspace &workspace, QWidget *parent = nullptr);

    TestView &view() { return *m_view; }
    const ListRequest &request() const { return m_request; }
    void setFilter(const ListFilter &filter);
    void setGroupBy(GroupBy groupBy);
    void setOrder(SortOrder order);

    void setAllExpanded(bool expanded);

    /// Returns true until the rows fully reflect the latest request.
    bool isBusy() const { return m_isStale || m_job.isBusy(); }

    /// Runs `action` once the rows are up to date. A later call replaces a pending `action`.
    void runWhenUpdated(std::function<void()> action);

    /// Selects the first row without recording it as a user selection.
    void selectFirstRow();

    /// These functions return false if the list has no matching row.
    bool revealRecord(RecordId record);
    bool revealRecordWithGroup(RecordId record);
    bool stepToFailure(int direction);

    /// Returns an empty vector while the rows belong to a stale snapshot.
    std::vector<RecordId> selectedRecords() const;

signals:
    /// Emitted when the rows or isBusy() change.
    void listingChanged();

    /// Emitted when the pane, not the user, has set the workspace's current test.
    void firstRowSelected();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void updateListing();
    void applyListing(const ListingPtr &listing, bool isFinal);
    void syncSelection(bool fallBackToFirst);
    void selectPosition(size_t position);
    RecordId mapToWorkspace(RecordId record) const;
    bool isSnapshotCurrent() const;

    Workspace &m_workspace;
    TestView *m_view;
    EmptyState *m_empty;
    ListRequest m_request;
    std::function<void()> m_pendingAction;
    bool m_isStale = true;
    /// True while the selection is being set from the workspace, to suppress the reverse update.
    bool m_isSyncingSelection = false;
    bool m_shouldSelectListedTest = false;
    SortCache m_orderings; ///< Accessed only from the worker thread of `m_job`.
    LatestTaskRunner m_job;
};

} // namespace assay
