#pragma once

#include "model/analysis/timing/timing.h"
#include "model/core/latesttaskrunner.h"
#include "views/widgets/charts/lazypane.h"

class QLabel;

namespace assay {

class EmptyState;
class Histogram;
class PaneHeader;
class SlowestList;
class TimelineChart;
class TimingComparisonPage;

/// Shows the current run's durations: a histogram above tabs for the slowest tests, the slowest suites and the
/// timeline.
class TimingPane : public LazyPane {
    Q_OBJECT

public:
    explicit TimingPane(Workspace &workspace, QWidget *parent = nullptr);

protected:
    void rebuildContent(const TriagePtr &triage) override;
    void releaseResults() override;
    void resetState() override;
    void syncSelection() override;

private:
    QWidget *createTimelinePage();
    void connectLists();
    void setTiming(TimingPtr timing);
    void updateSummary();

    bool isTimingCurrent() const { return m_timing && isCurrent(m_timing->triage); }
    void showRecord(RecordId record);
    void showRecords(const std::vector<RecordId> &records, const QString &caption);

    TimingPtr m_timing;
    QString m_selectedSuite; ///< The suite's label, which stays valid across reloads.
    PaneHeader *m_header;
    Histogram *m_histogram;
    SlowestList *m_tests;
    SlowestList *m_suites;
    TimingComparisonPage *m_comparison;
    TimelineChart *m_timeline;
    QLabel *m_timelineHint;
    EmptyState *m_noTimeline = nullptr;
    EmptyState *m_empty;
    LatestTaskRunner m_job;
};

} // namespace assay
