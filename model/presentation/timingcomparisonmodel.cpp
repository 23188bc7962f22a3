#include "timingcomparisonmodel.h"

#include "display.h"

#include <cmath>

namespace assay {
namespace {

QVariant getColumnAlignment(int column)
{
    return int(Qt::AlignVCenter | (column == TimingComparisonModel::NameColumn ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace

void TimingComparisonModel::setTiming(TimingPtr timing, TimingLevel level)
{
    beginResetModel();
    m_timing = std::move(timing);
    m_level = level;
    endResetModel();
}

int TimingComparisonModel::rowCount(const QModelIndex &parent) const
{
    return m_timing && !parent.isValid() ? int(getEntries().size()) : 0;
}

int TimingComparisonModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString TimingComparisonModel::formatName(RecordId record) const
{
    const Snapshot &snapshot = m_timing->triage->snapshot();
    QStringList parts;
    if (m_level == TimingLevel::Test)
        parts << toSingleLine(formatFullName(snapshot.test(record)))
              << snapshot.variants[snapshot.getSuite(record).variant].label;
    else
        parts << toSingleLine(getTimingGroupName(snapshot, record, m_level));
    parts.removeAll(QString());
    return parts.isEmpty() ? tr("(no name)") : parts.join(u" · ");
}

QVariant TimingComparisonModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::TextAlignmentRole)
        return getColumnAlignment(index.column());
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const TimingComparison::Entry &entry = getEntry(index.row());
    switch (index.column()) {
    case NameColumn: return formatName(entry.record);
    case TestCountColumn: return formatCount(entry.testCount);
    case BaseColumn: return formatDuration(entry.baseMs);
    case NewColumn: return formatDuration(entry.newMs);
    default: break;
    }
    const double increaseMs = entry.newMs - entry.baseMs;
    if (std::abs(increaseMs) < 1)
        return QStringLiteral("–");
    return QString((increaseMs > 0 ? u'+' : u'−') + formatDuration(std::abs(increaseMs)));
}

QVariant TimingComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return getColumnAlignment(section);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Tests"), tr("Baseline"), tr("This run"), tr("Change")}.value(section);
}

} // namespace assay
