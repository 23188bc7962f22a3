#pragma once

#include "model/presentation/coveragemodel.h"

#include <QSet>
#include <QTreeView>

namespace assay {

class ScrollPositionRestorer;

/// A tree of directories and files with coverage bars. Expansion, selection and scroll position persist across reloads.
class CoverageTreeView : public QTreeView {
    Q_OBJECT

public:
    explicit CoverageTreeView(CoverageModel &model, QWidget *parent = nullptr);

    void resetState();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    void addSortActions();
    void restoreViewState();
    void fitColumns();

    CoverageModel &m_model;
    ScrollPositionRestorer *m_scrollRestorer = nullptr;
    QSet<QString> m_expandedPaths;
    QString m_selectedPath;
    bool m_isInitialState = true; ///< True if no rows have been shown since resetState().
};

} // namespace assay
