#include "formats.h"
#include "model/readers/common/coveredfiles.h"
#include "model/readers/common/values.h"

namespace assay {
namespace {

/// Reads Cobertura XML. Uses only class-level lines, because method-level lines are duplicates.
class CoberturaReader : public XmlReader {
public:
    using XmlReader::XmlReader;

    Visit onStartElement(const XmlNode &node) override
    {
        const Text name = node.name();
        if (name == "line" && m_lines) {
            m_lines->push_back(parseCoveredLine(node));
            return Visit::Skip;
        }
        if (name == "coverage") {
            m_roots.clear();
            m_formatConfirmed = m_formatConfirmed || node.hasAttribute("line-rate");
            return Visit::Enter;
        }
        // Clover and Sonar's generic format use the same root element.
        m_formatConfirmed = m_formatConfirmed || name == "sources" || name == "packages";
        if (!m_formatConfirmed)
            return Visit::Reject;
        if (name == "class") {
            // With multiple source roots, the base directory of a relative name is ambiguous.
            const Text root = m_roots.size() == 1 ? Text(m_roots.front()) : Text();
            m_lines = &m_files.findOrAddLines(root, selectNonEmpty(node["filename"], node["name"]));
        }
        return name == "source" ? Visit::Collect : name == "methods" ? Visit::Skip : Visit::Enter;
    }

    void onCollectedElement(const XmlNode &source) override
    {
        // Cobertura's Maven plugin lists its "--source" option as a source root.
        if (const Text root = trimWhitespace(source.text()); !root.empty() && root != "--source")
            m_roots.emplace_back(root);
    }

    void finish() override { m_files.moveTo(m_builder); }

private:
    static CoveredLine parseCoveredLine(const XmlNode &node)
    {
        CoveredLine line{.number = quint32(parseCount(node["number"])),
                         .hits = toSaturatedCount<quint32>(parseNumber(node["hits"]))};
        const Text conditions = node["condition-coverage"]; // Example value: "50% (1/2)".
        const size_t open = conditions.find('(');
        const size_t slash = conditions.find('/', open);
        if (slash != Text::npos) {
            const Text total = conditions.substr(slash + 1, conditions.find(')', slash) - slash - 1);
            const Text covered = conditions.substr(open + 1, slash - open - 1);
            line.branchesTotal = toSaturatedCount<quint16>(parseNumber(total));
            line.branchesCovered = std::min(line.branchesTotal, toSaturatedCount<quint16>(parseNumber(covered)));
        }
        return line;
    }

    CoveredFiles m_files;
    std::vector<std::string> m_roots;
    std::vector<CoveredLine> *m_lines = nullptr;
    bool m_formatConfirmed = false;
};

} // namespace

const XmlFormat coberturaFormat{"cobertura", {"coverage"}, createXmlReader<CoberturaReader>};

} // namespace assay
