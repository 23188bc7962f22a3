#include "logfindbar.h"

#include "logview.h"
#include "model/presentation/display.h"
#include "toolbutton.h"
#include "views/widgets/common/theme.h"

#include <QAction>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

#include <utility>

namespace assay {

LogFindBar::LogFindBar(LogView &view, QWidget &scope)
    : QWidget(&scope), m_view(view), m_field(new QLineEdit), m_count(new QLabel)
{
    m_field->setAccessibleName(tr("Text to find"));
    m_field->setPlaceholderText(tr("Find"));
    m_count->setTextFormat(Qt::PlainText);
    m_count->setObjectName("matchCount");
    m_count->setContentsMargins(6, 0, 4, 0);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 4, 4);
    layout->setSpacing(1);
    layout->addWidget(m_field, 1);
    layout->addWidget(m_count);
    const auto addButton = [&](const char *icon, const QString &name, const QKeySequence &shortcut) {
        return addToolButton(*layout, scope, QString::fromLatin1(icon), name, shortcut);
    };
    connect(addButton("match-previous", tr("Previous match"), Qt::SHIFT | Qt::Key_F3), &QAction::triggered, this,
            [this] { stepToMatch(-1); });
    connect(addButton("match-next", tr("Next match"), Qt::Key_F3), &QAction::triggered, this,
            [this] { stepToMatch(1); });
    m_matchCase = addButton("match-case", tr("Match case"), Qt::ALT | Qt::Key_C);
    m_regularExpression = addButton("match-regex", tr("Regular expression"), Qt::ALT | Qt::Key_X);
    m_onlyMatching = addButton("match-only", tr("Only matching lines"), Qt::ALT | Qt::Key_M);
    for (QAction *option : {m_matchCase, m_regularExpression, m_onlyMatching})
        option->setCheckable(true);

    for (QAction *option : {m_matchCase, m_regularExpression})
        connect(option, &QAction::toggled, this, [this] { startSearch(true); });
    connect(m_onlyMatching, &QAction::toggled, this, [this](bool only) {
        m_view.setMatches(m_matches, only);
        if (m_current)
            m_view.showMatch(*m_current);
    });
    connect(m_field, &QLineEdit::textChanged, this, [this] { startSearch(true); });
    connect(&view, &LogView::indexed, this, [this] { startSearch(false); });
    hide();
}

void LogFindBar::open()
{
    if (isHidden()) {
        show();
        startSearch(true);
    }
    m_field->setFocus(Qt::ShortcutFocusReason);
    m_field->selectAll();
}

void LogFindBar::dismiss()
{
    m_view.setFocus();
    hide();
    startSearch(false);
}

void LogFindBar::stopFiltering()
{
    m_onlyMatching->setChecked(false);
}

void LogFindBar::clearMatches()
{
    m_job.cancel();
    m_current.reset();
    releaseInBackground(std::exchange(m_matches, nullptr));
}

void LogFindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        stepToMatch(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else
        QWidget::keyPressEvent(event);
}

void LogFindBar::startSearch(bool goToMatch)
{
    m_job.cancel();
    const LogPattern pattern{m_field->text(), m_regularExpression->isChecked(), m_matchCase->isChecked()};
    const QString error = pattern.error();
    m_count->setToolTip(formatPlainToolTip(error));
    if (isHidden() || pattern.text.isEmpty() || !error.isEmpty()) {
        showMatches(nullptr, false);
        m_count->setText(error.isEmpty() ? QString() : tr("Invalid expression"));
    } else if (const LogIndexPtr index = m_view.index()) {
        m_job.start([index, pattern](Task &task) { return searchLog(*index, pattern, task); },
                    [this, goToMatch](LogMatchesPtr matches) { showMatches(std::move(matches), goToMatch); });
    }
}

void LogFindBar::showMatches(LogMatchesPtr matches, bool goToMatch)
{
    clearMatches();
    m_matches = std::move(matches);
    m_view.setMatches(m_matches, m_onlyMatching->isChecked());
    if (m_matches && goToMatch)
        stepToMatch(1);
    else if (m_matches)
        updateMatchCount();
}

void LogFindBar::stepToMatch(int direction)
{
    if (isHidden())
        open();
    if (!m_matches)
        return;
    if (const size_t count = m_matches->all.size(); count > 0) {
        // If the user has moved the cursor, continue from the cursor row.
        const size_t offset = direction > 0 ? 1 : count - 1;
        if (m_current && m_matches->all[*m_current].row == m_view.cursorRow())
            m_current = (*m_current + offset) % count;
        else
            m_current = (m_matches->findFirstIndexFromRow(m_view.cursorRow()) + (direction > 0 ? 0 : offset)) % count;
        m_view.showMatch(*m_current);
    }
    updateMatchCount();
}

void LogFindBar::updateMatchCount()
{
    const auto count = int(m_matches->all.size());
    const QString current = formatCount(qint64(m_current.value_or(0)) + 1);
    if (m_matches->isTooComplex)
        m_count->setText(tr("Too complex"));
    else if (count == 0)
        m_count->setText(tr("No matches"));
    else if (!m_matches->complete)
        m_count->setText(tr("%1 of the first %2").arg(current, formatCount(count)));
    else if (m_current)
        m_count->setText(tr("%1 of %2").arg(current, formatCount(count)));
    else
        m_count->setText(tr("%Ln match(es)", nullptr, count));
}

} // namespace assay
