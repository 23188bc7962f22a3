#pragma once

#include "logview.h"

namespace assay {

/// The left side of a side-by-side comparison. Marks the lines that the compared log lacks, and scrolls with it.
class BaselineLogView : public LogView {
    Q_OBJECT

public:
    explicit BaselineLogView(LogView &comparedView);

    /// Shows `baseline`. `comparedLog` is the log of the compared view.
    void setLogs(const OwnedText &baseline, const OwnedText &comparedLog);

private:
    void synchronizeScrolling(const LogView &source, LogView &target);

    LogView &m_comparedView;
    bool m_isSynchronizing = false;
    LatestTaskRunner m_diffJob;
};

} // namespace assay
