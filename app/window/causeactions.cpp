#include "causeactions.h"

#include "model/presentation/diagnostictext.h"
#include "model/session/session.h"

#include <QMenu>

#include <set>
#include <utility>

namespace assay {

namespace {

/// Stores `changes` in the notes file, and the previous values of the same entries on undo.
class CauseEditCommand : public QUndoCommand {
public:
    CauseEditCommand(Workspace &workspace, CauseEdits changes, const QString &text)
        : QUndoCommand(text), m_workspace(workspace), m_changes(std::move(changes))
    {
        for (auto key = m_changes.keyBegin(); key != m_changes.keyEnd(); ++key)
            m_previous.insert(*key, workspace.noteStore().causeEdits().value(*key));
    }

    void redo() override { storeEdits(m_changes); }
    void undo() override { storeEdits(m_previous); }

private:
    /// A command that could not be saved is removed from the stack.
    void storeEdits(const CauseEdits &edits)
    {
        const QString error = formatErrorMessage(m_workspace.noteStore().updateCauseEdits(edits));
        setObsolete(!error.isEmpty());
        if (!error.isEmpty())
            emit m_workspace.messageRequested(error);
    }

    Workspace &m_workspace;
    CauseEdits m_changes;
    CauseEdits m_previous;
};

} // namespace

CauseActions::CauseActions(Workspace &workspace, CenterPane &centerPane, Session &session, QWidget *window)
    : QObject(window), m_workspace(workspace), m_centerPane(centerPane), m_menu(new QMenu(tr("Ca&uses"), window))
{
    m_menu->addAction(tr("&Merge Selected Causes"), Qt::CTRL | Qt::Key_M, this, &CauseActions::mergeSelectedCauses);
    m_menu->addAction(tr("&Split Off Symptom"), Qt::CTRL | Qt::Key_U, this, &CauseActions::splitSelectedSymptoms);
    m_menu->addSeparator();
    QAction *undo = m_undoStack.createUndoAction(this, tr("&Undo"));
    QAction *redo = m_undoStack.createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcut(QKeySequence::Redo);
    m_menu->addActions({undo, redo});

    const auto applyEdits = [&workspace, &session] { session.setCauseEdits(workspace.noteStore().causeEdits()); };
    connect(&workspace.noteStore(), &NoteStore::changed, &session, applyEdits);
    applyEdits();
}

std::vector<RecordId> CauseActions::findSelectedFailures() const
{
    const ListPane *list = m_centerPane.currentList();
    std::vector<RecordId> records = list ? list->selectedRecords() : std::vector<RecordId>();
    if (records.empty() && m_workspace.currentRecord() != RecordId::None)
        records.push_back(m_workspace.currentRecord());
    std::erase_if(records, [this](RecordId record) { return m_workspace.triage()->getCause(record) == CauseId::None; });
    return records;
}

void CauseActions::mergeSelectedCauses()
{
    std::set<CauseId> selection;
    for (const RecordId record : findSelectedFailures())
        selection.insert(m_workspace.triage()->getCause(record));
    if (selection.size() < 2) {
        emit m_workspace.messageRequested(tr("Select two or more causes to merge."));
        return;
    }
    pushEdits(makeMergeEdits(m_workspace.triage()->analysis->causes, std::vector(selection.begin(), selection.end())),
              tr("Merge"), tr("Merged %Ln cause(s).", nullptr, int(selection.size())));
}

void CauseActions::splitSelectedSymptoms()
{
    std::set<SymptomId> selection;
    for (const RecordId record : findSelectedFailures()) {
        const Causes &causes = m_workspace.triage()->analysis->causes;
        if (causes.all[causes.byRecord[record]].symptoms.size() > 1)
            selection.insert(causes.findSymptom(record));
    }
    if (selection.empty()) {
        emit m_workspace.messageRequested(tr("Select a symptom of a cause that has several."));
        return;
    }
    pushEdits(makeSplitEdits(m_workspace.triage()->analysis->causes, std::vector(selection.begin(), selection.end())),
              tr("Split"), tr("Split off %Ln symptom(s).", nullptr, int(selection.size())));
}

void CauseActions::pushEdits(const CauseEdits &changes, const QString &undoText, const QString &successMessage)
{
    // If saving fails, the command replaces this message with the error.
    emit m_workspace.messageRequested(successMessage);
    m_undoStack.push(new CauseEditCommand(m_workspace, changes, undoText));
}

} // namespace assay
