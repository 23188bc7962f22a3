#include "emptystate.h"

#include <QEvent>

namespace assay {

EmptyState::EmptyState(QWidget *view) : QLabel(view)
{
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setTextFormat(Qt::RichText);
    setMargin(32);
    setBackgroundRole(QPalette::Base);
    setForegroundRole(QPalette::PlaceholderText);
    setAutoFillBackground(true);
    view->installEventFilter(this);
    hide();
}

void EmptyState::setMessage(const QString &title, const QString &hint)
{
    setText(QStringLiteral("<h3>%1</h3><p>%2</p>").arg(title.toHtmlEscaped(), hint.toHtmlEscaped()));
    setAccessibleName(title);
    setGeometry(parentWidget()->rect());
    setVisible(!title.isEmpty());
    raise();
}

bool EmptyState::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return QLabel::eventFilter(watched, event);
}

} // namespace assay
