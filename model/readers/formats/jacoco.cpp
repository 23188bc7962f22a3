#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/coveredfiles.h"
#include "model/readers/common/values.h"

namespace assay {
namespace {

/// Reads the per-line data of JaCoCo XML. Its aggregate counters are ignored because they cannot be merged across
/// shards.
class JacocoReader : public XmlReader {
public:
    using XmlReader::XmlReader;

    Visit onStartElement(const XmlNode &node) override
    {
        const Text name = node.name();
        if (name == "line" && m_lines) {
            m_lines->push_back(parseCoveredLine(node));
            return Visit::Skip;
        }
        if (name == "method" && m_lines) {
            m_files.addFunction(*m_lines, node["name"]);
            return Visit::Skip;
        }
        if (name == "report") {
            m_moduleName = node["name"];
            return node.hasAttribute("name") ? Visit::Enter : Visit::Reject;
        }
        // Many other tools use a root element named "report".
        m_formatConfirmed = m_formatConfirmed || isOneOf(name, {"sessioninfo", "group", "package", "counter"});
        if (!m_formatConfirmed)
            return Visit::Reject;
        if (name == "class" && node.hasAttribute("sourcefilename")) {
            m_lines = &m_files.findOrAddLines(buildPackageDirectory(node.parent()),
                                              scan::getFileName(node["sourcefilename"]));
            return Visit::Enter;
        }
        if (name == "sourcefile")
            m_lines = &m_files.findOrAddLines(buildPackageDirectory(node.parent()), scan::getFileName(node["name"]));
        return isOneOf(name, {"group", "package", "sourcefile"}) ? Visit::Enter : Visit::Skip;
    }

    void finish() override { m_files.moveTo(m_builder, m_moduleName); }

private:
    /// Prefixes the name of `package` with its groups (modules), because two modules may contain the same package and
    /// file name.
    static std::string buildPackageDirectory(const XmlNode &package)
    {
        std::string directory(package["name"]);
        for (const XmlNode *group = &package.parent(); group->name() == "group"; group = &group->parent())
            directory.insert(0, std::string((*group)["name"]) + '/');
        return directory;
    }

    /// JaCoCo does not count executions, so a line with any covered instruction has one hit.
    static CoveredLine parseCoveredLine(const XmlNode &node)
    {
        const double coveredBranches = parseCount(node["cb"]);
        return {.number = quint32(parseCount(node["nr"])),
                .hits = parseCount(node["ci"]) > 0 ? 1U : 0U,
                .branchesCovered = toSaturatedCount<quint16>(coveredBranches),
                .branchesTotal = toSaturatedCount<quint16>(coveredBranches + parseCount(node["mb"]))};
    }

    CoveredFiles m_files;
    std::vector<CoveredLine> *m_lines = nullptr;
    std::string m_moduleName;
    bool m_formatConfirmed = false;
};

} // namespace

const XmlFormat jacocoFormat{"jacoco", {"report"}, createXmlReader<JacocoReader>};

} // namespace assay
