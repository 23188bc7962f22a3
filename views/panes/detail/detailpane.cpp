#include "detailpane.h"

#include "detailheader.h"
#include "detailtabs.h"
#include "failureview.h"
#include "views/widgets/common/emptystate.h"
#include "views/widgets/common/workspace.h"
#include "views/widgets/log/logpane.h"

#include <QDataStream>
#include <QEvent>
#include <QSplitter>
#include <QTabBar>
#include <QVBoxLayout>

#include <algorithm>
#include <array>
#include <utility>

namespace assay {
namespace {

constexpr quint8 detailStateVersion = 2;

/// Returns the first pane's fraction of the sizes in a QSplitter::saveState() value, as stored by state version 1.
double parseSplitterShare(const QByteArray &splitterState)
{
    QDataStream stream(splitterState);
    std::array<qint32, 5> values{}; // The marker, the version, the size count and two sizes.
    for (qint32 &value : values)
        stream >> value;
    return values[3] / (double(values[3]) + values[4]);
}

/// Returns true if `current` is the same test as `previous` after a reload. Compares keys, because IDs differ between
/// snapshots.
bool isSameTestReloaded(const SelectedTest &previous, const SelectedTest &current)
{
    if (!previous || !current || previous.triage == current.triage || previous.test().key != current.test().key)
        return false;
    return previous.snapshot().getSuite(previous.record).name == current.snapshot().getSuite(current.record).name;
}

/// Returns the attempt to show initially: the last failed one if the test passed on a retry, otherwise the last one.
size_t findDefaultAttempt(const SelectedTest &selectedTest)
{
    if (!selectedTest || isFailure(selectedTest.test().outcome))
        return selectedTest.lastAttemptIndex();
    for (size_t count = selectedTest.lastAttemptIndex(); count > 0; --count) {
        if (isFailure(selectedTest.getAttempt(count - 1).outcome))
            return count - 1;
    }
    return selectedTest.lastAttemptIndex();
}

} // namespace

DetailPane::DetailPane(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_content(new QWidget), m_header(new DetailHeader(workspace)),
      m_splitter(new QSplitter(Qt::Vertical)), m_failure(new FailureView(workspace)), m_tabs(new DetailTabs(workspace)),
      m_empty(new EmptyState(this))
{
    setAccessibleName(tr("Test details"));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_splitter->addWidget(m_failure);
    m_splitter->addWidget(m_tabs);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->installEventFilter(this);

    auto *column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addWidget(m_splitter, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_content);
    addAction(editorAction()); // Keeps the shortcut active when the failure view is hidden.

    connect(&workspace, &Workspace::currentChanged, this, &DetailPane::onCurrentChanged);
    connect(m_tabs, &DetailTabs::attemptSelected, this,
            [this](size_t attemptIndex) { showAttempt(attemptIndex, false); });
    connect(m_failure, &FailureView::logRequested, this, &DetailPane::focusLog);
    connect(m_failure, &TextPanel::textHeightChanged, this, &DetailPane::updateSplit, Qt::QueuedConnection);
    connect(m_splitter, &QSplitter::splitterMoved, this, [this](int position) {
        m_failureShare = double(position) / m_splitter->height();
        m_isSplitDragged = true;
    });
    connect(m_tabs, &QTabWidget::tabBarClicked, this, [this] {
        m_areTabsRequested = true;
        updateSplit();
    });
    onCurrentChanged();
}

bool DetailPane::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize) {
        m_minFailureHeight = 0;
        QMetaObject::invokeMethod(this, &DetailPane::updateSplit, Qt::QueuedConnection);
    }
    return false;
}

/// Assigns the failure view its fraction of the height, or more if its origin frame needs it. Tabs without content
/// receive only the remaining height. The failure view is limited to the height of its text.
void DetailPane::updateSplit()
{
    if (m_isSplitDragged || !m_failure->isVisible())
        return;
    const int height = m_splitter->height() - m_splitter->handleWidth();
    m_minFailureHeight = std::max(m_minFailureHeight, m_failure->computeOriginHeight());
    const int sharedHeight = std::max(qRound(height * m_failureShare), m_minFailureHeight);
    const int tabsHeight = m_tabs->minimumHeight();
    const int failureHeight = std::min({m_tabs->hasContentTabs() || m_areTabsRequested ? sharedHeight : height,
                                        height - tabsHeight, m_failure->maximumHeight()});
    m_splitter->setSizes({failureHeight, height - failureHeight});
}

