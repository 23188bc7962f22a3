#include "fingerprint.h"

#include "description.h"
#include "failureorigin.h"
#include "model/core/textscan.h"

#include <algorithm>

namespace assay::grouping {

namespace {

bool isGenericExceptionType(Text type)
{
    return scan::containsAny(type, {"Null",
                                    "Index",
                                    "OutOfRange",
                                    "KeyError",
                                    "KeyNotFound",
                                    "Cast",
                                    "AttributeError",
                                    "TypeError",
                                    "NoMethodError",
                                    "NameError",
                                    "ReferenceError",
                                    "UnboundLocal",
                                    "Arithmetic",
                                    "Zero",
                                    "NotImplemented",
                                    "Unsupported",
                                    "StackOverflow",
                                    "Recursion",
                                    "ConcurrentModification",
                                    "StopIteration",
                                    "Sanitizer",
                                    "FormatException"});
}

/// True if `values` are unlikely to match by chance. Unrelated tests often share 3 vs. 2 or true vs. false, but rarely
/// two strings.
bool isDistinctiveComparison(const Comparison &values)
{
    const auto isText = [](Text value) {
        constexpr ptrdiff_t minLetterCount = 4;
        return std::ranges::count_if(value, scan::isLetter) >= minLetterCount &&
               !scan::containsAny(scan::convertToLowercase(truncateUtf8(value, 24)),
                                  {"true", "false", "null", "none", "undefined", "empty"});
    };
    constexpr size_t minLongValueLength = 16;
    return isText(values.expected) && (isText(values.actual) || values.expected.size() >= minLongValueLength);
}

/// Returns the hash that links assertions on different lines; 0 unless their values are distinctive.
Hash hashDistinctiveValues(const Diagnosis &diagnosis)
{
    const std::optional<Comparison> &values = diagnosis.comparison();
    return values && isDistinctiveComparison(*values)
               ? combineHashes(hashText(values->expected), hashText(values->actual))
               : 0;
}

/// All rows of a data-driven test have the same hash.
Hash hashTestFunction(const Test &test)
{
    return computeTestKey(test.className,
                          trimWhitespace(scan::sliceBeforeAny(test.name, {"(", "[", "{", " with data set "})));
}

void setAssertionLocation(Fingerprint &fingerprint, const Test &test, const Frame *frame)
{
    fingerprint.location = frame ? hashLocation(*frame) : hashTestFunction(test);
    fingerprint.exactLocation = frame ? combineHashes(fingerprint.location, Hash(frame->line)) : fingerprint.location;
    if (frame && isAnonymous(*frame)) {
        // Many directories contain an index.test.js, and one file contains many tests.
        const Text directory = frame->file.substr(0, frame->file.find_last_of("/\\") + 1);
        fingerprint.exactLocation =
            combineHashes(fingerprint.exactLocation,
                          hashText(directory.empty() ? test.className
                                                     : scan::getFileName(directory.substr(0, directory.size() - 1))));
        fingerprint.location = combineHashes(fingerprint.location, hashTestFunction(test));
    }
}

void setExceptionLocation(Fingerprint &fingerprint, const Diagnosis &diagnosis, const FailureOrigin &tracedOrigin,
                          std::span<const Token> tokens)
{
    const Frame *connectionFrame = findConnectionFrame(diagnosis);
    const FailureOrigin origin = connectionFrame ? FailureOrigin{.frame = connectionFrame} : tracedOrigin;
    const Frame *frame = origin.frame;
    if (!frame)
        return;

    // A test that only propagates an external error is not the error's origin.
    constexpr size_t minDistinctiveWords = 2;
    if (!connectionFrame && isInTestCode(*frame) && !fingerprint.hasGenericType &&
        countWords(tokens) >= minDistinctiveWords && !makeMessageTemplate(tokens).isGeneric)
        return;
    fingerprint.location = hashLocation(*frame);
    fingerprint.caller = origin.caller && !isInTestCode(*origin.caller) ? hashLocation(*origin.caller) : 0;
    fingerprint.callSite = origin.outerCaller ? hashText(trimWhitespace(origin.outerCaller->text)) : 0;
    const bool needsLine = isAnonymous(*frame) || diagnosis.trace().language == TraceLanguage::JavaScript;
    fingerprint.exactLocation =
        needsLine ? combineHashes(fingerprint.location, Hash(frame->line)) : fingerprint.location;
}

/// An untyped error is classified as an assertion by its message, and `frame` must confirm that.
bool isTestAssertion(const Diagnosis &diagnosis, const Frame *frame)
{
    if (!frame || !diagnosis.type().empty() || isGenericAssertion(diagnosis.summary()))
        return diagnosis.isAssertion();
    if (isInTestCode(*frame))
        return diagnosis.isAssertion() || scan::sliceAfterLast(diagnosis.summary(), ":").contains(" should ");
    return diagnosis.isAssertion() && diagnosis.trace().language != TraceLanguage::JavaScript;
}

/// Numbers are ignored: they are usually indexes or generated ids.
Hash hashTarget(const Test &test, const Diagnosis &diagnosis)
{
    std::string target(findFailureTarget(test, diagnosis));
    if (target.empty() && isPlaceholderLine(diagnosis.summary(), test)) {
        const std::string summary = cleanSummary(test, diagnosis);
        return hashTokens(tokenizeMessage(summary));
    }
    std::erase_if(target, scan::isDigit);
    return target.empty() ? 0 : hashText(target);
}

} // namespace

std::vector<Token> tokenizeFailure(const Test &test, const Diagnosis &diagnosis)
{
    std::vector<Token> tokens = tokenizeMessage(diagnosis.summary());
    if (tokens.empty()) {
        const Text name = diagnosis.type().empty() ? getOutcomeKey(test.outcome) : diagnosis.type();
        tokens.push_back({name, name, TokenKind::SignificantLiteral});
    }
    return tokens;
}

Fingerprint computeFingerprint(const Test &test, const Diagnosis &diagnosis, std::span<const Token> tokens)
{
    Fingerprint fingerprint{.templateHash = hashTokens(tokens),
                            .test = test.key,
                            .hasGenericType = isGenericExceptionType(diagnosis.type())};
    fingerprint.hasNoReason =
        diagnosis.summary().empty() && diagnosis.type().empty() && !diagnosis.trace().findOriginFrame();
    const FailureOrigin origin = findFailureOrigin(diagnosis);
    if (isTestAssertion(diagnosis, origin.frame)) {
        // Without a source location, a custom message is a better grouping key than the test name.
        const Frame *frame = origin.frame;
        constexpr size_t maxGenericWords = 2;
        fingerprint.isAssertion = frame || diagnosis.comparison() || countWords(tokens) <= maxGenericWords;
        if (fingerprint.isAssertion)
            setAssertionLocation(fingerprint, test, frame);
        fingerprint.values = hashDistinctiveValues(diagnosis);
    } else {
        setExceptionLocation(fingerprint, diagnosis, origin, tokens);
        fingerprint.target = hashTarget(test, diagnosis);
    }
    return fingerprint;
}

} // namespace assay::grouping
