#pragma once

#include <QFont>
#include <QPainter>

#include <functional>

class QPagedPaintDevice;

namespace assay {

/// Lays out plain text across pages, starting a new page with a footer when the current one is full.
class PageFlow {
public:
    struct Style {
        QFont font;
        QColor color = Qt::black;
        qreal indent = 0;
        QColor background = Qt::transparent;
    };

    /// `footer` returns the footer text for a page number.
    PageFlow(QPagedPaintDevice &device, Style footerStyle, std::function<QString(int)> footer);

    QPainter &painter() { return m_painter; }
    qreal width() const;

    /// Returns a full-width rectangle of `height` at the current position, starting a new page if it does not fit. Does
    /// not advance the position.
    QRectF reserveRect(qreal height);

    /// Like reserveRect(), but advances the position by `height`.
    QRectF allocateRect(qreal height);

    /// Writes `text` with wrapping, across several pages if necessary.
    void writeText(const QString &text, const Style &style);

private:
    void paintFooter();

    QPagedPaintDevice &m_device;
    QPainter m_painter;
    Style m_footerStyle;
    std::function<QString(int)> m_footer;
    int m_page = 1;
    qreal m_top = 0;
};

} // namespace assay
