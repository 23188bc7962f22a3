#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/coveredfiles.h"
#include "model/readers/common/values.h"

#include <array>
#include <unordered_map>

namespace assay {
namespace {

/// One line of a profile: "path:startLine.startColumn,endLine.endColumn statementCount hits".
struct GoBlock {
    Text id; ///< The path and range.
    Text path;
    quint32 firstLine = 0;
    quint32 lastLine = 0;
    double hits = 0;
};

std::optional<GoBlock> parseGoBlock(Text line)
{
    const size_t colon = line.rfind(':');
    if (colon == Text::npos)
        return std::nullopt;
    Text rest = line.substr(colon + 1);
    const Text id = line.substr(0, line.find(' ', colon));
    std::array<Text, 6> fields;
    for (size_t index = 0; index < fields.size(); ++index) {
        fields[index] = scan::takeWhile(rest, scan::isDigit);
        if (fields[index].empty() || !scan::skipPrefix(rest, Text(".,.  ").substr(index, 1)))
            return std::nullopt;
    }
    const GoBlock block{id, line.substr(0, colon), quint32(parseCount(fields[0])), quint32(parseCount(fields[2])),
                        parseNumber(fields[5]).value_or(0)};
    return block.firstLine <= block.lastLine ? std::optional(block) : std::nullopt;
}

/// Reads the output of `go test -coverprofile`. A block covers every line of its range.
bool readGoCoverage(Text text, ResultBuilder &builder)
{
    // With -coverpkg, each test binary lists every block. Merge them before expanding them to lines.
    std::vector<GoBlock> blocks;
    std::unordered_map<Text, size_t> indexById;
    const bool endsWithLineBreak = text.ends_with('\n');
    for (int lineNumber = 1; !text.empty() && !builder.isCancelled(); ++lineNumber) {
        const Text line = trimWhitespace(takeLine(text));
        if (line.empty() || line.starts_with("mode: "))
            continue;
        if (const std::optional<GoBlock> block = parseGoBlock(line)) {
            if (const auto [entry, isNew] = indexById.try_emplace(block->id, blocks.size()); isNew)
                blocks.push_back(*block);
            else
                blocks[entry->second].hits += block->hits;
        } else if (text.empty() && !endsWithLineBreak) {
            builder.reportTruncation(lineNumber);
        } else {
            builder.addProblem(Diagnostic(DiagnosticCode::InvalidCoverageRecord, toSingleLine(line, 80)), lineNumber);
        }
    }

    constexpr size_t maxLineCount = 20'000'000;
    size_t lineCount = 0;
    CoveredFiles files;
    std::vector<CoveredLine> *lines = nullptr;
    Text path;
    for (const GoBlock &block : blocks) {
        lineCount += size_t(block.lastLine - block.firstLine) + 1;
        if (lineCount > maxLineCount) {
            builder.addProblem(Diagnostic(DiagnosticCode::CoverageLineLimit, maxLineCount));
            break;
        }
        if (!lines || block.path != path)
            lines = &files.findOrAddLines({}, path = block.path);
        for (quint32 line = block.firstLine; line <= block.lastLine; ++line)
            lines->push_back({line, toSaturatedCount<quint32>(block.hits)});
    }
    files.moveTo(builder);
    return true;
}

bool isLikelyGoCoverage(std::string_view head, const QString & /*name*/)
{
    const Text modeLine = scan::takeWhile(head, [](char c) { return c != '\r' && c != '\n'; });
    if (!scan::isOneOf(trimWhitespace(modeLine), {"mode: set", "mode: count", "mode: atomic"}))
        return false;
    // A YAML file may start with the same line.
    const Text next = getFirstLine(head);
    return next.empty() || next.starts_with("mode: ") || next.contains(".go:") || parseGoBlock(next);
}

} // namespace

const LineFormat goCoverageFormat{"gocover", isLikelyGoCoverage, readGoCoverage};

} // namespace assay
