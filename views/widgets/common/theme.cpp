#include "theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace assay {
namespace {

QPixmap renderSymbolPixmap(const QString &name, const QSize &size, const QColor &color)
{
    const QString key = QStringLiteral("symbol %1 %2 %3").arg(name).arg(size.width()).arg(color.rgba());
    QPixmap pixmap;
    if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(size);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        QSvgRenderer(QStringLiteral(":/icons/%1.svg").arg(name)).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), color);
    }
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class SymbolIconEngine : public QIconEngine {
public:
    explicit SymbolIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new SymbolIconEngine(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        paintSymbol(*painter, rect, m_name, getModeColor(mode));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        return renderSymbolPixmap(m_name, size, getModeColor(mode));
    }

private:
    static QColor getModeColor(QIcon::Mode mode)
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        return QApplication::palette().color(group, QPalette::WindowText);
    }

    QString m_name;
};

} // namespace

Theme Theme::fromPalette(const QPalette &palette)
{
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    const QColor text = palette.color(QPalette::Active, QPalette::Text);
    const bool dark = base.lightness() < text.lightness();
    return {.dark = dark,
            .failed = dark ? QColor(0xff7b72) : QColor(0xcf222e),
            .passed = dark ? QColor(0x4ac26b) : QColor(0x1a7f37),
            .skipped = dark ? QColor(0x9198a1) : QColor(0x6e7781),
            .flaky = dark ? QColor(0xe3b341) : QColor(0x9a6700),
            .accent = dark ? QColor(0x6cb6ff) : QColor(0x0969da),
            .muted = blendColors(base, text, 0.66F),
            .border = blendColors(base, text, 0.16F),
            .panel = blendColors(base, text, 0.045F)};
}

QColor blendColors(const QColor &from, const QColor &to, float fraction)
{
    const auto interpolate = [fraction](float a, float b) { return a + (b - a) * fraction; };
    return QColor::fromRgbF(interpolate(from.redF(), to.redF()), interpolate(from.greenF(), to.greenF()),
                            interpolate(from.blueF(), to.blueF()));
}

QColor Theme::statusColor(RunStatus status) const
{
    switch (status) {
    case RunStatus::Failed: return failed;
    case RunStatus::Incomplete: return flaky;
    case RunStatus::Passed: return passed;
    case RunStatus::Empty: break;
    }
    return muted;
}

QColor applyOpacity(QColor color, qreal opacity)
{
    color.setAlphaF(float(opacity));
    return color;
}

QFont createCodeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.95);
    return font;
}

QFont createBoldFont(QFont font, qreal scale)
{
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

QIcon createSymbolIcon(const QString &name)
{
    return QIcon(new SymbolIconEngine(name));
}

void paintSymbol(QPainter &painter, const QRect &rect, const QString &name, const QColor &color)
{
    painter.drawPixmap(rect, renderSymbolPixmap(name, rect.size() * painter.device()->devicePixelRatio(), color));
}

QString formatPlainToolTip(const QString &text)
{
    if (text.isEmpty())
        return {};
    const QString wrapping = text.size() > 80 ? QStringLiteral("pre-wrap") : QStringLiteral("pre");
    return QStringLiteral("<p style='white-space:%1'>%2</p>").arg(wrapping, text.left(2000).toHtmlEscaped());
}

} // namespace assay
