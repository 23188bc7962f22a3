#include "runnersupport.h"

#include "model/core/textscan.h"
#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace assay {
namespace {

/// Matches the lines of a code frame, such as "> 12 | code" and "  13 |".
bool isCodeFrameLine(Text line)
{
    scan::skipPrefix(line, ">");
    line = trimWhitespace(line);
    return !scan::takeWhile(line, scan::isDigit).empty() && line.starts_with(" |");
}

/// Returns "TypeError" for "TypeError: x" and "AssertionError" for "AssertionError [ERR_ASSERTION]: x". The base type
/// "Error" is omitted, because it carries no information.
Text extractScriptErrorType(Text text)
{
    const Text type = scan::takeWhile(text, scan::isWordCharacter);
    return type != "Error" && scan::endsWithAny(type, {"Error", "Exception"}) && scan::startsWithAny(text, {":", " ["})
               ? type
               : Text();
}

/// Returns the offset in `path` of its last directory that has one of `names`, or npos.
size_t findLastDirectory(Text path, std::initializer_list<Text> names)
{
    for (size_t end = path.rfind('/'); end != Text::npos && end > 0;) {
        const size_t start = path.rfind('/', end - 1) + 1;
        if (std::ranges::contains(names, path.substr(start, end - start)))
            return start;
        end = start - 1;
    }
    return Text::npos;
}

} // namespace

Text extractScriptMessage(Text text)
{
    text = trimWhitespace(text);
    Text remaining = text;
    takeLine(remaining);
    while (!remaining.empty()) {
        const Text line = takeLine(remaining);
        const Text content = trimWhitespace(line);
        if ((content.starts_with("at ") && !line.starts_with("at ")) || content == "Call log:" ||
            isCodeFrameLine(content))
            return trimWhitespace(scan::sliceBeforePart(text, line));
    }
    return text;
}

void addScriptError(TestDraft &draft, Text message, Text stack, ResultBuilder &builder)
{
    const std::string plainMessage = stripControlCharacters(message);
    const std::string plainStack = stripControlCharacters(selectNonEmpty(stack, message));
    const Text summary = extractScriptMessage(selectNonEmpty(plainMessage, plainStack));
    const Text trace = trimWhitespace(plainStack);
    draft.addReason({builder.intern(extractScriptErrorType(trace)), summary, trace == summary ? Text() : trace});
}

void convertToAttempt(TestDraft &draft, Arena &arena)
{
    for (Attachment &attachment : draft.attachments | std::views::reverse) {
        if (attachment.attemptIndex != Attachment::finalAttempt)
            break;
        attachment.attemptIndex = int(draft.attempts.size());
    }
    draft.attempts.push_back({std::exchange(draft.outcome, Outcome::Passed),
                              std::exchange(draft.durationMs, unknownDuration), std::exchange(draft.type, {}),
                              arena.adopt(draft.message), arena.adopt(draft.stackTrace),
                              arena.adopt(draft.standardOutput), arena.adopt(draft.standardError),
                              arena.copy(std::span<const Step>(draft.steps))});
    draft.steps.clear();
}

std::string shortenTestPath(Text path)
{
    std::string normalized(path.starts_with("./") ? path.substr(2) : path);
    std::ranges::replace(normalized, '\\', '/');
    const Text full = normalized;
    if (!full.starts_with('/') && !full.contains(":/"))
        return normalized;

    // The result depends on `path` alone, so that it is the same in every shard.
    size_t start = findLastDirectory(full, {"src", "test", "tests", "spec", "e2e", "cypress", "integration_test"});
    if (start == Text::npos)
        start = findLastDirectory(full, {"lib", "components", "pages"});
    if (const size_t workspace = findLastDirectory(full.substr(0, start), {"packages", "apps", "libs"});
        workspace != Text::npos)
        start = workspace;
    if (start == Text::npos) {
        const size_t parentEnd = std::min(full.rfind('/'), full.rfind("/__tests__/"));
        start = parentEnd == 0 ? 1 : full.rfind('/', parentEnd - 1) + 1;
    }
    return normalized.substr(start);
}

Attachment createLinkedAttachment(Text link, Text title, Arena &arena)
{
    if (!scan::skipPrefix(link, "data:"))
        return {arena.copy(link), arena.copy(title)};
    const Text mediaType = arena.copy(scan::sliceBeforeAny(link, {";", ","}));
    std::string content = decodeBase64(scan::sliceAfter(link, ","));
    return {{}, selectNonEmpty(arena.copy(title), mediaType), mediaType, arena.adopt(content)};
}

void reportUnexplainedFailure(ResultBuilder &builder)
{
    if (builder.file().problems.empty() && builder.countTestsSince(0).failures == 0)
        builder.addProblem(DiagnosticCode::UnexplainedRunFailure);
}

} // namespace assay
