#pragma once

#include "model/core/latesttaskrunner.h"
#include "model/diagnosis/log/logindex.h"

#include <QWidget>

#include <optional>

class QButtonGroup;
class QHBoxLayout;
class QLabel;
class QSplitter;

namespace assay {

class BaselineLogView;
class LogFindBar;
class LogView;
class Workspace;
struct LogDiff;

/// One stream that a LogPane can show, such as standard error.
struct LogStream {
    QString name;
    QString notice; ///< Shown above the log if it is a fallback, such as the suite's output.
    OwnedText log;
    bool isCompared = false; ///< If true, the relevant lines are marked, and the others folded.
    OwnedText baseline = {}; ///< The log to compare with; empty if there is none.
    QString baselineName = {};
};

/// A LogView with a toolbar: stream selection, find, go to error, line wrapping, save, and log comparison.
class LogPane : public QWidget {
    Q_OBJECT

public:
    explicit LogPane(Workspace &workspace, QWidget *parent = nullptr);

    /// Opens a dialog that shows `text`, for text that is too long to show inline.
    static void showFullText(Workspace &workspace, QWidget &parent, const QString &title, const OwnedText &text);

    /// Shows the first of `streams`. With `keepViewState`, preserves the current stream and scroll position instead.
    void setStreams(std::vector<LogStream> streams, const QString &fileName, bool keepViewState = false);

    bool isWrapping() const;
    void setWrapping(bool wrapping);
    void openFindBar();

    bool isSideBySide() const { return m_baselineView != nullptr; }
    void setSideBySide(bool isEnabled);

signals:
    void sideBySideToggled();

protected:
    /// Adds the comparison actions. The pane owns the headers, and shows them above the two sides.
    void enableComparison(QWidget *baselineHeader, QWidget *header);

    void keyPressEvent(QKeyEvent *event) override;

private:
    void addToolButtons(QHBoxLayout &bar);
    void showStream(size_t stream, bool keepViewState);
    void compareStreams(bool selectsStream);
    void updateMarkedLines();
    void updateBaselineView();
    void goToError();

    Workspace &m_workspace;
    LogView *m_view;
    LogFindBar *m_findBar = nullptr;
    QButtonGroup *m_streamButtons;
    QLabel *m_lineCount;
    QLabel *m_notice;
    QLabel *m_diffSummary;
    QHBoxLayout *m_toolBar;
    QSplitter *m_splitter;
    QWidget *m_header = nullptr;
    BaselineLogView *m_baselineView = nullptr; ///< The baseline log view, which exists only in the side-by-side view.
    QAction *m_wrap = nullptr;
    QAction *m_fold = nullptr;
    QAction *m_sideBySide = nullptr;
    std::vector<LogStream> m_streams;
    /// One diff per stream; empty while the diffs are being computed.
    std::vector<std::shared_ptr<const LogDiff>> m_diffs;
    LogStream m_currentStream;
    QString m_fileName;
    std::optional<size_t> m_errorRow;  ///< The target row of the last goToError().
    bool m_isErrorJumpPending = false; ///< True if goToError() is deferred until indexing finishes.
    LatestTaskRunner m_errorJob;
    LatestTaskRunner m_diffJob;
};

} // namespace assay
