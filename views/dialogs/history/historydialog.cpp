#include "historydialog.h"

#include "model/presentation/display.h"
#include "model/presentation/history/historytext.h"
#include "model/session/history/historyservice.h"
#include "views/widgets/common/theme.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QSignalBlocker>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

enum HistoryColumn { TitleColumn, ResultColumn, BranchColumn, CommitColumn, StartedColumn, StateColumn };
enum HistoryRole { IdRole = Qt::UserRole, PinnedRole, OpenableRole };

/// Returns the id of a run, or the negated id of a project.
qint64 getItemId(const QTreeWidgetItem *item)
{
    return item->data(TitleColumn, IdRole).toLongLong();
}

QTreeWidgetItem *createHistoryItem(qint64 id, const QStringList &texts)
{
    auto *item = new QTreeWidgetItem;
    for (int column = 0; column < texts.size(); ++column)
        item->setText(column, toSingleLine(texts[column].toStdString()));
    item->setData(TitleColumn, IdRole, id);
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    return item;
}

QString formatRunState(const StoredRunInfo &run)
{
    QStringList states;
    if (run.isPinned)
        states << HistoryDialog::tr("Pinned");
    if (run.problemCount > 0)
        states << HistoryDialog::tr("%Ln problem(s)", nullptr, run.problemCount);
    if (!run.hasDetails)
        states << HistoryDialog::tr("Outcomes only");
    return states.join(u", ");
}

QTreeWidgetItem *createRunItem(const StoredRunInfo &run, const Theme &theme)
{
    QTreeWidgetItem *item =
        createHistoryItem(run.id, {run.title, formatOutcomes(run.totals), run.revision.branch,
                                   run.revision.commit.left(8), run.started.toDisplayString(), formatRunState(run)});
    item->setData(TitleColumn, PinnedRole, run.isPinned);
    item->setData(TitleColumn, OpenableRole, run.hasDetails);
    if (run.totals.failed > 0)
        item->setForeground(ResultColumn, theme.failed);
    return item;
}

/// Gives rows the height of those in the test list.
class HistoryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, option.fontMetrics.height() + 8});
    }
};

bool isPinnedItem(const QTreeWidgetItem *item)
{
    return item->data(TitleColumn, PinnedRole).toBool();
}

} // namespace

HistoryDialog::HistoryDialog(HistoryService &service, QWidget *parent)
    : QDialog(parent), m_service(service), m_tree(new QTreeWidget), m_status(new QLabel)
{
    setWindowTitle(tr("History"));
    m_tree->setAccessibleName(tr("Stored runs"));
    m_tree->setHeaderLabels({tr("Run"), tr("Result"), tr("Branch"), tr("Commit"), tr("Started"), tr("State")});
    m_tree->setUniformRowHeights(true);
    m_tree->setItemDelegate(new HistoryDelegate(m_tree));
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    const int digitWidth = fontMetrics().horizontalAdvance(u'0');
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(TitleColumn, QHeaderView::Stretch);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setText(tr("Each run that you open is stored in %1.").arg(QDir::toNativeSeparators(service.path())));
    m_status->setForegroundRole(QPalette::PlaceholderText);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto addButton = [&](const QString &text, const auto &slot) {
        QPushButton *button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        connect(button, &QPushButton::clicked, this, slot);
        return button;
    };
    m_open = addButton(tr("&Open"), &HistoryDialog::openCurrentRun);
    m_rename = addButton(tr("&Rename"), [this] { m_tree->editItem(m_tree->selectedItems().first(), TitleColumn); });
    m_pin = addButton(tr("&Pin"), &HistoryDialog::togglePins);
    m_delete = addButton(tr("&Delete…"), &HistoryDialog::confirmDeletion);
    m_tree->addAction(QString(), Qt::Key_F2, m_rename, &QPushButton::click);
    m_tree->addAction(QString(), QKeySequence::Delete, m_delete, &QPushButton::click);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_tree);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    m_open->setDefault(true);
    resize(QSize(124 * digitWidth, 30 * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &HistoryDialog::updateButtons);
    connect(m_tree, &QTreeWidget::itemDoubleClicked, m_open, &QPushButton::click);
    connect(m_tree, &QTreeWidget::itemChanged, this, &HistoryDialog::renameItem);
    connect(&service, &HistoryService::listingChanged, this, &HistoryDialog::populateTree);
    connect(&service, &HistoryService::errorOccurred, this, [this](const HistoryError &error) {
        m_status->setText(formatHistoryError(m_service.path(), error));
        m_status->setForegroundRole(QPalette::WindowText);
    });
    populateTree();
    service.refreshListing();
}

