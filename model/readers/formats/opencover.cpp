#include "formats.h"
#include "model/readers/common/coveredfiles.h"
#include "model/readers/common/values.h"

#include <map>

namespace assay {
namespace {

/// Reads OpenCover XML from OpenCover, Coverlet and AltCover. A sequence point counts for the line where it starts.
class OpenCoverReader : public XmlReader {
public:
    using XmlReader::XmlReader;

    Visit onStartElement(const XmlNode &node) override
    {
        if (node.hasAttribute("skippedDueTo"))
            return Visit::Skip;
        if (node.name() == "File")
            m_linesByFileId[parseCount(node["uid"])] = &m_files.findOrAddLines({}, node["fullPath"]);
        return node.name() == "Method" ? Visit::Collect : Visit::Enter;
    }

    void onCollectedElement(const XmlNode &method) override
    {
        // Compilers assign this line number to generated code.
        constexpr quint32 hiddenLine = 0xFEEFEE;
        const Text methodFileId = method.child("FileRef")["uid"];
        const auto getFileId = [&](const XmlNode &point) {
            return parseCount(selectNonEmpty(point["fileid"], methodFileId));
        };
        std::map<int, std::map<quint32, quint32>> hitsByFileAndLine;
        for (const XmlNode &point : method.child("SequencePoints").children()) {
            if (const auto line = quint32(parseCount(point["sl"])); line != hiddenLine) {
                quint32 &hits = hitsByFileAndLine[getFileId(point)][line];
                hits = std::max(hits, toSaturatedCount<quint32>(parseNumber(point["vc"])));
            }
        }
        std::map<int, std::vector<CoveredLine>> linesByFile;
        for (const auto &[fileId, hitsByLine] : hitsByFileAndLine) {
            for (const auto &[line, hits] : hitsByLine)
                linesByFile[fileId].push_back({line, hits});
        }
        for (const XmlNode &point : method.child("BranchPoints").children()) {
            if (point.hasAttribute("sl"))
                addBranchToLine(linesByFile[getFileId(point)], quint32(parseCount(point["sl"])),
                                parseCount(point["vc"]) > 0);
        }
        for (const auto &[fileId, lines] : linesByFile) {
            if (const auto found = m_linesByFileId.find(fileId); found != m_linesByFileId.end())
                found->second->append_range(lines);
        }
    }

    void finish() override { m_files.moveTo(m_builder); }

private:
    CoveredFiles m_files;
    std::map<int, std::vector<CoveredLine> *> m_linesByFileId;
};

} // namespace

const XmlFormat openCoverFormat{"opencover", {"CoverageSession"}, createXmlReader<OpenCoverReader>};

} // namespace assay
