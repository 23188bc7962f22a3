#include "logpane.h"

#include "baselinelogview.h"
#include "logfindbar.h"
#include "logview.h"
#include "model/core/runtask.h"
#include "model/presentation/comparisontext.h"
#include "saveas.h"
#include "toolbutton.h"
#include "views/widgets/common/workspace.h"

#include <QAction>
#include <QButtonGroup>
#include <QDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace assay {
namespace {

constexpr int maxStreams = 4;

QLabel *createMutedLabel()
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

/// Returns a widget with a vertical layout that contains `content`.
QWidget *createLogColumn(QWidget *content)
{
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(content);
    return column;
}

bool isSameText(const OwnedText &left, const OwnedText &right)
{
    return left.text.data() == right.text.data() && left.text.size() == right.text.size();
}

bool isSameComparison(const LogStream &left, const LogStream &right)
{
    return left.isCompared == right.isCompared && isSameText(left.log, right.log) &&
           isSameText(left.baseline, right.baseline);
}

} // namespace

LogPane::LogPane(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_view(new LogView), m_streamButtons(new QButtonGroup(this)),
      m_lineCount(createMutedLabel()), m_notice(createMutedLabel()), m_diffSummary(createMutedLabel()),
      m_toolBar(new QHBoxLayout), m_splitter(new QSplitter)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    QHBoxLayout *bar = m_toolBar;
    layout->addLayout(bar);
    bar->setContentsMargins(8, 3, 4, 3);
    bar->setSpacing(1);
    for (int stream = 0; stream < maxStreams; ++stream) {
        auto *button = new QToolButton;
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setMinimumWidth(32);
        button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        m_streamButtons->addButton(button, stream);
        bar->addWidget(button);
    }
    m_lineCount->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_lineCount->setIndent(8);
    bar->addWidget(m_lineCount, 1);
    addToolButtons(*bar);
    m_notice->setObjectName("logNotice");
    m_diffSummary->setObjectName("logDiffSummary");
    layout->addWidget(m_findBar);
    for (QLabel *label : {m_notice, m_diffSummary}) {
        label->hide();
        label->setWordWrap(true);
        label->setContentsMargins(12, 0, 8, 4);
        layout->addWidget(label);
    }
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(createLogColumn(m_view));
    layout->addWidget(m_splitter, 1);
    setFocusProxy(m_view);

    connect(m_streamButtons, &QButtonGroup::idClicked, this, [this](int stream) { showStream(size_t(stream), false); });
    connect(m_view, &LogView::indexed, this, [this] {
        m_lineCount->setText(tr("%Ln line(s)", nullptr, int(m_view->index()->lineCount())));
        if (std::exchange(m_isErrorJumpPending, false))
            goToError();
    });
}

void LogPane::addToolButtons(QHBoxLayout &bar)
{
    QAction *find = addToolButton(bar, *this, QStringLiteral("log-find"), tr("Find"));
    QAction *error =
        addToolButton(bar, *this, QStringLiteral("log-error"), tr("First error, then the next"), Qt::ALT | Qt::Key_J);
    m_wrap = addToolButton(bar, *this, QStringLiteral("log-wrap"), tr("Wrap lines"), Qt::ALT | Qt::Key_Z);
    QAction *save = addToolButton(bar, *this, QStringLiteral("save"), tr("Save as…"), QKeySequence::Save);
    m_view->addActions({find, error, m_wrap, save});
    m_findBar = new LogFindBar(*m_view, *this);

    connect(find, &QAction::triggered, this, [this] {
        if (m_findBar->isHidden())
            m_findBar->open();
        else
            m_findBar->dismiss();
    });
    connect(error, &QAction::triggered, this, &LogPane::goToError);
    m_wrap->setCheckable(true);
    m_wrap->setChecked(true);
    connect(m_wrap, &QAction::toggled, m_view, &LogView::setWrapping);
    connect(save, &QAction::triggered, this, [this] {
        promptAndSaveFile(m_workspace, *this, m_fileName,
                          [log = m_currentStream.log](const std::stop_token &) { return log; });
    });
}

