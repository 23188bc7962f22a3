#include "detailtabs.h"

#include "commitstab.h"
#include "fieldtable.h"
#include "filestab.h"
#include "model/presentation/display.h"
#include "propertiestab.h"
#include "spanstab.h"
#include "stepstab.h"
#include "testlogpane.h"

#include <QScopedValueRollback>
#include <QTabBar>

namespace assay {

DetailTabs::DetailTabs(Workspace &workspace, QWidget *parent)
    : ShrinkingTabWidget(parent), m_log(new TestLogPane(workspace)),
      m_attempts(new RowList(tr("Attempts"), [this](size_t row) { return createAttemptRow(row); })),
      m_steps(new StepsTab(workspace)), m_files(new FilesTab(workspace)), m_spans(new SpansTab(workspace)),
      m_properties(new PropertiesTab(workspace)), m_commits(new CommitsTab(workspace))
{
    setDocumentMode(true);
    setAccessibleName(tr("More about the test"));
    tabBar()->setAccessibleName(accessibleName());
    tabBar()->setExpanding(false);
    for (QWidget *page :
         std::initializer_list<QWidget *>{m_log, m_attempts, m_steps, m_files, m_spans, m_properties, m_commits})
        addTab(page, {});
    // Otherwise the tallest page would set the minimum height, even while hidden.
    setMinimumHeight(tabBar()->sizeHint().height());

    connect(this, &QTabWidget::currentChanged, this, [this](int tab) {
        if (!m_isUpdating) {
            m_preferredTab = tab;
            m_showsEvidence = false;
        }
    });
    connect(m_spans, &SpansTab::countChanged, this, &DetailTabs::updateTabs);
    connect(m_attempts, &RowList::rowSelected, this, [this](size_t row) {
        m_files->selectAttempt(row);
        m_log->setSelectedTest(m_selectedTest, row, false);
        updateTabs();
        emit attemptSelected(row);
    });
    connect(m_attempts, &RowList::activated, this, [this] {
        if (showLog())
            m_log->setFocus();
    });
}

void DetailTabs::setSelectedTest(const SelectedTest &selectedTest, size_t attemptIndex, bool keepViewState)
{
    m_selectedTest = selectedTest;
    m_attempts->setRows(selectedTest.lastAttemptIndex() > 0 ? selectedTest.lastAttemptIndex() + 1 : 0, attemptIndex,
                        keepViewState && m_attempts->currentRow() == attemptIndex);
    m_log->setSelectedTest(m_selectedTest, attemptIndex, keepViewState);
    m_steps->setSelectedTest(selectedTest, keepViewState);
    m_files->setSelectedTest(selectedTest, attemptIndex, keepViewState);
    if (!keepViewState)
        m_showsEvidence = m_files->hasEvidence(attemptIndex);
    m_properties->setSelectedTest(selectedTest, keepViewState);
    m_commits->setSelectedTest(selectedTest, keepViewState);
    m_spans->setSelectedTest(selectedTest, keepViewState);
    updateTabs();
}

LogPane &DetailTabs::logPane() const
{
    return *m_log;
}

LogPane *DetailTabs::showLog()
{
    if (!m_log->hasLog())
        return nullptr;
    m_preferredTab = indexOf(m_log);
    m_showsEvidence = false;
    setCurrentWidget(m_log);
    return m_log;
}

bool DetailTabs::focusCommits()
{
    if (!m_commits->isAvailable())
        return false;
    setCurrentWidget(m_commits);
    m_commits->setFocus(Qt::ShortcutFocusReason);
    return true;
}

bool DetailTabs::hasContentTabs() const
{
    const TestDetail &detail = m_selectedTest.detail();
    return m_log->hasLog() || currentWidget() == m_commits || m_files->fileCount() > 0 || !detail.attempts.empty() ||
           !detail.steps.empty() || !detail.traceIds.empty() ||
           std::ranges::any_of(detail.properties, FieldTable::hasValue);
}

DetailRow DetailTabs::createAttemptRow(size_t row) const
{
    const Attempt attempt = m_selectedTest.getAttempt(row);
    return {.outcome = attempt.outcome,
            .title = tr("Attempt %1").arg(formatCount(qint64(row) + 1)),
            .note = toSingleLine(attempt.message.empty() ? attempt.type : attempt.message),
            .duration = formatDuration(attempt.durationMs)};
}

void DetailTabs::updateTabs()
{
    struct Tab {
        QString title;
        size_t count = 0;
    };
    const size_t attemptCount = m_selectedTest.lastAttemptIndex() > 0 ? m_selectedTest.lastAttemptIndex() + 1 : 0;
    const auto createCountedTab = [](const QString &title, size_t count) {
        return Tab{title.arg(formatCount(qint64(count))), count};
    };
    const Tab tabs[] = {{tr("Log"), m_log->hasLog() ? 1U : 0U},
                        createCountedTab(tr("Attempts (%1)"), attemptCount),
                        createCountedTab(tr("Steps (%1)"), m_selectedTest.detail().steps.size()),
                        createCountedTab(tr("Files (%1)"), m_files->fileCount()),
                        createCountedTab(tr("Spans (%1)"), m_spans->spanCount()),
                        {tr("Properties"), m_selectedTest || m_files->fileCount() == 0 ? 1U : 0U},
                        {tr("Commits"), m_commits->isAvailable() ? 1U : 0U}};

    const QScopedValueRollback updating(m_isUpdating, true);
    const auto first = int(std::ranges::find_if(tabs, [](const Tab &tab) { return tab.count > 0; }) - tabs);
    const int preferred = m_showsEvidence ? indexOf(m_files) : m_preferredTab;
    const int current = tabs[preferred].count > 0 ? preferred : first;
    // Set the current tab first, so that hiding the others does not activate intermediate pages and trigger their
    // loading.
    setTabVisible(current, true);
    setTabEnabled(current, true);
    setCurrentIndex(current);
    for (int tab = 0; tab < count(); ++tab) {
        setTabVisible(tab, tabs[tab].count > 0);
        setTabEnabled(tab, tabs[tab].count > 0); // Ctrl+Tab would still reach a tab that is hidden but enabled.
        setTabText(tab, tabs[tab].title);
    }
}

} // namespace assay
