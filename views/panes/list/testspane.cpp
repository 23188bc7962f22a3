#include "testspane.h"

#include "outcomefilterbutton.h"

#include "views/widgets/common/menutext.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QToolButton>

namespace assay {

TestsPane::TestsPane(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_list(new ListPane(ListKind::Tests, workspace, this)),
      m_groupMenu(new QMenu(tr("&Group By"), this)), m_sortMenu(new QMenu(tr("&Sort By"), this)),
      m_columnMenu(new QMenu(tr("C&olumns"), this))
{
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 6, 2);
    bar->setSpacing(3);
    for (const OutcomeFilter outcomeFilter : {OutcomeFilter::Failed, OutcomeFilter::New, OutcomeFilter::Flaky,
                                              OutcomeFilter::Skipped, OutcomeFilter::Passed}) {
        auto *button = m_buttons.emplace_back(new OutcomeFilterButton(outcomeFilter, this));
        connect(button, &OutcomeFilterButton::clicked, this, &TestsPane::outcomeFiltersChanged);
        bar->addWidget(button);
    }
    bar->addStretch();

    createGroupMenu();
    createColumnMenus();
    auto *optionsButton = new QToolButton(this);
    optionsButton->setText(tr("Group, sort and choose columns"));
    optionsButton->setToolTip(optionsButton->text());
    optionsButton->setIcon(createSymbolIcon(QStringLiteral("arrange")));
    optionsButton->setAutoRaise(true);
    connect(optionsButton, &QToolButton::clicked, this, [this, optionsButton] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addSection(stripMenuMarkup(m_groupMenu->title()));
        menu->addActions(m_groupMenu->actions());
        menu->addSeparator();
        menu->addMenu(m_sortMenu);
        menu->addMenu(m_columnMenu);
        menu->popup(optionsButton->mapToGlobal(optionsButton->rect().bottomLeft()));
    });
    bar->addWidget(optionsButton);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_list);
    setFocusProxy(m_list);
}

void TestsPane::createGroupMenu()
{
    const std::initializer_list<std::tuple<GroupBy, QStringView, QString>> choices = {
        {GroupBy::None, u"none", tr("Nothing")}, {GroupBy::Cause, u"cause", tr("Cause")},
        {GroupBy::Suite, u"suite", tr("Suite")}, {GroupBy::Class, u"class", tr("Class")},
        {GroupBy::File, u"file", tr("File")},    {GroupBy::Owner, u"owner", tr("Owner")},
        {GroupBy::Tag, u"tag", tr("Tag")},       {GroupBy::Outcome, u"outcome", tr("Outcome")}};
    auto *exclusive = new QActionGroup(this);
    for (const auto &[groupBy, key, title] : choices) {
        QAction *action = exclusive->addAction(m_groupMenu->addAction(title));
        action->setData(key.toString());
        action->setCheckable(true);
        action->setChecked(groupBy == GroupBy::None);
        connect(action, &QAction::triggered, this, [this, groupBy = groupBy] { m_list->setGroupBy(groupBy); });
    }
}

void TestsPane::createColumnMenus()
{
    QHeaderView *header = m_list->view().horizontalHeader();
    for (int section = 0; section < listColumnCount; ++section) {
        const auto column = Column(section);
        if (column == Column::FailureRate || column == Column::TimeLost)
            continue;
        QAction *sort = m_sortMenu->addAction(getColumnTitle(column), this, [header, section, column] {
            const bool isSameSection = header->sortIndicatorSection() == section;
            const bool isDescending =
                isSameSection ? header->sortIndicatorOrder() == Qt::AscendingOrder : column == Column::Duration;
            header->setSortIndicator(section, isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
        sort->setCheckable(true);
        sort->setChecked(column == Column::Outcome);
        sort->setData(section);
        if (column <= Column::Name)
            continue;
        QAction *show = m_columnMenu->addAction(getColumnTitle(column), this, &TestsPane::updateVisibleColumns);
        show->setCheckable(true);
        show->setChecked(column >= Column::History);
        show->setData(section);
    }

    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(int(Column::Outcome), Qt::AscendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int section, Qt::SortOrder order) {
        for (QAction *action : m_sortMenu->actions())
            action->setChecked(action->data() == section);
        m_list->setOrder({Column(section), order == Qt::DescendingOrder});
    });
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](const QPoint &position) { m_columnMenu->popup(header->mapToGlobal(position)); });
}

void TestsPane::updateVisibleColumns()
{
    QList<Column> columns;
    for (const QAction *action : m_columnMenu->actions()) {
        if (action->isChecked())
            columns << Column(action->data().toInt());
    }
    m_list->view().showColumns(columns);
}

void TestsPane::setCounts(const Totals &totals, const RunStatistics &statistics)
{
    const std::array counts = {totals.failed, statistics.newFailures, statistics.flakyRecords, totals.skipped,
                               totals.passed};
    for (size_t index = 0; index < counts.size(); ++index)
        m_buttons[qsizetype(index)]->setCount(counts[index]);
    fitButtonLabels();
}

void TestsPane::resizeEvent(QResizeEvent * /*event*/)
{
    fitButtonLabels();
}

/// Enables the labels of the outcome buttons, from left to right, while they fit the width.
void TestsPane::fitButtonLabels()
{
    constexpr int spacing = 3;
    constexpr int marginsAndOptionsButton = 48;
    int spareWidth = width() - marginsAndOptionsButton;
    for (const OutcomeFilterButton *button : std::as_const(m_buttons))
        spareWidth -= button->isHidden() ? 0 : button->computeWidth(false) + spacing;
    for (OutcomeFilterButton *button : std::as_const(m_buttons)) {
        spareWidth -= button->isHidden() ? 0 : button->computeWidth(true) - button->computeWidth(false);
        button->setHasLabel(spareWidth >= 0);
    }
}

OutcomeFilters TestsPane::outcomeFilters() const
{
    OutcomeFilters outcomeFilters;
    for (const OutcomeFilterButton *button : m_buttons)
        outcomeFilters.setFlag(button->outcomeFilter(), button->isChecked());
    return outcomeFilters;
}

void TestsPane::setOutcomeFilters(OutcomeFilters outcomeFilters)
{
    for (OutcomeFilterButton *button : m_buttons)
        button->setChecked(outcomeFilters.testFlag(button->outcomeFilter()));
}

QVariantMap TestsPane::saveState() const
{
    QStringList columns;
    for (const QAction *action : m_columnMenu->actions()) {
        if (action->isChecked())
            columns << getColumnKey(Column(action->data().toInt()));
    }
    return {{QStringLiteral("columns"), columns.join(u' ')},
            {QStringLiteral("groupBy"), m_groupMenu->actions().first()->actionGroup()->checkedAction()->data()}};
}

void TestsPane::restoreState(const QVariantMap &state)
{
    if (const QVariant columns = state.value(QStringLiteral("columns")); columns.isValid()) {
        for (QAction *action : m_columnMenu->actions())
            action->setChecked(columns.toString().split(u' ').contains(getColumnKey(Column(action->data().toInt()))));
        updateVisibleColumns();
    }
    for (QAction *action : m_groupMenu->actions()) {
        if (action->data() == state.value(QStringLiteral("groupBy")))
            action->trigger();
    }
}

} // namespace assay
