#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/coveredfiles.h"
#include "model/readers/common/values.h"

#include <algorithm>

namespace assay {
namespace {

/// Reads Clover XML from Istanbul, PHPUnit and OpenClover.
class CloverReader : public XmlReader {
public:
    using XmlReader::XmlReader;

    Visit onStartElement(const XmlNode &node) override
    {
        const Text name = node.name();
        if (node.parent().name() == "coverage" && name != "project")
            return name == "testproject" ? Visit::Skip : Visit::Reject;
        if (name == "file") {
            // A bare file name is unique only within its package.
            const Text path = selectNonEmpty(node["path"], node["name"]);
            const bool needsPackage =
                !node.hasAttribute("path") && path == scan::getFileName(path) && node.parent().name() == "package";
            std::string package(needsPackage ? node.parent()["name"] : Text());
            std::ranges::replace(package, '.', '/');
            m_lines = &m_files.findOrAddLines(package, path);
        }
        // The producers' own summaries do not count "method" lines.
        if (name == "line" && m_lines && node["type"] != "method")
            m_lines->push_back(parseCoveredLine(node));
        return isOneOf(name, {"coverage", "project", "package", "file"}) ? Visit::Enter : Visit::Skip;
    }

    void finish() override { m_files.moveTo(m_builder); }

private:
    static CoveredLine parseCoveredLine(const XmlNode &node)
    {
        const auto number = quint32(parseCount(node["num"]));
        const double trueCount = parseNumber(node["truecount"]).value_or(0);
        const double falseCount = parseNumber(node["falsecount"]).value_or(0);
        // Istanbul writes the numbers of covered and missed branches.
        if (node.hasAttribute("count")) {
            return {number, toSaturatedCount<quint32>(parseNumber(node["count"])), toSaturatedCount<quint16>(trueCount),
                    toSaturatedCount<quint16>(std::max(trueCount, trueCount + falseCount))};
        }
        // OpenClover writes how often the condition had each value.
        return {number, toSaturatedCount<quint32>(trueCount + falseCount),
                quint16((trueCount > 0 ? 1 : 0) + (falseCount > 0 ? 1 : 0)), 2};
    }

    CoveredFiles m_files;
    std::vector<CoveredLine> *m_lines = nullptr;
};

} // namespace

const XmlFormat cloverFormat{"clover", {"coverage"}, createXmlReader<CloverReader>};

} // namespace assay
