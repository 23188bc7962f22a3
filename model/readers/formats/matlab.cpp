#include "matlab.h"

#include "model/core/textscan.h"
#include "model/results/matlabsections.h"

namespace assay {

namespace {

/// Returns the message of an uncaught error. Its `details` follow the quoted error id and may start with the source
/// location.
Text extractMatlabError(Text details)
{
    const Text first = getFirstLine(details);
    const Text second = getFirstLine(scan::sliceAfterPart(details, first));
    const bool isSourceLocation = first.starts_with("Error using ") || first.ends_with(')');
    return isSourceLocation && !second.empty() && !second.starts_with("Error in ") ? second : first;
}

} // namespace

std::string summarizeMatlabDiagnostic(Text block)
{
    if (!block.substr(0, 2000).contains("-----"))
        return {};
    std::vector<Text> sections = scan::splitMatlabSections(truncateUtf8(block, 32 * 1024));
    std::erase_if(sections, [](Text section) { return trimWhitespace(section).empty(); });
    if (sections.empty())
        return {};
    const Text first = getFirstLine(sections[0]);
    if (sections.size() > 1 && first == trimWhitespace(sections[0]) && first.starts_with('\'') && first.ends_with('\''))
        return std::string(extractMatlabError(sections[1]));

    // The optional test diagnostic precedes the framework diagnostic, whose reasons are prefixed with "-->".
    std::string summary(first);
    for (size_t index = 0; index < std::min<size_t>(sections.size(), 2); ++index) {
        const auto reason = scan::findLine(sections[index], [](Text line) { return line.starts_with("--> "); });
        if (!reason)
            continue;
        const Text headline = getFirstLine(sections[index]);
        if (index > 0)
            summary.append(": ").append(headline);
        if (reason->data() != headline.data())
            summary.append(" ").append(reason->substr(4));
        break;
    }
    return summary;
}

} // namespace assay
