#include "searchbox.h"

#include "model/presentation/diagnostictext.h"
#include "model/query/completion.h"
#include "model/query/query.h"
#include "theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QKeyEvent>

namespace assay {

SearchBox::SearchBox(Workspace &workspace, QWidget *parent) : QLineEdit(parent), m_workspace(workspace)
{
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("Search names, messages and logs   /"));
    setToolTip(tr("Words match names, then messages, traces and logs.\n"
                  "Narrow with is:new, suite:api, time:>2s, \"a phrase\", -word or /regex/.\n"
                  "Ctrl+Space lists the fields."));
    setClearButtonEnabled(true);
    setAcceptDrops(false); // Let the window handle dropped files and directories.
    QAction *fields = addAction(createSymbolIcon(QStringLiteral("search")), LeadingPosition);
    fields->setText(tr("List the search fields"));
    QAction *warning = addAction(createSymbolIcon(QStringLiteral("warning")), TrailingPosition);
    warning->setVisible(false);

    m_completer.setModel(&m_completions);
    m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer.setMaxVisibleItems(14);
    m_completer.setWidget(this);
    connect(&m_completer, qOverload<const QString &>(&QCompleter::activated), this, &SearchBox::insertCompletion);
    connect(fields, &QAction::triggered, this, [this] {
        setFocus();
        showCompletions(true);
    });
    connect(this, &QLineEdit::textEdited, this, [this] { showCompletions(false); });
    connect(this, &QLineEdit::textChanged, this, [warning](const QString &text) {
        const QString error = formatOptionalDiagnostic(Query(text).error());
        warning->setVisible(!error.isEmpty());
        warning->setToolTip(formatPlainToolTip(error));
    });
}

qsizetype SearchBox::findTermStart() const
{
    const QString typed = text().left(cursorPosition());
    qsizetype start = 0;
    bool isQuoted = false;
    for (qsizetype index = 0; index < typed.size(); ++index) {
        isQuoted = isQuoted != (typed[index] == u'"');
        if ((typed[index].isSpace() && !isQuoted) || (typed[index] == u'-' && index == start))
            start = index + 1;
    }
    return start;
}

void SearchBox::showCompletions(bool isUserRequested)
{
    const QString term = text().left(cursorPosition()).mid(findTermStart());
    // Open the popup only on request or for a field term, so that it does not obstruct plain-text searches.
    if (!m_workspace.triage() || (!isUserRequested && !term.contains(u':'))) {
        m_job.cancel();
        m_completer.popup()->hide();
        return;
    }
    m_job.start([triage = m_workspace.triage(),
                 term](Task &task) { return findCompletions(*triage, term, task).value_or(QStringList()); },
                [this, term](const QStringList &terms) {
                    m_completions.setStringList(terms);
                    if (terms.isEmpty() || terms == QStringList(term) || !hasFocus())
                        m_completer.popup()->hide();
                    else
                        m_completer.complete();
                });
}

void SearchBox::insertCompletion(const QString &term)
{
    const auto start = int(findTermStart());
    setSelection(start, cursorPosition() - start);
    insert(term.endsWith(u':') ? term : term + u' ');
}

bool SearchBox::event(QEvent *event)
{
    // On X11, QLineEdit consumes Ctrl+E and Ctrl+K as Emacs bindings, which would block the window's shortcuts, such as
    // Export.
    if (event->type() == QEvent::ShortcutOverride) {
        const QKeyCombination keys = static_cast<QKeyEvent *>(event)->keyCombination();
        if (keys == (Qt::CTRL | Qt::Key_E) || keys == (Qt::CTRL | Qt::Key_K))
            return false;
    }
    return QLineEdit::event(event);
}

void SearchBox::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_completer.popup()->isVisible() && (isEnter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore(); // QCompleter handles these keys.
    } else if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        showCompletions(true);
    } else if (isEnter || key == Qt::Key_Down) {
        emit finished();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace assay
