#pragma once

#include "model/presentation/items/listing.h"

#include <QWidget>

namespace assay {

/// Shows the active filter and its match count, so that a filter never hides a failure without indication.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(QWidget *parent = nullptr);

    /// Hides the bar when `listing` is null or not filtered.
    void updateSummary(const Listing *listing, bool isSearching);

signals:
    void clearRequested();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QWidget *m_clearButton;
};

} // namespace assay
