#pragma once

#include "model/results/coverage.h"
#include "views/widgets/common/syntaxhighlighting.h"

#include <QAbstractListModel>

#include <memory>

namespace assay {

/// A syntax-highlighted file from the checkout, with its line coverage.
struct CoveredSource {
    QString relativePath;
    QStringList text;
    std::vector<SyntaxLine> syntax;
    std::vector<CoveredLine> lines;
    int maxLineLength = 0; ///< Measured in characters.
};

using CoveredSourcePtr = std::shared_ptr<const CoveredSource>;

/// A list model with one row per line of a CoveredSource.
class SourceModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class LineStatus { None, Covered, Partial, Missed };

    using QAbstractListModel::QAbstractListModel;

    /// The displayed source; may be null.
    const CoveredSourcePtr &source() const { return m_source; }
    void setSource(CoveredSourcePtr source);

    /// Returns null if `row` is not an executable line.
    const CoveredLine *findLineCoverage(int row) const;
    LineStatus getLineStatus(int row) const;

    /// Returns the start of the next range of missed or partially covered lines after `row`, or before it if `step` is
    /// -1. Returns an invalid index if there is none.
    QModelIndex findNextGap(int row, int step) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    CoveredSourcePtr m_source;
};

} // namespace assay
