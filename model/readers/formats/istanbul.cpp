#include "istanbul.h"

#include "formats.h"
#include "model/readers/common/coveredfiles.h"
#include "model/readers/common/values.h"

#include <map>
#include <unordered_map>

namespace assay {
namespace {

std::unordered_map<Text, Json> indexMembers(const Json &object)
{
    std::unordered_map<Text, Json> members;
    for (const auto &[key, value] : object.members())
        members.emplace(key, value);
    return members;
}

/// As in Istanbul's own reports, a line has the highest count of the statements that start on it.
std::vector<CoveredLine> readIstanbulLines(const Json &file)
{
    std::map<quint32, quint32> hitsByLine;
    std::unordered_map<Text, Json> statements = indexMembers(file["statementMap"]);
    for (const auto &[id, count] : file["s"].members()) {
        quint32 &hits = hitsByLine[quint32(statements[id]["start"]["line"].toCount())];
        hits = std::max(hits, toSaturatedCount<quint32>(count.number()));
    }
    std::vector<CoveredLine> lines;
    lines.reserve(hitsByLine.size());
    for (const auto &[number, hits] : hitsByLine)
        lines.push_back({number, hits});

    std::unordered_map<Text, Json> branches = indexMembers(file["branchMap"]);
    for (const auto &[id, counts] : file["b"].members()) {
        const Json &branch = branches[id];
        const int line = (branch["loc"].exists() ? branch["loc"]["start"] : branch)["line"].toCount();
        for (const Json &count : counts.items())
            addBranchToLine(lines, quint32(line), count.toCount() > 0);
    }
    return lines;
}

bool isLikelyIstanbul(std::string_view head, const QString &name)
{
    // nyc's intermediate files describe the transpiled code of single processes.
    return containsQuotedKey(head, {"statementMap", "branchMap"}) && !name.contains(u".nyc_output");
}

} // namespace

bool readIstanbulCoverage(const Json &coverageMap, ResultBuilder &builder)
{
    CoveredFiles files;
    bool isCoverageMap = false;
    for (const auto &[path, entry] : coverageMap.members()) {
        const Json file = entry["data"].isObject() ? entry["data"] : entry;
        if (!file["statementMap"].isObject() || builder.isCancelled())
            continue;
        isCoverageMap = true;
        if (file.isTruncated())
            continue;
        std::vector<CoveredLine> &lines = files.findOrAddLines({}, selectNonEmpty(file["path"].text(), path));
        lines.append_range(readIstanbulLines(file));
        for (const auto &[id, function] : file["fnMap"].members())
            files.addFunction(lines, function["name"].text());
    }
    files.moveTo(builder);
    return isCoverageMap;
}

const JsonFormat istanbulFormat{"istanbul", isLikelyIstanbul, readIstanbulCoverage};

} // namespace assay
