#include "problemmodel.h"

#include "model/presentation/diagnostictext.h"
#include "model/presentation/pathtext.h"

#include <QSet>

#include <algorithm>

namespace assay {

bool ProblemModel::setProblems(const std::vector<Problem> &problems)
{
    const auto isSameProblem = [](const Problem &left, const Problem &right) {
        return left.path == right.path && left.line == right.line && left.diagnostic == right.diagnostic;
    };
    if (std::ranges::equal(problems, m_problems, isSameProblem))
        return false;
    QSet<QString> previousPaths;
    for (const Problem &problem : m_problems)
        previousPaths.insert(problem.path);
    beginResetModel();
    m_problems = problems;
    endResetModel();
    return std::ranges::any_of(problems, [&](const Problem &problem) { return !previousPaths.contains(problem.path); });
}

QString ProblemModel::formatProblem(int row) const
{
    const Problem &problem = m_problems[size_t(row)];
    const QString line = problem.line > 0 ? u':' + QString::number(problem.line) : QString();
    return formatPathOrUrl(problem.path) + line + QStringLiteral(": ") + formatDiagnostic(problem.diagnostic);
}

int ProblemModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_problems.size());
}

int ProblemModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : SectionCount;
}

QVariant ProblemModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Problem &problem = m_problems[size_t(index.row())];
    switch (index.column()) {
    case FileSection: return formatPathOrUrl(problem.path);
    case LineSection: return problem.line > 0 ? QString::number(problem.line) : QString();
    default: return formatDiagnostic(problem.diagnostic);
    }
}

QVariant ProblemModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == FileSection ? tr("File") : section == LineSection ? tr("Line") : tr("Problem");
}

} // namespace assay