QAction *DetailPane::editorAction() const
{
    return m_failure->actions().constFirst();
}

QByteArray DetailPane::saveState() const
{
    QByteArray state;
    QDataStream stream(&state, QIODevice::WriteOnly);
    stream << detailStateVersion << m_failureShare << m_tabs->logPane().isWrapping();
    return state;
}

void DetailPane::restoreState(const QByteArray &state)
{
    QDataStream stream(state);
    quint8 version = 0;
    double failureShare = 0;
    bool wrapping = true;
    stream >> version;
    if (version == 1) {
        QByteArray splitWithContent;
        QByteArray splitWithoutContent;
        stream >> splitWithContent >> splitWithoutContent;
        failureShare = parseSplitterShare(splitWithContent);
    } else {
        stream >> failureShare;
    }
    stream >> wrapping;
    if (version > detailStateVersion || stream.status() != QDataStream::Ok)
        return;
    if (failureShare > 0 && failureShare < 1)
        m_failureShare = failureShare;
    m_tabs->logPane().setWrapping(wrapping);
}

void DetailPane::focusLog()
{
    if (LogPane *log = showLog())
        log->setFocus(Qt::ShortcutFocusReason);
}

void DetailPane::focusCommits()
{
    if (!m_tabs->focusCommits()) {
        emit m_workspace.messageRequested(tr("Select a failure of a run that states its commit."));
        return;
    }
    m_areTabsRequested = true;
    updateSplit();
}

void DetailPane::findInLog()
{
    if (LogPane *log = showLog())
        log->openFindBar();
}

void DetailPane::toggleLogComparison()
{
    const bool wasVisible = m_tabs->logPane().isVisible();
    if (LogPane *log = showLog())
        log->setSideBySide(!wasVisible || !log->isSideBySide());
}

LogPane *DetailPane::showLog()
{
    LogPane *log = m_tabs->showLog();
    if (!log)
        emit m_workspace.messageRequested(m_selectedTest ? tr("Neither this test nor its suite has a log.")
                                                         : tr("Select a test to read its log."));
    return log;
}

void DetailPane::onCurrentChanged()
{
    const SelectedTest previous = std::exchange(m_selectedTest, {m_workspace.triage(), m_workspace.currentRecord()});
    const bool keepViewState = isSameTestReloaded(previous, m_selectedTest);
    const size_t attemptIndex = keepViewState && previous.lastAttemptIndex() == m_selectedTest.lastAttemptIndex()
                                    ? m_attemptIndex
                                    : findDefaultAttempt(m_selectedTest);

    m_header->setSelectedTest(m_selectedTest, keepViewState);
    m_tabs->setSelectedTest(m_selectedTest, attemptIndex, keepViewState);
    if (!keepViewState) {
        m_minFailureHeight = 0;
        m_isSplitDragged = m_areTabsRequested = false;
    }
    showAttempt(attemptIndex, keepViewState);
    const bool hasContent = m_selectedTest || m_tabs->hasContentTabs();
    m_header->setVisible(bool(m_selectedTest));
    m_content->setVisible(hasContent);
    m_empty->setMessage(hasContent ? QString() : tr("No test selected"),
                        tr("Select a test to see its message, stack trace and log."));
}

void DetailPane::showAttempt(size_t attemptIndex, bool keepViewState)
{
    m_attemptIndex = attemptIndex;
    m_failure->setAttempt(m_selectedTest, attemptIndex, keepViewState);
    const TestDetail &detail = m_selectedTest.detail();
    const bool isShown = (m_selectedTest && isFailure(m_selectedTest.test().outcome)) ||
                         m_selectedTest.lastAttemptIndex() > 0 || !detail.type.empty() || !detail.message.empty() ||
                         !detail.stackTrace.empty();
    m_failure->setVisible(isShown);
    m_header->layout()->setContentsMargins(10, 8, 10, isShown ? 0 : 8);
    setFocusProxy(isShown ? static_cast<QWidget *>(m_failure) : m_tabs);
}

} // namespace assay
