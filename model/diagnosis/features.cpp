#include "features.h"

#include "description.h"
#include "failureorigin.h"
#include "model/core/bytesearch.h"
#include "model/core/hashing.h"
#include "model/core/textscan.h"
#include "valuedifference.h"

#include <algorithm>
#include <array>

namespace assay::grouping {

namespace {

constexpr size_t maxNameBytes = 200;
constexpr size_t maxWordBytes = 600;
constexpr size_t maxQuotationBytes = 4096;
constexpr size_t maxWordCount = 64;
constexpr size_t phraseWordCount = 4;

FeatureId makeFeatureId(FeatureKind kind, Hash hash)
{
    return FeatureId(kind) << 56 | hash >> 8;
}

/// Removes and returns the next run of word characters in `text`; empty at its end.
Text takeWord(Text &text)
{
    scan::takeWhile(text, [](char c) { return !scan::isWordCharacter(c); });
    return scan::takeWhile(text, scan::isWordCharacter);
}

/// Hashes `type` and the first three words of `message`, up to the end of an argument list or a line.
Hash hashSignature(Text type, Text message)
{
    Hash hash = hashText(type);
    message = message.substr(0, findByte(message, 0, [](auto c) { return c == ')' || c == '>' || c == '\n'; }));
    for (int index = 0; index < 3; ++index)
        hash = combineHashes(hash, hashText(takeWord(message)));
    return hash;
}

/// Splits `name` at punctuation, digits and changes of case, and calls `visit` with each word of two or more letters.
void forEachSubword(Text name, size_t maxBytes, const auto &visit)
{
    for (Text rest = truncateUtf8(name, maxBytes); !rest.empty();) {
        scan::takeWhile(rest, [](char c) { return !scan::isLetter(c); });
        const Text start = rest;
        const size_t uppercaseCount = scan::takeWhile(rest, scan::isUpper).size();
        if (uppercaseCount > 1 && !rest.empty() && scan::isLower(rest.front())) // "XMLReader"
            rest = start.substr(uppercaseCount - 1);
        else
            scan::takeWhile(rest, [](char c) { return scan::isLetter(c) && !scan::isUpper(c); });
        if (const Text word = scan::sliceBeforePart(start, rest); word.size() > 1)
            visit(word);
    }
}

Hash hashIgnoringCase(Text word)
{
    Hash hash = 0;
    for (const char c : word)
        hash = hash * 131 + (uchar(c) | 0x20);
    return combineHashes(0, hash);
}

class FeatureExtractor {
public:
    FeatureExtractor(const Test &test, const Diagnosis &diagnosis)
        : m_test(test), m_diagnosis(diagnosis), m_message(truncateUtf8(diagnosis.message(), maxQuotationBytes)),
          m_values(findComparedValues(diagnosis))
    {
        m_set.features.reserve(48);
        m_set.labels.reserve(512);
    }

    FeatureSet extract(const Frame *origin, Text target)
    {
        addWords();
        addOpening();
        addExceptions();
        addFrames(origin);
        addComparison();
        addMessageTerms();
        if (!target.empty())
            addFeature(FeatureKind::Target, hashText(target), target);
        addFeature(FeatureKind::TestKey, m_test.key, {});
        forEachTestTerm(m_test, [this](FeatureId id, Text term) {
            addLabeledFeature(id, term);
            addTerm(term);
        });

        using Feature = FeatureSet::Feature;
        std::ranges::sort(m_set.features, {}, [](const Feature &each) { return std::pair(each.id, each.labelOffset); });
        m_set.features.erase(std::ranges::unique(m_set.features, {}, &Feature::id).begin(), m_set.features.end());
        return m_set; // The copy has no spare capacity.
    }

private:
    void addLabeledFeature(FeatureId id, Text label)
    {
        constexpr size_t maxLabelBytes = 100;
        label = truncateUtf8(label, maxLabelBytes);
        m_set.features.push_back({id, quint32(m_set.labels.size()), quint32(label.size())});
        m_set.labels.append(label);
    }

    void addFeature(FeatureKind kind, Hash hash, Text label) { addLabeledFeature(makeFeatureId(kind, hash), label); }

