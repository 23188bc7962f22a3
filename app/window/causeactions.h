#pragma once

#include "centerpane.h"

#include <QUndoStack>

class QMenu;

namespace assay {

class Session;

/// The actions that merge causes and split symptoms off, with undo. Applies the stored edits to `session`.
class CauseActions : public QObject {
    Q_OBJECT

public:
    CauseActions(Workspace &workspace, CenterPane &centerPane, Session &session, QWidget *window);

    QMenu *menu() const { return m_menu; }

private:
    std::vector<RecordId> findSelectedFailures() const;
    void mergeSelectedCauses();
    void splitSelectedSymptoms();
    void pushEdits(const CauseEdits &changes, const QString &undoText, const QString &successMessage);

    Workspace &m_workspace;
    CenterPane &m_centerPane;
    QMenu *m_menu;
    QUndoStack m_undoStack;
};

} // namespace assay
