#include "app/cli/destination.h"
#include "tests/support/injection.h"
#include "tests/support/layouts.h"
#include "tests/support/platformskips.h"
#include "tests/support/results.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace assay;
using namespace assay::testing;

namespace {

struct ProcessResult {
    int exitCode = -1; ///< -1 if the process crashed or timed out.
    QByteArray out;
    QByteArray err;

    QJsonDocument parseJson() const { return QJsonDocument::fromJson(out); }
};

QByteArray joinTestNames(const QJsonValue &list)
{
    QByteArrayList names;
    for (const QJsonValueRef test : list.toArray())
        names.append(test.toObject().value(u"name").toString().toUtf8());
    return names.join(' ');
}

} // namespace

/// Tests the built executable without a display or a platform plugin.
class TestCommands : public QObject {
    Q_OBJECT

    /// Runs the executable. Leading NAME=value tokens in `commandLine` set environment variables. `childModifier` runs
    /// in the child process before exec.
    ProcessResult runProgram(const QByteArray &commandLine,
                             [[maybe_unused]] const std::function<void()> &childModifier = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "GITHUB_STEP_SUMMARY", "NO_COLOR", "COLUMNS", "TERM"})
            environment.remove(QLatin1String(name));
        environment.insert(QStringLiteral("QT_QPA_PLATFORM"), QStringLiteral("absent"));
        QStringList arguments = QProcess::splitCommand(QString::fromUtf8(commandLine));
        for (; arguments.value(0).contains(u'='); arguments.removeFirst())
            environment.insert(arguments[0].section(u'=', 0, 0), arguments[0].section(u'=', 1));

        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_directory->path());
#ifdef Q_OS_UNIX
        process.setChildProcessModifier(childModifier);
