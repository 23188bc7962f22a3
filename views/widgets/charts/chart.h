#pragma once

#include "views/widgets/common/theme.h"

#include <QWidget>

namespace assay {

/// The base class of charts whose indexed items can be hovered, navigated with the arrow keys and activated. Provides
/// tooltips, key handling, the focus indicator and the accessible role.
class Chart : public QWidget {
    Q_OBJECT

public:
    static constexpr int noItem = -1;

    explicit Chart(QWidget *parent = nullptr);

    virtual int itemCount() const = 0;
    virtual QRectF itemRect(int item) const = 0;

    /// Returns a plain-text description of `item` for its tooltip and for screen readers.
    virtual QString describeItem(int item) const = 0;

    /// The item that has the keyboard cursor.
    int cursorItem() const { return m_cursorItem; }

protected:
    virtual void paintChart(QPainter &painter, const Theme &theme) = 0;
    virtual int findItemAt(const QPointF &position) const = 0;
    virtual void activateItem(int item) = 0;

    /// Returns the item to which `key` moves the cursor, or `noItem` if `key` is not handled.
    virtual int findItemForKey(int key) const;

    /// Scrolls `item` into view.
    virtual void scrollToItem(int /*item*/) {}

    /// Call when the items change. `summary` is a one-sentence accessible description of the chart.
    void resetItems(const QString &summary, int cursor);

    /// The hovered item, or the cursor item during keyboard navigation.
    int highlightedItem() const;
    void clearHover();

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void setHoveredItem(int item);
    void setCursorItem(int item);
    bool isCursorVisible() const;

    QString m_summary;
    int m_cursorItem = noItem;
    int m_hoveredItem = noItem;
    int m_pressedItem = noItem;
    bool m_isKeyboardActive = false;
};

} // namespace assay
