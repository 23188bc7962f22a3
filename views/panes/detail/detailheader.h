#pragma once

#include "selectedtest.h"

#include <QWidget>

#include <optional>

class QBoxLayout;

namespace assay {

class BadgeRow;
class DurationIndicator;
class HistoryIndicator;
class OutcomeIndicator;
class TextPanel;
class TextWriter;
class Workspace;
struct Note;

/// Shows the test's name and whether its failure is new, flaky, shared with other tests or known.
class DetailHeader : public QWidget {
    Q_OBJECT

public:
    explicit DetailHeader(Workspace &workspace, QWidget *parent = nullptr);

    void setSelectedTest(const SelectedTest &selectedTest, bool keepViewState);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void updateContent(bool keepViewState);
    void updateIndicatorLayout();
    void writeName(TextWriter &writer);
    void writeSummary(TextWriter &writer);
    void writeHistory(TextWriter &writer);
    void writeCause(TextWriter &writer);
    void writeNote(TextWriter &writer, const Note &note);
    std::optional<Note> currentNote() const;

    Workspace &m_workspace;
    SelectedTest m_selectedTest;
    OutcomeIndicator *m_outcome;
    TextPanel *m_name;
    BadgeRow *m_badges;
    HistoryIndicator *m_history;
    DurationIndicator *m_durations;
    TextPanel *m_summary;
    QBoxLayout *m_nameLayout;
};

} // namespace assay
