#include "model/store/history/historydatabase.h"
#include "tests/support/datedreports.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

/// Tests the history and the gate through the built executable.
class TestHistoryCommands : public QObject {
    Q_OBJECT

    struct Output {
        int exitCode = -1;
        QByteArray out;
        QByteArray err;

        QJsonObject parseJson() const { return QJsonDocument::fromJson(out).object(); }
    };

    std::unique_ptr<QProcess> startProgram(const QString &commandLine,
                                           [[maybe_unused]] const std::function<void()> &childModifier = {}) const
    {
        auto process = std::make_unique<QProcess>();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"XDG_DATA_HOME"_s, m_directory->path(u"data"_s));
        process->setProcessEnvironment(environment);
        process->setWorkingDirectory(m_directory->path());
#ifdef Q_OS_UNIX
        process->setChildProcessModifier(childModifier);
#endif
        process->start(QStringLiteral(ASSAY_PROGRAM), commandLine.split(u' '));
        return process;
    }

    static Output waitForOutput(QProcess &process)
    {
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    Output runProgram(const QString &commandLine) const { return waitForOutput(*startProgram(commandLine)); }

    QJsonArray listRuns() const
    {
        return runProgram(u"history list --history h.db --format json"_s).parseJson().value(u"runs").toArray();
    }

    QByteArray readHistoryFile() const
    {
        QFile file(m_directory->path(u"h.db"_s));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void writeLargeRun(const QString &name, int day) const
    {
        CaseSpecs tests{"adds", "ships", "broken", "racy"};
        for (int index = 0; index < 3000; ++index)
            tests.emplace_back("t" + QByteArray::number(index), Failed, QByteArray::number(qHash(index, size_t(day))));
        writeDatedRun(*m_directory, name, {day, tests});
    }

    std::unique_ptr<TemporaryDirectory> m_directory;

private slots:
    void init()
    {
        m_directory = std::make_unique<TemporaryDirectory>();
        writeNightlies(*m_directory);
        writePullRequest(*m_directory);
    }

    void exportClassifiesFromHistoryAndListsOnlyOpenedRun()
    {
        QCOMPARE(runProgram(u"history add nightly --history h.db"_s).exitCode, 0);
        QVERIFY(QDir(m_directory->path(u"nightly"_s)).removeRecursively());
        const QJsonObject json = runProgram(u"export pr-7 --history h.db"_s).parseJson();
        QCOMPARE(json[u"runs"].toArray().size(), 1);
        QCOMPARE(json[u"totals"][u"tests"].toInt(), 4);
        const QJsonValue run = json[u"runs"][0];
        QCOMPARE(run[u"baseline"].toString(), u"run-5");
        QCOMPARE(run[u"tests"][2][u"classification"].toString(), u"preexisting");
        QCOMPARE(run[u"tests"][2][u"failing_since"].toString(), u"run-2");
        QVERIFY(runProgram(u"summary pr-7 --history h.db"_s).out.contains("1 new · 1 also failing on main · 1 flaky"));
        for (const char *format : {"html", "markdown", "junit", "csv"})
            QCOMPARE(
                runProgram(u"export pr-7 --history h.db --filter racy --format "_s + QLatin1String(format)).exitCode,
                0);
    }

    void commandsAreStatelessWithoutOption()
    {
        QCOMPARE(runProgram(u"summary nightly"_s).exitCode, 0);
        QVERIFY(!QFileInfo::exists(m_directory->path(u"data"_s)));
        QCOMPARE(runProgram(u"history add nightly"_s).exitCode, 0);
        QVERIFY(QFileInfo::exists(m_directory->path(u"data/assay/history.sqlite"_s)));
        QVERIFY(!runProgram(u"export pr-7"_s).out.contains("baseline"));
    }

    void removeDeletesAllNamedRunsOrNone()
    {
        runProgram(u"history add nightly --history h.db"_s);
        QCOMPARE(runProgram(u"history remove 1 99 --history h.db"_s).exitCode, 2);
        QCOMPARE(listRuns().size(), 5);
        QCOMPARE(runProgram(u"history remove 1 5 --history h.db"_s).exitCode, 0);
        QCOMPARE(listRuns().size(), 3);
        QCOMPARE(listRuns().first()[u"title"].toString(), u"run-2");
    }

    void optionsSupplyMissingRevision()
    {
        m_directory->writeFile(u"a.xml"_s, makeJUnitXml("Cart", {"a", {"b", Failed}}));
        m_directory->writeFile(u"b.xml"_s, makeJUnitXml("Cart", {{"a", Failed}, {"b", Failed}}));
        runProgram(u"history add a.xml --history h.db --branch develop --commit abc1234"_s);
        QCOMPARE(listRuns().first()[u"commit"].toString(), u"abc1234");
        QVERIFY(runProgram(u"summary b.xml --history h.db --branch fix --base-branch develop"_s)
                    .out.contains("1 new · 1 also failing on develop"));
    }

    void diffChoosesBaselineAmongBaseRuns()
    {
        writeDatedRun(*m_directory, u"nightly/run-9"_s,
                      {9, {{"adds", Failed, "wrong sum in cart"}, "ships", "broken", "racy"}});
        const QJsonObject json = runProgram(u"diff nightly pr-7 --format json"_s).parseJson();
        QCOMPARE(json[u"base"][u"title"].toString(), u"run-5");
        QCOMPARE(json[u"new_failures"].toArray().size(), 1);
    }

    void gateFailsOnlyForUnknownNewFailures()
    {
        QCOMPARE(runProgram(u"summary nightly --fail-on-new-failures"_s).exitCode, 0);
        QCOMPARE(runProgram(u"summary nightly/run-5 --fail-on-new-failures"_s).exitCode, 1);
        const QString command = u"summary nightly pr-7 --fail-on-new-failures --checkout ."_s;
        QCOMPARE(runProgram(command).exitCode, 1);
        const auto writeIssue = [&](const QByteArray &expires) {
            m_directory->writeFile(u".assay/known-issues.json"_s,
                                   "{\"issues\": [{\"test\": \"Cart.adds\", \"owner\": \"Kim\", \"expires\": \"" +
                                       expires + "\"}]}");
        };
        writeIssue("2999-01-01");
        const Output known = runProgram(command);
        QCOMPARE(known.exitCode, 0);
        QVERIFY(known.out.contains("Kim"));
        writeIssue("2001-01-01");
        QCOMPARE(runProgram(command).exitCode, 1);
    }

    void addRedactsCredentials()
    {
        const QByteArray token = "ghp_" + QByteArray("aB3dE6").repeated(6);
        m_directory->writeFile(u"first/a.xml"_s, "<testsuite name='s'><testcase name='a'><failure message='rejected " +
                                                     token + "'/></testcase></testsuite>");
        m_directory->writeFile(
            u"second/a.xml"_s,
            "<testsuite name='s'><testcase name='b'/><testcase name='a'><failure message='rejected " + token +
                "'/></testcase></testsuite>");
        runProgram(u"history add first --history h.db"_s);
        const auto message = HistoryDatabase::read(m_directory->path(u"h.db"_s), [](HistoryDatabase &history) {
            return history.readPart(1, runcodec::Part::Failures);
        });
        QVERIFY(message.value().contains("rejected [REDACTED]"));
        QCOMPARE(runProgram(u"summary second --history h.db --fail-on-new-failures"_s).exitCode, 0);
    }

    void unusableFileIsReportedAndUnchanged_data()
    {
        QTest::addColumn<int>("offset");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("expectedMessage");
        QTest::newRow("not a database") << 0 << "plain text"_ba << "is damaged"_ba;
        QTest::newRow("another application") << 68 << "GPKG"_ba << "is damaged"_ba;
        QTest::newRow("overwritten pages") << 4096 << QByteArray(10 * 4096, 'x') << "is damaged"_ba;
        QTest::newRow("newer schema") << 63 << "\x02"_ba << "newer release"_ba;
    }

    void unusableFileIsReportedAndUnchanged()
    {
        QFETCH(int, offset);
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, expectedMessage);
        runProgram(u"history add nightly --history h.db"_s);
        const QByteArray content = readHistoryFile().replace(offset, bytes.size(), bytes);
        m_directory->writeFile(u"h.db"_s, content);
        const Output added = runProgram(u"history add pr-7 --history h.db"_s);
        QCOMPARE(added.exitCode, 2);
        QVERIFY2(added.err.contains(expectedMessage), added.err.constData());
        const Output summary = runProgram(u"summary pr-7 --history h.db"_s);
        QCOMPARE(summary.exitCode, 0);
        QVERIFY(summary.err.contains(expectedMessage) && summary.out.contains("3 failed"));
        QCOMPARE(readHistoryFile(), content);
    }

    void concurrentWritersLoseNoRun()
    {
        std::vector<std::unique_ptr<QProcess>> writers;
        writers.reserve(10);
        for (int index = 0; index < 10; ++index)
            writers.push_back(startProgram(u"history add nightly/run-%1 --history h.db"_s.arg(index % 5 + 1)));
        for (const auto &writer : writers) {
            const Output output = waitForOutput(*writer);
            QVERIFY2(output.exitCode == 0, output.err.constData());
        }
        QCOMPARE(listRuns().size(), 5);
    }

    void killedWriterLeavesCompleteRuns()
    {
        runProgram(u"history add nightly --history h.db"_s);
        for (int round = 0; round < 5; ++round) {
            writeLargeRun(u"large"_s, 10 + round);
            const std::unique_ptr<QProcess> writer = startProgram(u"history add large --history h.db"_s);
            // The write-ahead log exists from the start of the transaction until the file is closed.
            while (!QFileInfo::exists(m_directory->path(u"h.db-wal"_s)) && !writer->waitForFinished(1)) {
            }
            writer->waitForFinished(round * round * 4 + 1);
            writer->kill();
            writer->waitForFinished();
            const QJsonArray runs = listRuns();
            QVERIFY(runs.size() >= 5);
            QVERIFY(runs.size() == 5 || runs.last()[u"totals"][u"tests"].toInt() == 3004);
        }
        QCOMPARE(runProgram(u"history add large --history h.db"_s).exitCode, 0);
        QCOMPARE(runProgram(u"summary large --history h.db"_s).err, "");
    }

#ifdef Q_OS_UNIX
    void failedWritePreservesEarlierRuns()
    {
        runProgram(u"history add nightly --history h.db"_s);
        writeLargeRun(u"large"_s, 10);
        const Output output = waitForOutput(*startProgram(u"history add large --history h.db"_s, [] {
            const rlimit fileSize{40'000, 40'000};
            setrlimit(RLIMIT_FSIZE, &fileSize);
        }));
        QCOMPARE(output.exitCode, 2);
        QVERIFY2(output.err.contains("h.db"), output.err.constData());
        QCOMPARE(listRuns().size(), 5);
        QCOMPARE(runProgram(u"history add large --history h.db"_s).exitCode, 0);
    }
#endif
};

QTEST_GUILESS_MAIN(TestHistoryCommands)
#include "tst_historycommands.moc"
