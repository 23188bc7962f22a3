#pragma once

#include "views/widgets/common/theme.h"
#include "windowdriver.h"

#include <QTabBar>

namespace assay::testing {

inline QByteArray makeTestCase(const QByteArray &className, const QByteArray &name, const QByteArray &elements = {},
                               const QByteArray &seconds = "0.1")
{
    return "<testcase classname='" + className + "' name='" + name + "' time='" + seconds + "'>" + elements +
           "</testcase>";
}

/// Returns the number of pixels in `rect` of `widget` whose hue is within 12 degrees of that of `color`.
inline int countPixelsOfHue(QWidget &widget, const QRect &rect, const QColor &color)
{
    const QImage image = widget.grab(rect).toImage();
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count +=
                image.pixelColor(x, y).saturation() > 150 && std::abs(image.pixelColor(x, y).hue() - color.hue()) < 12;
    }
    return count;
}

inline QString listVisibleTabs(const QTabBar &bar)
{
    QStringList titles;
    for (int tab = 0; tab < bar.count(); ++tab) {
        if (bar.isTabVisible(tab))
            titles << bar.tabText(tab);
    }
    return titles.join(u' ');
}

/// A test fixture with a 1280×720 window and an empty directory for result files.
class LayoutTestBase : public WindowTestBase {
protected:
    void resetLayoutFixture()
    {
        resetFixture();
        windowDriver().window.resize(1280, 720);
        m_directory = std::make_unique<TemporaryDirectory>();
    }

    void openXml(const QByteArray &xml)
    {
        windowDriver().dropPaths({m_directory->writeFile(QStringLiteral("results.xml"), xml)});
    }

    template <typename Widget>
    Widget &findNamedWidget(QStringView accessibleName)
    {
        for (Widget *widget : windowDriver().window.findChildren<Widget *>()) {
            if (widget->accessibleName() == accessibleName)
                return *widget;
        }
        qFatal("findNamedWidget: no widget has the accessible name %s", qPrintable(accessibleName.toString()));
    }

    Theme getTheme() { return Theme::fromPalette(windowDriver().window.palette()); }

    std::unique_ptr<TemporaryDirectory> m_directory;
};

} // namespace assay::testing
