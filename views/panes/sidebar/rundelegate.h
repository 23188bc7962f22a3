#pragma once

#include "model/presentation/items/runlistmodel.h"
#include "model/presentation/runtitles.h"
#include "sidebardelegate.h"

namespace assay {

/// Paints a run on one line: its status, title, failure count and a bar of its outcomes.
class RunDelegate : public SidebarDelegate {
    Q_OBJECT

public:
    RunDelegate(const RunListModel &model, QObject *parent);

protected:
    void paintRow(QPainter &painter, QRect line, const QStyleOptionViewItem &option, const QModelIndex &index,
                  const Theme &theme) const override;

private:
    const RunListModel &m_model;
    RunTitleElider m_titleElider;
};

} // namespace assay
