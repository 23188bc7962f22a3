#include "dropzone.h"

#include "model/ci/download.h"
#include "views/widgets/common/theme.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>
#include <QUrl>

namespace assay {
namespace {

QStringList extractPaths(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
        else if (ci::isWebUrl(url.toString()))
            paths << ci::removeUrlCredentials(url.toString(QUrl::FullyEncoded));
    }
    // A URL that is dragged from a chat or an editor is plain text.
    if (const QString text = data.text().trimmed(); paths.isEmpty() && ci::isWebUrl(text))
        paths << ci::removeUrlCredentials(text);
    return paths;
}

} // namespace

DropZone::DropZone(QWidget *window) : QWidget(window)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    window->setAcceptDrops(true);
    window->installEventFilter(this);
    hide();
}

bool DropZone::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave)
        hide();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return QWidget::eventFilter(watched, event);
    auto *drag = static_cast<QDropEvent *>(event);
    const QStringList paths = extractPaths(*drag->mimeData());
    if (paths.isEmpty())
        return false;
    // Force a copy action, because the drag source deletes the files after a move.
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    setGeometry(parentWidget()->rect());
    setVisible(type != QEvent::Drop);
    raise();
    if (type == QEvent::Drop)
        emit pathsDropped(paths);
    return true;
}

void DropZone::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = Theme::fromPalette(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), applyOpacity(palette().color(QPalette::Base), 0.88));
    painter.setPen(QPen(theme.accent, 2, Qt::DashLine));
    painter.setBrush(applyOpacity(theme.accent, 0.08));
    painter.drawRoundedRect(rect().adjusted(16, 16, -16, -16), 14, 14);
    painter.setFont(createBoldFont(font(), 1.7));
    painter.drawText(rect(), Qt::AlignCenter, m_hint);
}

} // namespace assay
