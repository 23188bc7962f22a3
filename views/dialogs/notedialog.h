#pragma once

#include "model/analysis/knownfailures.h"
#include "model/store/notes.h"

#include <QDialog>

#include <array>
#include <optional>

class QButtonGroup;
class QCheckBox;
class QDateEdit;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace assay {

class KnownIssueStore;
class Workspace;

/// Marks the causes or the tests of failures, or a search, as known: in the user's private notes, or in the team's
/// known issues. Remains open if saving fails.
class NoteDialog : public QDialog {
    Q_OBJECT

public:
    /// `records` must be failed tests of the workspace's triage, at least one. `query` is the current search.
    NoteDialog(Workspace &workspace, std::span<const RecordId> records, const QString &query, QWidget *parent);

private:
    enum Scope { CauseScope, TestScope, QueryScope };

    /// One cause, test or search.
    struct Target {
        QString noteKey; ///< The note's key; empty for a search, which only a known issue can match.
        KnownIssue criteria;
        QString title;
    };

    void collectTargets(const Triage &triage, std::span<const RecordId> records, const QString &query);
    void createForm();
    const std::vector<Target> &selectedTargets() const;
    std::optional<KnownIssue> findExistingMark(const Target &target) const;
    void showExistingMark();
    void updateSharingFields();
    void saveMarks(bool isRemoving);

    NoteStore &m_notes;
    KnownIssueStore &m_knownIssues;
    std::array<std::vector<Target>, 3> m_targets; ///< The targets, indexed by Scope.
    QButtonGroup *m_scope;
    QLabel *m_targetLabel;
    QPlainTextEdit *m_text;
    QLineEdit *m_owner;
    QLineEdit *m_link;
    QCheckBox *m_isShared;
    QCheckBox *m_hasExpiry;
    QDateEdit *m_expiry;
    QLabel *m_error;
    QPushButton *m_remove = nullptr;
};

} // namespace assay
