#include "failureorigin.h"

#include "model/core/bytesearch.h"
#include "model/core/textscan.h"
#include "tokens.h"

namespace assay::grouping {

namespace {

Text sliceLastTwoComponents(Text name, Text separator)
{
    const size_t last = name.rfind(separator);
    const size_t previous = last == Text::npos || last == 0 ? Text::npos : name.rfind(separator, last - 1);
    return previous == Text::npos ? name : name.substr(previous + separator.size());
}

/// Returns "Pool.open" for "com.shop.Pool.open", for its lambdas, and for .NET's "Shop.Pool.<open>d__4.MoveNext".
std::string shortenFunctionName(Text function)
{
    // Most names consist of identifiers and dots.
    if (findByte(function, 0, [](auto c) { return c <= '+' || c == '/' || c == ':' || c == '<'; }) == function.size()) {
        scan::skipAnyPrefix(function, {"Object.", "Module."});
        return std::string(sliceLastTwoComponents(function, "."));
    }
    if (scan::startsWithAny(function, {"block ", "rescue in ", "ensure in "}))
        function = scan::sliceAfterLast(function, " ");
    function = scan::sliceAfterLast(scan::sliceBefore(function, " [as "), "/");
    scan::skipAnyPrefix(function, {"Object.", "Module."});
    if (const size_t open = function.rfind(function.contains(".<") ? ".<" : "+<");
        open != Text::npos && !function.contains("<anonymous>")) {
        const Text owner = scan::sliceAfterLast(scan::sliceBeforeAny(function, {".<", "+<"}), ".");
        Text method = function.substr(open + 1);
        scan::takeWhile(method, [](char c) { return c == '<'; });
        return std::string(owner).append(".").append(scan::sliceBefore(method, ">"));
    }
    if (function.contains(".lambda$")) {
        const Text owner = scan::sliceAfterLast(scan::sliceBefore(function, ".lambda$"), ".");
        return std::string(owner).append(".").append(scan::sliceBefore(scan::sliceAfter(function, ".lambda$"), "$"));
    }
    if (!function.contains(".(")) // Go names a method "pkg.(*Pool).Open".
        function = scan::sliceBefore(function, "(");
    scan::chopSuffix(function, "::{{closure}}");
    std::string name(sliceLastTwoComponents(function, function.contains("::") ? "::" : "."));
    std::erase_if(name, [](char c) { return c == '(' || c == '*' || c == ')'; });
    return name;
}

/// The lowercase names of a frame. An anonymous frame outside test code uses its file's base name as `method`.
struct FrameNames {
    explicit FrameNames(const Frame &frame)
        : function(scan::convertToLowercase(shortenFunctionName(frame.function))),
          file(scan::convertToLowercase(scan::getFileName(frame.file))), isInTest(isInTestCode(frame))
    {
        if (!isAnonymous(frame))
            method = scan::sliceAfterLast(function, ".:>#");
        else if (!isInTest)
            method = scan::sliceBefore(file, ".");
        std::erase(method, '_');
    }

    bool containsAny(scan::Texts parts) const
    {
        return scan::containsAny(function, parts) || scan::containsAny(file, parts);
    }

