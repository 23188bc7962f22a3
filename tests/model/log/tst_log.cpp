#include "model/diagnosis/log/loglevel.h"
#include "model/diagnosis/log/logsearch.h"

#include <QRandomGenerator>
#include <QTest>

#include <ranges>

using namespace assay;
using namespace Qt::StringLiterals;

namespace {

LogIndex makeLogIndex(const QByteArray &log)
{
    return {OwnedText::fromUtf8(log), std::stop_token()};
}

QByteArray formatColor(AnsiColor color)
{
    if (color.kind == AnsiColor::Kind::Rgb)
        return '#' + QByteArray::number(color.value, 16).rightJustified(6, '0');
    return color.kind == AnsiColor::Kind::Named ? QByteArray::number(color.value) : QByteArray("-");
}

/// Formats `line` as "plain <1,-,b>bold red</>".
QByteArray formatStyledLine(const AnsiLine &line)
{
    QByteArray text = QByteArray::fromStdString(line.text);
    for (const auto &run : line.runs | std::views::reverse) {
        text.insert(qsizetype(run.start) + qsizetype(run.length), "</>");
        text.insert(qsizetype(run.start), '<' + formatColor(run.style.foreground) + ',' +
                                              formatColor(run.style.background) + (run.style.bold ? ",b" : "") +
                                              (run.style.underline ? ",u" : "") + '>');
    }
    return text;
}

/// Returns "line:text" for each match of `pattern`.
QByteArray formatMatches(const LogIndex &index, const LogPattern &pattern)
{
    QByteArrayList found;
    const LogMatchesPtr matches = searchLog(index, pattern, std::stop_token());
    for (const LogMatch &match : matches->all) {
        found.append(QByteArray::number(index.lineNumber(match.row)) + ':' +
                     QByteArray::fromStdString(index.renderPlainText(match.row).substr(match.start, match.length)));
    }
    return found.join(' ');
}

} // namespace

