#pragma once

#include "bookmark.h"
#include "model/analysis/triage.h"

#include <optional>

namespace assay {

/// The selected run, baseline and test, identified by keys that stay valid across reloads.
struct Focus {
    QString run;                     ///< A Run::key; empty for the newest run.
    std::optional<QString> baseline; ///< A Run::key; nullopt for the default, empty for no baseline.
    Bookmark test;
};

/// The user's selection, and its restoration when the results are replaced. The default value selects the newest run
/// and its first failure.
class Selection {
public:
    /// The run and baseline. Its `test` is one that is not current: a requested one, or a user-selected one whose file
    /// was deleted, as in a clean build, and may reappear.
    const Focus &focus() const { return m_focus; }

    /// The next resolveRecord() returns the test of `focus` instead of the current one.
    void request(const Focus &focus);

    /// False if the current test was selected automatically, so that a reload may replace it.
    bool isUserSelected() const { return m_isUserSelected; }
    void setUserSelected(bool isUserSelected) { m_isUserSelected = isUserSelected; }

    /// Returns the record to select when `triage` replaces `oldTriage`, in which `oldRecord` is selected. Either triage
    /// may be null. `wasPartial` is true if `oldTriage` is of a load in progress.
    RecordId resolveRecord(const Triage *oldTriage, RecordId oldRecord, bool wasPartial, const Triage *triage);

private:
    Focus m_focus;
    bool m_isRequested = false;
    bool m_isUserSelected = false;
};

} // namespace assay
