#pragma once

#include <QObject>
#include <QPoint>

class QAbstractItemView;

namespace assay {

/// Restores a view's scroll position after model resets, including resets that temporarily empty the model.
class ScrollPositionRestorer : public QObject {
    Q_OBJECT

public:
    /// `view` must already have a model, and takes ownership of this object.
    explicit ScrollPositionRestorer(QAbstractItemView *view);

    /// Makes the next model reset scroll to the top.
    void resetPosition() { m_position = {}; }

private:
    QPoint m_position;
};

} // namespace assay
