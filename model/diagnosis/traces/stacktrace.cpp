#include "stacktrace.h"

#include "syntax.h"

#include <array>

namespace assay {

namespace {

/// Returns the syntax that matches the most lines of `trace`. A message may quote a few lines of another language's
/// trace.
const scan::Syntax *detectSyntax(Text trace)
{
    static const std::array syntaxes{
        &scan::jvmSyntax,  &scan::dotNetSyntax, &scan::javaScriptSyntax, &scan::pythonSyntax, &scan::goSyntax,
        &scan::rustSyntax, &scan::rubySyntax,   &scan::phpSyntax,        &scan::matlabSyntax, &scan::nativeSyntax};
    constexpr int minWinningVotes = 3;
    std::array<int, syntaxes.size()> votes{};
    const auto countVote = [&](Text line, Text rest) -> const scan::Syntax * {
        if (line.empty() || line.size() > scan::maxFrameLineLength)
            return nullptr;
        for (size_t index = 0; index < syntaxes.size(); ++index) {
            const scan::Syntax &syntax = *syntaxes[index];
            if (Text lookahead = rest;
                syntax.readFrame(line, lookahead) || (syntax.isMarkerLine && syntax.isMarkerLine(line)))
                return ++votes[index] == minWinningVotes ? &syntax : nullptr;
        }
        return nullptr;
    };

    // The first line is counted last: it is usually a message, which would be tested against every syntax.
    const Text headerLine = trimWhitespace(takeLine(trace));
    for (Text rest = trace; !rest.empty();) {
        const Text line = trimWhitespace(takeLine(rest));
        if (const scan::Syntax *decided = countVote(line, rest))
            return decided;
    }
    countVote(headerLine, trace);
    const auto maxVotes = std::ranges::max_element(votes);
    return *maxVotes == 0 ? nullptr : syntaxes[size_t(maxVotes - votes.begin())];
}

scan::Sections parseException(const Exception &exception, TraceDepth depth, TraceLanguage &language)
{
    if (const scan::Syntax *syntax = detectSyntax(exception.stackTrace)) {
        language = syntax->language;
        return (depth == TraceDepth::Origin && syntax->parseOrigin ? syntax->parseOrigin : syntax->parse)(exception);
    }
    scan::Sections sections{{.text = exception.stackTrace}};
    const bool hasMessage = !scan::isUninformative(exception.message);
    scan::setSectionException(sections.front(), hasMessage ? Text() : exception.stackTrace, exception);
    return sections;
}

/// Returns the first three package components of `testClass`, e.g. "org.apache.kafka."; empty if it has fewer.
Text getProjectPackage(Text testClass)
{
    constexpr int projectPackageDepth = 3;
    size_t end = 0;
    for (int part = 0; part < projectPackageDepth; ++part) {
        end = testClass.find('.', end) + 1;
        if (end == 0)
            return {};
    }
    return testClass.substr(0, end);
}

} // namespace

const Frame *ParsedTrace::findOriginFrame() const
{
    for (const TraceSection &section : sections) {
        for (const Frame &frame : section.frames) {
            if (frame.inProject)
                return &frame;
        }
    }
    return nullptr;
}

ParsedTrace parseTrace(const Exception &outermost, std::span<const Exception> innerExceptions, Text testClass,
                       TraceDepth depth)
{
    ParsedTrace trace;
    for (size_t index = innerExceptions.size() + 1; index-- > 0;) {
        for (TraceSection &section :
             parseException(index == 0 ? outermost : innerExceptions[index - 1], depth, trace.language)) {
            // A message may repeat an inner exception that is also listed separately.
            if (index == innerExceptions.size() || !section.text.empty() ||
                section.type != trace.sections.back().type || section.message != trace.sections.back().message) {
                trace.sections.push_back(std::move(section));
            }
        }
    }
    if (const Text package = getProjectPackage(testClass); !package.empty()) {
        for (TraceSection &section : trace.sections) {
            for (Frame &frame : section.frames)
                frame.inProject = frame.inProject || frame.function.starts_with(package);
        }
    }
    return trace;
}

} // namespace assay