void LogPane::enableComparison(QWidget *baselineHeader, QWidget *header)
{
    m_header = header;
    m_header->hide();
    qobject_cast<QVBoxLayout *>(m_splitter->widget(0)->layout())->insertWidget(0, header);
    m_splitter->insertWidget(0, createLogColumn(baselineHeader));
    m_splitter->widget(0)->hide();

    auto *tools = new QHBoxLayout;
    m_toolBar->insertLayout(m_toolBar->indexOf(m_lineCount) + 1, tools);
    m_fold = addToolButton(*tools, *this, QStringLiteral("log-fold"), tr("Only relevant lines"), Qt::ALT | Qt::Key_O);
    m_fold->setCheckable(true);
    m_fold->setChecked(true);
    // The shortcut belongs to the window, so that it also works from the test list.
    m_sideBySide = addToolButton(*tools, *this, QStringLiteral("log-compare"), tr("Compare side by side"));
    m_sideBySide->setCheckable(true);
    m_view->addActions({m_fold, m_sideBySide});
    connect(m_fold, &QAction::toggled, this, &LogPane::updateMarkedLines);
    connect(m_sideBySide, &QAction::triggered, this, &LogPane::setSideBySide);
}

void LogPane::setSideBySide(bool isEnabled)
{
    if (!m_sideBySide || isEnabled == isSideBySide())
        return;
    QWidget *baselineColumn = m_splitter->widget(0);
    if (isEnabled) {
        m_baselineView = new BaselineLogView(*m_view);
        m_baselineView->setWrapping(isWrapping());
        connect(m_wrap, &QAction::toggled, m_baselineView, &LogView::setWrapping);
        baselineColumn->layout()->addWidget(m_baselineView);
        QWidget *previous = m_view;
        for (QWidget *next :
             {m_header, baselineColumn->layout()->itemAt(0)->widget(), static_cast<QWidget *>(m_baselineView)})
            setTabOrder(std::exchange(previous, next), next);
    } else {
        if (m_splitter->isAncestorOf(window()->focusWidget()))
            m_view->setFocus();
        delete std::exchange(m_baselineView, nullptr);
    }
    m_sideBySide->setChecked(isEnabled);
    m_header->setVisible(isEnabled);
    baselineColumn->setVisible(isEnabled);
    m_splitter->setSizes({width(), width()});
    emit sideBySideToggled();
    updateMarkedLines();
    updateBaselineView();
}

