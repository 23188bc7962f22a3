#pragma once

#include "model/core/textscan.h"
#include "stacktrace.h"

namespace assay::scan {

using Sections = std::vector<TraceSection>;

/// Parses a frame from the trimmed `line`. A multi-line frame consumes its other lines from `rest`.
using FrameReader = std::optional<Frame> (*)(Text line, Text &rest);

/// The stack trace syntax of one language.
struct Syntax {
    TraceLanguage language;
    FrameReader readFrame;
    Sections (*parse)(const Exception &exception); ///< Returns the sections with the root cause first; never empty.
    bool (*isMarkerLine)(Text line) = nullptr;     ///< Matches non-frame lines that identify the language.
    /// The parser for TraceDepth::Origin, in languages with long traces.
    Sections (*parseOrigin)(const Exception &exception) = nullptr;
};

extern const Syntax jvmSyntax;
extern const Syntax dotNetSyntax;
extern const Syntax pythonSyntax;
extern const Syntax javaScriptSyntax;
extern const Syntax goSyntax;
extern const Syntax rustSyntax;
extern const Syntax nativeSyntax;
extern const Syntax rubySyntax;
extern const Syntax phpSyntax;
extern const Syntax matlabSyntax;

/// Longer lines are not parsed as frames, so that one very long line is not scanned by every FrameReader.
constexpr size_t maxFrameLineLength = 4096;

/// Splits `trace` before each line that satisfies `isSectionStart` and parses the frames. Preserves the printed order.
Sections splitSections(Text trace, FrameReader readFrame, bool (*isSectionStart)(Text line) = nullptr,
                       TraceDepth depth = TraceDepth::Full);

/// Returns the text of `section` before its first frame.
Text getSectionHeader(const TraceSection &section);

/// Parses "path:12" or "path:12:5" into a frame's file and line.
std::optional<Frame> readLocation(Text text);

/// Parses the type and message from text that starts like "java.io.IOException: disk full".
std::optional<Exception> readException(Text text);

/// Returns the first exception that starts a line of `text`. Its message extends to the end of `text`.
std::optional<Exception> findException(Text text);

/// True if `message` is empty or only states that the test failed.
bool isUninformative(Text message);

/// Sets the type and message of `section` from the exception in `header`, falling back to `reported` and then to the
/// raw `header`.
void setSectionException(TraceSection &section, Text header, const Exception &reported = {});

/// Sets each section's exception and returns the root cause first. For chains printed outermost first, with each
/// exception above its frames and after one of `causePrefixes`.
Sections resolveExceptionChain(Sections sections, const Exception &outermost, Texts causePrefixes);

} // namespace assay::scan
