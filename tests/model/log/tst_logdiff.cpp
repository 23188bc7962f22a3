#include "model/diagnosis/logdiff/logdiff.h"
#include "model/diagnosis/logdiff/logfolding.h"
#include "model/export/common/credentials.h"
#include "model/export/common/logexcerpt.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>

using namespace assay;

namespace {

Text toText(const QByteArray &bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

QByteArray joinNumbers(std::span<const quint32> numbers)
{
    QByteArrayList parts;
    for (const quint32 number : numbers)
        parts.append(QByteArray::number(number));
    return parts.join(' ');
}

QByteArray findRelevantLines(const QByteArray &passing, const QByteArray &failing)
{
    return joinNumbers(compareLogs(toText(passing), toText(failing), {}).value_or(LogDiff()).relevantLines);
}

QByteArray joinWithPrefix(const QByteArray &prefix, const QByteArrayList &lines)
{
    return prefix + lines.join('\n' + prefix) + '\n';
}

/// Returns `count` lines that differ in their words.
QByteArrayList generateDistinctLines(int count)
{
    QByteArrayList lines;
    for (int index = 0; index < count; ++index) {
        QByteArray word = QByteArray::number(index);
        std::ranges::transform(word, word.begin(), [](char digit) { return char(digit - '0' + 'g'); });
        lines.append("loading module x" + word + " from the registry");
    }
    return lines;
}

} // namespace

class TestLogDiff : public QObject {
    Q_OBJECT

private slots:
    void comparesSingleLines_data()
    {
        QTest::addColumn<QByteArray>("passing");
        QTest::addColumn<QByteArray>("failing");
        QTest::addColumn<bool>("differs");
        const auto addRow = [](const char *name, const char *passing, const char *failing, bool differs) {
            QTest::newRow(name) << QByteArray(passing) << QByteArray(failing) << differs;
        };
        addRow("timestamp", "Mon Jan 5 11:59:01 AM started", "Tue Feb 16 01:00:07 PM started", false);
        addRow("duration", "query took 950 ms", "query took 2 s", false);
        addRow("uuid", "job 1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed", "job 6ec0bd7f-11c0-43da-975e-2a8ad9ebae0b", false);
        addRow("process id", "worker pid 41 ready", "worker pid 977 ready", false);
        addRow("temporary name", "wrote /tmp/tmpxkqwz/out", "wrote /tmp/tmp_mnpr/out", false);
        addRow("color and CRLF", "\x1b[32mserver ready\x1b[0m\r", "server   ready", false);
        addRow("word", "cache hit", "cache miss", true);
        addRow("status", "GET /cart 200 in 3 ms", "GET /cart 503 in 3 ms", true);
        addRow("non-ASCII", "接続1成功", "接続1失敗", true);
        addRow("varying count", "read 3 rows\nread 4 rows", "read 5 rows", false);
    }

    void comparesSingleLines()
    {
        QFETCH(QByteArray, passing);
        QFETCH(QByteArray, failing);
        QFETCH(bool, differs);
        QCOMPARE(findRelevantLines(passing, failing), differs ? "1" : "");
    }

