#pragma once

#include "model/analysis/triage.h"
#include "model/store/notes.h"

#include <QObject>

namespace assay {

class KnownIssueStore;

/// The state shared by a window's panes, which decouples them: the results, the selected test and the user's settings.
/// Panes observe its signals and send requests to the window through it.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const QString &notesPath, QObject *parent = nullptr);

    /// Null if no results are open; otherwise it has at least one run.
    const TriagePtr &triage() const { return m_triage; }

    /// Replaces the results and the selection together, because IDs are valid within one snapshot only.
    void setTriage(TriagePtr triage, RecordId current = RecordId::None);

    /// The test shown in the detail pane. It may belong to any run, or be RecordId::None.
    RecordId currentRecord() const { return m_currentRecord; }
    void setCurrentRecord(RecordId record);

    NoteStore &noteStore() { return m_noteStore; }
    KnownIssueStore &knownIssueStore() { return *m_knownIssueStore; }

    /// The user's checkout directory, onto which CI paths are mapped; empty until configured.
    const QString &checkout() const { return m_checkout; }
    void setCheckout(const QString &directory);

    /// The command that opens a file, with {file} and {line} placeholders; empty until configured.
    const QString &editorCommand() const { return m_editorCommand; }
    void setEditorCommand(const QString &command) { m_editorCommand = command; }

signals:
    /// Always followed by currentChanged().
    void triageChanged();
    void currentChanged();
    void checkoutChanged();

    /// Requests switching to the run of `record` and selecting it in the test list.
    void recordRequested(assay::RecordId record);
    /// Requests filtering the test list to `records` of the current run, with a `caption` such as "1 s to 2 s".
    void recordsRequested(const std::vector<assay::RecordId> &records, const QString &caption);
    void causeRequested(assay::CauseId cause);
    void runRequested(assay::RunId run);
    /// Requests prompting the user for the checkout directory.
    void checkoutRequested();
    void preferencesRequested();
    /// Requests the note dialog for the failure `record`.
    void noteRequested(assay::RecordId record);
    /// Requests showing the plain-text `message` in the status bar.
    void messageRequested(const QString &message);

private:
    TriagePtr m_triage;
    RecordId m_currentRecord = RecordId::None;
    NoteStore m_noteStore;
    KnownIssueStore *m_knownIssueStore;
    QString m_checkout;
    QString m_editorCommand;
};

} // namespace assay
