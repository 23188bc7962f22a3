#include "model/core/platform.h"
#include "model/presentation/history/historytext.h"
#include "model/session/history/recording.h"
#include "model/session/loader.h"
#include "tests/support/datedreports.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

/// Returns the triage of the newest run as text.
QString describeTriage(const Triage &triage)
{
    const Snapshot &snapshot = triage.snapshot();
    QStringList lines{snapshot.runs[triage.baseline].title};
    for (const RecordId record : snapshot.runs[triage.run].records) {
        if (const auto classification = triage.failures.find(record)) {
            lines << u"%1 is %2 since %3"_s.arg(toQString(snapshot.test(record).name),
                                                toQString(getClassificationKey(*classification)),
                                                snapshot.runs[triage.findFirstFailingRun(record)].title);
        }
    }
    for (const FlakyTest &test : triage.analysis->flaky.tests)
        lines << toQString(snapshot.test(test.record).name) +
                     u" flips %1 failed %2 of %3"_s.arg(test.flips).arg(test.failedRunCount).arg(test.runs);
    lines.sort();
    return lines.join(u"; ");
}

} // namespace

class TestHistoryStore : public QObject {
    Q_OBJECT

    QString getHistoryPath() const { return m_directory->path(u"history.sqlite"_s); }

    StoreResult::Action recordPath(const QString &path, qint64 sizeLimit = 0) const
    {
        Task task;
        const SnapshotPtr snapshot = loadSnapshot({.paths = {path}}, task);
        StoreResult result;
        for (const RunId run : findRecordableRuns(*snapshot))
            result = recordRun(getHistoryPath(), *snapshot, run, formatStoredDiagnostic, sizeLimit).value();
        return result.action;
    }

    TriagePtr loadWithHistory(LoadOptions options) const
    {
        Task task;
        options.historyPath = getHistoryPath();
        return makeTriage(analyzeSnapshot(loadSnapshot(options, task), task), task);
    }

    std::vector<StoredRunInfo> listRuns() const
    {
        return HistoryDatabase::read(getHistoryPath(), [](HistoryDatabase &history) { return history.listRuns(); })
            .value();
    }

    std::unique_ptr<TemporaryDirectory> m_directory;

private slots:
    void init() { m_directory = std::make_unique<TemporaryDirectory>(); }

    void classifiesAgainstRunsWhoseFilesAreDeleted()
    {
        const QString nightly = writeNightlies(*m_directory);
        recordPath(nightly);
        QVERIFY(QDir(nightly).removeRecursively());
        const TriagePtr triage = loadWithHistory({.paths = {writePullRequest(*m_directory)}});
        QCOMPARE(describeTriage(*triage), u"adds is new since pr-7; broken is preexisting since run-2; racy flips 4 "
                                          u"failed 3 of 6; racy is flaky since pr-7; run-5");
        QCOMPARE(triage->snapshot().totals.testCount(), 4);
        if (!platform::isWindows) // There, QFile::permissions() does not read the access control list.
            QCOMPARE(QFile::permissions(getHistoryPath()) & (QFile::ReadGroup | QFile::ReadOther),
                     QFile::Permissions());
    }

    void storesRunOnceAndIgnoresLaterRuns()
    {
        const QString nightly = writeNightlies(*m_directory);
        recordPath(nightly);
        QCOMPARE(recordPath(nightly + u"/run-3"_s), StoreResult::Action::Unchanged);
        QCOMPARE(listRuns().size(), 5U);
        const TriagePtr triage = loadWithHistory({.paths = {nightly + u"/run-3"_s}});
        QCOMPARE(triage->snapshot().runs.size(), 3U);
        QCOMPARE(triage->snapshot().runs[triage->baseline].title, u"run-2");
    }

