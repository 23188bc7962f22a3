#include "logcolors.h"

#include <array>
#include <cmath>

namespace assay {
namespace {

constexpr std::array<QRgb, 16> lightAnsiPalette = {0x24292f, 0xcf222e, 0x1a7f37, 0x9a6700, 0x0969da, 0x8250df,
                                                   0x1b7c83, 0xd0d7de, 0x6e7781, 0xd1242f, 0x2da44e, 0xbf8700,
                                                   0x218bff, 0xa475f9, 0x3192aa, 0xffffff};
constexpr std::array<QRgb, 16> darkAnsiPalette = {0x161b22, 0xff7b72, 0x4ac26b, 0xe3b341, 0x6cb6ff, 0xbc8cff,
                                                  0x39c5cf, 0xc9d1d9, 0x9198a1, 0xffa198, 0x6fdd8b, 0xf2cc60,
                                                  0x96d0ff, 0xd2a8ff, 0x56d4dd, 0xffffff};

double computeLuminance(const QColor &color)
{
    const auto linearizeChannel = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linearizeChannel(color.redF()) + 0.7152 * linearizeChannel(color.greenF()) +
           0.0722 * linearizeChannel(color.blueF());
}

QColor ensureContrast(const QColor &background, QColor color)
{
    constexpr double minContrast = 4.5;
    const bool lighten = computeContrastRatio(background, Qt::white) > computeContrastRatio(background, Qt::black);
    const QColor requestedColor = color.toHsl();
    for (int step = 1; step <= 32 && computeContrastRatio(background, color) < minContrast; ++step) {
        const int lightness = std::clamp(requestedColor.lightness() + (lighten ? 8 : -8) * step, 0, 255);
        color = QColor::fromHsl(requestedColor.hslHue(), requestedColor.hslSaturation(), lightness).toRgb();
    }
    return color;
}

QColor resolveAnsiColor(AnsiColor color, const QColor &defaultColor, bool dark)
{
    if (color.kind == AnsiColor::Kind::Default)
        return defaultColor;
    return {color.kind == AnsiColor::Kind::Rgb ? color.value
                                               : (dark ? darkAnsiPalette : lightAnsiPalette)[color.value]};
}

} // namespace

double computeContrastRatio(const QColor &first, const QColor &second)
{
    const double ratio = (computeLuminance(first) + 0.05) / (computeLuminance(second) + 0.05);
    return ratio < 1 ? 1 / ratio : ratio;
}

QTextCharFormat createAnsiFormat(const AnsiStyle &style, const QPalette &palette)
{
    const Theme theme = Theme::fromPalette(palette);
    QColor foreground =
        resolveAnsiColor(style.foreground, style.faint ? theme.muted : palette.text().color(), theme.dark);
    QColor background = resolveAnsiColor(style.background, palette.base().color(), theme.dark);
    if (style.inverse)
        std::swap(foreground, background);

    QTextCharFormat format;
    format.setForeground(ensureContrast(background, foreground));
    if (background != palette.base().color())
        format.setBackground(background);
    if (style.bold)
        format.setFontWeight(QFont::Bold);
    if (style.italic)
        format.setFontItalic(true);
    if (style.underline)
        format.setFontUnderline(true);
    return format;
}

} // namespace assay