    /// Runs first: the labels of words and phrases are slices of the message, which starts FeatureSet::labels.
    void addWords()
    {
        const Text excerpt = truncateUtf8(m_message, maxWordBytes);
        m_set.labels = excerpt;
        const auto addSlice = [&](FeatureKind kind, Hash hash, Text slice) {
            const auto offset = quint32(scan::sliceBeforePart(excerpt, slice).size());
            m_set.features.push_back({makeFeatureId(kind, hash), offset, quint32(slice.size())});
        };
        std::array<std::pair<Text, Hash>, phraseWordCount> phrase;
        size_t phraseLength = 0;
        Text rest = excerpt;
        for (size_t wordCount = 0; wordCount < maxWordCount && !rest.empty(); ++wordCount) {
            const Text word = takeWord(rest);
            const bool isNumber = std::ranges::all_of(word, scan::isDigit);
            if (word.empty() || (word.size() == 1 && !isNumber))
                continue;
            const Hash hash = hashText(word);
            addSlice(FeatureKind::Word, hash, word);
            if (isNumber || (phraseLength >= phraseWordCount && !m_diagnosis.isAssertion()))
                continue;
            std::ranges::rotate(phrase, phrase.begin() + 1);
            phrase.back() = {word, hash};
            if (++phraseLength < phraseWordCount)
                continue;
            Hash phraseHash = 0;
            for (const auto &entry : phrase)
                phraseHash = combineHashes(phraseHash, entry.second);
            addSlice(FeatureKind::Phrase, phraseHash, scan::mergeSlices(phrase.front().first, word));
        }
    }

    /// Skips numbers and quoted values.
    void addOpening()
    {
        const Text summary = m_diagnosis.summary();
        Hash hash = m_diagnosis.isAssertion() ? 0 : hashText(m_diagnosis.type());
        Text rest = summary;
        for (size_t wordCount = 0; wordCount < phraseWordCount && !rest.empty();) {
            const Text word = scan::takeWhile(rest, scan::isWordCharacter);
            if (word.size() > 1 && !scan::isDigit(word.front())) {
                hash = combineHashes(hash, hashText(word));
                ++wordCount;
            } else if (word.empty()) {
                const size_t end = Text("'\"").contains(rest.front()) ? rest.find(rest.front(), 1) : 0;
                rest.remove_prefix(end == Text::npos ? 1 : end + 1);
            }
        }
        const Text opening = scan::sliceBeforePart(summary, rest);
        addFeature(FeatureKind::Opening, hash, opening.empty() ? m_diagnosis.type() : opening);
    }

    void addExceptions()
    {
        if (!m_diagnosis.isAssertion()) {
            if (const Text type = m_diagnosis.type(); !type.empty()) {
                addFeature(FeatureKind::ThrownType, hashText(type), type);
                addFeature(FeatureKind::MentionedType, hashText(type), type);
                addFeature(FeatureKind::Signature, hashSignature(type, m_diagnosis.summary()), type);
            }
            return;
        }
        constexpr int maxQuotationCount = 8;
        int quotationCount = 0;
        for (Text rest = m_message; !rest.empty() && quotationCount < maxQuotationCount;) {
            const Text word = takeWord(rest);
            if (!scan::endsWithAny(word, {"Error", "Exception"}) || !scan::isUpper(word.front()) ||
                scan::isOneOf(word, {"Error", "Exception"}) || word.contains("Assert"))
                continue;
            ++quotationCount;
            addFeature(FeatureKind::MentionedType, hashText(word), word);
            if (scan::startsWithAny(rest, {"(", ":"}))
                addFeature(FeatureKind::Signature, hashSignature(word, rest), word);
        }
    }

    void addFrames(const Frame *origin)
    {
        constexpr int maxFrameCount = 4;
        int frameCount = 0;
        const Frame *testFrame = nullptr;
        for (const TraceSection &section : m_diagnosis.trace().sections) {
            for (const Frame &frame : section.frames) {
                if (!frame.inProject)
                    continue;
                if (isInTestCode(frame)) {
                    testFrame = &frame;
                } else if (frameCount < maxFrameCount - 1 && !m_diagnosis.isAssertion()) {
                    addTerms(scan::sliceAfterLast(frame.function, "."));
                    addTerms(scan::sliceBefore(scan::getFileName(frame.file), "."));
                }
                if (frameCount++ < maxFrameCount)
                    addFrame(FeatureKind::ProjectFrame, frame);
            }
        }
        if (origin && !isInTestCode(*origin)) {
            addFrame(FeatureKind::Origin, *origin);
            if (!m_diagnosis.isAssertion() && !origin->file.empty())
                addFeature(FeatureKind::OriginFile, hashText(scan::getFileName(origin->file)), {});
        }

        // Jest's reporters write the test's title in its class name.
        Text file = testFrame ? testFrame->file : Text();
        if (file.empty())
            file = m_test.detail->file;
        file = file.empty() ? m_test.className : scan::getFileName(file);
        if (!file.empty())
            addFeature(FeatureKind::TestFile, hashText(file), file);
    }

