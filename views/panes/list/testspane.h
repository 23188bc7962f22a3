#pragma once

#include "listpane.h"
#include "model/presentation/items/runstatistics.h"

class QMenu;

namespace assay {

class OutcomeFilterButton;

/// The Tests view: the list with outcome filters, grouping, sorting and column selection.
class TestsPane : public QWidget {
    Q_OBJECT

public:
    explicit TestsPane(Workspace &workspace, QWidget *parent = nullptr);

    ListPane &listPane() { return *m_list; }
    QMenu *groupMenu() const { return m_groupMenu; }
    QMenu *sortMenu() const { return m_sortMenu; }
    QMenu *columnMenu() const { return m_columnMenu; }

    void setCounts(const Totals &totals, const RunStatistics &statistics);
    OutcomeFilters outcomeFilters() const;
    void setOutcomeFilters(OutcomeFilters outcomeFilters);

    /// Returns the grouping and the visible columns, for storage in the settings.
    QVariantMap saveState() const;
    void restoreState(const QVariantMap &state);

signals:
    void outcomeFiltersChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitButtonLabels();
    void createGroupMenu();
    void createColumnMenus();
    void updateVisibleColumns();

    ListPane *m_list;
    QList<OutcomeFilterButton *> m_buttons;
    QMenu *m_groupMenu;
    QMenu *m_sortMenu;
    QMenu *m_columnMenu;
};

} // namespace assay
