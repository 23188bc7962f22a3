#include "model/diagnosis/assertion.h"
#include "model/diagnosis/headline.h"
#include "tracesamples.h"

#include <QRandomGenerator>
#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

QString formatParsedTrace(const ParsedTrace &trace)
{
    QStringList lines;
    for (const TraceSection &section : trace.sections) {
        QStringList frames;
        for (const Frame &frame : section.frames) {
            const QString text =
                toQString(frame.function) + u' ' + toQString(frame.file) + u':' + QString::number(frame.line);
            frames << (frame.inProject ? text : u'[' + text + u']');
        }
        lines << toQString(section.type) + u'|' + toQString(section.message) + u'|' + frames.join(u' ');
    }
    return lines.join(u'\n');
}

bool isSubrange(Text part, Text container)
{
    return part.empty() || (std::less_equal()(container.data(), part.data()) &&
                            std::less_equal()(part.data() + part.size(), container.data() + container.size()));
}

/// Checks the invariants that stacktrace.h documents for every ParsedTrace.
bool satisfiesInvariants(const ParsedTrace &trace, const Exception &exception)
{
    size_t covered = 0;
    for (const TraceSection &section : trace.sections) {
        covered += section.text.size();
        const auto isValidFrame = [&](const Frame &frame) {
            return isSubrange(frame.text, section.text) && isSubrange(frame.file, section.text) &&
                   isSubrange(frame.function, section.text);
        };
        if (!isSubrange(section.text, exception.stackTrace) || !std::ranges::all_of(section.frames, isValidFrame) ||
            !(isSubrange(section.message, exception.stackTrace) || isSubrange(section.message, exception.message))) {
            return false;
        }
    }
    return !trace.sections.empty() && covered == exception.stackTrace.size();
}

QString computeHeadline(const TestDetail &detail, Outcome outcome = Outcome::Failed)
{
    return formatHeadline({.detail = &detail, .outcome = outcome});
}

} // namespace