    void addFrame(FeatureKind kind, const Frame &frame)
    {
        const Text file = scan::getFileName(frame.file);
        const Hash function = hashText(frame.file.empty() ? frame.function : file);
        addFeature(kind, combineHashes(function, Hash(frame.line)), isAnonymous(frame) ? file : frame.function);
    }

    void addComparison()
    {
        const Text outcome = m_values ? Text(m_values->actual) : scan::sliceAfterLast(m_diagnosis.summary(), " ");
        if (m_diagnosis.isAssertion() && scan::startsWithAny(outcome, {"true", "false", "True", "False"}))
            addFeature(FeatureKind::BooleanValue, 0, outcome);
        if (!m_values)
            return;
        const ValueDifference difference = computeValueDifference(*m_values);
        if (!difference.type.empty()) {
            addFeature(FeatureKind::DifferenceType, combineHashes(hashText(difference.type), difference.isActualLonger),
                       difference.type);
        }
        for (const Text token : difference.addedTokens)
            addFeature(FeatureKind::AddedToken, hashText(token), trimWhitespace(token).empty() ? "␣" : token);
        for (const Text token : difference.removedTokens)
            addFeature(FeatureKind::RemovedToken, hashText(token), {});
    }

    /// Terms are truncated to a few letters, so that "parse", "parser" and "parsed" match.
    void addTerm(Text word)
    {
        constexpr size_t maxStemLength = 5;
        scan::chopSuffix(word, "s");
        m_set.terms.insert(hashIgnoringCase(word.substr(0, maxStemLength)));
    }

    void addTerms(Text text, size_t maxBytes = maxNameBytes)
    {
        forEachSubword(text, maxBytes, [this](Text word) { addTerm(word); });
    }

    /// The wording around compared values is omitted, since it only identifies the assertion library.
    void addMessageTerms()
    {
        if (m_values) {
            const Comparison &values = *m_values;
            addTerms(values.expected, maxWordBytes / 2);
            addTerms(values.actual, maxWordBytes / 2);
            if (!isGenericAssertion(m_diagnosis.summary()))
                addTerms(m_diagnosis.summary());
        } else {
            addTerms(m_message, maxWordBytes);
        }
        Text source = findFailedStatement(m_diagnosis);
        scan::skipAnyPrefix(source, {"assert ", "expect("});
        addTerms(source);
    }

    const Test &m_test;
    const Diagnosis &m_diagnosis;
    Text m_message;
    std::optional<Comparison> m_values;
    FeatureSet m_set;
};

} // namespace

Text FeatureSet::findLabel(FeatureId id) const
{
    const auto found = std::ranges::lower_bound(features, id, {}, &Feature::id);
    return found == features.end() || found->id != id ? Text()
                                                      : Text(labels).substr(found->labelOffset, found->labelSize);
}

FeatureSet extractFeatures(const Test &test, const Diagnosis &diagnosis, const Frame *origin, Text target)
{
    return FeatureExtractor(test, diagnosis).extract(origin, target);
}

Text getTestFunctionName(const Test &test)
{
    const Text name = scan::sliceBefore(test.name, " with data set ");
    const Text function =
        trimWhitespace(name.substr(0, findByte(name, 0, [](auto c) { return c == '(' || c == '[' || c == '{'; })));
    // In a title, which is prose, a bracket does not start parameters.
    return function.empty() || function.contains(' ') ? name : function;
}

void forEachTestTerm(const Test &test, const std::function<void(FeatureId id, Text term)> &visit)
{
    const auto visitSubwords = [&](Text name, FeatureKind kind) {
        forEachSubword(name, maxNameBytes,
                       [&](Text word) { visit(makeFeatureId(kind, hashIgnoringCase(word)), word); });
    };
    visitSubwords(getTestFunctionName(test), FeatureKind::NameTerm);
    if (test.className == test.name)
        return;
    Text className = scan::getFileName(test.className);
    if (const size_t last = className.rfind('.'); last != Text::npos && last > 0 && className == test.className)
        className.remove_prefix(className.rfind('.', last - 1) + 1);
    visitSubwords(className, FeatureKind::ClassTerm);
}

} // namespace assay::grouping
