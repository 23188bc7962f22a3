#include "testactions.h"

#include "model/export/common/exportedsuspects.h"
#include "model/export/export.h"
#include "model/export/redaction.h"
#include "model/presentation/rerun/rerun.h"
#include "views/dialogs/notedialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace assay {
namespace {

QString formatTestNames(const Triage &triage, std::span<const RecordId> records, const std::stop_token & /*stopToken*/)
{
    std::string names;
    for (const RecordId record : records)
        names += (names.empty() ? "" : "\n") + stripControlCharacters(formatFullName(triage.snapshot().test(record)));
    return toQString(names);
}

QString formatFailuresAsMarkdown(const Triage &original, std::span<const RecordId> records,
                                 const std::stop_token &stopToken)
{
    const TriagePtr triage = attachSuspects(
        redactTriage(std::make_shared<Triage>(original), RedactionDepth::AllText, stopToken), true, stopToken, records);
    QStringList failures;
    for (const RecordId record : records) {
        if (stopToken.stop_requested())
            return {};
        if (triage->getCause(record) != CauseId::None)
            failures << formatFailureAsMarkdown(*triage, record);
    }
    return failures.join(u'\n');
}

auto createRerunCommandWriter(Runner runner)
{
    return [runner](const Triage &triage, std::span<const RecordId> records, const std::stop_token & /*stopToken*/) {
        return buildRerunCommand(triage.snapshot(), records, runner);
    };
}

} // namespace

TestActions::TestActions(Workspace &workspace, CenterPane &centerPane, QAction *openInEditor, QWidget *window)
    : QObject(window), m_workspace(workspace), m_centerPane(centerPane), m_menu(new QMenu(tr("&Test"), window))
{
    QAction *copyName = m_menu->addAction(tr("Copy &Name"), QKeySequence::Copy, this,
                                          [this] { copyToClipboard(formatTestNames, tr("Copied the name.")); });
    // Limit the shortcut to the center pane, because other panes use it to copy their own selection.
    copyName->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    centerPane.addAction(copyName);
    m_failureActions << m_menu->addAction(
        tr("Copy Failure as &Markdown"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
        [this] { copyToClipboard(formatFailuresAsMarkdown, tr("Copied the failure as Markdown.")); });
    m_menu->addAction(tr("Copy &Re-run Command"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this, [this] {
        if (const std::optional<Runner> runner =
                detectRunner(m_workspace.triage()->snapshot(), m_workspace.currentRecord()))
            copyToClipboard(createRerunCommandWriter(*runner),
                            tr("Copied a command for %1.").arg(getRunnerName(*runner)));
        else
            emit m_workspace.messageRequested(tr("The runner is unknown. Choose one under Copy Re-run Command For."));
    });
    m_runnerMenu = m_menu->addMenu(tr("Copy Re-run Command &For"));
    m_menu->addSeparator();
    m_menu->addAction(openInEditor);
    m_failureActions << m_menu->addAction(tr("Show Same &Cause"), Qt::CTRL | Qt::Key_J, this, [this] {
        emit m_workspace.causeRequested(m_workspace.triage()->getCause(m_workspace.currentRecord()));
    });
    m_failureActions << m_menu->addAction(tr("Mark as &Known…"), Qt::CTRL | Qt::Key_K, this,
                                          [this] { editNote(collectSelectedRecords()); });

    connect(m_runnerMenu, &QMenu::aboutToShow, this, &TestActions::populateRunnerMenu);
    connect(&workspace, &Workspace::currentChanged, this, &TestActions::updateActions);
    connect(&workspace, &Workspace::noteRequested, this, [this](RecordId record) { editNote({record}); });
    connect(&centerPane, &CenterPane::listMenuRequested, m_menu,
            [this](const QPoint &position) { m_menu->popup(position); });
    updateActions();
}

void TestActions::updateActions()
{
    const RecordId current = m_workspace.currentRecord();
    const bool failed = current != RecordId::None && m_workspace.triage()->getCause(current) != CauseId::None;
    for (QAction *action : m_menu->actions())
        action->setEnabled(m_failureActions.contains(action) ? failed : current != RecordId::None);
}

void TestActions::populateRunnerMenu()
{
    m_runnerMenu->clear();
    for (const Runner runner : rankRunners(m_workspace.triage()->snapshot(), m_workspace.currentRecord())) {
        m_runnerMenu->addAction(getRunnerName(runner), this, [this, runner] {
            copyToClipboard(createRerunCommandWriter(runner),
                            tr("Copied a command for %1.").arg(getRunnerName(runner)));
        });
    }
}

std::vector<RecordId> TestActions::collectSelectedRecords() const
{
    std::vector<RecordId> records =
        m_centerPane.currentList() ? m_centerPane.currentList()->selectedRecords() : std::vector<RecordId>();
    if (records.empty())
        records = {m_workspace.currentRecord()};
    return records;
}

void TestActions::copyToClipboard(const Writer &write, const QString &successMessage)
{
    if (m_workspace.currentRecord() == RecordId::None)
        return;
    m_job.start([write, triage = m_workspace.triage(),
                 records = collectSelectedRecords()](Task &task) { return write(*triage, records, task); },
                [this, successMessage](const QString &text) {
                    if (!text.isEmpty())
                        QGuiApplication::clipboard()->setText(text);
                    emit m_workspace.messageRequested(text.isEmpty() ? tr("There is nothing to copy for these tests.")
                                                                     : successMessage);
                });
}

void TestActions::editNote(std::vector<RecordId> records)
{
    std::erase_if(records, [this](RecordId record) { return m_workspace.triage()->getCause(record) == CauseId::None; });
    if (records.empty())
        return;
    auto *dialog = new NoteDialog(m_workspace, records, m_centerPane.filter().query, m_centerPane.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace assay