void HistoryDialog::populateTree()
{
    const QSignalBlocker blocker(m_tree);
    QSet<qint64> selectedIds;
    for (const QTreeWidgetItem *item : m_tree->selectedItems())
        selectedIds.insert(getItemId(item));
    m_tree->clear();
    const Theme theme = Theme::fromPalette(palette());
    QHash<qint64, QList<QTreeWidgetItem *>> runItems;
    for (const StoredRunInfo &run : m_service.listing().runs | std::views::reverse)
        runItems[run.project] << createRunItem(run, theme);
    for (const StoredProject &project : m_service.listing().projects) {
        const QList<QTreeWidgetItem *> runs = runItems.value(project.id);
        QTreeWidgetItem *projectItem =
            createHistoryItem(-project.id, {project.name, tr("%Ln run(s)", nullptr, int(runs.size()))});
        projectItem->setFont(TitleColumn, createBoldFont(font()));
        projectItem->addChildren(runs);
        m_tree->addTopLevelItem(projectItem);
        projectItem->setExpanded(true);
        for (QTreeWidgetItem *item : runs + QList{projectItem}) {
            if (selectedIds.contains(getItemId(item)))
                m_tree->setCurrentItem(item, TitleColumn, QItemSelectionModel::Select | QItemSelectionModel::Rows);
        }
    }
    for (int column = ResultColumn; column <= StateColumn; ++column) {
        m_tree->resizeColumnToContents(column);
        m_tree->setColumnWidth(column, m_tree->columnWidth(column) + 12);
    }
    m_tree->setColumnHidden(StateColumn, std::ranges::all_of(m_service.listing().runs, [](const StoredRunInfo &run) {
                                return formatRunState(run).isEmpty();
                            }));
    if (m_tree->selectedItems().isEmpty() && m_tree->topLevelItemCount() > 0)
        m_tree->setCurrentItem(m_tree->topLevelItem(0)->child(0));
    updateButtons();
}

void HistoryDialog::updateButtons()
{
    const QList<QTreeWidgetItem *> items = m_tree->selectedItems();
    m_open->setEnabled(items.size() == 1 && items.first()->data(TitleColumn, OpenableRole).toBool());
    m_rename->setEnabled(items.size() == 1);
    m_pin->setEnabled(!items.isEmpty() &&
                      std::ranges::all_of(items, [](const QTreeWidgetItem *item) { return getItemId(item) > 0; }));
    m_pin->setText(!items.isEmpty() && std::ranges::all_of(items, isPinnedItem) ? tr("Un&pin") : tr("&Pin"));
    m_delete->setEnabled(!items.isEmpty());
}

void HistoryDialog::openCurrentRun()
{
    emit runRequested(getItemId(m_tree->selectedItems().first()));
    accept();
}

void HistoryDialog::renameItem(QTreeWidgetItem *item)
{
    m_service.editHistory([id = getItemId(item), name = item->text(TitleColumn).trimmed()](HistoryDatabase &history) {
        if (name.isEmpty())
            return;
        if (id > 0) {
            StoredRunInfo run = history.getRun(id);
            run.title = name;
            history.saveRun(run);
        }
        for (const StoredProject &project : history.listProjects()) {
            if (project.id == -id)
                history.saveProject({project.id, name, project.repository});
        }
    });
}

void HistoryDialog::togglePins()
{
    const QList<QTreeWidgetItem *> items = m_tree->selectedItems();
    QList<qint64> ids;
    std::ranges::transform(items, std::back_inserter(ids), getItemId);
    m_service.editHistory([ids, isPinned = !std::ranges::all_of(items, isPinnedItem)](HistoryDatabase &history) {
        for (const qint64 id : ids) {
            StoredRunInfo run = history.getRun(id);
            run.isPinned = isPinned;
            history.saveRun(run);
        }
    });
}

void HistoryDialog::confirmDeletion()
{
    QSet<qint64> ids;
    for (const QTreeWidgetItem *item : m_tree->selectedItems()) {
        if (getItemId(item) > 0)
            ids.insert(getItemId(item));
        for (int index = 0; index < item->childCount(); ++index)
            ids.insert(getItemId(item->child(index)));
    }
    auto *box = new QMessageBox(
        QMessageBox::Question, tr("Delete"),
        tr("Delete %Ln run(s) from the history? The result files are not affected.", nullptr, int(ids.size())),
        QMessageBox::Yes | QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this, ids] {
        m_service.editHistory([ids](HistoryDatabase &history) {
            for (const qint64 id : ids)
                history.removeRun(id);
        });
    });
    box->open();
}

} // namespace assay
