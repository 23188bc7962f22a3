#include "pageflow.h"

#include <QPagedPaintDevice>
#include <QTextLayout>

namespace assay {
namespace {

constexpr qreal footerHeight = 32;
constexpr qreal backgroundPadding = 6;

} // namespace

PageFlow::PageFlow(QPagedPaintDevice &device, Style footerStyle, std::function<QString(int)> footer)
    : m_device(device), m_painter(&device), m_footerStyle(std::move(footerStyle)), m_footer(std::move(footer))
{
    paintFooter();
}

qreal PageFlow::width() const
{
    return m_device.width();
}

QRectF PageFlow::reserveRect(qreal height)
{
    if (m_top + height > m_device.height() - footerHeight) {
        m_device.newPage();
        m_top = 0;
        ++m_page;
        paintFooter();
    }
    return {0, m_top, width(), height};
}

QRectF PageFlow::allocateRect(qreal height)
{
    const QRectF rect = reserveRect(height);
    m_top += height;
    return rect;
}

void PageFlow::writeText(const QString &text, const Style &style)
{
    const qreal padding = style.background.alpha() > 0 ? backgroundPadding : 0;
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTabStopDistance(24);
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), style.font, &m_device);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
        line.setLineWidth(width() - style.indent - 2 * padding);
    layout.endLayout();

    const auto allocateFilledRect = [&](qreal height) {
        const QRectF rect = allocateRect(height).adjusted(style.indent, 0, 0, 0);
        if (padding > 0)
            m_painter.fillRect(rect, style.background);
        return rect;
    };
    allocateFilledRect(padding);
    for (int index = 0; index < layout.lineCount(); ++index) {
        const QTextLine line = layout.lineAt(index);
        const QRectF rect = allocateFilledRect(line.height());
        m_painter.setPen(style.color);
        line.draw(&m_painter, rect.topLeft() + QPointF(padding, 0));
    }
    allocateFilledRect(padding);
}

void PageFlow::paintFooter()
{
    m_painter.setFont(m_footerStyle.font);
    m_painter.setPen(m_footerStyle.color);
    const QString text = m_painter.fontMetrics().elidedText(m_footer(m_page), Qt::ElideMiddle, m_device.width());
    m_painter.drawText(QRectF(0, 0, width(), m_device.height()), Qt::AlignBottom | Qt::AlignRight, text);
}

} // namespace assay
