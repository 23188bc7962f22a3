#pragma once

#include <QDialog>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace assay {

class HistoryService;

/// The History view. Lists the stored projects and runs, and opens, renames, pins and deletes them.
class HistoryDialog : public QDialog {
    Q_OBJECT

public:
    HistoryDialog(HistoryService &service, QWidget *parent);

signals:
    void runRequested(qint64 id);

private:
    void populateTree();
    void updateButtons();
    void openCurrentRun();
    void renameItem(QTreeWidgetItem *item);
    void togglePins();
    void confirmDeletion();

    HistoryService &m_service;
    QTreeWidget *m_tree;
    QLabel *m_status;
    QPushButton *m_open;
    QPushButton *m_rename;
    QPushButton *m_pin;
    QPushButton *m_delete;
};

} // namespace assay