#endif
        process.start(QStringLiteral(ASSAY_PROGRAM), arguments);
        process.closeWriteChannel();
        const bool exited = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QString writeFile(const char *name, const QByteArray &content) const
    {
        return m_directory->writeFile(QString::fromUtf8(name), content);
    }

    QByteArray readFile(const char *name) const
    {
        QFile file(m_directory->path(QString::fromUtf8(name)));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    qsizetype countFiles(const char *name) const
    {
        return QDir(m_directory->path(QString::fromUtf8(name))).entryList(QDir::Files | QDir::Hidden).size();
    }

    std::unique_ptr<TemporaryDirectory> m_directory;

private slots:
    void init()
    {
        m_directory = std::make_unique<TemporaryDirectory>();
        writeFile("green/r.xml", makeJUnitXml("cart", {"adds", "removes", "lists", "gone"}));
        writeFile("red/r.xml",
                  makeJUnitXml("cart", {{"adds", Failed}, "removes", {"lists", Failed}, {"fresh", Skipped}}));
        writeFile("redder/r.xml",
                  makeJUnitXml("cart", {{"adds", Failed}, {"removes", Failed}, "lists", {"fresh", Skipped}}));
        writeFile("cut/TEST-r.xml", makeJUnitXml("cart", {"adds", "removes"}).chopped(20));
        writeFile("coverage/lcov.info", "SF:cart.c\nDA:1,1\nend_of_record\n");
        writeFile("none/notes.txt", "hello");
    }

    void returnsExpectedExitCodeAndMessage_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("expectedOutput");
        const auto addRow = [](const char *commandLine, int status, const QByteArray &expectedOutput) {
            QTest::newRow(commandLine) << status << expectedOutput;
        };
        const QByteArray truncatedFileWarning =
            QDir::toNativeSeparators(QStringLiteral("assay: cut/TEST-r.xml:3:")).toUtf8();
        addRow("--version", 0, "assay 0.");
        addRow("--help", 0, "summary");
        addRow("help diff", 0, "assay diff BASE NEW");
        addRow("merge -h", 0, "--github-summary");
        addRow("summary red", 0, "2 failed of 4");
        addRow("summary red --fail-on-failures", 1, "2 failed of 4");
        addRow("summary green --fail-on-failures", 0, "0 failed of 4");
        addRow("summary red --fail-on-failures --filter removes", 0, "0 failed of 1");
        addRow("summary red --filter nowhere", 0, "No test matches");
        addRow("summary red --title Nightly --platform arm64 --configuration Debug", 0, "Nightly · arm64 · Debug");
        addRow("summary red green --exclude red/** --fail-on-failures", 0, "0 failed of 4");
        addRow("summary red green --runs one", 0, "2 failed of 8");
        addRow("summary cut", 0, truncatedFileWarning);
        addRow("export cut --fail-on-failures", 1, truncatedFileWarning);
        addRow("diff green red --fail-on-failures", 1, "2 new failure");
        addRow("diff red green --fail-on-failures", 0, "No new failures");
        addRow("diff red red --fail-on-failures", 0, "Still failing");
        addRow("diff red redder --fail-on-failures --filter adds", 0, "No new failures");
        addRow("diff green cut --fail-on-failures", 1, "may hide failures");
        addRow("diff green red --format markdown", 0, "#### New failures (2)");
        addRow("merge -d red --fail-on-failures", 1, "Merged 1 suite(s): 4 tests — 1 passed, 2 failed, 1 skipped.\n");
        addRow("merge -d red --filter adds", 0, "1 tests");

        addRow("summary", 2, "Name a result file");
        addRow("summary none", 2, "No test results were found in none");
        addRow("merge -d coverage", 2, "No test results were found in coverage");
        addRow("export coverage", 0, R"("status":"empty")");
        addRow("summary missing", 2, "missing");
        addRow("summary red --runs many", 2, "auto, path, file, one");
        addRow("summary red --filtre x", 2, "Did you mean --filter?");
        addRow("summary red --filter /(/", 2, "--filter is wrong");
        addRow("summary red --title", 2, "--title");
        addRow("sumary red", 2, "Did you mean \"summary\"?");
        addRow("--runs one summary red", 2, "The command comes before");
        addRow("export red -o report.pdf", 2, "names no format");
        addRow("export red -o green --format csv", 2, "Could not write green");
        addRow("diff red", 2, "two paths");
        addRow("diff none red", 2, "No test results were found in none");
        addRow("diff red none", 2, "No test results were found in none");
        addRow("merge", 2, "-d");
        addRow("merge -d missing", 2, "no directory missing");
        addRow("merge -d none", 2, "No test results");
        addRow("merge -d red --style fancy", 2, "collapsible, full");
        if (!platform::isWindows) // Windows has no session without a display.
            addRow("red", 2, "no display");
    }
    void returnsExpectedExitCodeAndMessage()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, expectedOutput);
        const ProcessResult result = runProgram(QTest::currentDataTag());
        const QByteArray all = result.out + result.err;
        QVERIFY2(result.exitCode == status && all.contains(expectedOutput),
                 (QByteArray::number(result.exitCode) + ' ' + all).constData());
        QVERIFY(status < 2 || result.out.isEmpty());
    }

    void outputExtensionSelectsFormat_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("new/a.json") << QByteArray("{\"version\":1");
        QTest::newRow("a.MD") << QByteArray("### ");
        QTest::newRow("a.xml") << QByteArray("<?xml");
        QTest::newRow("a.csv") << QByteArray("outcome,");
        QTest::newRow("a.html") << QByteArray("<!doctype html");
    }
    void outputExtensionSelectsFormat()
    {
        QFETCH(QByteArray, start);
        const ProcessResult result = runProgram(QByteArray("export red -o ") + QTest::currentDataTag());
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.out + result.err, "");
        QCOMPARE(readFile(QTest::currentDataTag()).left(start.size()).toLower(), start);
    }

    void diffRespectsArgumentOrder()
    {
        const QJsonDocument forward = runProgram("diff green red --format json").parseJson();
        QCOMPARE(joinTestNames(forward[u"new_failures"]), "adds lists");
        QCOMPARE(joinTestNames(forward[u"added"]), "fresh");
        QCOMPARE(joinTestNames(forward[u"removed"]), "gone");
        const QJsonDocument backward = runProgram("diff redder red/*.xml --format json").parseJson();
        QCOMPARE(joinTestNames(backward[u"new_failures"]), "lists");
        QCOMPARE(joinTestNames(backward[u"fixed"]), "removes");
        QCOMPARE(joinTestNames(backward[u"still_failing"]), "adds");
        QVERIFY(backward[u"slower"].isArray());
    }

    void diffLogsPrintsRedactedRelevantLines()
    {
        writeFile("passing.log", "started in 3 ms\ndone\n");
        writeFile("failing.log", "started in 9 ms\n::error::login failed, password=hunter2 ##vso[x]\ndone\n");
        const ProcessResult text = runProgram("diff-logs passing.log failing.log");
        QVERIFY2(text.out.startsWith("2 | ::error::login failed, password=[REDACTED] "), text.out.constData());
        QVERIFY(!text.out.contains("##vso["));
        QVERIFY(runProgram("diff-logs passing.log failing.log --no-redact").out.contains("hunter2"));
        QCOMPARE(runProgram("diff-logs passing.log failing.log --format json").out,
                 "{\"line_count\":3,\"relevant_lines\":[2]}\n");
        QCOMPARE(runProgram("diff-logs absent.log failing.log").exitCode, 2);
        QCOMPARE(runProgram("diff-logs failing.log").exitCode, 2);
    }

    void allSummaryFormatsIncludeCoverage()
    {
        writeFile("red/lcov.info", "SF:cart.js\nDA:1,1\nDA:2,0\nDA:3,5\nDA:4,1\nend_of_record\n");
        const QJsonDocument json = runProgram("export red").parseJson();
        QCOMPARE(json[u"coverage"][u"lines_covered"].toInt(), 3);
        QCOMPARE(json[u"coverage"][u"lines_total"].toInt(), 4);
        QVERIFY(runProgram("summary red").out.contains("75.0% of lines (3 of 4)"));
        QVERIFY(runProgram("export red --format markdown").out.contains("75.0% of lines (3 of 4)"));
    }

    void machineOutputIsLocaleIndependent()
    {
        writeFile("red/timed.xml", "<testsuite name='t' timestamp='2026-03-01T10:00:00+02:00'>"
                                   "<testcase name='slow' time='1234.5'/></testsuite>");
        for (const QByteArray format : {"json", "junit", "csv"}) {
            QCOMPARE(runProgram("LC_ALL=de_DE.UTF-8 LANGUAGE=de TZ=Asia/Tokyo export red --format " + format).out,
                     runProgram("LC_ALL=C.UTF-8 TZ=UTC export red --format " + format).out);
        }
    }

    void mergeReplacesStepSummaryBlock()
    {
        writeFile("step.md", "Built.\n");
        QCOMPARE(runProgram("GITHUB_STEP_SUMMARY=step.md merge -d green --github-summary").exitCode, 0);
        const ProcessResult result =
            runProgram("GITHUB_STEP_SUMMARY=step.md merge -d red --github-summary --style Full");
        QCOMPARE(result.err, "");
        QVERIFY(!result.out.contains("###"));
        QVERIFY(readFile("red/merged-report.html").contains("<html"));
        const QByteArray summary = readFile("step.md");
        QVERIFY(summary.startsWith("Built.\n<!-- tunit:aggregated-summary:start -->\n### ❌"));
        QVERIFY(!summary.contains("### ✅") && !summary.contains("<details>"));
    }

    void mergePrintsSummaryOrWarnsWithoutStepSummaryFile()
    {
        const ProcessResult printed = runProgram("merge -d red -o out/report --github-summary");
        QVERIFY(printed.out.endsWith(runProgram("export red --format markdown").out));
        QVERIFY(readFile("out/report").contains("<html"));

        const ProcessResult warned = runProgram("GITHUB_STEP_SUMMARY=missing.md merge -d red --github-summary");
        QCOMPARE(warned.exitCode, 0);
        QVERIFY(warned.err.contains("missing.md"));
    }

    void inputFilesAreNeverOverwritten()
    {
        const QByteArray results = readFile("red/r.xml");
        std::filesystem::create_hard_link(m_directory->path(QStringLiteral("red/r.xml")).toStdU16String(),
                                          m_directory->path(QStringLiteral("hard.xml")).toStdU16String());
        QVERIFY(
            QFile::link(m_directory->path(QStringLiteral("red/r.xml")), m_directory->path(QStringLiteral("link.xml"))));
        for (const char *commandLine :
             {"export red -o red/r.xml", platform::isWindows ? "export red -o RED\\R.XML" : "export red -o link.xml",
              "export red -o hard.xml", "merge -d red -o red/../red/r.xml",
              "diff red green --format json -o red/r.xml"})
            QCOMPARE(runProgram(commandLine).exitCode, 2);
        QCOMPARE(runProgram("GITHUB_STEP_SUMMARY=red/r.xml merge -d red --github-summary").exitCode, 0);
        QCOMPARE(readFile("red/r.xml"), results);
    }

    void streamsAreWrittenDirectly()
    {
        const QByteArray csv = runProgram("export red --format csv").out;
        QCOMPARE(runProgram("export red --format csv -o /dev/stdout").out, csv);
        if (platform::isWindows) {
            QCOMPARE(runProgram("export red --format csv -o NUL").exitCode, 0);
            return;
        }
        QCOMPARE(runProgram("export red --format csv -o /dev/fd/2").err, csv);
        QCOMPARE(runProgram("export red --format csv -o /dev/null").exitCode, 0);
    }

    void standardStreamsAreBinary()
    {
        // Text mode would end the input at 0x1A, and write CR LF.
        QProcess process;
        process.start(QStringLiteral(ASSAY_PROGRAM), {QStringLiteral("export"), QStringLiteral("-")});
        process.write(
            createArchive(QStringLiteral("r.tar"), {{QStringLiteral("a.bin"), "\x1a\r\n"},
                                                    {QStringLiteral("r.xml"), makeJUnitXml("cart", {"größe"})}}));
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        const QByteArray output = process.readAllStandardOutput();
        QVERIFY2(output.contains("größe") && output.endsWith("}\n"), output.constData());
    }