    std::string function; ///< "pool.open"
    std::string file;
    std::string method; ///< The method name without underscores, such as "open".
    bool isInTest;
};

bool isAssertionHelper(const FrameNames &names)
{
    return scan::startsWithAny(names.method, {"assert", "expect", "verify", "check", "require"}) ||
           (!names.isInTest && names.containsAny({"matcher", "assert"}));
}

/// True for a helper that polls or retries a callback supplied by its caller.
bool isWaitHelper(const FrameNames &names)
{
    Text name = names.method;
    scan::chopSuffix(name, "async");
    scan::chopSuffix(name, "condition");
    return scan::isOneOf(name, {"waiter", "waitfor", "waituntil", "until", "polluntil", "eventually", "await", "retry",
                                "retryuntil", "withretry", "withretries", "withtimeout"});
}

/// True for an argument validation helper. The less specific its name, the more generic `message` must be, because a
/// function such as checkSignature has failure causes of its own.
bool isGuard(const FrameNames &names, Text message)
{
    if (names.containsAny(
            {"guard.", "precondition", "invariant", "throwhelper", "throwif", "notnull", "not_null", "nonnull"}))
        return true;
    if (scan::startsWithAny(names.method, {"require", "ensure", "assert", "must"}) &&
        scan::containsAny(scan::convertToLowercase(message), {"null", "empty", "must ", "required", "missing"})) {
        return true;
    }
    return names.containsAny({"check", "ensure", "require", "assert", "valid", "verify", "must", "guard", "throw",
                              "raise", "fail", "support", "util", "helper", "common", "contract"}) &&
           isGenericMessage(message);
}

bool isRuntimeFrame(const Frame &frame)
{
    if (frame.inProject || scan::containsAny(frame.file, {"-packages", "/gems/", "node_modules", "vendor"}))
        return false;
    return frame.file.contains("/") || frame.file.starts_with("node:") ||
           scan::startsWithAny(frame.function, {"java.", "sun.", "jdk.", "System."});
}

} // namespace

bool isGenericMessage(Text message)
{
    const std::string lower = scan::convertToLowercase(message);
    return std::ranges::all_of(tokenizeMessage(lower), [](const Token &token) {
        return token.kind == TokenKind::Masked ||
               scan::isOneOf(token.normalized,
                             {"a",        "an",        "the",          "is",          "was",      "be",
                              "to",       "or",        "not",          "must",        "cannot",   "should",
                              "may",      "value",     "argument",     "parameter",   "input",    "object",
                              "state",    "condition", "precondition", "requirement", "check",    "assertion",
                              "null",     "nil",       "none",         "undefined",   "empty",    "blank",
                              "true",     "false",     "positive",     "negative",    "required", "missing",
                              "present",  "expected",  "unexpected",   "invalid",     "illegal",  "failed",
                              "violated", "met"});
    });
}

namespace {

FailureOrigin computeFailureOrigin(const Diagnosis &diagnosis)
{
    const auto isHelper = [&](const Frame &frame) {
        const FrameNames names(frame);
        return isWaitHelper(names) ||
               (diagnosis.isAssertion() ? isAssertionHelper(names) : isGuard(names, diagnosis.summary()));
    };
    FailureOrigin origin;
    for (const TraceSection &section : diagnosis.trace().sections) {
        for (const Frame &frame : section.frames) {
            if (!frame.inProject)
                continue;
            if (origin.caller) {
                origin.outerCaller = &frame;
                break;
            }
            if (origin.frame) {
                origin.caller = &frame;
                continue;
            }
            // With a source map, a JavaScript frame may have the name of its callee.
            const bool callsHelper = origin.helper && origin.helper->function == frame.function &&
                                     origin.helper->line != frame.line &&
                                     diagnosis.trace().language == TraceLanguage::JavaScript;
            (callsHelper || !isHelper(frame) ? origin.frame : origin.helper) = &frame;
        }
        if (origin.frame)
            return origin;
        if (origin.helper)
            return {.frame = origin.helper};
    }
    return origin;
}

} // namespace

FailureOrigin findFailureOrigin(const Diagnosis &diagnosis)
{
    return diagnosis.originCache().getOrCompute([&] { return computeFailureOrigin(diagnosis); });
}

const Frame *findConnectionFrame(const Diagnosis &diagnosis)
{
    if (!scan::containsAny(diagnosis.summary(), {"refused", "REFUSED", "onnection reset", "No route to host"}))
        return nullptr;
    const std::vector<Frame> &frames = diagnosis.trace().sections.front().frames;
    const auto found = std::ranges::find_if_not(frames, isRuntimeFrame);
    return found == frames.end() || found->inProject ? nullptr : &*found;
}

bool isInTestCode(const Frame &frame)
{
    const Text name = scan::getFileName(frame.file);
    const Text stem = frame.file.empty()
                          ? scan::sliceAfterLast(frame.function.substr(0, frame.function.rfind('.')), ".")
                          : name.substr(0, name.rfind('.'));
    return stem.starts_with("test_") || scan::endsWithAny(stem, {"Test", "Tests", "Spec", "IT", "_test", "_tests",
                                                                 "_spec", ".test", ".spec", ".cy"});
}

bool isAnonymous(const Frame &frame)
{
    // Function names in a JavaScript test file are those of matchers and hooks.
    const Text name = scan::getFileName(frame.file);
    if (name.find('.') != name.rfind('.') && scan::containsAny(name, {".test.", ".spec.", ".cy."}))
        return true;
    return frame.function.empty() || frame.function.ends_with("<anonymous>") ||
           frame.function.ends_with("(required)>") || frame.function.starts_with('<');
}

Hash hashLocation(const Frame &frame)
{
    return combineHashes(hashText(scan::getFileName(frame.file)),
                         isAnonymous(frame) ? 0 : hashText(shortenFunctionName(frame.function)));
}

QString formatFrameLocation(const Frame &frame)
{
    constexpr size_t maxLabelLength = 100;
    // Ruby names a block after its enclosing scope: "block (2 levels) in <main>".
    if (!isAnonymous(frame) && !frame.function.contains(" in <"))
        return toSingleLine(shortenFunctionName(frame.function), maxLabelLength);
    return toSingleLine(scan::getFileName(frame.file), maxLabelLength) + u':' + QString::number(frame.line);
}

} // namespace assay::grouping
