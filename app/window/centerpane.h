#pragma once

#include "views/panes/list/testspane.h"

class QStackedWidget;
class QTabBar;

namespace assay {

class FilterBar;
class VerdictBar;

enum class View { Tests, Causes, Flaky, Changes, Matrix, Timing, Coverage };
constexpr int viewCount = int(View::Coverage) + 1;

/// The window's center pane: the verdict bar, a tab for each view, and the filter shared by all lists.
class CenterPane : public QWidget {
    Q_OBJECT

public:
    explicit CenterPane(Workspace &workspace, QWidget *parent = nullptr);

    static QString getViewTitle(View view);
    View view() const { return m_view; }
    void setView(View view);

    TestsPane &testsPane() { return *m_tests; }

    /// Returns the checkable action that switches all lists to single-line rows.
    QAction *compactAction() const { return m_compactAction; }

    /// Returns null if the current view is not a list.
    ListPane *currentList() const;

    const ListFilter &filter() const { return m_filter; }
    void setFilter(const ListFilter &filter);

    /// Updates the verdict bar and the tab counts. Call it whenever the workspace's results change.
    void updateSummary(const RunStatistics &statistics, bool isLoading);

signals:
    /// Emitted when the user selects a tab, before its view is shown.
    void viewRequested(assay::View view);
    void viewChanged(assay::View view);
    void filterChanged();
    void firstRowSelected();
    void listMenuRequested(const QPoint &globalPosition);

private:
    QWidget *createPage(View view);
    ListPane *registerList(ListPane *list, View view);
    void updateFilterBar();
    void updateTabVisibility();

    Workspace &m_workspace;
    VerdictBar *m_verdict;
    QTabBar *m_tabs;
    QStackedWidget *m_stack;
    FilterBar *m_filterBar;
    TestsPane *m_tests;
    QAction *m_compactAction;
    std::array<QWidget *, viewCount> m_pages{}; ///< Pages are created lazily to reduce startup time.
    std::array<ListPane *, viewCount> m_lists{};
    ListFilter m_filter;
    View m_view = View::Tests;
};

} // namespace assay
