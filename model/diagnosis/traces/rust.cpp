#include "syntax.h"

namespace assay::scan {

namespace {

bool isRustPanic(Text line)
{
    return line.starts_with("thread '") && line.contains(" panicked at ");
}

bool isRustLibrary(const Frame &frame)
{
    Text function = frame.function;
    skipPrefix(function, "<");
    return containsAny(frame.file, {"/rustc/", ".cargo/", ".cargo\\", ".rustup", "library/std/", "library/core/"}) ||
           startsWithAny(function, {"std::", "core::", "alloc::", "test::", "tokio::", "__rust", "rust_begin_unwind"});
}

/// Parses a panic location, or a backtrace's "3: shop::cart::add" followed by "at ./src/cart.rs:12:5".
std::optional<Frame> readRustFrame(Text line, Text &rest)
{
    std::optional<Frame> frame;
    if (isRustPanic(line)) {
        // Before Rust 1.73 the quoted message came first.
        Text location = sliceAfter(line, " panicked at ");
        chopSuffix(location, ":");
        frame = readLocation(location.starts_with('\'') ? sliceAfterLast(location, " ") : location);
    } else if (!takeWhile(line, isDigit).empty() && skipPrefix(line, ": ")) {
        line = trimWhitespace(line);
        const Text function = line.starts_with("0x") ? sliceAfter(line, " - ") : line;
        Text lookahead = rest;
        if (Text source = trimWhitespace(takeLine(lookahead)); skipPrefix(source, "at ") && source.contains(".rs:")) {
            frame = readLocation(source);
            rest = frame ? lookahead : rest;
        } else if (function.contains("::") && !function.contains(": ")) {
            frame = Frame();
        }
        if (frame)
            frame->function = function;
    }
    if (frame)
        frame->inProject = !isRustLibrary(*frame);
    return frame;
}

Sections parseRust(const Exception &exception)
{
    Sections sections = splitSections(exception.stackTrace, readRustFrame);
    TraceSection &section = sections.front();
    const std::optional<Text> panic = findLine(section.text, isRustPanic);
    if (!panic) {
        setSectionException(section, getSectionHeader(section), exception);
        return sections;
    }
    // The panic line has no function name, so it is copied from the backtrace frame with the same location.
    for (const Frame &frame : section.frames) {
        Frame &first = section.frames.front();
        if (first.function.empty() && frame.line == first.line && getFileName(frame.file) == getFileName(first.file))
            first.function = frame.function;
    }
    Text message = sliceAfter(mergeSlices(*panic, section.text), " panicked at ");
    if (skipPrefix(message, "'"))
        message = sliceBefore(message, "', ");
    else
        takeLine(message);
    section.message =
        trimWhitespace(sliceBeforeAny(message, {"note: run with", "stack backtrace:", "\nthread '", "\n\n\n"}));
    return sections;
}

} // namespace

const Syntax rustSyntax{TraceLanguage::Rust, readRustFrame, parseRust, isRustPanic};

} // namespace assay::scan
