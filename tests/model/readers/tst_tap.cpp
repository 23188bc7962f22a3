#include "tests/support/readfile.h"

#include <QTest>

using namespace assay;
using namespace assay::testing;

class TapTest : public QObject {
    Q_OBJECT

private slots:
    void followsTap14_data();
    void followsTap14();
    void keyIgnoresFileName();
    void keyIgnoresBatsDuration();
    void keyPreservesDurationThatDistinguishesPoints();
};

void TapTest::followsTap14_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("expected");
    const auto addRow = [](const char *name, const QByteArray &text, const QByteArray &expected) {
        QTest::newRow(name) << text << expected;
    };
    addRow("bail out in any case", "1..1\nok 1 a\nbAIL OUT! disk full\n", "a !");
    addRow("bail out in a subtest", "1..1\n    ok 1 a\n    Bail out!\n", "a !");
    addRow("CR line endings", "1..2\rok 1 a\rnot ok 2 b\r", "a b:failed");
    addRow("ids in any order", "1..3\nok 2 b\nok 3 c\nok 1 a\n", "b c a");
    addRow("id above the plan", "1..2\nok 1 a\nok 3 b\n", "a b !");
    addRow("id above a trailing plan", "ok 1 a\nok 3 b\n1..2\n", "a b !");
    addRow("id zero", "1..2\nok 0 a\nok 1 b\n", "a b !");
    addRow("id outside a subtest's plan", "1..1\n    1..1\n    ok 2 a\nok 1 p\n", "a !");
    addRow("more points than planned", "1..1\nok 1 a\nok 2 b\n", "a b !");
    addRow("more bare points than planned", "1..2\nok\nok\nok\n", "1 2 3 !");
    addRow("plan between points", "ok 1 a\n1..2\nok 2 b\n", "a b !");
    addRow("concatenated streams", "ok 1 a\n1..1\nok 1 b\nok 2 c\n1..2\n", "a b c");
    addRow("prove's closing line", "t/a.t .. \n1..1\nok 1 a\nok\nAll tests successful.\n", "a");
    addRow("unnumbered points", "1..4\nok\nnot ok\nok 3\nok\n", "1 2:failed 3 4");
    addRow("description that starts with a digit", "1..1\nok 3rd\n", "3rd");
    addRow("second delimiter", "1..1\nnot ok 1 - a # b # TODO\n", "a # b # TODO:failed");
    addRow("escaped delimiter", "1..1\nnot ok 1 - a \\# SKIP\n", "a # SKIP:failed");
    addRow("escaped backslash", "1..1\nnot ok 1 - a \\\\# todo\n", "a \\:skipped");
    addRow("sign inside a word", "1..1\nnot ok 1 - page.html#skip\n", "page.html#skip:failed");
    addRow("unrecognized directive", "1..2\nok 1 - bug # 7\nok 2 - bug # 8 # time=3ms\n", "bug # 7 bug # 8");
    addRow("failed skip", "1..1\nnot ok 1 a # Skipped: offline\n", "a:skipped");
    addRow("passed todo", "1..1\nok 1 a # TODO\n", "a");
    addRow("Bats directives", "1..2\nok 1 a # in 9 ms\nnot ok 2 b # timeout after 1s\n", "a b:timeout");
    addRow("todo parent", "1..1\n    not ok 1 a\n    1..1\nnot ok 1 p # TODO\n", "a:skipped");
    addRow("brace in a description", "1..2\nok 1 a {\n  ---\n  x: 1\n  ...\nnot ok 2 b {\n", "a { b {:failed");
    addRow("brace before another's subtests", "1..2\nok 1 a {\n    ok 1 b\n    1..1\nok 2 p\n", "a { b");
    addRow("buffered subtests", "1..1\nok 1 p {\n    1..2\n    ok 1 a {\n    ok 2 b\n      }\n}\n", "a { b");
    addRow("truncated buffered subtests", "1..1\nok 1 p {\n    ok 1 a\n", "a !");
    const QByteArray parent =
        "1..1\n    not ok 1 a\n    1..1\nnot ok 1 p\n  ---\n  error: 'x'\n  failureType: '%'\n  ...\n";
    addRow("Node parent with its own failure", QByteArray(parent).replace("%", "hookFailed"), "a:failed p:failed");
    addRow("Node parent of a failure", QByteArray(parent).replace("%", "subtestsFailed"), "a:failed");
}

void TapTest::followsTap14()
{
    QFETCH(const QByteArray, text);
    QTEST(formatFileOutline(readBytes(text, QStringLiteral("queue.tap"))), "expected");
}

void TapTest::keyIgnoresFileName()
{
    const QByteArray text = "1..2\nok 1 a\n    ok 1 a\n    1..1\nok 2 p\n";
    const ResultFilePtr first = readBytes(text, QStringLiteral("before.tap"));
    const ResultFilePtr second = readBytes(text, QStringLiteral("after.tap"));
    QCOMPARE(first->tests[0].key, second->tests[0].key);
    QCOMPARE(first->tests[1].key, second->tests[1].key);
    QVERIFY(first->tests[0].key != first->tests[1].key);
    // The suite's name distinguishes points of the same name within a run.
    QVERIFY(first->suites[0].name != second->suites[0].name);
}

void TapTest::keyIgnoresBatsDuration()
{
    const ResultFilePtr timed = readBytes("1..2\nok 1 boots in 31ms\nok 2 halts # skip\n", QStringLiteral("a.tap"));
    const ResultFilePtr untimed = readBytes("1..1\nok 1 boots\n", QStringLiteral("a.tap"));
    QCOMPARE(timed->tests[0].key, untimed->tests[0].key);
    QCOMPARE(timed->tests[0].durationMs, 31.0);
    QCOMPARE(formatFileOutline(timed), "boots in 31ms halts:skipped");
}

void TapTest::keyPreservesDurationThatDistinguishesPoints()
{
    const ResultFilePtr file = readBytes("1..2\nok 1 boots in 5ms\nok 2 boots in 50ms\n", QStringLiteral("a.tap"));
    QVERIFY(file->tests[0].key != file->tests[1].key);
    QCOMPARE(file->tests[0].durationMs, unknownDuration);
}

QTEST_GUILESS_MAIN(TapTest)
#include "tst_tap.moc"
