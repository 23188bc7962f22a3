#include "model/diagnosis/assertion.h"

#include <QRandomGenerator>
#include <QTest>

#include <ranges>

using namespace assay;

namespace {

/// Returns the text of `side` with each difference enclosed in « and ».
QString formatWithMarkers(const MarkedText &side)
{
    QString text = side.text;
    for (const auto &range : side.differences | std::views::reverse)
        text.insert(range.start + range.length, u'»').insert(range.start, u'«');
    return text;
}

QString removeDifferences(const MarkedText &side)
{
    QString text = side.text;
    for (const auto &range : side.differences | std::views::reverse)
        text.remove(range.start, range.length);
    return text;
}

std::optional<AssertionDiff> computeDiff(const QString &expected, const QString &actual)
{
    return findAssertionDiff(QStringLiteral("expected: <%1> but was: <%2>").arg(expected, actual).toStdString(), {});
}

void addRow(const char *name, const char *text, const char *expected, const char *actual)
{
    QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(expected) << QString::fromUtf8(actual);
}

} // namespace

class TestAssertion : public QObject {
    Q_OBJECT

private slots:
    void extractsExpectedAndActualValues_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("actual");
        addRow("JUnit 5", "total ==> expected: <a > b> but was: <c>", "a > b", "c");
        addRow("JUnit 5 lines", "expected: <a\nb> but was: <a\nc>", "a\nb", "a\nc");
        addRow("JUnit 4", "expected:<Dear [Ms ]Lee> but was:<Dear []Lee>", "Dear Ms Lee", "Dear Lee");
        addRow("JUnit 4 list", "expected:<[1, 2]> but was:<[3, 4]>", "[1, 2]", "[3, 4]");
        addRow("TestNG", "expected [1.2] but found [1.3]", "1.2", "1.3");
        addRow("AssertJ", "\nexpected: \"a\"\n but was: \"b\"", "\"a\"", "\"b\"");
        addRow("old AssertJ", "\nExpecting:\n <2>\nto be equal to:\n <3>\nbut was not.", "<3>", "<2>");
        addRow("Hamcrest", "\nExpected: is <3>\n     but: was <2>", "<3>", "<2>");
        addRow("NUnit", "  Expected string length 1 but was 2.\n  Expected: \"a\"\n  But was:  \"ab\"\n  ---^", "\"a\"",
               "\"ab\"");
        addRow("xUnit", "Assert.Equal() Failure: Values differ\r\nExpected: 3\r\nActual:   2", "3", "2");
        addRow("MSTest", "Assert.AreEqual failed. Expected:<3>. Actual:<2>. Wrong total.", "3", "2");
        addRow("TUnit", "Expected to be equal to 8.9\nbut found 9.9\n\nat Assert.That(total)", "8.9", "9.9");
        addRow("FluentAssertions", "Expected total to be 3, but found 2.", "3", "2");
        addRow("FluentAssertions with a reason", "Expected note to be 'a because b' because it's set, but found 'c'.",
               "'a because b'", "'c'");
        addRow("pytest", "AssertionError: assert 'a == b' == 'c'\n  - c\n  + a == b", "'c'", "'a == b'");
        addRow("pytest body", ">   assert f(x) == y\nE   assert 2 == 3\n\ntest_a.py:3: AssertionError", "3", "2");
        addRow("unittest", "AssertionError: Lists differ: [1] != [2]", "[2]", "[1]");
        addRow("Jest",
               "Error: expect(received).toBe(expected)\n\nExpected: \x1b[32m3\x1b[39m\nReceived: 2\n    at a.js:1:1",
               "3", "2");
        addRow("Jest diff",
               "Error: expect(a).toEqual(b)\n\n- Expected  - 1\n+ Received  + 1\n\n  Object {\n-   \"n\": 3,\n+   "
               "\"n\": 2,\n  }\n    at a.js:1:1",
               "Object {\n  \"n\": 3,\n}", "Object {\n  \"n\": 2,\n}");
        addRow("Node", "AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:\n\n2 !== 3\n", "3", "2");
        addRow("Vitest", "expected 2 to be 3 // Object.is equality", "3", "2");
        addRow("GoogleTest", "a.cc:3\nExpected equality of these values:\n  total()\n    Which is: 2\n  3", "3", "2");
        addRow("GoogleTest, literal first", "Expected equality of these values:\n  3\n  total()\n    Which is: 2", "3",
               "2");
        addRow("Catch2", "FAILED:\n  REQUIRE( n == 3 )\nwith expansion:\n  2 == 3\nat a.cpp:1", "3", "2");
        addRow("Qt Test", "Compared values are not the same\n   Actual   (f(x)): 2\n   Expected (n)   : 3", "3", "2");
        addRow("Rust", "assertion `left == right` failed\n  left: 2\n right: 3", "3", "2");
        addRow("Go", "    a_test.go:3: Total() = 2, want 3", "3", "2");
        addRow("RSpec", "\nexpected: 3\n     got: 2\n\n(compared using ==)", "3", "2");
        addRow("PHPUnit", "Failed asserting that two strings are equal.\n--- Expected\n+++ Actual\n@@ @@\n-'a'\n+'b'\n",
               "'a'", "'b'");
        addRow("MATLAB",
               "====\n    ----\n    Framework Diagnostic:\n    ----\n    verifyEqual failed.\n    --> Sizes do not "
               "match.\n"
               "        Actual size:\n            1  2\n    Actual Value:\n         1  2\n    Expected Value:\n        "
               " 1  2\n         3  4\n====",
               "1  2\n3  4", "1  2");
    }

    void extractsExpectedAndActualValues()
    {
        QFETCH(QString, text);
        const std::string utf8 = text.toStdString();
        for (const std::optional<AssertionDiff> &diff : {findAssertionDiff(utf8, {}), findAssertionDiff({}, utf8)}) {
            QTEST(diff.value_or(AssertionDiff()).expected.text, "expected");
            QTEST(diff.value_or(AssertionDiff()).actual.text, "actual");
        }
    }

    void returnsNoDiffForNonComparisonFailures()
    {
        for (const Text message :
             {"", "Connection refused", "assert 2 < 3", "Expected: not 3", "unexpected token, got EOF"})
            QVERIFY2(!findAssertionDiff(message, {}), std::string(message).c_str());
        QVERIFY(!findAssertionDiff("KeyError: 1", ">   assert f(x) == y\nE   KeyError: 1\n\ntest_a.py:3: KeyError"));
    }

    void marksDifferences_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("actual");
        addRow("a character", "12.50|12,50", "12«.»50", "12«,»50");
        addRow("inside a word", "colour|color", "colo«u»r", "color");
        addRow("dissimilar words", "shipped|packed", "«shipped»", "«packed»");
        addRow("two ranges", "a one b two|a 1 b 2", "a «one» b «two»", "a «1» b «2»");
        addRow("a line", "a\nb\nc|a\nc", "a\n«b\n»c", "a\nc");
        addRow("emoji", "😀|😁", "«😀»", "«😁»");
    }

    void marksDifferences()
    {
        QFETCH(QString, text);
        const AssertionDiff diff =
            computeDiff(text.section(u'|', 0, 0), text.section(u'|', 1)).value_or(AssertionDiff());
        QTEST(formatWithMarkers(diff.expected), "expected");
        QTEST(formatWithMarkers(diff.actual), "actual");
    }

    void unmarkedTextIsEqualOnBothSides()
    {
        QRandomGenerator random(3);
        const auto generateRandomText = [&](int size) {
            QString text;
            while (text.size() < size)
                text += QStringView(u"aab ,\né").at(random.bounded(7));
            return text;
        };
        for (const int size : {0, 1, 3, 10, 40, 20'000}) {
            for (int round = 0; round < (size > 100 ? 1 : 200); ++round) {
                const QString expected = generateRandomText(size);
                const AssertionDiff diff =
                    computeDiff(expected, generateRandomText(size + round % 3)).value_or(AssertionDiff());
                QCOMPARE(diff.expected.text, expected);
                QCOMPARE(removeDifferences(diff.expected), removeDifferences(diff.actual));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestAssertion)
#include "tst_assertion.moc"
