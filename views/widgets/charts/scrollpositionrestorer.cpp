#include "scrollpositionrestorer.h"

#include <QAbstractItemView>
#include <QScrollBar>

namespace assay {

ScrollPositionRestorer::ScrollPositionRestorer(QAbstractItemView *view) : QObject(view)
{
    connect(view->model(), &QAbstractItemModel::modelAboutToBeReset, this, [this, view] {
        if (view->model()->rowCount() > 0)
            m_position = {view->horizontalScrollBar()->value(), view->verticalScrollBar()->value()};
    });
    connect(view->model(), &QAbstractItemModel::modelReset, this, [this, view] {
        view->doItemsLayout();
        view->horizontalScrollBar()->setValue(m_position.x());
        view->verticalScrollBar()->setValue(m_position.y());
    });
}

} // namespace assay