    void laterShardsCompleteRun()
    {
        const QString path = writeDatedRun(*m_directory, u"first"_s, {1, {"a", {"b", Failed}}});
        QCOMPARE(recordPath(path), StoreResult::Action::Added);
        writeDatedRun(*m_directory, u"first"_s, {1, {"c", "d"}, "main", "User"});
        QCOMPARE(recordPath(path), StoreResult::Action::Completed);
        const QString separateShard = writeDatedRun(*m_directory, u"second"_s, {1, {{"e", Failed}}, "main", "Bank"});
        QCOMPARE(recordPath(separateShard), StoreResult::Action::Completed);
        QCOMPARE(recordPath(separateShard), StoreResult::Action::Unchanged);
        QCOMPARE(listRuns().size(), 1U);
        QCOMPARE(loadWithHistory({.storedRunId = 1})->snapshot().totals, (Totals{3, 2, 0}));
    }

    void rerunOnSameCommitIsAnotherRun()
    {
        recordPath(writeDatedRun(*m_directory, u"first"_s, {1, {"a", {"b", Failed}}}));
        const QString rerun = writeDatedRun(*m_directory, u"second"_s, {1, {"a", "b"}});
        QVERIFY(loadWithHistory({.paths = {rerun}})->analysis->flaky.tests.at(0).sameCommit);
        QCOMPARE(recordPath(rerun), StoreResult::Action::Added);
        QCOMPARE(recordPath(writeDatedRun(*m_directory, u"larger"_s, {1, {"a", "b", "c", "d", "e", "f"}})),
                 StoreResult::Action::Added);
    }

    void separatesUnrelatedProjects()
    {
        recordPath(writeNightlies(*m_directory));
        const QString other =
            writeDatedRun(*m_directory, u"other"_s, {9, {"adds", {"broken", Failed}}, "main", "Parser"});
        QCOMPARE(loadWithHistory({.paths = {other}})->baseline, RunId::None);
        recordPath(other);
        QVERIFY(listRuns().front().project != listRuns().back().project);
    }

    void storedRunPreservesFailureTextAndLastPassingLog()
    {
        const auto writeRun = [&](int day, const QByteArray &content) {
            QByteArray xml = DatedReport{day, {"a"}}.toXml();
            xml.replace("</testsuite>",
                        "<testcase classname='Cart' name='logs'>" + content + "</testcase></testsuite>");
            return QFileInfo(m_directory->writeFile(u"run-%1/cart.xml"_s.arg(day), xml)).path();
        };
        recordPath(writeRun(1, "<system-out>first pass</system-out>"));
        recordPath(writeRun(2, "<system-out>last pass</system-out>"));
        for (int day = 3; day < 40; ++day)
            recordPath(writeRun(
                day, "<failure type='E' message='größer'>at Cart.sum</failure><system-err>trouble</system-err>"));

        const TriagePtr triage = loadWithHistory({.storedRunId = listRuns().back().id});
        const Snapshot &snapshot = triage->snapshot();
        RecordId record = findRecordByName(snapshot, "logs");
        QCOMPARE(snapshot.detail(record).message, "größer");
        QCOMPARE(snapshot.detail(record).stackTrace, "at Cart.sum");
        QCOMPARE(snapshot.detail(record).standardError, "trouble");
        QCOMPARE(snapshot.runs[triage->findFirstFailingRun(record)].title, u"run-3");
        while (record != RecordId::None && isFailure(snapshot.test(record).outcome))
            record = snapshot.records[record].previous;
        QVERIFY(record != RecordId::None);
        QCOMPARE(snapshot.detail(record).standardOutput, "last pass");
        QCOMPARE(loadWithHistory({.storedRunId = 1})->snapshot().detail(RecordId(1)).standardOutput, "");
    }

    void variantsOfStoredRunMatchOpenedVariants()
    {
        for (int day = 1; day <= 2; ++day) {
            writeDatedRun(*m_directory, u"run-%1/linux"_s.arg(day), {day, {{"a", day == 1 ? Passed : Failed}, "b"}});
            writeDatedRun(*m_directory, u"run-%1/windows"_s.arg(day), {day, {{"a", Failed}, {"b", Failed}}});
        }
        recordPath(m_directory->path(u"run-1"_s));
        const TriagePtr triage = loadWithHistory({.paths = {m_directory->path(u"run-2"_s)}});
        QCOMPARE(triage->failures.counts(), (ClassificationCounts{1, 2, 0}));
        QVERIFY(triage->changes.added.empty());
    }

