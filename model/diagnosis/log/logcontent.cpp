#include "logcontent.h"

#include "model/core/textscan.h"

namespace assay {
namespace {

bool isCaptureBanner(Text line)
{
    const size_t start = line.find_first_not_of('-');
    return start >= 3 && start != Text::npos && line.substr(start).starts_with(" Captured ") && line.ends_with("---");
}

bool isRunnerLine(Text line)
{
    return line.empty() || isCaptureBanner(line) || (line.starts_with("[[ATTACHMENT|") && line.ends_with("]]"));
}

} // namespace

Text trimEmptyLogSections(Text log)
{
    // Start at the first line of output, or at the banner that labels it.
    Text banner;
    while (!log.empty()) {
        Text rest = log;
        const Text line = trimWhitespace(takeLine(rest));
        if (!isRunnerLine(line))
            break;
        if (isCaptureBanner(line))
            banner = line;
        log = rest;
    }
    if (log.empty())
        return {};
    for (size_t end = log.rfind('\n'); end != Text::npos && isRunnerLine(trimWhitespace(log.substr(end)));
         end = log.rfind('\n'))
        log = log.substr(0, end);
    return banner.empty() ? log : scan::mergeSlices(banner, log);
}

} // namespace assay