class TestLog : public QObject {
    Q_OBJECT

private slots:
    void rendersTerminalCodes_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QByteArray>("rendered");
        const auto addRow = [](const char *name, const char *line, const char *rendered) {
            QTest::newRow(name) << QByteArray(line) << QByteArray(rendered);
        };
        addRow("named", "a \033[1;31mred\033[0m b", "a <1,-,b>red</> b");
        addRow("bright", "\033[92;104mx\033[39my\033[mz", "<10,12>x</><-,12>y</>z");
        addRow("cube", "\033[38;5;208mx", "<#ff8700,->x</>");
        addRow("gray", "\033[48;5;244mx", "<-,#808080>x</>");
        addRow("low index", "\033[38;5;9mx", "<9,->x</>");
        addRow("true color", "\033[38;2;1;2;3;1mx", "<#010203,-,b>x</>");
        addRow("colons", "\033[38:2::1:2:3;4mx\033[4:0my", "<#010203,-,u>x</><#010203,->y</>");
        addRow("underline color", "\033[58;5;1mx", "x");
        addRow("private mode", "\033[>4;1mx\033[?25l", "x");
        addRow("link", "\033]8;;http://a.test\033\\name\033]8;;\033\\", "name");
        addRow("truncated", "x\033[3", "x");
        addRow("progress", "10%\r\033[32m55%\r\033[Kdone\r", "<2,->done</>");
        addRow("backspace", "\033[1mwait é\b/", "<-,-,b>wait /</>");
        addRow("controls", "a\ab\tc", "ab\tc");
    }

    void rendersTerminalCodes()
    {
        QFETCH(QByteArray, line);
        QTEST(formatStyledLine(makeLogIndex(line).renderRow(0)), "rendered");
    }

    void preservesStyleAcrossLines()
    {
        const LogIndex index = makeLogIndex("\033[31mone\r\ntwo\n\nthree\033[0m\nfour");
        QCOMPARE(index.lineCount(), 5U);
        QCOMPARE(formatStyledLine(index.renderRow(1)), "<1,->two</>");
        QCOMPARE(formatStyledLine(index.renderRow(3)), "<1,->three</>");
        QCOMPARE(formatStyledLine(index.renderRow(4)), "four");
    }

    void showsLastStateOfLongProgressLine()
    {
        const LogIndex index =
            makeLogIndex("first\n\033[32m" + QByteArray("42%\r").repeated(5000) + "done\r\033[K\r\nlast\n");
        QCOMPARE(index.rowCount(), 3U);
        QCOMPARE(formatStyledLine(index.renderRow(0)), "first");
        QCOMPARE(formatStyledLine(index.renderRow(1)), "<2,->done</>");
    }

    void splitsLongLinesWithoutLoss()
    {
        const char *fragments[] = {"word", " ", "é", "語", "😀", "\033[38;5;208m", "\033[0m", "\t"};
        QRandomGenerator random(7);
        for (int round = 0; round < 50; ++round) {
            QByteArray line;
            for (int count = 1 + random.bounded(6000); count > 0; --count)
                line += fragments[random.bounded(8)];
            const LogIndex index = makeLogIndex("top\n" + line + "\r\nend");
            std::string joined;
            for (size_t row = 1; row + 1 < index.rowCount(); ++row) {
                QCOMPARE(index.lineNumber(row), 2U);
                QVERIFY(QByteArrayView(index.renderPlainText(row)).isValidUtf8());
                joined += index.renderPlainText(row);
            }
            QVERIFY(joined == stripControlCharacters(line.toStdString()));
            QCOMPARE(index.lineCount(), 3U);
        }
    }

    void findsLevels_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<int>("level");
        const auto addRow = [](const char *line, LogLevel level) {
            QTest::newRow(line) << QByteArray(line) << int(level);
        };
        addRow("09:00:01 ERROR [main] down", LogLevel::Error);
        addRow("09:00:01 INFO retrying after ERROR", LogLevel::Info);
        addRow("warn: Shop.Api[0]", LogLevel::Warning);
        addRow("[Debug] x", LogLevel::Debug);
        addRow("ts=1 level=error msg=x", LogLevel::Error);
        addRow(R"({"level":"warn"})", LogLevel::Warning);
        addRow("java.io.IOException: closed", LogLevel::Error);
        addRow("Traceback (most recent call last):", LogLevel::Error);
        addRow("no error was found", LogLevel::None);
        addRow("Passed: 4, Failed: 0", LogLevel::None);
        addRow("calling error::report", LogLevel::None);
        addRow("ERROR_COUNT=0", LogLevel::None);
    }

    void findsLevels()
    {
        QFETCH(QByteArray, line);
        QTEST(int(findLevel(line.toStdString()).level), "level");
    }

    void nextErrorSearchWrapsAround()
    {
        const LogIndex index = makeLogIndex("ok\n\033[31mERROR\033[0m a\nok\nFATAL b\nok");
        QCOMPARE(findErrorRow(index, 0, std::stop_token()), std::optional<size_t>(1));
        QCOMPARE(findErrorRow(index, 2, std::stop_token()), std::optional<size_t>(3));
        QCOMPARE(findErrorRow(index, 4, std::stop_token()), std::optional<size_t>(1));
        QVERIFY(!findErrorRow(makeLogIndex("ok"), 0, std::stop_token()));
    }

    void searchesRenderedText()
    {
        const LogIndex index = makeLogIndex("Pool pool\r\n😀 Ärger po\033[1mol\r\npool 1%\rdone 42\r\n");
        QCOMPARE(formatMatches(index, {u"pool"_s}), "1:Pool 1:pool 2:pool");
        QCOMPARE(formatMatches(index, {.text = u"Pool"_s, .matchesCase = true}), "1:Pool");
        QCOMPARE(formatMatches(index, {u"ärger"_s}), "2:Ärger");
        QCOMPARE(formatMatches(index, {u"\\d+$|^P\\w*"_s, true}), "1:Pool 3:42");
        QCOMPARE(formatMatches(index, {u"\\d+$"_s}), "");
        QCOMPARE(formatMatches(index, {u"z*"_s, true}), "");
        QVERIFY(!LogPattern({u"("_s, true}).error().isEmpty());
        QVERIFY(LogPattern({u"("_s}).error().isEmpty());
    }

    void matchOffsetsAccountForByteOrderMark()
    {
        QCOMPARE(formatMatches(makeLogIndex("\uFEFFtook 42 ms\nthen 7 ms"), {u"\\d+"_s, true}), "1:42 2:7");
    }

    void findsLiteralAcrossLineSegments()
    {
        const LogIndex index = makeLogIndex(QByteArray(LogIndex::maxRowBytes - 3, 'x') + "needle");
        QCOMPARE(formatMatches(index, {u"needle"_s}), "1:nee");
    }

    void literalAndRegexSearchesReturnSameMatches()
    {
        QRandomGenerator random(11);
        QByteArray log;
        while (log.size() < 400'000)
            log += "abAB \n"[random.bounded(6)];
        const LogIndex index = makeLogIndex(log);
        for (const QString &word : {u"abab"_s, u"aab b"_s, u"Bbb"_s}) {
            const QByteArray found = formatMatches(index, {word});
            QVERIFY(!found.isEmpty());
            QCOMPARE(found, formatMatches(index, {word, true}));
        }
    }

    void reportsExceededBacktrackingLimit()
    {
        const LogIndex index = makeLogIndex(QByteArray(60, 'a') + "!\naa\n");
        QVERIFY(searchLog(index, {u"^(a|aa)+$"_s, true}, std::stop_token())->isTooComplex);
        QVERIFY(!searchLog(index, {u"^b+$"_s, true}, std::stop_token())->isTooComplex);
        QVERIFY(!searchLog(index, {u"^a+$"_s, true}, std::stop_token())->isTooComplex);
    }

    void reportsExceededMatchLimit()
    {
        const LogMatchesPtr matches =
            searchLog(makeLogIndex(QByteArray(LogMatches::maxCount + 10, 'x')), {u"x"_s}, std::stop_token());
        QCOMPARE(matches->all.size(), LogMatches::maxCount);
        QVERIFY(!matches->complete);
    }
};

QTEST_GUILESS_MAIN(TestLog)
#include "tst_log.moc"
