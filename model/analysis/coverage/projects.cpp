#include "projects.h"

#include "model/core/pathutils.h"
#include "sourcepaths.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>

namespace assay {
namespace {

/// The reports that cover one source tree, such as the shards of one package.
struct Project {
    const ResultFile *firstReport = nullptr;
    bool hasConflict = false;
};

/// The result of comparing a report's sources with those at the same paths in a project.
struct PathComparison {
    size_t sharedCount = 0;
    size_t differentCount = 0;
    size_t identicalCount = 0;
};

std::string findPackageDirectory(const ResultFile &report)
{
    static const QRegularExpression packageDirectory(
        QStringLiteral(".*/((packages|apps|libs|services|modules|crates)/[^/]+/)"));
    return packageDirectory.match(report.location.path()).captured(1).toStdString();
}

QString removeDigits(QString text)
{
    return text.removeIf([](QChar character) { return character.isDigit(); });
}

void compareSources(const CoveredFile &left, const CoveredFile &right, bool mayBeShards, PathComparison &comparison)
{
    const auto sharedLineCount = size_t(std::ranges::count_if(left.lines, [&](const CoveredLine &line) {
        return std::ranges::binary_search(right.lines, line.number, {}, &CoveredLine::number);
    }));
    const bool hasFunctions = !left.functionHashes.empty() && !right.functionHashes.empty();
    const bool linesDiffer = sharedLineCount * 2 <= std::min(left.lines.size(), right.lines.size());
    ++comparison.sharedCount;
    if (hasFunctions ? haveDifferentFunctions(left.functionHashes, right.functionHashes) : linesDiffer && !mayBeShards)
        ++comparison.differentCount;
    else if (sharedLineCount == std::max(left.lines.size(), right.lines.size()))
        ++comparison.identicalCount;
}

bool areDifferentProjects(const ResultFile &left, const ResultFile &right, const PathComparison &comparison)
{
    if (comparison.differentCount * 2 >= comparison.sharedCount)
        return true;
    const Text leftModule = left.coverage.front().moduleName;
    const Text rightModule = right.coverage.front().moduleName;
    if (leftModule.empty() || rightModule.empty() || leftModule == rightModule)
        return false;
    // An aggregate or renamed report has another name too, but repeats all sources of the smaller report.
    const auto [smaller, larger] = std::minmax({left.coverage.size(), right.coverage.size()});
    return comparison.identicalCount < smaller || larger == 1;
}

/// Returns the directory of `report` below `root`, without the build and coverage directories at its end.
std::string findProjectDirectory(const ResultFile &report, QStringView root)
{
    static const QRegularExpression outputDirectories(QStringLiteral("/(coverage|target|build|reports?)(/.*)?$"));
    const QString path = report.location.path();
    return getParentPath(path).mid(root.size()).toString().remove(outputDirectories).mid(1).toStdString();
}

} // namespace

bool haveDifferentFunctions(std::span<const quint32> left, std::span<const quint32> right)
{
    const auto sharedCount =
        size_t(std::ranges::count_if(left, [&](quint32 hash) { return std::ranges::binary_search(right, hash); }));
    return !left.empty() && !right.empty() && sharedCount * 2 <= std::min(left.size(), right.size());
}

std::vector<std::string> findProjectPrefixes(const std::vector<const ResultFile *> &reports)
{
    std::vector<std::string> prefixes(reports.size());
    std::vector<Project> projects;
    std::map<size_t, size_t> projectByReport;
    std::unordered_map<Text, std::map<size_t, const CoveredFile *>> sourcesByPath; // The inner key is a project.
    QString root = reports.empty() ? QString() : getParentPath(reports.front()->location.path()).toString();
    for (size_t index = 0; index < reports.size(); ++index) {
        const ResultFile &report = *reports[index];
        root = findCommonPrefixPath(root, getParentPath(report.location.path())).toString();
        prefixes[index] = findPackageDirectory(report);
        if (!prefixes[index].empty() || reports.size() == 1)
            continue;

        const auto getShardKey = [](const ResultFile &file) {
            return removeDigits(getParentPath(file.location.path()).toString());
        };
        const QString shardKey = getShardKey(report);
        std::map<size_t, std::pair<PathComparison, bool>>
            comparisons; // The bool is true if the report and the project may be shards.
        for (const CoveredFile &file : report.coverage) {
            for (const auto &[project, known] : sourcesByPath[file.path]) {
                const auto [entry, isNew] = comparisons.try_emplace(project);
                auto &[comparison, mayBeShards] = entry->second;
                if (isNew)
                    mayBeShards = getShardKey(*projects[project].firstReport) == shardKey;
                compareSources(*known, file, mayBeShards, comparison);
            }
        }
        std::optional<size_t> match;
        for (const auto &[project, entry] : comparisons) {
            if (!match && !areDifferentProjects(*projects[project].firstReport, report, entry.first))
                match = project;
        }
        const size_t ownProject = match.value_or(projects.size());
        if (!match) {
            projects.push_back({&report, !comparisons.empty()});
            for (const auto &[project, entry] : comparisons)
                projects[project].hasConflict = true;
        }
        projectByReport[index] = ownProject;
        for (const CoveredFile &file : report.coverage) {
            if (!isAbsoluteOnAnyPlatform(file.path))
                sourcesByPath[file.path].emplace(ownProject, &file);
        }
    }

    std::map<size_t, std::string> prefixByProject;
    std::set<std::string> usedPrefixes{""};
    for (const auto &[report, project] : projectByReport) {
        if (!projects[project].hasConflict)
            continue;
        if (!prefixByProject.contains(project)) {
            std::string name = findProjectDirectory(*reports[report], root);
            if (usedPrefixes.contains(name))
                name = reports[report]->coverage.front().moduleName;
            if (usedPrefixes.contains(name))
                name = reports[report]->location.path().mid(root.size() + 1).toStdString();
            usedPrefixes.insert(name);
            prefixByProject[project] = name + '/';
        }
        prefixes[report] = prefixByProject[project];
    }
    return prefixes;
}

} // namespace assay
