#include "flatstyle.h"

#include "views/widgets/common/indicators.h"

#include <QAbstractScrollArea>
#include <QPainter>
#include <QStyleOption>

namespace assay {
namespace {

void paintRoundedRect(QPainter &painter, const QRectF &rect, const QBrush &fill,
                      const QColor &outline = Qt::transparent, qreal radius = 5)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void paintBottomLine(QPainter &painter, const QRect &rect, const QColor &color, int thickness = 1)
{
    painter.fillRect(QRect(rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness), color);
}

QColor getForegroundColor(const QStyleOption &option, qreal opacity)
{
    return applyOpacity(option.palette.color(QPalette::Active, QPalette::WindowText), opacity);
}

void paintButtonOverlay(QPainter &painter, const QStyleOption &option, const Theme &theme)
{
    if (option.state & QStyle::State_On)
        paintRoundedRect(painter, option.rect, applyOpacity(theme.accent, 0.18));
    if (option.state & QStyle::State_Sunken)
        paintRoundedRect(painter, option.rect, getForegroundColor(option, 0.14));
    else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        paintRoundedRect(painter, option.rect, getForegroundColor(option, 0.07));
}

QColor getOutlineColor(const QStyleOption &option, const Theme &theme)
{
    return option.state & QStyle::State_HasFocus ? theme.accent : getForegroundColor(option, 0.22);
}

/// Paints a check box or radio button indicator. Fusion's outline is barely visible with a dark palette.
void paintIndicator(QPainter &painter, const QStyleOption &option, bool isRound, const Theme &theme)
{
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const QColor indicatorColor = !isEnabled ? getForegroundColor(option, 0.25)
                                  : isOn     ? theme.accent
                                             : getForegroundColor(option, 0.5);
    const QRectF box = option.rect;
    paintRoundedRect(painter, box, option.palette.base(), indicatorColor, isRound ? box.width() / 2 : 3);
    if (isOn && isRound) {
        paintRoundedRect(painter, box.adjusted(3, 3, -3, -3), indicatorColor, Qt::transparent, box.width() / 2);
    } else if (isOn) {
        Theme indicatorTheme = theme;
        indicatorTheme.passed = indicatorColor;
        paintOutcome(painter, box.adjusted(1, 1, -1, -1), Outcome::Passed, indicatorTheme);
    }
}

/// Returns the viewport background brush of `scrollArea`.
QBrush getScrollAreaBackground(const QStyleOption &option, const QWidget *scrollArea)
{
    const auto *area = qobject_cast<const QAbstractScrollArea *>(scrollArea);
    return option.palette.brush(area ? area->viewport()->backgroundRole() : QPalette::Base);
}

bool hasMenuArrow(const QStyleOptionToolButton &button)
{
    return button.features.testFlag(QStyleOptionToolButton::HasMenu) &&
           !button.features.testFlag(QStyleOptionToolButton::MenuButtonPopup) &&
           button.toolButtonStyle == Qt::ToolButtonTextBesideIcon;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const Theme theme = Theme::fromPalette(option->palette);
    switch (element) {
    case PE_PanelButtonCommand: {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        const bool isHighlighted = option->state.testFlags(State_HasFocus | State_KeyboardFocusChange) ||
                                   (button && button->features.testFlag(QStyleOptionButton::DefaultButton));
        paintRoundedRect(*painter, option->rect, option->palette.button(),
                         isHighlighted ? theme.accent : getForegroundColor(*option, 0.22));
        return paintButtonOverlay(*painter, *option, theme);
    }
    case PE_PanelButtonTool: return paintButtonOverlay(*painter, *option, theme);
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option); frame && frame->lineWidth > 0) {
            return paintRoundedRect(*painter, option->rect, option->palette.base(), getOutlineColor(*option, theme));
        }
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton: return paintIndicator(*painter, *option, element == PE_IndicatorRadioButton, theme);
    case PE_PanelMenu:
        painter->fillRect(option->rect, option->palette.base());
        return paintRoundedRect(*painter, option->rect, Qt::NoBrush, getForegroundColor(*option, 0.3), 0);
    case PE_Frame: return paintRoundedRect(*painter, option->rect, Qt::NoBrush, theme.border, 0);
    case PE_PanelScrollAreaCorner: return painter->fillRect(option->rect, getScrollAreaBackground(*option, widget));
    case PE_FrameTabBarBase: return paintBottomLine(*painter, option->rect, theme.border);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(QRect(option->rect.center().x(), option->rect.center().y() - 8, 1, 18), theme.border);
    case PE_IndicatorBranch:
        if (option->state & State_Children)
            paintChevron(*painter, option->rect, option->state.testFlag(State_Open), theme.muted);
        return;
    case PE_IndicatorHeaderArrow:
        if (const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option)) {
            // QStyleOptionHeader::SortDown denotes ascending order.
            painter->save();
            painter->translate(QRectF(option->rect).center());
            painter->scale(0.85, header->sortIndicator == QStyleOptionHeader::SortDown ? -0.85 : 0.85);
            paintChevron(*painter, QRectF(), true, theme.muted);
            painter->restore();
        }
        return;
    case PE_FrameMenu:
    case PE_FrameTabWidget:
    case PE_FrameStatusBarItem: return;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const Theme theme = Theme::fromPalette(option->palette);
    switch (element) {
    case CE_TabBarTabShape:
        paintBottomLine(*painter, option->rect, theme.border);
        if (option->state & (State_Selected | State_MouseOver)) {
            paintBottomLine(*painter, option->rect.adjusted(5, 0, -5, 0),
                            option->state & State_Selected ? theme.accent : getForegroundColor(*option, 0.25), 2);
        }
        return;
    case CE_TabBarTabLabel:
        if (const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option);
            tab && !(tab->state & State_Selected)) {
            QStyleOptionTab muted = *tab;
            muted.palette.setColor(QPalette::WindowText, theme.muted);
            return QProxyStyle::drawControl(element, &muted, painter, widget);
        }
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, option->palette.base());
        if (element == CE_HeaderSection)
            painter->fillRect(QRect(option->rect.right(), option->rect.center().y() - 5, 1, 12), theme.border);
        return paintBottomLine(*painter, option->rect, theme.border);
    case CE_HeaderLabel:
        if (const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option)) {
            QStyleOptionHeader muted = *header;
            muted.palette.setColor(QPalette::ButtonText, theme.muted);
            return QProxyStyle::drawControl(element, &muted, painter, widget);
        }
        break;
    case CE_ShapedFrame:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
            frame && frame->frameShape == QFrame::HLine)
            return paintBottomLine(*painter, option->rect, theme.border);
        break;
    case CE_Splitter: return painter->fillRect(option->rect, theme.border);
    case CE_ToolBar:
        painter->fillRect(option->rect, option->palette.window());
        return paintBottomLine(*painter, option->rect, theme.border);
    case CE_MenuBarEmptyArea: return painter->fillRect(option->rect, option->palette.window());
    case CE_MenuBarItem:
        painter->fillRect(option->rect, option->palette.window());
        if (option->state & State_Selected)
            paintRoundedRect(*painter, option->rect, getForegroundColor(*option, 0.12));
        return QCommonStyle::drawControl(element, option, painter, widget); // NOLINT(bugprone-parent-virtual-call)
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    if (const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
        button && hasMenuArrow(*button)) {
        QStyleOptionToolButton plain = *button;
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
        return paintChevron(*painter, option->rect.adjusted(option->rect.width() - 18, 2, 0, 0), true,
                            getForegroundColor(*option, 0.6));
    }
    if (const auto *box = qstyleoption_cast<const QStyleOptionComboBox *>(option)) {
        paintRoundedRect(*painter, box->rect, box->editable ? box->palette.base() : box->palette.button(),
                         getOutlineColor(*box, Theme::fromPalette(box->palette)));
        return paintChevron(*painter, subControlRect(control, box, SC_ComboBoxArrow, widget), true,
                            getForegroundColor(*box, 0.6));
    }
    if (control != CC_ScrollBar)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
    const QWidget *container = widget ? widget->parentWidget() : nullptr;
    painter->fillRect(option->rect, getScrollAreaBackground(*option, container ? container->parentWidget() : nullptr));
    paintRoundedRect(*painter, QRectF(slider).adjusted(2, 2, -2, -2),
                     getForegroundColor(*option, option->state & (State_MouseOver | State_Sunken) ? 0.45 : 0.25),
                     Qt::transparent, 3.5);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);

    // The groove spans the entire scroll bar, without arrow buttons.
    const bool horizontal = bar->orientation == Qt::Horizontal;
    const int length = horizontal ? bar->rect.width() : bar->rect.height();
    const qint64 totalRange = std::max<qint64>(1, qint64(bar->maximum) - bar->minimum + bar->pageStep);
    const int size = std::min(length, std::max(28, int(qint64(length) * bar->pageStep / totalRange)));
    const int start =
        sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - size, bar->upsideDown);
    const auto createSegmentRect = [&](int from, int extent) {
        return visualRect(bar->direction, bar->rect,
                          horizontal ? QRect(from, 0, extent, bar->rect.height())
                                     : QRect(0, from, bar->rect.width(), extent));
    };
    switch (part) {
    case SC_ScrollBarGroove: return createSegmentRect(0, length);
    case SC_ScrollBarSlider: return createSegmentRect(start, size);
    case SC_ScrollBarSubPage: return createSegmentRect(0, start);
    case SC_ScrollBarAddPage: return createSegmentRect(start + size, length - start - size);
    default: return {};
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                  const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_PushButton: return size.expandedTo({0, option->fontMetrics.height() + 12});
    case CT_HeaderSection: return size.expandedTo({0, option->fontMetrics.height() + 10});
    case CT_TabBarTab: return size + QSize(optionalTabPadding, 0);
    case CT_ToolButton: return size + QSize(4, 2);
    default: return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_SplitterWidth: return 1;
    case PM_ScrollBarExtent: return 12;
    case PM_TabBarTabHSpace: return 6;
    case PM_TabBarTabVSpace:
    case PM_ToolBarIconSize: return 16;
    case PM_HeaderMargin:
    case PM_ToolBarItemSpacing:
    case PM_ToolBarItemMargin: return 4;
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *returnData) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

} // namespace assay
