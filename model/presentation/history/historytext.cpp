#include "historytext.h"

#include "model/presentation/diagnostictext.h"
#include "model/presentation/englishtextscope.h"

#include <QCoreApplication>
#include <QDir>

namespace assay {

namespace {

class HistoryText {
    Q_DECLARE_TR_FUNCTIONS(HistoryText)
};

QString describePreexistingCount(const Triage &triage, int count)
{
    const Run &baseline = triage.snapshot().runs[triage.baseline];
    const Lineage &lineage = triage.analysis->lineage;
    if (baseline.branch.isEmpty() || lineage.getBranch(triage.run) == lineage.getBranch(triage.baseline))
        return HistoryText::tr("%Ln already failing", nullptr, count);
    return HistoryText::tr("%Ln also failing on %1", nullptr, count)
        .arg(toSingleLine(baseline.branch.toStdString(), 60));
}

} // namespace

std::vector<ClassificationLabel> describeClassifications(const Triage &triage, const ClassificationCounts &counts)
{
    std::vector<ClassificationLabel> labels;
    if (triage.baseline != RunId::None && counts != ClassificationCounts())
        labels.push_back(
            {Classification::New, HistoryText::tr("%Ln new", nullptr, counts.newCount), QStringLiteral("is:new")});
    if (counts.preexistingCount > 0)
        labels.push_back({Classification::Preexisting, describePreexistingCount(triage, counts.preexistingCount),
                          QStringLiteral("is:preexisting")});
    if (counts.flakyCount > 0)
        labels.push_back({Classification::Flaky, HistoryText::tr("%Ln flaky", nullptr, counts.flakyCount),
                          QStringLiteral("is:intermittent")});
    return labels;
}

QString formatHistoryError(const QString &path, const HistoryError &error)
{
    const QString name = QDir::toNativeSeparators(path);
    switch (error.code) {
    case HistoryError::Code::Damaged:
        return HistoryText::tr("The history %1 is damaged or is not a history file, and was left unchanged.").arg(name);
    case HistoryError::Code::NewerSchema:
        return HistoryText::tr("A newer release of Assay wrote the history %1, so it was left unchanged.").arg(name);
    case HistoryError::Code::DiskFull:
        return HistoryText::tr("The history %1 was not updated because the disk is full.").arg(name);
    case HistoryError::Code::RunNotFound:
        return HistoryText::tr("The history %1 has no run %2.").arg(name, error.detail);
    case HistoryError::Code::Other: break;
    }
    return HistoryText::tr("Could not use the history %1: %2").arg(name, error.detail);
}

QString formatStoredDiagnostic(const Diagnostic &diagnostic)
{
    const EnglishTextScope english;
    return formatDiagnostic(diagnostic);
}

QString describeKnownIssue(const KnownIssue &issue)
{
    QStringList parts = {issue.note.isEmpty() ? issue.title : issue.note, issue.owner, issue.link};
    for (QString &part : parts)
        part = toSingleLine(part.toStdString(), 300);
    if (issue.expires.isValid())
        parts << HistoryText::tr("until %1").arg(issue.expires.toString(Qt::ISODate));
    parts.removeAll(QString());
    return parts.isEmpty() ? HistoryText::tr("no description") : parts.join(u" · ");
}

} // namespace assay
