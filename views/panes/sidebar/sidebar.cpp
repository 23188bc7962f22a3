#include "sidebar.h"

#include "model/presentation/groupingreasontext.h"
#include "rundelegate.h"
#include "testtreeview.h"
#include "views/widgets/charts/drawing.h"
#include "views/widgets/charts/trendchart.h"
#include "views/widgets/common/theme.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>

#include <set>

namespace assay {
namespace {

/// Adds a row to `layout` with `title` at its left and `legendLabel`, which names the columns below, at its right.
QBoxLayout *addSectionHeader(QBoxLayout &layout, const QString &title, QLabel *legendLabel)
{
    auto *header = new QHBoxLayout;
    header->setContentsMargins(SidebarDelegate::margin + 2, 4, SidebarDelegate::margin, 2);
    header->setSpacing(4);
    auto *titleLabel = new QLabel(title);
    titleLabel->setFont(createBoldFont(createCaptionFont(titleLabel->font())));
    legendLabel->setFont(createCaptionFont(legendLabel->font()));
    legendLabel->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    legendLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (QLabel *label : {titleLabel, legendLabel}) {
        label->setForegroundRole(QPalette::PlaceholderText);
        header->addWidget(label, label == legendLabel ? 1 : 0);
    }
    layout.addLayout(header);
    return header;
}

} // namespace

Sidebar::Sidebar(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_runList(new QListView(this)),
      m_testTree(new TestTreeView(workspace, this)), m_trend(new TrendChart(workspace, this)),
      m_treeLegend(new QLabel(this)), m_runMenu(new QMenu(tr("&Run"), this))
{
    m_runList->setAccessibleName(tr("Runs"));
    m_runList->setModel(&m_model);
    m_runList->setItemDelegate(new RunDelegate(m_model, m_runList));
    m_runList->setUniformItemSizes(true);
    m_runList->setFrameShape(QFrame::NoFrame);
    m_runList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_runList->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_runList->viewport()->setBackgroundRole(QPalette::Window);
    m_runList->setContextMenuPolicy(Qt::CustomContextMenu);
    for (QWidget *view : std::initializer_list<QWidget *>{m_runList, m_testTree})
        view->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_trend->setFixedHeight(130);

    auto *edit = new QToolButton(this);
    edit->setText(tr("Rename, split, merge or close runs"));
    edit->setToolTip(edit->text());
    edit->setIcon(createSymbolIcon(QStringLiteral("more")));
    edit->setAutoRaise(true);
    edit->setFixedHeight(fontMetrics().height() + 4);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    addSectionHeader(*layout, tr("Runs"), new QLabel(tr("failed/all")))->addWidget(edit);
    layout->addWidget(m_runList, 2);
    layout->addSpacing(4);
    auto *separator = new QFrame(this);
    separator->setFrameShape(QFrame::HLine);
    layout->addWidget(separator);
    addSectionHeader(*layout, tr("Tests"), m_treeLegend);
    layout->addWidget(m_testTree, 3);
    layout->addSpacing(8);
    layout->addWidget(m_trend);
    setFocusProxy(m_runList);

    connect(&workspace, &Workspace::triageChanged, this, &Sidebar::onTriageChanged);
    connect(m_runMenu, &QMenu::aboutToShow, this, &Sidebar::populateRunMenu);
    connect(edit, &QToolButton::clicked, this,
            [this, edit] { m_runMenu->popup(edit->mapToGlobal(edit->rect().topRight())); });
    connect(m_runList, &QWidget::customContextMenuRequested, this,
            [this](const QPoint &position) { m_runMenu->popup(m_runList->viewport()->mapToGlobal(position)); });
    const auto showSelectedRun = [this] {
        // Do not navigate on a multi-row selection, used for merging or closing runs, or on a right click, which opens
        // the menu.
        const QModelIndexList selection = m_runList->selectionModel()->selectedIndexes();
        if (!m_isSyncingSelection && selection.size() == 1 &&
            !QGuiApplication::mouseButtons().testFlag(Qt::RightButton))
            emit runSelected(m_model.getRun(selection.first().row()), {});
    };
    connect(m_runList->selectionModel(), &QItemSelectionModel::selectionChanged, this, showSelectedRun);
    // A click on the current run clears the scope.
    connect(m_runList, &QListView::clicked, this, [this, showSelectedRun](const QModelIndex &index) {
        if (m_model.getRun(index.row()) == m_workspace.triage()->run)
            showSelectedRun();
    });
    connect(m_testTree, &TestTreeView::scopeSelected, this,
            [this](const TestScope &scope) { emit runSelected(m_workspace.triage()->run, scope); });
    connect(m_runMenu, &QMenu::aboutToHide, this, [this] { syncSelection(false); });
}

void Sidebar::setScope(const TestScope &scope)
{
    m_testTree->setScope(scope);
}

bool Sidebar::isBusy() const
{
    return m_testTree->isBusy();
}

void Sidebar::setTrendVisible(bool visible)
{
    m_isTrendVisible = visible;
    // In a low window, the runs and the tree take precedence.
    m_trend->setVisible(visible && m_model.rowCount() > 1 && height() >= 4 * m_trend->height());
}

void Sidebar::resizeEvent(QResizeEvent * /*event*/)
{
    setTrendVisible(m_isTrendVisible);
    m_treeLegend->setText(SidebarDelegate::isWideRow(width(), fontMetrics()) ? tr("failed/all · time")
                                                                             : tr("failed/all"));
}

void Sidebar::onTriageChanged()
{
    const QScopedValueRollback syncGuard(m_isSyncingSelection, true);
    const TriagePtr &triage = m_workspace.triage();
    const bool isReloaded = !triage || !m_model.triage() || &m_model.triage()->snapshot() != &triage->snapshot();
    const int scroll = m_runList->verticalScrollBar()->value();
    m_model.setTriage(triage);
    const int rowHeight = SidebarDelegate::computeRowHeight(fontMetrics());
    m_runList->setMinimumHeight(std::min(m_model.rowCount(), 2) * rowHeight);
    m_runList->setMaximumHeight(m_model.rowCount() * rowHeight);
    syncSelection(!isReloaded);
    if (isReloaded && scroll > 0) {
        m_runList->doItemsLayout();
        m_runList->verticalScrollBar()->setValue(scroll);
    }
    setTrendVisible(m_isTrendVisible);
}

void Sidebar::syncSelection(bool scroll)
{
    if (!m_model.triage())
        return;
    const QScopedValueRollback syncGuard(m_isSyncingSelection, true);
    m_runList->setAutoScroll(scroll);
    m_runList->selectionModel()->setCurrentIndex(m_model.findIndex(m_model.triage()->run),
                                                 QItemSelectionModel::ClearAndSelect);
    m_runList->setAutoScroll(true);
}

void Sidebar::populateRunMenu()
{
    m_runMenu->clear();
    const auto createEditHandler = [this](const auto &edit) { return [this, edit] { emit editRequested(edit); }; };
    std::set<RunId> runs;
    for (const QModelIndex &index : m_runList->selectionModel()->selectedIndexes())
        runs.insert(m_model.getRun(index.row()));
    if (!runs.empty()) {
        const SnapshotPtr snapshot = m_model.triage()->analysis->snapshot;
        const RunId id = *runs.rbegin();
        const Run &run = snapshot->runs[id];
        const bool isSingleRun = runs.size() == 1;
        QStringList keys;
        for (const RunId selectedRun : runs)
            keys.prepend(snapshot->runs[selectedRun].key);
        const auto addMenuAction = [this](const QString &text, bool enabled, const auto &handler) {
            m_runMenu->addAction(text, this, handler)->setEnabled(enabled);
        };
        addMenuAction(tr("&Rename…"), isSingleRun, [this, run] { promptForTitle(run); });
        addMenuAction(tr("Use as &Baseline"), isSingleRun && id != m_workspace.triage()->run, [this, snapshot, id] {
            if (m_model.triage() && snapshot == m_model.triage()->analysis->snapshot)
                emit baselineRequested(id);
        });
        addMenuAction(tr("&Why Is This One Run?"), isSingleRun, [this, run] { showGroupingReason(run); });
        addMenuAction(tr("&Split into Several Runs"), isSingleRun && run.files.size() > 1,
                      createEditHandler([key = run.key](RunEdits &edits) {
                          if (edits.merged.removeIf([&](const QStringList &group) { return group.first() == key; }) ==
                              0)
                              edits.split << key;
                      }));
        const RunId before = snapshot->getPreviousRun(id);
        const QStringList merged =
            isSingleRun && before != RunId::None ? keys + QStringList(snapshot->runs[before].key) : keys;
        addMenuAction(isSingleRun ? tr("&Merge with the Run Before") : tr("&Merge the Selected Runs"),
                      merged.size() > 1, createEditHandler([merged](RunEdits &edits) { edits.merged << merged; }));
        addMenuAction(isSingleRun ? tr("&Close Run") : tr("&Close the Selected Runs"), true,
                      createEditHandler([keys](RunEdits &edits) { edits.closed += QSet(keys.begin(), keys.end()); }));
        m_runMenu->addSeparator();
    }
    m_runMenu->addAction(tr("&Undo All Changes to Runs"), this, createEditHandler([](RunEdits &edits) { edits = {}; }));
}

void Sidebar::showGroupingReason(const Run &run)
{
    const QString summary = tr("%1 has %Ln file(s).", nullptr, int(run.files.size())).arg(run.title);
    auto *dialog = new QMessageBox(QMessageBox::Information, tr("Run Grouping"),
                                   summary + u'\n' + formatGroupingReason(run.reason), QMessageBox::Ok, this);
    dialog->setTextFormat(Qt::PlainText);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void Sidebar::promptForTitle(const Run &run)
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename Run"));
    dialog->setLabelText(tr("&Title:"));
    dialog->setTextValue(run.title);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, key = run.key](const QString &title) {
        if (!title.trimmed().isEmpty())
            emit editRequested([&](RunEdits &edits) { edits.titles[key] = title.simplified(); });
    });
    dialog->open();
}

} // namespace assay
