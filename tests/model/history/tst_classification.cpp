#include "model/presentation/diagnostictext.h"
#include "model/presentation/history/historytext.h"
#include "model/presentation/history/knownissuematching.h"
#include "model/query/query.h"
#include "model/session/incrementalloader.h"
#include "tests/support/datedreports.h"

#include <QFile>
#include <QTest>

#include <algorithm>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

QByteArray findMatchingNames(const Triage &triage, const QString &query)
{
    QByteArrayList names;
    for (const RecordId record :
         Query(query)
             .findMatchingRecords(triage, triage.snapshot().runs[triage.run].records, Query::Depth::FullText, {})
             .value())
        names << toQString(triage.snapshot().test(record).name).toUtf8();
    std::ranges::sort(names);
    return names.join(' ');
}

QString getFirstFailingTitle(const Triage &triage, Text name)
{
    return triage.snapshot().runs[triage.findFirstFailingRun(findRecordByName(triage.snapshot(), name))].title;
}

TriagePtr loadReports(const TemporaryDirectory &directory, const QList<DatedReport> &reports)
{
    for (const DatedReport &report : reports)
        writeDatedRun(directory, u"run-%1"_s.arg(report.day), report);
    return loadTestTriage(directory.path());
}

} // namespace

/// Tests baselines, classification, the local loop and known issues.
class TestClassification : public QObject {
    Q_OBJECT

private slots:
    void choosesBaselinesByBranch_data()
    {
        using enum RunId;
        QTest::addColumn<std::vector<Revision>>("revisions");
        QTest::addColumn<std::vector<RunId>>("expectedBaselines");
        const auto addRow = [](const char *name, const std::vector<Revision> &revisions,
                               const std::vector<RunId> &expectedBaselines) {
            QTest::newRow(name) << revisions << expectedBaselines;
        };
        addRow("a pull request never enters main",
               {{.branch = u"main"_s}, {.branch = u"pr-1"_s}, {.branch = u"main"_s}}, {None, RunId(0), RunId(0)});
        addRow(
            "a pull request always uses its base",
            {{.branch = u"main"_s}, {.branch = u"refs/pull/1/merge"_s}, {.branch = u"main"_s}, {.branch = u"PR-1"_s}},
            {None, RunId(0), RunId(0), RunId(2)});
        addRow("a branch continues its own history",
               {{.branch = u"main"_s}, {.branch = u"fix"_s}, {.branch = u"main"_s}, {.branch = u"fix"_s}},
               {None, RunId(0), RunId(0), RunId(1)});
        addRow("master is the second default", {{.branch = u"master"_s}, {.branch = u"other"_s}, {.branch = u"fix"_s}},
               {None, RunId(0), RunId(0)});
        addRow("an explicit base branch",
               {{.branch = u"main"_s}, {.branch = u"develop"_s}, {.branch = u"pr-2"_s, .baseBranch = u"develop"_s}},
               {None, RunId(0), RunId(1)});
        addRow("no run of the base branch", {{.branch = u"develop"_s}, {.branch = u"pr-2"_s}, {.branch = u"pr-2"_s}},
               {None, None, None});
        addRow("ref prefixes", {{.branch = u"refs/heads/main"_s}, {.branch = u"fix"_s}, {.branch = u"origin/main"_s}},
               {None, RunId(0), RunId(0)});
        addRow("unknown branches", {{}, {}, {.branch = u"main"_s}}, {None, RunId(0), RunId(1)});
        addRow("an unknown branch after a pull request", {{.branch = u"develop"_s}, {.branch = u"pr-3"_s}, {}},
               {None, None, RunId(0)});
    }

    void choosesBaselinesByBranch()
    {
        QFETCH(std::vector<Revision>, revisions);
        QFETCH(std::vector<RunId>, expectedBaselines);
        const Lineage lineage(revisions);
        for (size_t index = 0; index < revisions.size(); ++index)
            QCOMPARE(quint32(lineage.getBaseline(RunId(index))), quint32(expectedBaselines[index]));
    }

