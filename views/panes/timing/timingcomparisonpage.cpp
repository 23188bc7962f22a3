#include "timingcomparisonpage.h"

#include "model/presentation/display.h"
#include "model/presentation/timingcomparisonmodel.h"
#include "views/widgets/charts/tables.h"
#include "views/widgets/common/emptystate.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTableView>

namespace assay {

TimingComparisonPage::TimingComparisonPage(QWidget *parent)
    : QWidget(parent), m_model(new TimingComparisonModel(this)), m_summary(new QLabel), m_level(new QComboBox),
      m_table(new QTableView), m_empty(new EmptyState(this))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_level->setAccessibleName(tr("Compare by"));
    m_level->addItems({tr("By package"), tr("By class"), tr("By test")});

    m_table->setAccessibleName(tr("Durations against the baseline"));
    setUpPlainTable(*m_table, fontMetrics().height() + 10);
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setWordWrap(false);
    QHeaderView *header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance(u'0') * 11);
    header->setSectionResizeMode(TimingComparisonModel::NameColumn, QHeaderView::Stretch);

    auto *top = new QHBoxLayout;
    top->setContentsMargins(6, 0, 0, 0);
    top->addWidget(m_summary, 1);
    top->addWidget(m_level);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 10, 0);
    layout->addLayout(top);
    layout->addWidget(m_table, 1);

    connect(m_level, &QComboBox::currentIndexChanged, this, [this] {
        updateContent();
        m_table->scrollToTop();
    });
    connectSelectionHandler(*m_table, [this](const QModelIndex &index) {
        if (currentLevel() == TimingLevel::Test)
            emit recordSelected(m_model->getEntry(index.row()).record);
    });
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex &index) {
        const RecordId record = m_model->getEntry(index.row()).record;
        emit recordsActivated(currentLevel() == TimingLevel::Test
                                  ? std::vector{record}
                                  : collectTimingGroup(m_timing->triage->snapshot(), record, currentLevel()),
                              index.siblingAtColumn(TimingComparisonModel::NameColumn).data().toString());
    });
}

void TimingComparisonPage::setTiming(TimingPtr timing)
{
    m_timing = std::move(timing);
    const int scrollValue = m_table->verticalScrollBar()->value();
    updateContent();
    m_table->verticalScrollBar()->setValue(scrollValue);
}

TimingLevel TimingComparisonPage::currentLevel() const
{
    return TimingLevel(m_level->currentIndex());
}

void TimingComparisonPage::updateContent()
{
    m_model->setTiming(m_timing, currentLevel());
    m_table->setColumnHidden(TimingComparisonModel::TestCountColumn, currentLevel() == TimingLevel::Test);
    const bool hasEntries = m_model->rowCount() > 0;
    m_level->setVisible(hasEntries);
    m_table->setVisible(hasEntries);
    m_empty->setMessage(hasEntries || !m_timing ? QString() : tr("Nothing to compare"),
                        tr("Open an earlier run in which the same tests passed to see what became slower or faster."));
    m_summary->clear();
    if (hasEntries) {
        const TimingComparison::Entry &total = m_timing->comparison.total;
        const Triage &triage = *m_timing->triage;
        m_summary->setText(tr("Tests that passed in both runs took %1, and %2 in %3.")
                               .arg(formatDuration(total.newMs), formatDuration(total.baseMs),
                                    toSingleLine(triage.snapshot().runs[triage.baseline].title.toStdString(), 100)));
    }
}

} // namespace assay
