#include "fontpreloading.h"

#include "views/widgets/charts/drawing.h"
#include "views/widgets/common/theme.h"

#include <QPainter>
#include <QTimer>
#include <QWidget>

namespace assay {

void preloadFonts(QWidget &window)
{
    QString characters;
    for (char16_t character = u' '; character <= u'~'; ++character)
        characters += QChar(character);
    const QFont font = window.font();
    QList<QFont> fonts{font, createCodeFont(), createCaptionFont(font), createBoldFont(font),
                       createBoldFont(createCodeFont())};
    auto *timer = new QTimer(&window);
    timer->callOnTimeout(&window, [&window, timer, characters, fonts]() mutable {
        QPixmap pixmap(QSize(1000, 20) * window.devicePixelRatio());
        pixmap.setDevicePixelRatio(window.devicePixelRatio());
        pixmap.fill();
        QPainter painter(&pixmap);
        painter.setFont(fonts.takeFirst());
        paintLabel(painter, QRect(0, 0, 1000, 20), characters, Qt::black);
        if (fonts.isEmpty()) {
            timer->stop();
            timer->deleteLater();
        }
    });
    timer->start(1);
}

} // namespace assay