    void classifiesFailuresOfPullRequest()
    {
        const TemporaryDirectory directory;
        writeNightlies(directory);
        writePullRequest(directory);
        const TriagePtr triage = loadTestTriage(directory.path());
        QCOMPARE(findMatchingNames(*triage, u"is:new"_s), "adds");
        QCOMPARE(findMatchingNames(*triage, u"is:preexisting"_s), "broken");
        QCOMPARE(findMatchingNames(*triage, u"is:intermittent"_s), "racy");
        QCOMPARE(triage->changes.newFailures.size(), 1U);
        QCOMPARE(describeClassifications(*triage, triage->failures.counts()).at(1).text, u"1 also failing on main");
        QVERIFY(getFirstFailingTitle(*triage, "broken").endsWith(u"run-2"));
    }

    void failureWithAnotherCauseIsNew()
    {
        const TemporaryDirectory directory;
        writeNightlies(directory);
        writeDatedRun(directory, u"nightly/run-6"_s,
                      {6,
                       {"adds",
                        "ships",
                        {"broken", Failed, "the invoice has no lines"},
                        {"racy", Failed, "cannot parse any date"}}});
        QCOMPARE(findMatchingNames(*loadTestTriage(directory.path()), u"is:new"_s), "broken racy");
    }

    void failureThatEarlierPassedOnRetryIsFlaky()
    {
        const TemporaryDirectory directory;
        const TriagePtr triage =
            loadReports(directory, {{1, {{"a", PassedOnRetry, "waited 31 ms"}, {"b", PassedOnRetry, "lock was lost"}}},
                                    {2, {{"a", Failed, "waited 52 ms"}, {"b", Failed, "wrong sum"}}}});
        QCOMPARE(findMatchingNames(*triage, u"is:intermittent"_s), "a");
        QCOMPARE(findMatchingNames(*triage, u"is:new"_s), "b");
    }

    void passOfFlakyTestIsNotFixed()
    {
        const TemporaryDirectory directory;
        const TriagePtr triage = loadTestTriage(writeNightlies(directory));
        QCOMPARE(findMatchingNames(*triage, u"is:fixed"_s), "");
        QCOMPARE(triage->changes.flaky.size(), 1U);
        QCOMPARE(triage->analysis->flaky.tests.at(0).failedRunCount, 2);
    }

    void otherBranchesDoNotEnterHistoryOfBranch()
    {
        const TemporaryDirectory directory;
        const TriagePtr triage = loadReports(directory, {{1, {"a", {"b", Failed}}},
                                                         {2, {{"a", Failed}, "b"}, "pr-1"},
                                                         {3, {"a", {"b", Failed}}},
                                                         {4, {{"a", Failed}, "b"}, "pr-2"},
                                                         {5, {"a", {"b", Failed}}}});
        QVERIFY(triage->analysis->flaky.tests.empty());
        QCOMPARE(getFirstFailingTitle(*triage, "b"), u"run-1");
    }

    void partialRerunPreservesOtherResults()
    {
        const TemporaryDirectory directory;
        IncrementalLoader loader;
        const LoadOptions options{.paths = {directory.path()}, .watch = true};
        int runCount = 0;
        const auto runTests = [&](const CaseSpecs &tests) {
            // Each file has another size, so that the loader detects the change within one timestamp tick.
            directory.writeFile(u"cart.xml"_s, makeJUnitXml("Cart", tests) + QByteArray(100 * ++runCount, ' '));
            Task task;
            loader.scanSources(options, {}, task);
            return makeTriage(analyzeSnapshot(loader.createSnapshot(options, task), task), task);
        };
        runTests({{"a", Failed}, {"b", Failed}, "c", "d", "e"});
        TriagePtr triage = runTests({"a"});
        QCOMPARE(triage->snapshot().runs.back().totals, (Totals{4, 1, 0}));
        QVERIFY(triage->snapshot().getFile(findRecordByName(triage->snapshot(), "b")).isCarriedOver);
        QVERIFY(!triage->snapshot().getFile(findRecordByName(triage->snapshot(), "a")).isCarriedOver);
        QCOMPARE(findMatchingNames(*triage, u"is:fixed"_s), "a");

        triage = runTests({"a", {"b", Failed}, "c", "d", "e"});
        QCOMPARE(findMatchingNames(*triage, u"is:new,added"_s), "");
        runTests({{"a", Failed}, {"b", Failed}, "c", "d", "e"});
        triage = runTests({"a", {"b", Failed}, "c", "d", "e"});
        QVERIFY(triage->analysis->flaky.tests.empty());
    }

