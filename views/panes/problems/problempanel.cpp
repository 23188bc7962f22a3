#include "problempanel.h"

#include "views/widgets/common/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QToolTip>
#include <QTreeView>

namespace assay {
namespace {

/// Elides paths on the left, and shows the full problem description as a tooltip.
class ProblemDelegate : public QStyledItemDelegate {
public:
    ProblemDelegate(const ProblemModel &model, QObject *parent) : QStyledItemDelegate(parent), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 8};
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem & /*option*/,
                   const QModelIndex &index) override
    {
        QToolTip::showText(event->globalPos(),
                           index.isValid() ? formatPlainToolTip(m_model.formatProblem(index.row())) : QString(), view);
        return true;
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == ProblemModel::FileSection)
            option->textElideMode = Qt::ElideLeft;
    }

private:
    const ProblemModel &m_model;
};

} // namespace

ProblemPanel::ProblemPanel(QWidget *parent) : QWidget(parent), m_title(new QLabel(this)), m_table(new QTreeView(this))
{
    m_title->setFont(createBoldFont(font()));
    auto *close = new QToolButton(this);
    close->setText(tr("Hide the problems"));
    close->setToolTip(close->text());
    close->setIcon(createSymbolIcon(QStringLiteral("close")));
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    m_table->setAccessibleName(tr("Problems"));
    m_table->setModel(&m_model);
    m_table->setItemDelegate(new ProblemDelegate(m_model, this));
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setColumnWidth(ProblemModel::LineSection, fontMetrics().horizontalAdvance(u'0') * 9);
    auto *copy = new QAction(tr("&Copy"), m_table);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this, [this] {
        if (m_table->currentIndex().isValid())
            QGuiApplication::clipboard()->setText(m_model.formatProblem(m_table->currentIndex().row()));
    });
    m_table->addAction(copy);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto *headerLayout = new QHBoxLayout;
    headerLayout->setContentsMargins(32, 2, 4, 2);
    headerLayout->addWidget(m_title, 1);
    headerLayout->addWidget(close);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(headerLayout);
    layout->addWidget(m_table);
    setFocusProxy(m_table);
    hide();
}

void ProblemPanel::setProblems(const std::vector<Problem> &problems)
{
    if (m_model.setProblems(problems) || problems.empty())
        setVisible(!problems.empty());
    m_title->setText(summary());
    updateGeometry();
}

QString ProblemPanel::summary() const
{
    return m_model.rowCount() == 0 ? QString() : tr("%Ln problem(s)", nullptr, m_model.rowCount());
}

QSize ProblemPanel::sizeHint() const
{
    const int rows = std::clamp(m_model.rowCount(), 1, 4);
    return {400, layout()->itemAt(0)->sizeHint().height() + m_table->header()->sizeHint().height() +
                     rows * (fontMetrics().height() + 8) + 4};
}

void ProblemPanel::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = Theme::fromPalette(palette());
    QPainter painter(this);
    painter.fillRect(rect(), applyOpacity(theme.flaky));
    paintSymbol(painter, QRect(10, m_title->geometry().center().y() - 8, 16, 16), QStringLiteral("warning"),
                theme.flaky);
}

void ProblemPanel::resizeEvent(QResizeEvent * /*event*/)
{
    m_table->setColumnWidth(ProblemModel::FileSection, width() * 3 / 10);
}

} // namespace assay
