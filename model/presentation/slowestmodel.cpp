#include "slowestmodel.h"

#include "display.h"
#include "statustext.h"

namespace assay {

SlowestModel::SlowestModel(Kind kind, QObject *parent) : QAbstractListModel(parent), m_kind(kind) {}

void SlowestModel::setTiming(TimingPtr timing)
{
    beginResetModel();
    m_timing = std::move(timing);
    endResetModel();
}

SlowestModel::Entry SlowestModel::makeEntry(int row) const
{
    const Snapshot &snapshot = m_timing->triage->snapshot();
    if (m_kind == Kind::Suites) {
        const auto &[id, durationMs] = m_timing->slowestSuites[size_t(row)];
        const TestTree::Node &node = m_timing->tree->nodes[id];
        const Totals &totals = node.totals;
        const bool isSuite = node.suite != SuiteId::None && snapshot.suites[node.suite].totals == totals;
        const Outcome nonFailureOutcome = totals.passed > 0 ? Outcome::Passed : Outcome::Skipped;
        return {isSuite ? snapshot.suites[node.suite].label : toSingleLine(node.name), formatOutcomes(totals),
                durationMs, totals.failed > 0 ? Outcome::Failed : nonFailureOutcome};
    }
    const RecordId record = m_timing->slowestTests[size_t(row)];
    const Test &test = snapshot.test(record);
    const Suite &suite = snapshot.getSuite(record);
    QStringList caption{test.className.empty() ? suite.name : toSingleLine(test.className),
                        snapshot.variants[suite.variant].label};
    caption.removeAll(QString());
    return {toSingleLine(test.name), caption.join(QStringLiteral(" · ")), test.durationMs, test.outcome};
}

int SlowestModel::rowCount(const QModelIndex &parent) const
{
    if (!m_timing || parent.isValid())
        return 0;
    return int(m_kind == Kind::Tests ? m_timing->slowestTests.size() : m_timing->slowestSuites.size());
}

QVariant SlowestModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole))
        return {};
    const Entry rowEntry = makeEntry(index.row());
    if (role == Qt::DisplayRole)
        return rowEntry.name;
    const QString result =
        tr("%1, took %2").arg(getOutcomeLabel(rowEntry.outcome), formatDuration(rowEntry.durationMs));
    return QStringList{rowEntry.name, rowEntry.caption, result}.join(u'\n');
}

} // namespace assay
