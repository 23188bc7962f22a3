#include "coveredfiles.h"

#include "model/core/pathutils.h"
#include "model/results/coverage.h"

#include <QDir>

namespace assay {

std::vector<CoveredLine> &CoveredFiles::findOrAddLines(Text root, Text path)
{
    QString fullPath = toQString(trimWhitespace(path));
    if (!trimWhitespace(root).empty() && !isAbsoluteOnAnyPlatform(trimWhitespace(path)))
        fullPath.prepend(toQString(trimWhitespace(root)) + u'/');
    return m_lines[QDir::cleanPath(fullPath.replace(u'\\', u'/')).toStdString()];
}

void CoveredFiles::addFunction(const std::vector<CoveredLine> &lines, Text name)
{
    // Skips generated names such as "(anonymous_1)", "(empty-report)" and "<init>".
    if (!name.empty() && !name.starts_with('(') && !name.starts_with('<'))
        m_functionHashes[&lines].push_back(quint32(std::hash<std::string_view>()(name)));
}

void CoveredFiles::moveTo(ResultBuilder &builder, Text moduleName)
{
    const Text storedModuleName = builder.store(moduleName);
    for (auto &[path, lines] : m_lines) {
        std::erase_if(lines, [](const CoveredLine &line) { return line.number == 0; });
        mergeCoveredLines(lines);
        std::vector<quint32> &hashes = m_functionHashes[&lines];
        std::ranges::sort(hashes);
        hashes.erase(std::ranges::unique(hashes).begin(), hashes.end());
        if (!lines.empty())
            builder.file().coverage.push_back(
                {builder.store(path), std::move(lines), std::move(hashes), storedModuleName});
    }
    m_lines.clear();
    m_functionHashes.clear();
}

void addBranchToLine(std::vector<CoveredLine> &lines, quint32 lineNumber, bool isCovered)
{
    if (lines.empty())
        return;
    const auto after = std::ranges::upper_bound(lines, lineNumber, {}, &CoveredLine::number);
    CoveredLine &line = after == lines.begin() ? *after : *std::prev(after);
    line.branchesTotal = toSaturatedCount<quint16>(line.branchesTotal + 1);
    line.branchesCovered = toSaturatedCount<quint16>(line.branchesCovered + (isCovered ? 1 : 0));
}

} // namespace assay