    void excerptAnalysisEqualsFullAnalysis_data()
    {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 1; seed <= 3; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    /// The history is longer than the window of completely loaded runs.
    void excerptAnalysisEqualsFullAnalysis()
    {
        QFETCH(quint32, seed);
        QRandomGenerator random(seed);
        constexpr int runCount = 70;
        std::array<bool, 24> isFailing{};
        for (int day = 1; day <= runCount; ++day) {
            CaseSpecs tests;
            for (size_t test = 0; test < isFailing.size(); ++test) {
                isFailing[test] ^= random.bounded(int(4 + 4 * test)) == 0;
                const QByteArray name = "test" + QByteArray(1, char('A' + test));
                if (day == runCount || random.bounded(30) != 0)
                    tests.emplace_back(name, isFailing[test] ? Failed : Passed);
            }
            writeDatedRun(*m_directory, u"all/run-%1"_s.arg(day),
                          {day, tests, day % 9 == 0 ? "pr-" + QByteArray::number(day) : "main"});
        }
        recordPath(m_directory->path(u"all"_s));
        for (int day = 9; day <= runCount; day += 9)
            QDir(m_directory->path(u"all/run-%1"_s.arg(day))).removeRecursively();
        const TriagePtr triage = loadWithHistory({.paths = {m_directory->path(u"all/run-%1"_s.arg(runCount))}});
        QVERIFY(!triage->snapshot().olderResults.empty());
        QCOMPARE(describeTriage(*triage), describeTriage(*loadTestTriage(m_directory->path(u"all"_s))));
    }

    void sizeLimitRemovesOldDetailsButNotPinnedRuns()
    {
        QRandomGenerator random(1);
        const auto writeLargeRun = [&](int day) {
            QByteArray noise(50'000, Qt::Uninitialized);
            std::ranges::generate(noise, [&] { return char(random.generate()); });
            return writeDatedRun(*m_directory, u"run-%1"_s.arg(day), {day, {"a", {"b", Failed, noise.toHex()}}});
        };
        constexpr qint64 limit = 300'000;
        recordPath(writeLargeRun(1), limit);
        QVERIFY(HistoryDatabase::write(getHistoryPath(), [](HistoryDatabase &history) {
            StoredRunInfo run = history.getRun(1);
            run.isPinned = true;
            history.saveRun(run);
        }));
        for (int day = 2; day <= 10; ++day)
            recordPath(writeLargeRun(day));
        const std::vector<StoredRunInfo> runs = listRuns();
        QCOMPARE(runs.size(), 10U);
        QVERIFY(runs[0].hasDetails && !runs[1].hasDetails && runs[9].hasDetails);
        QVERIFY(QFileInfo(getHistoryPath()).size() <= limit);
        QCOMPARE(loadWithHistory({.paths = {writeLargeRun(11)}})->snapshot().olderResults.size(), 1U);
    }

    void decodersRejectOrAcceptCorruptedBytesWithoutCrashing()
    {
        recordPath(writePullRequest(*m_directory));
        QRandomGenerator random(1);
        int rejectedCount = 0;
        for (int round = 0; round < 300; ++round) {
            // The thrown error rolls the transaction back.
            const auto result = HistoryDatabase::write(getHistoryPath(), [&](HistoryDatabase &history) {
                const auto part = runcodec::Part(1 + round % 4);
                std::string bytes = history.readPart(1, part);
                bytes[random.bounded(quint32(bytes.size()))] = char(random.generate());
                history.writePart(1, part, bytes);
                readStoredRun(history, 1, history.readSeriesTable(1));
                throw HistoryError{};
            });
            rejectedCount += result.error().code == HistoryError::Code::Damaged;
        }
        QVERIFY(rejectedCount > 10);
        QCOMPARE(loadWithHistory({.storedRunId = 1})->snapshot().totals.failed, 3);
    }
};

QTEST_GUILESS_MAIN(TestHistoryStore)
#include "tst_historystore.moc"
