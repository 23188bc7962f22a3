#include "model/core/bytesearch.h"
#include "model/core/repetitionfilter.h"
#include "model/core/textscan.h"
#include "model/export/common/literalfilter.h"

#include <QRandomGenerator>
#include <QTest>

using namespace assay;

/// Compares the vectorized searches with byte-wise ones, on random text of every length around a vector's.
class TextSearchTest : public QObject {
    Q_OBJECT

private slots:
    void findTextEqualsStandardSearch();
    void containsAnyEqualsSeparateSearches();
    void singleLineEqualsSimplifiedText();
    void repetitionFilterHasNoFalseNegatives();
    void findByteEqualsStandardSearch();
    void literalFilterFindsEveryOccurrence();
    void stripsControlCharactersAtAnyOffset();
};

namespace {

std::string generateText(QRandomGenerator &random, Text alphabet, int maxLength)
{
    std::string text(size_t(random.bounded(maxLength + 1)), '\0');
    std::ranges::generate(text, [&] { return alphabet[random.bounded(int(alphabet.size()))]; });
    return text;
}

} // namespace

void TextSearchTest::findTextEqualsStandardSearch()
{
    QRandomGenerator random(1);
    for (int iteration = 0; iteration < 20'000; ++iteration) {
        const std::string text = generateText(random, "ab\xC3", 90);
        const std::string part = generateText(random, "ab\xC3", 6);
        QCOMPARE(scan::findText(text, part), text.find(part));
    }
}

void TextSearchTest::containsAnyEqualsSeparateSearches()
{
    QRandomGenerator random(4);
    const scan::Texts parts{"abcab", "Abba", "cc", "bacb", "cabca", "aaaaa"};
    for (int iteration = 0; iteration < 5000; ++iteration) {
        const std::string text = generateText(random, "abcA", iteration % 10 == 0 ? 120 : 12);
        QCOMPARE(scan::containsAny(text, parts),
                 std::ranges::any_of(parts, [&](Text part) { return text.contains(part); }));
    }
}

void TextSearchTest::singleLineEqualsSimplifiedText()
{
    QRandomGenerator random(5);
    const std::array<Text, 8> fragments{"a", "word", "Pool.open", " ", " ", "\t", "é", "\u00a0"};
    for (int iteration = 0; iteration < 5000; ++iteration) {
        std::string text;
        for (int count = random.bounded(10); count > 0; --count)
            text += fragments[random.bounded(iteration % 2 == 0 ? 5 : 8)];
        QCOMPARE(toSingleLine(text), toQString(text).simplified());
    }
}

void TextSearchTest::repetitionFilterHasNoFalseNegatives()
{
    QRandomGenerator random(6);
    std::vector<quint64> hashes(2000);
    std::ranges::generate(hashes, [&] { return random.generate64(); });
    const auto repeated = std::span(hashes).first(100);
    RepetitionFilter filter(hashes.size() * 16);
    for (const std::span<quint64> added : {std::span(hashes), repeated}) {
        for (const quint64 hash : added)
            filter.add(hash);
    }
    const auto mayBeRepeated = [&](quint64 hash) { return filter.mayBeRepeated(hash); };
    QVERIFY(std::ranges::all_of(repeated, mayBeRepeated));
    QVERIFY(std::ranges::count_if(hashes, mayBeRepeated) < 300);
}

void TextSearchTest::findByteEqualsStandardSearch()
{
    QRandomGenerator random(2);
    for (int iteration = 0; iteration < 5'000; ++iteration) {
        const std::string text = generateText(random, "abcdefghijklmnopqrstuvwxyz\x80\xC2\t", 90);
        const auto from = size_t(random.bounded(int(text.size()) + 1));
        QCOMPARE(findByte(text, from, [](auto c) { return c < ' ' || c == 0xC2; }),
                 std::min(text.find_first_of("\t\xC2", from), text.size()));
    }
}

void TextSearchTest::literalFilterFindsEveryOccurrence()
{
    static constexpr std::array<Text, 4> literals{"abq", "aqb_", "q_a", "bbbbb"};
    const LiteralFilter filter(literals);
    QRandomGenerator random(3);
    for (int iteration = 0; iteration < 2'000; ++iteration) {
        const std::string text = generateText(random, "abqABQ_", 150);
        std::vector<quint64> literalsByOffset(text.size());
        for (auto found = filter.findCandidate(text, 0); found.literals != 0;
             found = filter.findCandidate(text, found.offset + 1))
            literalsByOffset.at(found.offset) = found.literals;

        for (size_t offset = 0; offset + 4 <= text.size(); ++offset) {
            for (size_t index = 0; index < literals.size(); ++index) {
                const Text prefix = literals[index].substr(0, 4);
                QCOMPARE((literalsByOffset[offset] >> index & 1) != 0,
                         equalsIgnoringCase(Text(text).substr(offset, prefix.size()), prefix));
            }
        }
    }
}

void TextSearchTest::stripsControlCharactersAtAnyOffset()
{
    for (size_t length = 0; length < 40; ++length) {
        const std::string padding = std::string(length, 'x') + "\t\n\xC2\xA9";
        for (const char *control : {"\x1b[31m", "\r", "\x7F", "\xC2\x9B"}) {
            const std::string text = padding + control;
            QCOMPARE(stripControlCharacters(text + text), padding + padding);
        }
    }
}

QTEST_APPLESS_MAIN(TextSearchTest)
#include "tst_textsearch.moc"
