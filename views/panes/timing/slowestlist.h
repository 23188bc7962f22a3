#pragma once

#include "model/presentation/slowestmodel.h"

#include <QTableView>

namespace assay {

class ScrollPositionRestorer;

/// Lists the slowest tests or suites, each with a bar proportional to its duration relative to the maximum.
class SlowestList : public QTableView {
    Q_OBJECT

public:
    explicit SlowestList(SlowestModel::Kind kind, QWidget *parent = nullptr);

    SlowestModel &slowestModel() const { return *m_model; }
    void resetState();

private:
    SlowestModel *m_model;
    ScrollPositionRestorer *m_scrollRestorer = nullptr;
};

} // namespace assay
