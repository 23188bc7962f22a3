#include "variantsummary.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace assay {
namespace {

/// Builds a one-line summary of a test's outcomes across variants.
class VariantSummary {
    Q_DECLARE_TR_FUNCTIONS(VariantSummary)

public:
    void addVariant(const QString &label, Outcome outcome)
    {
        if (!label.isEmpty())
            (isFailure(outcome) ? m_failed : isSkip(outcome) ? m_skipped : m_passed).append(label);
    }

    QString formatSummary() const
    {
        const auto variantCount = int(m_failed.size() + m_skipped.size() + m_passed.size());
        if (variantCount < 2 || m_passed.size() == variantCount || m_skipped.size() == variantCount)
            return {};
        if (m_failed.size() == variantCount)
            return variantCount == 2 ? tr("Fails on both variants")
                                     : tr("Fails on all %Ln variant(s)", nullptr, variantCount);
        if (m_failed.isEmpty()) {
            const QString subsetLabel = describeSubset(m_skipped, m_passed);
            return subsetLabel.isEmpty()
                       ? tr("Skipped on %1 of %Ln variant(s)", nullptr, variantCount).arg(m_skipped.size())
                       : tr("Skipped only on %1").arg(subsetLabel);
        }
        // A skipped variant does not indicate whether the test would fail on it.
        if (m_passed.isEmpty())
            return tr("Fails wherever it is not skipped");
        if (const QString subsetLabel = describeSubset(m_failed, m_passed); !subsetLabel.isEmpty())
            return tr("Fails only on %1").arg(subsetLabel);
        if (const QString subsetLabel = describeSubset(m_passed, m_failed); !subsetLabel.isEmpty())
            return tr("Passes only on %1").arg(subsetLabel);
        return tr("Fails on %1 of %Ln variant(s)", nullptr, variantCount).arg(m_failed.size());
    }

private:
    /// Returns a component that all `labels` and no `others` contain, such as "Windows"; or else a list of up to three
    /// labels; or else an empty string.
    static QString describeSubset(QStringList labels, const QStringList &others)
    {
        if (labels.size() == 1)
            return labels.first();
        const QString separator = QStringLiteral(", ");
        for (const QString &part : labels.first().split(separator)) {
            const auto hasPart = [&](const QString &label) { return label.split(separator).contains(part); };
            if (std::ranges::all_of(labels, hasPart) && std::ranges::none_of(others, hasPart))
                return part;
        }
        if (labels.size() > 3 || labels.join(u' ').contains(separator))
            return {};
        labels.sort(Qt::CaseInsensitive);
        return labels.size() == 2 ? tr("%1 and %2").arg(labels[0], labels[1])
                                  : tr("%1, %2 and %3").arg(labels[0], labels[1], labels[2]);
    }

    QStringList m_failed;
    QStringList m_skipped;
    QStringList m_passed;
};

} // namespace

QString describeVariants(const Snapshot &snapshot, std::span<const RecordId> records)
{
    VariantSummary summary;
    for (const RecordId record : records)
        summary.addVariant(snapshot.variants[snapshot.getSuite(record).variant].label, snapshot.test(record).outcome);
    return summary.formatSummary();
}

QString describeVariants(const Triage &triage, RecordId record)
{
    const Snapshot &snapshot = triage.snapshot();
    if (record == RecordId::None || snapshot.variants.size() < 2)
        return {};
    const RunId run = snapshot.getRunId(record);
    const TestId test = snapshot.series[snapshot.records[record].series].test;
    std::vector<RecordId> records;
    // Series are small and contiguous, so one pass over them is cheaper than maintaining an index.
    for (const SeriesId series : snapshot.series.ids()) {
        if (snapshot.series[series].test != test)
            continue;
        RecordId displayed = snapshot.findRecordInRun(series, run);
        for (RecordId id = displayed; snapshot.runs[run].records.contains(id); id = snapshot.records[id].previous) {
            if (takesPrecedence(snapshot, id, displayed))
                displayed = id;
        }
        if (displayed != RecordId::None)
            records.push_back(displayed);
    }
    return describeVariants(snapshot, records);
}

} // namespace assay