class TestStackTrace : public QObject {
    Q_OBJECT

private slots:
    void parsesFramesAndExceptionChains_data()
    {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; index < traceSamples.size(); ++index)
            QTest::newRow(traceSamples[index].name) << index;
    }

    void parsesFramesAndExceptionChains()
    {
        QFETCH(size_t, index);
        const TraceSample &sample = traceSamples[index];
        const Exception exception{.message = sample.message, .stackTrace = sample.trace};
        const ParsedTrace trace = parseTrace(exception);
        QCOMPARE(formatParsedTrace(trace), toQString(sample.expected));
        QCOMPARE(trace.language, sample.language);
        QVERIFY(satisfiesInvariants(trace, exception));
    }

    void originIsWrapperWhenRootHasNoProjectFrame()
    {
        const std::array inner{
            Exception{"System.Net.Sockets.SocketException", "refused", "   at System.Net.Socket.Connect()"}};
        const ParsedTrace trace =
            parseTrace({"Shop.StoreException", "closed", "   at Shop.Store.Open() in /Store.cs:line 4"}, inner);
        QCOMPARE(toQString(trace.sections.front().message), u"refused");
        QCOMPARE(toQString(trace.findOriginFrame()->function), u"Shop.Store.Open");
    }

    void rejectsPhpFrameWithPathInFrameNumber()
    {
        const ParsedTrace trace = parseTrace({.stackTrace = "#0/a.php(7 abé\n#1 /src/Cart.php(9): take()"});
        QCOMPARE(trace.sections.size(), 1U);
        QCOMPARE(trace.sections.front().frames.size(), 1U);
        QCOMPARE(toQString(trace.sections.front().frames.front().file), u"/src/Cart.php");
    }

    void countsTestedLibraryAsProject()
    {
        const Exception exception{.stackTrace = "\tat org.apache.kafka.Log.append(Log.java:1)"};
        QVERIFY(!parseTrace(exception).findOriginFrame());
        QVERIFY(parseTrace(exception, {}, "org.apache.kafka.LogTest").findOriginFrame());
    }

    void findsHeadline_data()
    {
        QTest::addColumn<QByteArray>("message");
        QTest::addColumn<QByteArray>("trace");
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QByteArray>("expected");
        const auto addRow = [](const char *name, const char *message, const char *trace, const char *log,
                               const char *expected) {
            QTest::newRow(name) << QByteArray(message) << QByteArray(trace) << QByteArray(log) << QByteArray(expected);
        };
        addRow("message", "\x1b[31mno stock\x1b[0m\nsecond line", "", "", "no stock");
        addRow("status message only", "Failed", "", "", "Failed");
        addRow("root cause", "job failed",
               "a.JobException: job failed\n\tat a.B.c(B.java:1)\nCaused by: a.DiskException: full", "",
               "DiskException: full");
        addRow("body", "Failed", "=== RUN   TestA\n    a_test.go:3: no stock\n--- FAIL: TestA", "", "no stock");
        addRow("values", "", "Error: expect(received).toBe(expected)\n\nExpected: 3\nReceived: 2\n    at a.js:1:1", "",
               "Expected 3 but was 2");
        addRow("custom message and values", "  Wrong total\n  Expected: 10\n  But was:  1", "", "",
               "Wrong total (expected 10 but was 1)");
        addRow("GoogleTest log", "", "", "[ RUN      ] A.B\na.cc:3: Failure\nno stock\n[  FAILED  ] A.B", "no stock");
        addRow("plain log", "exited with error code 1", "", "starting\nerror: no stock\nstopping", "error: no stock");
        addRow(
            "MATLAB in another language", "",
            "====\n検証に失敗しました。\n    ----\n    テスト診断:\n    ----\n    Wrong sum\n    ----\n    診断:\n    "
            "----\n"
            "    verifyEqual の条件\n    --> 表:\n    実際の値:\n         6\n    必要な値:\n         5\n    ----\n    "
            "情報:\n    ----\n"
            "    /src/SumTest.m (SumTest.adds) (8 行目) 内\n====",
            "", "Wrong sum (expected 5 but was 6)");
    }

    void findsHeadline()
    {
        QFETCH(QByteArray, message);
        QFETCH(QByteArray, trace);
        QFETCH(QByteArray, log);
        QFETCH(QByteArray, expected);
        QCOMPARE(
            computeHeadline(
                {.message = message.constData(), .stackTrace = trace.constData(), .standardOutput = log.constData()}),
            QString::fromUtf8(expected));
    }

    void headlineContainsSkipReason()
    {
        QCOMPARE(computeHeadline({.message = "A/b was filtered.\n    Test Diagnostic: needs a GPU"}, Outcome::Skipped),
                 u"needs a GPU");
        QCOMPARE(computeHeadline({.standardOutput = "starting"}, Outcome::Skipped), u"");
    }

    void limitsHeadlineLengthForLargeInput()
    {
        const std::string huge(8'000'000, 'x');
        QVERIFY(computeHeadline({.message = huge, .stackTrace = huge}).size() < 500);
        QCOMPARE(computeHeadline({.standardOutput = huge + "\nerror: at the end"}), u"error: at the end");
    }

    void invariantsHoldForRandomlySplicedTraces()
    {
        QRandomGenerator random(7);
        const auto generateFragment = [&] {
            const Text trace = traceSamples[random.bounded(quint32(traceSamples.size()))].trace;
            return trace.substr(random.bounded(2) == 0 ? 0 : random.bounded(quint32(trace.size())),
                                random.bounded(400));
        };
        for (int round = 0; round < 20'000; ++round) {
            std::string spliced;
            for (int count = random.bounded(1, 4); count > 0; --count)
                spliced += generateFragment();
            const std::string text = toQString(spliced).toStdString();
            const std::string message = toQString(generateFragment()).toStdString();
            const Exception exception{.message = message, .stackTrace = text};
            QVERIFY2(satisfiesInvariants(parseTrace(exception), exception), text.c_str());
            QVERIFY(!computeHeadline({.message = message, .stackTrace = text}).contains(u'\n'));
            findAssertionDiff(message, text);
        }
    }

    void originDepthRetainsOriginFrames()
    {
        std::string text = "shop.JobException: job failed\n";
        for (int line = 1; line <= 40; ++line)
            text += "\tat shop.Job.run(Job.java:" + std::to_string(line) + ")\n";
        text += "Caused by: java.io.IOException: bad padding\n\tat shop.Codec.read(Codec.java:7)\n";
        const ParsedTrace fullTrace = parseTrace({.stackTrace = text});
        const ParsedTrace originTrace = parseTrace({.stackTrace = text}, {}, {}, TraceDepth::Origin);
        QCOMPARE(fullTrace.sections.back().frames.size(), 40U);
        QVERIFY(originTrace.sections.back().frames.size() < 40U);
        QCOMPARE(originTrace.sections.back().frames.front().line, 1);
        QCOMPARE(toQString(originTrace.findOriginFrame()->function), u"shop.Codec.read");
    }
};

QTEST_GUILESS_MAIN(TestStackTrace)
#include "tst_stacktrace.moc"
