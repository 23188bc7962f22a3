#include "sourcemodel.h"

#include "model/core/latesttaskrunner.h"

#include <algorithm>
#include <utility>

namespace assay {
namespace {

SourceModel::LineStatus classifyLine(const CoveredLine &line)
{
    if (line.hits == 0)
        return SourceModel::LineStatus::Missed;
    return line.branchesCovered < line.branchesTotal ? SourceModel::LineStatus::Partial
                                                     : SourceModel::LineStatus::Covered;
}

} // namespace

void SourceModel::setSource(CoveredSourcePtr source)
{
    beginResetModel();
    releaseInBackground(std::exchange(m_source, std::move(source)));
    endResetModel();
}

const CoveredLine *SourceModel::findLineCoverage(int row) const
{
    const auto line = std::ranges::lower_bound(m_source->lines, quint32(row) + 1, {}, &CoveredLine::number);
    return line != m_source->lines.end() && line->number == quint32(row) + 1 ? &*line : nullptr;
}

SourceModel::LineStatus SourceModel::getLineStatus(int row) const
{
    const CoveredLine *line = findLineCoverage(row);
    return line ? classifyLine(*line) : LineStatus::None;
}

QModelIndex SourceModel::findNextGap(int row, int step) const
{
    if (!m_source)
        return {};
    qint64 found = -1;
    bool inGap = false;
    for (const CoveredLine &line : m_source->lines) {
        const bool isGap = classifyLine(line) != LineStatus::Covered;
        const qint64 lineRow = qint64(line.number) - 1;
        if (!std::exchange(inGap, isGap) && isGap && (step > 0 ? lineRow > row && found < 0 : lineRow < row))
            found = lineRow;
    }
    return found < rowCount() ? index(int(found)) : QModelIndex();
}

int SourceModel::rowCount(const QModelIndex &parent) const
{
    return m_source && !parent.isValid() ? int(m_source->text.size()) : 0;
}

QVariant SourceModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return m_source->text[index.row()];
    const CoveredLine *line =
        index.isValid() && role == Qt::AccessibleDescriptionRole ? findLineCoverage(index.row()) : nullptr;
    if (!line)
        return {};
    switch (classifyLine(*line)) {
    case LineStatus::Missed: return tr("Line %1 never ran").arg(line->number);
    case LineStatus::Partial:
        return tr("Line %1 ran, but took only %2 of %Ln branch(es)", nullptr, line->branchesTotal)
            .arg(line->number)
            .arg(line->branchesCovered);
    default: return tr("Line %1 ran").arg(line->number);
    }
}

} // namespace assay
