#include "formats.h"
#include "model/readers/common/coveredfiles.h"
#include "model/readers/common/values.h"
#include "model/results/coverage.h"

namespace assay {
namespace {

/// Reads an LCOV tracefile, which has one section from SF: to end_of_record per source file and test name.
class LcovReader {
public:
    explicit LcovReader(ResultBuilder &builder) : m_builder(builder) {}

    void read(Text text)
    {
        bool sectionComplete = true;
        while (!text.empty() && !m_builder.isCancelled()) {
            ++m_lineNumber;
            const size_t end = std::min(text.find_first_of("\r\n"), text.size());
            const Text line = trimWhitespace(text.substr(0, end));
            const bool terminated = end < text.size();
            text.remove_prefix(text.substr(end).starts_with("\r\n") ? end + 2 : terminated ? end + 1 : end);
            if (line == "end_of_record") {
                m_lines = nullptr;
                sectionComplete = true;
            } else if (!line.empty() && !line.starts_with('#')) {
                sectionComplete = false;
                if (terminated)
                    readRecord(line);
            }
        }
        if (!sectionComplete)
            m_builder.reportTruncation(m_lineNumber);
        for (auto &[lines, branches] : m_branches)
            assignBranchesToLines(*lines, branches);
        m_files.moveTo(m_builder);
    }

private:
    struct Branch {
        quint32 line = 0;
        Text name; ///< The block id and the branch number or expression.
        bool missed = false;

        auto operator<=>(const Branch &) const = default;
    };

    void readRecord(Text line)
    {
        const size_t colon = line.find(':');
        const Text kind = line.substr(0, colon);
        const Text value = line.substr(colon + 1);
        if (kind == "SF" || kind == "KF")
            m_lines = &m_files.findOrAddLines({}, value);
        else if (m_lines && (kind == "FN" || kind == "FNA"))
            m_files.addFunction(*m_lines, value.substr(std::min(value.find_first_not_of("0123456789,"), value.size())));
        else if ((kind == "DA" && !readLine(value)) || (kind == "BRDA" && !readBranch(value)))
            m_builder.addProblem(Diagnostic(DiagnosticCode::InvalidCoverageRecord, toSingleLine(line, 80)),
                                 m_lineNumber);
    }

    /// Parses `value` as "line,hits[,checksum]".
    bool readLine(Text value)
    {
        const size_t comma = value.find(',');
        const Text rest = value.substr(comma + 1);
        const std::optional<double> number = parseNumber(value.substr(0, comma));
        const std::optional<double> hits = parseNumber(rest.substr(0, rest.find(',')));
        if (!m_lines || comma == Text::npos || !number || !hits)
            return false;
        m_lines->push_back({.number = toSaturatedCount<quint32>(number), .hits = toSaturatedCount<quint32>(hits)});
        return true;
    }

    /// Parses `value` as "line,block,branch,taken". The branch field may contain commas; a taken count of "-" means
    /// never reached.
    bool readBranch(Text value)
    {
        const size_t first = value.find(',');
        const size_t last = value.rfind(',');
        if (!m_lines || first == last)
            return false;
        const Text name = value.substr(first + 1, last - first - 1);
        const bool unreachable = name.substr(0, name.find(',')).contains("U");
        if (!unreachable) {
            m_branches[m_lines].push_back({toSaturatedCount<quint32>(parseNumber(value.substr(0, first))), name,
                                           parseNumber(value.substr(last + 1)).value_or(0) <= 0});
        }
        return true;
    }

    static void assignBranchesToLines(std::vector<CoveredLine> &lines, std::vector<Branch> &branches)
    {
        mergeCoveredLines(lines);
        std::ranges::sort(branches);
        const Branch *previous = nullptr;
        for (const Branch &branch : branches) {
            const bool repeated = previous && previous->line == branch.line && previous->name == branch.name;
            previous = &branch;
            if (!repeated)
                addBranchToLine(lines, branch.line, !branch.missed);
        }
    }

    ResultBuilder &m_builder;
    CoveredFiles m_files;
    std::vector<CoveredLine> *m_lines = nullptr; ///< The lines of the current section.
    std::map<std::vector<CoveredLine> *, std::vector<Branch>> m_branches;
    int m_lineNumber = 0;
};

bool isLikelyLcov(std::string_view head, const QString & /*name*/)
{
    while (!head.empty()) {
        const Text line = trimWhitespace(takeLine(head));
        if (!line.empty() && !line.starts_with('#'))
            return line.starts_with("TN:") || line.starts_with("SF:");
    }
    return false;
}

bool readLcov(Text text, ResultBuilder &builder)
{
    LcovReader(builder).read(text);
    return true;
}

} // namespace

const LineFormat lcovFormat{"lcov", isLikelyLcov, readLcov};

} // namespace assay
