#include "joblogline.h"

#include <algorithm>
#include <array>

namespace assay {
namespace {

struct MarkerPrefix {
    Text prefix;
    JobLogMarker marker;
};

/// The first matching prefix applies.
constexpr auto markerPrefixes = std::to_array<MarkerPrefix>({
    // Markers of GitHub Actions and Azure Pipelines.
    {"##[group]Run ", JobLogMarker::StepHeaderStart},
    {"##[section]Starting: ", JobLogMarker::StepStart},
    {"##[endgroup]", JobLogMarker::GroupEnd},
    {"##[error]", JobLogMarker::StepError},
    {"##[command]", JobLogMarker::Command},
    {"[command]", JobLogMarker::Command},
    {"##[group]", JobLogMarker::Metadata},
    {"##[section]", JobLogMarker::Metadata},
    {"##[debug]", JobLogMarker::Metadata},
    {"Post job cleanup.", JobLogMarker::CleanupStart},
    {"Cleaning up orphan processes", JobLogMarker::CleanupStart},
    {"Task         : ", JobLogMarker::Metadata},
    {"Description  : ", JobLogMarker::Metadata},
    {"Version      : ", JobLogMarker::Metadata},
    {"Author       : ", JobLogMarker::Metadata},
    {"Help         : ", JobLogMarker::Metadata},
    // Workflow commands that the runner did not rewrite.
    {"::group::", JobLogMarker::Metadata},
    {"::endgroup::", JobLogMarker::GroupEnd},
    {"::error::", JobLogMarker::StepError},
    {"::error ", JobLogMarker::StepError},
    // Markers of GitLab CI.
    {"ERROR: Job failed", JobLogMarker::JobError},
    // Command prefixes of shells and package managers.
    {"$ ", JobLogMarker::Command},
    {"+ ", JobLogMarker::Command},
    {"> ", JobLogMarker::Command},
});

/// The first two bytes of the prefixes, as a bit set per first byte, reject most lines in one lookup.
constexpr auto secondBytesByFirstByte = [] {
    std::array<quint64, 256> masks{};
    for (const MarkerPrefix &entry : markerPrefixes)
        masks[uchar(entry.prefix[0])] |= quint64(1) << (uchar(entry.prefix[1]) % 64);
    return masks;
}();

constexpr auto gitLabStepSections = std::to_array<Text>(
    {"resolve_secrets", "prepare_", "get_sources", "restore_cache", "download_artifacts", "step_", "build_script"});
constexpr auto gitLabCleanupSections =
    std::to_array<Text>({"after_script", "archive_cache", "upload_artifacts", "cleanup_file_variables"});

/// Removes "2024-01-31T12:00:00.1234567Z " and GitLab's stream field after it, such as "01O " or "00E+".
bool removeTimestamp(Text &line)
{
    constexpr size_t secondsEnd = 19;
    if (line.size() <= secondsEnd || line[4] != '-' || line[10] != 'T' || line[13] != ':' || line[16] != ':')
        return false;
    size_t end = secondsEnd;
    while (end < line.size() && (line[end] == '.' || (line[end] >= '0' && line[end] <= '9')))
        ++end;
    if (end == line.size() || line[end] != 'Z')
        return false;
    line.remove_prefix(std::min(line.size(), end + (line.substr(end).starts_with("Z ") ? 2 : 1)));
    if (line.size() >= 4 && line[0] == '0' && (line[2] == 'O' || line[2] == 'E') && (line[3] == ' ' || line[3] == '+'))
        line.remove_prefix(4);
    return true;
}

Text removeRunnerPrefix(Text line)
{
    constexpr Text byteOrderMark = "\xEF\xBB\xBF";
    const auto removePrefix = [&](Text &text) {
        if (text.starts_with(byteOrderMark))
            text.remove_prefix(byteOrderMark.size());
        return removeTimestamp(text);
    };
    if (removePrefix(line))
        return line;
    // "gh run view --log" prints the job and the step first, each followed by a tab.
    const size_t firstTab = line.find('\t');
    const size_t secondTab = firstTab == Text::npos ? firstTab : line.find('\t', firstTab + 1);
    if (secondTab == Text::npos)
        return line;
    Text message = line.substr(secondTab + 1);
    return removePrefix(message) ? message : line;
}

/// `message` starts with "section_start:TIME:NAME" or with a "section_end:" that one may follow.
JobLogMarker classifyGitLabSection(Text message)
{
    constexpr Text startPrefix = "section_start:";
    const size_t start = message.rfind(startPrefix);
    const size_t colon = start == Text::npos ? start : message.find(':', start + startPrefix.size());
    if (colon == Text::npos)
        return JobLogMarker::Metadata;
    const auto isNamePrefix = [name = message.substr(colon + 1)](Text prefix) { return name.starts_with(prefix); };
    if (std::ranges::any_of(gitLabCleanupSections, isNamePrefix))
        return JobLogMarker::CleanupStart;
    return std::ranges::any_of(gitLabStepSections, isNamePrefix) ? JobLogMarker::StepStart : JobLogMarker::Metadata;
}

} // namespace

JobLogLine parseJobLogLine(Text line)
{
    Text message = removeRunnerPrefix(line);
    while (message.starts_with('\x1b'))
        message.remove_prefix(matchEscapeSequence(message).size());
    if (message.starts_with("section_start:") || message.starts_with("section_end:"))
        return {message, classifyGitLabSection(message)};
    if (message.size() < 2 || (secondBytesByFirstByte[uchar(message[0])] >> (uchar(message[1]) % 64) & 1) == 0)
        return {message};
    const auto *const match = std::ranges::find_if(
        markerPrefixes, [message](const MarkerPrefix &entry) { return message.starts_with(entry.prefix); });
    return {message, match == markerPrefixes.end() ? JobLogMarker::None : match->marker};
}

} // namespace assay