void LogPane::showFullText(Workspace &workspace, QWidget &parent, const QString &title, const OwnedText &text)
{
    auto *dialog = new QDialog(parent.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *pane = new LogPane(workspace);
    pane->setStreams({{title, {}, text}}, title + QStringLiteral(".txt"));
    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(pane);
    dialog->resize(900, 600);
    dialog->show();
    pane->setFocus();
}

void LogPane::setStreams(std::vector<LogStream> streams, const QString &fileName, bool keepViewState)
{
    Q_ASSERT(streams.size() <= maxStreams);
    const bool isUnchanged = std::ranges::equal(streams, m_streams, isSameComparison);
    if (!isUnchanged)
        m_diffs.clear();
    m_streams = std::move(streams);
    m_fileName = fileName;
    for (int stream = 0; stream < maxStreams; ++stream) {
        QAbstractButton *button = m_streamButtons->button(stream);
        const QString name = size_t(stream) < m_streams.size() ? m_streams[size_t(stream)].name : QString();
        button->setText(name);
        button->setAccessibleName(name);
        button->setVisible(!name.isEmpty());
    }
    const auto same = std::ranges::find(m_streams, m_currentStream.name, &LogStream::name);
    const bool keepsStream =
        same != m_streams.end() &&
        (keepViewState || isUnchanged || (isSideBySide() && m_splitter->isAncestorOf(window()->focusWidget())));
    showStream(keepsStream ? size_t(same - m_streams.begin()) : 0, keepViewState && keepsStream);
    if (!isUnchanged)
        compareStreams(!keepsStream);
}

void LogPane::compareStreams(bool selectsStream)
{
    size_t byteCount = 0;
    for (const LogStream &stream : m_streams)
        byteCount += stream.isCompared ? stream.log.text.size() + stream.baseline.text.size() : 0;
    const auto compare = [streams = m_streams](const std::stop_token &stopToken) {
        std::vector<std::shared_ptr<const LogDiff>> diffs;
        for (const LogStream &stream : streams) {
            auto diff =
                stream.isCompared ? compareLogs(stream.baseline.text, stream.log.text, stopToken) : std::nullopt;
            diffs.push_back(std::make_shared<const LogDiff>(std::move(diff).value_or(LogDiff())));
        }
        return diffs;
    };
    runTask(m_diffJob, byteCount <= LogView::maxSynchronousBytes, compare, [this, selectsStream](auto diffs) {
        m_diffs = std::move(diffs);
        const auto relevant =
            std::ranges::find_if(m_diffs, [](const auto &diff) { return !diff->relevantLines.empty(); });
        if (selectsStream && m_streamButtons->checkedId() == 0 && relevant != m_diffs.end())
            showStream(size_t(relevant - m_diffs.begin()), false);
        updateMarkedLines();
    });
}

void LogPane::updateMarkedLines()
{
    const auto stream = size_t(m_streamButtons->checkedId());
    const auto diff = stream < m_diffs.size() && m_currentStream.isCompared ? m_diffs[stream] : nullptr;
    const bool marksAllDifferences = isSideBySide() && !m_currentStream.baseline.text.empty();
    const bool canFold = diff && !diff->relevantLines.empty() && !isSideBySide();
    if (m_fold)
        m_fold->setEnabled(canFold);
    m_diffSummary->setText(diff && !isSideBySide() ? describeLogDiff(*diff, m_currentStream.baselineName) : QString());
    m_diffSummary->setVisible(!m_diffSummary->text().isEmpty());
    m_view->setMarkedLines(
        diff ? LineNumbersPtr(diff, marksAllDifferences ? &diff->differingLines : &diff->relevantLines) : nullptr,
        LineMark::Added, canFold && m_fold && m_fold->isChecked());
}

void LogPane::updateBaselineView()
{
    if (m_baselineView)
        m_baselineView->setLogs(m_currentStream.baseline, m_currentStream.log);
}

void LogPane::showStream(size_t stream, bool keepViewState)
{
    const LogStream previous =
        std::exchange(m_currentStream, stream < m_streams.size() ? m_streams[stream] : LogStream());
    m_streamButtons->button(int(stream))->setChecked(true);
    m_notice->setText(m_currentStream.notice);
    m_notice->setVisible(!m_currentStream.notice.isEmpty());
    // Preserve the scroll position between tests that share the same suite log.
    if (!isSameText(m_currentStream.log, previous.log)) {
        m_errorJob.cancel();
        m_errorRow.reset();
        m_isErrorJumpPending = false;
        m_lineCount->clear();
        m_findBar->clearMatches();
        m_view->setLog(m_currentStream.log, keepViewState);
    }
    if (!isSameComparison(m_currentStream, previous)) {
        updateMarkedLines();
        updateBaselineView();
    }
}

bool LogPane::isWrapping() const
{
    return m_wrap->isChecked();
}

void LogPane::setWrapping(bool wrapping)
{
    m_wrap->setChecked(wrapping);
}

void LogPane::openFindBar()
{
    m_findBar->open();
}

void LogPane::keyPressEvent(QKeyEvent *event)
{
    // Handled as a key event, because a shortcut would conflict with the window's shortcut for the same key.
    if (event->matches(QKeySequence::Find))
        openFindBar();
    else if (event->matches(QKeySequence::Cancel) && !m_findBar->isHidden())
        m_findBar->dismiss();
    else
        QWidget::keyPressEvent(event);
}

void LogPane::goToError()
{
    const LogIndexPtr index = m_view->index();
    m_isErrorJumpPending = !index;
    if (!index)
        return;
    const size_t from = m_errorRow == m_view->cursorRow() ? m_view->cursorRow() + 1 : 0;
    m_errorJob.start([index, from](Task &task) { return findErrorRow(*index, from, task); },
                     [this](std::optional<size_t> row) {
                         m_errorRow = row;
                         if (!row) {
                             emit m_workspace.messageRequested(tr("No line of this log is marked as an error."));
                             return;
                         }
                         m_findBar->stopFiltering();
                         m_view->showRow(*row);
                     });
}

} // namespace assay
