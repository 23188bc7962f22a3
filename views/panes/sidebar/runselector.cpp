#include "runselector.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QStylePainter>

namespace assay {
namespace {

/// A combo box of run titles. If the current title does not fit, it omits the words that other runs share.
class RunComboBox : public QComboBox {
public:
    RunComboBox(const RunTitleElider &titleElider, QWidget *parent) : QComboBox(parent), m_titleElider(titleElider) {}

    void showPopup() override
    {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
        QComboBox::showPopup();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const int availableWidth =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() - 2;
        const QString title = m_titleElider.elideTitle(
            currentText(), [&](const QString &text) { return fontMetrics().horizontalAdvance(text) < availableWidth; });
        option.currentText = fontMetrics().elidedText(title, Qt::ElideMiddle, availableWidth);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

private:
    const RunTitleElider &m_titleElider;
};

} // namespace

RunSelector::RunSelector(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_run(new RunComboBox(m_titleElider, this)),
      m_baseline(new RunComboBox(m_titleElider, this))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 0);
    m_run->setAccessibleName(tr("Run"));
    m_baseline->setAccessibleName(tr("Baseline"));
    for (const auto &[box, labelText] : {std::pair(m_run, tr("Run")), std::pair(m_baseline, tr("against"))}) {
        auto *label = new QLabel(labelText, this);
        label->setForegroundRole(QPalette::PlaceholderText);
        layout->addWidget(label);
        layout->addWidget(box);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 11);
        box->setMaximumWidth(fontMetrics().horizontalAdvance(u'0') * 36);
        box->setMaxVisibleItems(20);
    }
    layout->addStretch();
    connect(m_run, &QComboBox::activated, this,
            [this] { emit m_workspace.runRequested(RunId(m_run->currentData().toUInt())); });
    connect(m_baseline, &QComboBox::activated, this,
            [this] { emit baselineRequested(RunId(m_baseline->currentData().toUInt())); });
    connect(&workspace, &Workspace::triageChanged, this, &RunSelector::onTriageChanged);
    onTriageChanged();
}

void RunSelector::onTriageChanged()
{
    const TriagePtr &triage = m_workspace.triage();
    const bool hasMultipleRuns = triage && triage->snapshot().runs.size() > 1;
    for (QWidget *child : findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        child->setVisible(hasMultipleRuns);
    m_run->clear();
    m_baseline->clear();
    if (!hasMultipleRuns)
        return;
    const Snapshot &snapshot = triage->snapshot();
    m_titleElider = RunTitleElider(snapshot.runs);
    for (RunId run = snapshot.newestRun(); run != RunId::None; run = snapshot.getPreviousRun(run)) {
        m_run->addItem(snapshot.runs[run].title, uint(run));
        if (run != triage->run)
            m_baseline->addItem(snapshot.runs[run].title, uint(run));
    }
    m_baseline->addItem(tr("nothing"), uint(RunId::None));
    m_run->setCurrentIndex(m_run->findData(uint(triage->run)));
    m_baseline->setCurrentIndex(m_baseline->findData(uint(triage->baseline)));
}

} // namespace assay
