#pragma once

#include "model/presentation/items/listfilter.h"

#include <QAbstractButton>

namespace assay {

/// A toggle button with an outcome icon and a count, which filters the list to those tests.
class OutcomeFilterButton : public QAbstractButton {
    Q_OBJECT

public:
    OutcomeFilterButton(OutcomeFilter outcomeFilter, QWidget *parent);

    OutcomeFilter outcomeFilter() const { return m_outcomeFilter; }

    /// Sets the count. The button is hidden if `count` is 0, unless it is checked.
    void setCount(int count);

    /// If `hasLabel` is false, the button shows only its symbol and its count.
    void setHasLabel(bool hasLabel);
    int computeWidth(bool hasLabel) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    OutcomeFilter m_outcomeFilter;
    int m_count = 0;
    bool m_hasLabel = true;
};

} // namespace assay
