#include "appearance.h"

#include "flatstyle.h"
#include "views/widgets/common/theme.h"

#include <QApplication>
#include <QToolTip>

namespace assay {
namespace {

QPalette createBuiltInPalette(bool dark)
{
    const QColor window(dark ? 0x22262c : 0xf4f5f7);
    const QColor base(dark ? 0x191c21 : 0xffffff);
    const QColor text(dark ? 0xe2e6eb : 0x1f2328);
    const QColor disabledText(dark ? 0x6a717b : 0xa3a9b1);
    QPalette palette(QColor(dark ? 0x2e333b : 0xffffff), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, disabledText);
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Button));
    palette.setColor(QPalette::PlaceholderText, QColor(dark ? 0x949ba5 : 0x69707a));
    palette.setColor(QPalette::Highlight, QColor(dark ? 0x2f6fc4 : 0x1f6fdb));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x6cb6ff : 0x0969da));
    palette.setColor(QPalette::LinkVisited, palette.color(QPalette::Link));
    return palette;
}

} // namespace

void applyAppearance(Appearance appearance)
{
    if (!qobject_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    // A default-constructed palette inherits the system palette and tracks its changes.
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    const bool hasSystemColors = system.window() != QApplication::style()->standardPalette().window();
    if (appearance != Appearance::System || !hasSystemColors)
        QApplication::setPalette(createBuiltInPalette(
            appearance == Appearance::System ? Theme::fromPalette(system).dark : appearance == Appearance::Dark));
    QToolTip::setPalette(QApplication::palette());
}

} // namespace assay
