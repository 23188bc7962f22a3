#include "welcomepage.h"

#include "model/presentation/pathtext.h"
#include "views/widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSvgRenderer>
#include <QToolButton>

namespace assay {
namespace {

constexpr int logoSize = 64;
constexpr int cardMargin = 36;

QLabel *createCenteredLabel(QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    return label;
}

} // namespace

WelcomePage::WelcomePage(QWidget *parent)
    : QWidget(parent), m_card(new QWidget(this)), m_title(createCenteredLabel(m_card)),
      m_hint(createCenteredLabel(m_card)), m_projects(new QVBoxLayout), m_recent(new QVBoxLayout)
{
    m_title->setFont(createBoldFont(font(), 1.7));
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    const auto addButton = [&](const QString &text, void (WelcomePage::*request)()) {
        auto *button = new QPushButton(text, m_card);
        button->setAutoDefault(true);
        button->setMinimumSize(button->sizeHint() + QSize(20, 6));
        connect(button, &QPushButton::clicked, this, request);
        buttons->addWidget(button);
        return button;
    };
    setFocusProxy(addButton(tr("Open Folder…"), &WelcomePage::directoryRequested));
    addButton(tr("Open Files…"), &WelcomePage::filesRequested);
    addButton(tr("Try the Sample"), &WelcomePage::sampleRequested);
    buttons->addStretch();

    auto *card = new QVBoxLayout(m_card);
    card->setContentsMargins(cardMargin, cardMargin + logoSize + 16, cardMargin, cardMargin);
    card->setSpacing(10);
    card->addWidget(m_title);
    card->addWidget(m_hint);
    card->addSpacing(12);
    card->addLayout(buttons);
    m_card->setFixedWidth(std::max(fontMetrics().horizontalAdvance(u'0') * 84, card->minimumSize().width()));

    m_projects->setSpacing(0);
    m_recent->setSpacing(0);
    auto *layout = new QVBoxLayout(this);
    layout->addStretch(2);
    layout->addWidget(m_card, 0, Qt::AlignHCenter);
    layout->addSpacing(14);
    layout->addLayout(m_projects);
    layout->addLayout(m_recent);
    layout->addStretch(3);
    setMessage({});
}

/// An empty `title` leaves `section` empty.
void WelcomePage::resetSection(QVBoxLayout &section, const QString &title)
{
    while (const std::unique_ptr<QLayoutItem> item{section.takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    // The card moves, and its outline extends beyond the area that the layout repaints.
    update();
    if (title.isEmpty())
        return;
    QLabel *heading = createCenteredLabel(this);
    heading->setText(title);
    heading->setMargin(4);
    heading->setForegroundRole(QPalette::PlaceholderText);
    section.addWidget(heading);
}

QToolButton *WelcomePage::addEntry(QVBoxLayout &section, const QString &text, Qt::TextElideMode elideMode)
{
    auto *button = new QToolButton(this);
    button->setAutoRaise(true);
    button->setText(fontMetrics().elidedText(text, elideMode, m_card->width()).replace(u'&', QStringLiteral("&&")));
    section.addWidget(button, 0, Qt::AlignHCenter);
    return button;
}

void WelcomePage::setRecentPaths(const QStringList &paths)
{
    resetSection(*m_recent, paths.isEmpty() ? QString() : tr("Recent"));
    for (const QString &path : paths.mid(0, 5))
        connect(addEntry(*m_recent, formatPathOrUrl(path), Qt::ElideLeft), &QToolButton::clicked, this,
                [this, path] { emit pathRequested(path); });
}

void WelcomePage::setRecentProjects(const QList<RecentProject> &projects)
{
    resetSection(*m_projects, projects.isEmpty() ? QString() : tr("Recent projects"));
    for (const RecentProject &project : projects.mid(0, 4))
        connect(addEntry(*m_projects, project.label, Qt::ElideMiddle), &QToolButton::clicked, this,
                [this, id = project.newestRun] { emit storedRunRequested(id); });
    if (!projects.isEmpty())
        connect(addEntry(*m_projects, tr("All Stored Runs…"), Qt::ElideNone), &QToolButton::clicked, this,
                &WelcomePage::historyRequested);
}

void WelcomePage::setMessage(const QString &title, const QString &hint)
{
    m_title->setText(title.isEmpty() ? tr("Drop test results here") : title);
    m_hint->setText(!title.isEmpty() ? hint
                                     : tr("A directory, a zip or single files, as downloaded from CI. Assay reads "
                                          "JUnit, TRX, NUnit, xUnit.net, TUnit, CTest, Allure and more."));
    m_card->setFixedHeight(m_card->heightForWidth(m_card->width()));
}

void WelcomePage::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = Theme::fromPalette(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(applyOpacity(theme.muted, 0.5), 1.5, Qt::DashLine));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(m_card->geometry(), 14, 14);
    QSvgRenderer(QStringLiteral(":/icons/assay.svg"))
        .render(&painter,
                QRect(m_card->geometry().center().x() - logoSize / 2, m_card->y() + cardMargin, logoSize, logoSize));
}

} // namespace assay