    void findsInsertedLineInShuffledLogOfSeveralChunks()
    {
        QByteArrayList lines = generateDistinctLines(60'000);
        const QByteArray passing = lines.join('\n');
        std::ranges::shuffle(lines, QRandomGenerator(7));
        lines.insert(54'320, "session expired, renewing");
        QCOMPARE(findRelevantLines(passing, lines.join('\n')), "54321");
    }

    void selectsOnlyFailedGitHubStep()
    {
        const QByteArrayList setup{"##[group]Run make", "make", "##[endgroup]", "compiling cart", "linking shop"};
        const QByteArray failing = joinWithPrefix(
            "2025-03-02T10:00:09.7654321Z ",
            QByteArrayList{"##[group]Run fetch", "##[endgroup]", "error: mirror is down, using another"} + setup +
                QByteArrayList{"[command]/usr/bin/check", "cart.c:4:2: total is undeclared", "", "    total += 1;",
                               "##[error]Process completed with exit code 2.", "Post job cleanup.", "cache failed"});
        QCOMPARE(findRelevantLines(joinWithPrefix("2025-03-01T09:00:00.1234567Z ", setup), failing), "9 10 12 13");
        QCOMPARE(findRelevantLines({}, failing), "7 8 9 10 12 13");
    }

    void attributesGitLabJobErrorToScriptSection()
    {
        const QByteArrayList lines{"\x1b[0Ksection_start:1:get_sources\r\x1b[0KGetting source",
                                   "warning: failed to remove a directory",
                                   "section_end:2:get_sources\r\x1b[0Ksection_start:2:step_script\r\x1b[0KExecuting",
                                   "\x1b[32;1m$ npm test\x1b[0;m",
                                   "TypeError: cart is undefined",
                                   "section_end:3:step_script\r\x1b[0Ksection_start:3:upload_artifacts_on_failure\r",
                                   "ERROR: No files to upload",
                                   "\x1b[31;1mERROR: Job failed: exit code 1"};
        QCOMPARE(findRelevantLines({}, lines.join('\n')), "4 5 8");
        QCOMPARE(findRelevantLines({}, joinWithPrefix("2025-03-02T10:00:09.765432Z 01O ", lines)), "4 5 8");
    }

    void selectsOnlyFailedAzureTask()
    {
        const QByteArray failing = joinWithPrefix(
            "2025-03-02T10:00:09.7654321Z ",
            {"##[section]Starting: Restore", "retrying after a timeout", "##[section]Finishing: Restore",
             "##[section]Starting: Test", "Task         : Bash", "Description  : Fails on any error",
             "the schema is outdated", "##[error]Bash exited with code '1'.", "##[section]Finishing: Test"});
        QCOMPARE(findRelevantLines({}, failing), "7 8");
    }

    void skipsStepThatAlsoFailsInPassingLog()
    {
        const QByteArray lint =
            "##[group]Run lint\n##[endgroup]\nstyle\n##[error]Process completed with exit code 1.\n";
        QCOMPARE(findRelevantLines(lint, lint + "##[group]Run test\n##[endgroup]\n##[error]No license\n"), "7");
    }

    void selectsErrorsWithoutPassingLog()
    {
        QCOMPARE(findRelevantLines({}, "started\nfound 0 errors\nIOException: closed\n\tat Pool.open\nstopping\n"
                                       "loading http-errors\nFATAL disk full\n"),
                 "3 4 7");
    }

    void narrowsManyNewLinesToErrors()
    {
        QByteArrayList lines = generateDistinctLines(100);
        lines.append("connection refused");
        QCOMPARE(findRelevantLines("started", lines.join('\n')), "101");
    }

    void returnsNoResultWhenCancelled()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!compareLogs("a", "b", source.get_token()));
    }

    void mapsCommonLinesBetweenLogs()
    {
        const LineNumbers source{2, 3};
        const LineNumbers target{1, 4};
        QCOMPARE(mapLineNumber(1, source, target), 2U);
        QCOMPARE(mapLineNumber(4, source, target), 3U);
        QCOMPARE(mapLineNumber(5, source, target), 5U);
    }

    void foldsAroundVisibleLinesAndExpands()
    {
        QByteArrayList lines = generateDistinctLines(30);
        lines[0] = QByteArray(LogIndex::maxRowBytes + 1, 'x'); // This line wraps to two rows.
        const LogIndex index(OwnedText::fromUtf8(lines.join('\n')), {});
        const FoldedRowsPtr rows = foldLog(index, LineNumbers{25});
        QCOMPARE(joinNumbers(*rows), "0 23 24 25 26 27 28");
        QCOMPARE(countFoldedRows(*rows, 0, index), size_t(23));
        QCOMPARE(joinNumbers(*expandFold(*rows, 6, index)), "0 23 24 25 26 27 28 29 30");
        QVERIFY(!foldLog(index, {}));
    }

    void excerptOfRedactedLogPreservesLineNumbers()
    {
        const auto redacted = redactCredentials("-----BEGIN PRIVATE KEY-----\nabc\ndef\n-----END PRIVATE KEY-----\n"
                                                "2025-03-02T10:00:09.7654321Z \x1b[31mlogin failed\x1b[0m\n");
        QCOMPARE(formatLogExcerpt(redacted.value_or(""), LineNumbers{3, 5}), "3 | \n5 | login failed\n");
    }
};

QTEST_GUILESS_MAIN(TestLogDiff)
#include "tst_logdiff.moc"