    void knownIssuesMatchCauseTestAndQuery()
    {
        const TemporaryDirectory directory;
        const TriagePtr triage = loadReports(directory, {{1,
                                                          {{"a", Failed, "no database"},
                                                           {"b", Failed, "no database"},
                                                           {"c", Failed, "wrong sum"},
                                                           {"d", Failed, "bad gateway"},
                                                           {"e", Failed, "stale cache"},
                                                           "f"}}});
        const QString causeKey = triage->analysis->causes.all[triage->getCause(RecordId(0))].key;
        const QDate today(2026, 5, 5);
        const TriagePtr annotated = applyAnnotations(triage,
                                                     {.issues = {{.cause = causeKey, .owner = u"@db-team"_s},
                                                                 {.test = u"Cart.c"_s, .expires = today},
                                                                 {.query = u"gateway"_s},
                                                                 {.test = u"Cart.e"_s, .expires = today.addDays(-1)},
                                                                 {.test = u"Cart.f"_s},
                                                                 {.test = u"Cart.e"_s, .query = u"gateway"_s}},
                                                      .today = today},
                                                     {});
        QCOMPARE(findMatchingNames(*annotated, u"is:known"_s), "a b c d");
        QCOMPARE(findMatchingNames(*annotated, u"owner:db-team"_s), "a b");
        QCOMPARE(annotated->failures.counts(), triage->failures.counts());
    }

    void privateNotesAreSharedOnlyOnRequest()
    {
        const TemporaryDirectory directory;
        const TriagePtr triage = loadReports(directory, {{1, {{"a", Failed}}}});
        const Notes notes{{getNoteKey(triage->snapshot().test(RecordId(0))), {.text = u"private"_s}}};
        QVERIFY(applyAnnotations(triage, {.notes = notes}, {})->findKnownIssue(RecordId(0)));
        QVERIFY(!applyAnnotations(triage, {.notes = notes}, {})->findSharedIssue(RecordId(0)));
        QVERIFY(applyAnnotations(triage, {.notes = notes, .sharesNotes = true}, {})->findSharedIssue(RecordId(0)));
    }

    void knownIssueFileIsSortedAndPreservesUnknownFields()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeFile(
            u"issues.json"_s, "{\"issues\": [{\"test\": \"m\", \"severity\": 3}, {\"test\": \"old\"}]}");
        QVERIFY(updateKnownIssues(path, {{.test = u"old"_s}},
                                  {{.test = u"z"_s}, {.test = u"a"_s}, {.test = u"m"_s, .owner = u"Kim"_s}}));
        const std::vector<KnownIssue> expected{{.test = u"a"_s}, {.test = u"m"_s, .owner = u"Kim"_s}, {.test = u"z"_s}};
        QVERIFY(loadKnownIssues(path).issues == expected);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().contains("\"severity\": 3"));
    }

    void invalidKnownIssuesAreReportedAndMatchNothing()
    {
        const TemporaryDirectory directory;
        const KnownIssueFile file = loadKnownIssues(
            directory.writeFile(u"issues.json"_s, "{\"issues\": [{\"owner\": \"Kim\"}, {\"test\": \"a\", \"expires\": "
                                                  "\"soon\"}, {\"query\": \"/(/\"}, {\"test\": \"b\"}]}"));
        QCOMPARE(file.errors.size(), 3U);
        QCOMPARE(file.issues.size(), 1U);
        const QString newer = directory.writeFile(u"newer.json"_s, "{\"version\": 2, \"issues\": []}");
        QVERIFY(formatErrorMessage(updateKnownIssues(newer, {}, {{.test = u"a"_s}})).contains(u"newer release"));
    }
};

QTEST_GUILESS_MAIN(TestClassification)
#include "tst_classification.moc"
