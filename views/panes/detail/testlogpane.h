#pragma once

#include "model/analysis/passinglog.h"
#include "selectedtest.h"
#include "views/widgets/log/logpane.h"

namespace assay {

class AttemptPicker;

/// The logs of the selected test. A failure's logs are compared with those of a passing result, or of any two that the
/// user selects in the side-by-side view.
class TestLogPane : public LogPane {
    Q_OBJECT

public:
    explicit TestLogPane(Workspace &workspace, QWidget *parent = nullptr);

    void setSelectedTest(const SelectedTest &selectedTest, size_t attemptIndex, bool keepViewState);

    /// True if the selected attempt, its test or its suite has a log.
    bool hasLog() const { return m_hasLog; }

private:
    /// Returns the number of streams.
    size_t updateStreams(bool keepViewState);
    void appendStreams(std::vector<LogStream> &streams, AttemptRef attempt, LogScope scope, const QString &notice,
                       bool isCompared) const;
    OwnedText shareLog(RecordId record, Text log) const;

    SelectedTest m_selectedTest;
    size_t m_attemptIndex = 0;
    std::optional<AttemptRef> m_baseline;
    std::optional<AttemptRef> m_pickedAttempt; ///< Replaces the selected attempt in the side-by-side view.
    bool m_isBaselinePinned = false;           ///< True once the user has selected either side.
    bool m_hasLog = false;
    AttemptPicker *m_baselinePicker;
    AttemptPicker *m_attemptPicker;
};

} // namespace assay
