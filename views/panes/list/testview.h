#pragma once

#include "testdelegate.h"

#include <QTableView>
#include <QTimer>

namespace assay {

/// A table of tests with collapsible groups that scales to a million rows.
class TestView : public QTableView {
    Q_OBJECT

public:
    explicit TestView(QWidget *parent = nullptr);

    TestListModel &testModel() { return m_model; }
    const TestListModel &testModel() const { return m_model; }

    /// Sets the optional columns. Outcome and Name are always visible; History also requires at least two runs.
    void showColumns(const QList<Column> &columns);

    /// Returns the selected records in list order, including all members of selected groups.
    std::vector<RecordId> selectedRecords() const;

    void selectSingleRow(int row);

    /// If `isCompact` is true, every row has one line. Otherwise failures have two.
    void setCompact(bool isCompact);

signals:
    void historyClicked(assay::RecordId record);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

    /// Disabled, because Qt's implementation compares every row on the UI thread. The search box replaces it.
    void keyboardSearch(const QString & /*text*/) override {}

private:
    void fitColumns();
    bool needsTwoLines(int row) const;
    void reassignRowHeights();
    bool assignRowHeights(int firstRow, int endRow);
    void assignVisibleRowHeights();
    bool handleGroupKey(int key);

    TestListModel m_model;
    TestDelegate m_delegate;
    QList<Column> m_columns;
    QTimer m_visibleRowsTimer;
    bool m_isCompact = false;
};

} // namespace assay
