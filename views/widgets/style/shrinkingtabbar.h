#pragma once

#include "flatstyle.h"

#include <QTabBar>
#include <QTabWidget>

namespace assay {

/// A tab bar that reduces the padding of its tabs before it shows scroll buttons.
class ShrinkingTabBar : public QTabBar {
public:
    using QTabBar::QTabBar;

protected:
    QSize minimumTabSizeHint(int index) const override
    {
        return tabSizeHint(index) - QSize(FlatStyle::optionalTabPadding, 0);
    }
};

/// A tab widget with a ShrinkingTabBar.
class ShrinkingTabWidget : public QTabWidget {
public:
    explicit ShrinkingTabWidget(QWidget *parent = nullptr) : QTabWidget(parent) { setTabBar(new ShrinkingTabBar); }
};

} // namespace assay
