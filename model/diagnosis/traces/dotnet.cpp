#include "syntax.h"

namespace assay::scan {

namespace {

bool isDotNetLibrary(const Frame &frame)
{
    // Packages built with Source Link have paths under "/_/", but project code may too.
    const bool hasOwnSource = !frame.file.empty() && !frame.file.starts_with("/_/");
    if (startsWithAny(frame.function, {"System.", "Microsoft.", "Azure.", "Mono.", "Interop."}))
        return !hasOwnSource;
    return startsWithAny(frame.function, {"NUnit.Framework.",
                                          "Xunit.",
                                          "TUnit.Core.",
                                          "TUnit.Engine.",
                                          "TUnit.Assertions.",
                                          "FluentAssertions.",
                                          "NFluent.",
                                          "AwesomeAssertions.",
                                          "Shouldly.",
                                          "Moq.",
                                          "NSubstitute.",
                                          "FakeItEasy.",
                                          "Castle.",
                                          "Newtonsoft.",
                                          "Npgsql.",
                                          "Dapper.",
                                          "Polly.",
                                          "AutoMapper.",
                                          "Autofac.",
                                          "MediatR.",
                                          "StackExchange.",
                                          "OpenQA.",
                                          "TechTalk.",
                                          "Reqnroll.",
                                          "Grpc.",
                                          "InvokeStub_",
                                          "lambda_method",
                                          "(wrapper "});
}

/// Parses "at Shop.Cart.Add(Int32 count) in C:\src\Cart.cs:line 12" in any locale, or Mono's "at Shop.Cart.Add
/// (System.Int32 count) [0x00013] in /src/Cart.cs:12".
std::optional<Frame> readDotNetFrame(Text line, Text &)
{
    if (Text numbered = line; !takeWhile(numbered, isDigit).empty() && skipPrefix(numbered, ")"))
        line = trimWhitespace(numbered);
    if (!skipAnyPrefix(line, {"at ", "bei ", "à ", "en ", "em ", "in ", "w ", "в ", "在 ", "於 ", "場所 ", "위치: "}))
        return {};
    if (line.starts_with("(wrapper "))
        return Frame{.function = line};
    const size_t close = line.find(')');
    const size_t open = line.find('(');
    if (close == Text::npos || open > close)
        return {};
    Frame frame{.function = trimWhitespace(line.substr(0, open))};
    Text source = line.substr(close + 1);
    const bool isMono = startsWithAny(source, {" [0x", " <0x"});
    if (isMono)
        source = sliceAfter(source.substr(1), " ");
    else if (frame.function.size() != open || frame.function.contains(" "))
        return {};
    if (!frame.function.contains(".") && !frame.function.starts_with("lambda_method"))
        return {};

    source = sliceAfter(trimWhitespace(source), " ");
    if (const size_t colon = source.rfind(':'); colon != Text::npos && !source.starts_with('<')) {
        frame.file = source.substr(0, colon);
        frame.line = parseDigits(sliceAfterLast(source, ": "));
    }
    frame.inProject = !isDotNetLibrary(frame);
    return frame;
}

bool isInnerTraceEnd(Text line)
{
    return line.starts_with("--- End of inner exception stack trace");
}

/// NUnit writes "--IOException" above an inner exception's frames, and xUnit "----- Inner Stack Trace -----".
bool isDotNetSectionStart(Text line)
{
    if (isInnerTraceEnd(line) || line.starts_with("----- Inner Stack Trace"))
        return true;
    return skipPrefix(line, "--") && !line.empty() && std::ranges::all_of(line, isWordCharacter) && line != "TearDown";
}

/// Removes the prefix with which NUnit and MSTest identify the phase or method that threw.
Text stripPhasePrefix(Text message)
{
    message = trimWhitespace(message);
    if (skipAnyPrefix(message, {"SetUp : ", "TearDown : ", "OneTimeSetUp: ", "OneTimeTearDown: "}))
        return message;
    const Text line = getFirstLine(message);
    for (const Text marker : {" threw exception: ", " threw exception:", " threw exception. "}) {
        if (line.contains(marker))
            return trimWhitespace(sliceAfter(message, marker));
    }
    return message;
}

/// Splits "Outer: a ---> Inner: b", or the NUnit and xUnit equivalents, into exceptions, outermost first.
std::vector<Text> splitDotNetChain(Text message)
{
    std::vector<Text> chain{message};
    for (size_t position = message.find("---"); position != Text::npos; position = message.find("---", position)) {
        Text inner = message.substr(position);
        const Text arrow = takeWhile(inner, [](char c) { return c == '-' || c == '>'; });
        position += arrow.size();
        if (!inner.starts_with(' ') || !readException(truncateUtf8(inner, maxFrameLineLength)))
            continue;
        chain.back() = sliceBeforePart(chain.back(), arrow);
        chain.push_back(inner);
    }
    return chain;
}

Sections parseDotNet(const Exception &exception)
{
    Sections sections = splitSections(exception.stackTrace, readDotNetFrame, isDotNetSectionStart);
    const std::optional<Exception> printed = findException(getSectionHeader(sections.front()));
    Text message = printed ? mergeSlices(printed->type, getSectionHeader(sections.front())) : exception.message;
    if (isUninformative(message))
        message = getSectionHeader(sections.front());
    const std::vector<Text> chain = splitDotNetChain(stripPhasePrefix(message));

    // The runtime prints the innermost frames first; the test frameworks print them last.
    if (sections.size() > 1 && isInnerTraceEnd(getFirstLine(sections[1].text)))
        std::ranges::reverse(sections);
    sections.resize(std::max(sections.size(), chain.size()));
    for (size_t index = 0; index < chain.size(); ++index)
        setSectionException(sections[index], {},
                            {.type = index == 0 ? exception.type : Text(), .message = chain[index]});
    std::ranges::reverse(sections);
    return sections;
}

bool isDotNetMarkerLine(Text line)
{
    return startsWithAny(line, {"OneTimeSetUp: ", "SetUp : ", "----> "}) ||
           (line.starts_with("Test method ") && line.ends_with(" threw exception:"));
}

} // namespace

const Syntax dotNetSyntax{TraceLanguage::DotNet, readDotNetFrame, parseDotNet, isDotNetMarkerLine};

} // namespace assay::scan