#ifdef Q_OS_UNIX
    void closedPipeReturnsError()
    {
        for (const char *commandLine : {"summary red", "export red", "merge -d red", "--help"}) {
            const ProcessResult result = runProgram(commandLine, [] {
                int pipeFds[2];
                if (pipe(pipeFds) == 0 && close(pipeFds[0]) == 0)
                    dup2(pipeFds[1], STDOUT_FILENO);
            });
            QCOMPARE(result.exitCode, 2);
            QVERIFY(result.err.contains("standard output"));
        }
    }

    void writeErrorPreservesExistingFile()
    {
        writeFile("out/a.json", "old");
        const ProcessResult result = runProgram("export red -o out/a.json", [] {
            const rlimit sizeLimit{100, 100};
            setrlimit(RLIMIT_FSIZE, &sizeLimit);
        });
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(readFile("out/a.json"), "old");
        QCOMPARE(countFiles("out"), 1);
    }

    void partialWriteReportsSystemError()
    {
        const ProcessResult result = runProgram("export red -o out/a.html", [] {
            const rlimit sizeLimit{100, 100};
            setrlimit(RLIMIT_FSIZE, &sizeLimit);
        });
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.err.contains("File too large"), result.err.constData());
    }

    void sigintPreservesExistingFile()
    {
        const QString path = writeFile("out/a.json", "old");
        const TriagePtr triage = loadTestTriage(m_directory->path(QStringLiteral("red")));
        const pid_t child = fork();
        if (child == 0) {
            std::signal(SIGINT, SIG_DFL);
            writeToDestination(path, triage->snapshot(), [](QIODevice &device, Task &task) {
                device.write(QByteArray(100'000, 'x'));
                std::raise(SIGINT);
                return !task.isCancelled();
            });
            _exit(0);
        }
        int status = 0;
        QCOMPARE(waitpid(child, &status, 0), child);
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
        QCOMPARE(readFile("out/a.json"), "old");
        QCOMPARE(countFiles("out"), 1);
    }

    void colorIsEnabledOnlyOnTerminal()
    {
        const auto runOnTerminal = [this](const QByteArray &commandLine) {
            const int masterFd = posix_openpt(O_RDWR | O_NOCTTY);
            if (grantpt(masterFd) != 0 || unlockpt(masterFd) != 0)
                qFatal("grantpt or unlockpt failed on the pseudo-terminal");
            const int slaveFd = open(ptsname(masterFd), O_RDWR | O_NOCTTY);
            runProgram(commandLine, [slaveFd] { dup2(slaveFd, STDOUT_FILENO); });
            QByteArray output(4096, '\0');
            fcntl(masterFd, F_SETFL, O_NONBLOCK);
            output.truncate(::read(masterFd, output.data(), size_t(output.size())));
            close(slaveFd);
            close(masterFd);
            return output;
        };
        QVERIFY(runOnTerminal("summary red").contains("\x1b[1;31m"));
        for (const QByteArray &plain : {runOnTerminal("NO_COLOR=1 summary red"), runOnTerminal("TERM=dumb summary red"),
                                        runProgram("summary red").out})
            QVERIFY(plain.contains("2 failed") && !plain.contains('\x1b'));
    }
#endif

    void fileNamesAreEscapedInOutput()
    {
        SKIP_ON_WINDOWS("file names cannot contain control characters");
        writeFile("odd/TEST-\x1b[2J\n::error::x ##vso[y].xml", makeJUnitXml("cart", {"adds", "removes"}).chopped(20));
        for (const char *commandLine :
             {"summary odd", "merge -d odd --github-summary", "summary \"\x1b[2J\n::error::x\""}) {
            const ProcessResult result = runProgram(commandLine);
            QVERIFY(result.err.contains("error::x"));
            QCOMPARE(findControlSequence(result.out + result.err), "");
        }
    }
};

QTEST_GUILESS_MAIN(TestCommands)
#include "tst_commands.moc"
