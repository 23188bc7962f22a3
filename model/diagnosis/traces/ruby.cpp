#include "syntax.h"

namespace assay::scan {

namespace {

/// Parses "./lib/cart.rb:12:in `add'", with either opening quote, or Minitest's "test/cart_test.rb:12".
std::optional<Frame> readRubyFrame(Text line, Text &)
{
    skipAnyPrefix(line, {"# ", "from "});
    if (line.ends_with("]:")) // Minitest prints the test name, then the location of the assertion.
        line = sliceAfterLast(line.substr(0, line.size() - 2), "[");
    std::optional<Frame> frame = readLocation(sliceBefore(line, ":in "));
    Text function = sliceAfter(line, ":in ");
    if (!frame || (!skipAnyPrefix(function, {"`", "'"}) && !frame->file.ends_with(".rb")))
        return {};
    frame->function = sliceBefore(function, "'");
    frame->inProject = !containsAny(frame->file, {"/gems/", "/lib/ruby/", "/bin/", "<internal:", "/rubygems"});
    return frame;
}

Sections parseRuby(const Exception &exception)
{
    Sections sections =
        splitSections(exception.stackTrace, readRubyFrame, [](Text line) { return line == "--- Caused by: ---"; });
    Exception reported = exception;
    Text header = getSectionHeader(sections.front());

    // RSpec quotes the failing code first. The line breaks in its message attribute are normalized to spaces.
    if (header.starts_with("Failure/Error:") && header.contains("\n")) {
        takeLine(header);
        reported.message =
            startsWithAny(header, {"\n", "\r"}) || isUninformative(reported.message) ? header : reported.message;
    } else if (const Text line = getFirstLine(sections.front().text); header.empty() && line.contains("': ")) {
        // An uncaught exception: "cart.rb:12:in `add': no stock (RuntimeError)".
        reported.message = sliceAfter(line, "': ");
    }
    return resolveExceptionChain(std::move(sections), reported, {"--- Caused by: ---"});
}

} // namespace

const Syntax rubySyntax{TraceLanguage::Ruby, readRubyFrame, parseRuby};

} // namespace assay::scan
