#include "model/core/pathutils.h"
#include "model/runs/mergerules.h"
#include "tests/support/junitreports.h"

#include <QDir>
#include <QTest>

#include <algorithm>

using namespace assay;
using namespace assay::testing;

namespace {

using PathGroups = QList<QByteArrayList>;

/// Loads `reports` in path order. File N is assigned `executions[N]`, if there is one.
std::vector<ResultFilePtr> loadReports(const TemporaryDirectory &directory, const Reports &reports,
                                       const std::vector<Execution> &executions = {})
{
    writeReports(directory, reports);
    std::vector<ResultFilePtr> files = loadTestSnapshot({.paths = {directory.path()}, .runs = RunMode::File})->files;
    std::ranges::sort(files, isNaturallyLess, [](const ResultFilePtr &file) { return file->location.path(); });
    for (size_t index = 0; index < executions.size(); ++index) {
        auto copy = std::make_shared<ResultFile>(*files[index]);
        copy->execution = executions[index];
        files[index] = copy;
    }
    return files;
}

TestIndex createIndex(const std::vector<ResultFilePtr> &files)
{
    TestIndex index;
    index.add(files, std::stop_token());
    return index;
}

/// Applies the rules up to and including `ruleName`. Returns true if that rule merged anything.
bool applyRulesThrough(QByteArrayView ruleName, InferenceState &state)
{
    for (const MergeRule &rule : listMergeRules()) {
        const size_t previousCount = state.runs.size();
        applyMergeRule(rule, state);
        if (ruleName == QByteArrayView(rule.name))
            return state.runs.size() < previousCount;
    }
    return false;
}

void addRuleRow(const char *name, const char *ruleName, const Reports &reports, const PathGroups &expected)
{
    QTest::addRow("%s: %s", ruleName, name) << QByteArray(ruleName) << reports << expected;
}

} // namespace

class TestRunRules : public QObject {
    Q_OBJECT

private slots:
    void ruleMergesExpectedFiles_data()
    {
        QTest::addColumn<QByteArray>("ruleName");
        QTest::addColumn<Reports>("reports");
        QTest::addColumn<PathGroups>("expected");
        addRuleRow("jobs with the same number", "same-label",
                   {{.path = "api-7.xml", .passed = {"a"}},
                    {.path = "api-8.xml", .failed = {"a"}},
                    {.path = "web-7.xml", .suite = "web", .passed = {"w"}},
                    {.path = "web-8.xml", .suite = "web", .failed = {"w"}}},
                   {{"api-7.xml", "web-7.xml"}, {"api-8.xml", "web-8.xml"}});
        addRuleRow("overlapping times", "matrix-jobs",
                   {{.path = "r-20.xml", .failed = {"a"}, .started = "2026-03-01T10:00:00Z", .durationSeconds = 40},
                    {.path = "r-22.xml", .passed = {"a"}, .started = "2026-03-01T10:00:05Z", .durationSeconds = 40},
                    {.path = "r-24.xml", .passed = {"a"}, .started = "2026-03-01T12:00:00Z", .durationSeconds = 40}},
                   {{"r-20.xml", "r-22.xml"}, {"r-24.xml"}});
        addRuleRow("a job that waited for a runner", "matrix-jobs",
                   {{.path = "r-20.xml", .failed = {"a"}, .started = "2026-03-01T10:00:00Z", .durationSeconds = 40},
                    {.path = "r-22.xml", .passed = {"a"}, .started = "2026-03-01T10:00:05Z", .durationSeconds = 40},
                    {.path = "r-24.xml", .passed = {"a"}, .started = "2026-03-01T10:01:00Z", .durationSeconds = 40}},
                   {{"r-20.xml", "r-22.xml", "r-24.xml"}});
        addRuleRow("a job that finished before the concurrent ones", "matrix-jobs",
                   {{.path = "r-20.xml", .failed = {"a"}, .started = "2026-03-01T09:59:00Z", .durationSeconds = 40},
                    {.path = "r-22.xml", .passed = {"a"}, .started = "2026-03-01T10:00:00Z", .durationSeconds = 40},
                    {.path = "r-24.xml", .passed = {"a"}, .started = "2026-03-01T10:00:05Z", .durationSeconds = 40}},
                   {{"r-20.xml", "r-22.xml", "r-24.xml"}});
        addRuleRow("a copy of the newest report", "identical-content",
                   {{.path = "latest.xml", .failed = {"a"}},
                    {.path = "run-1/r.xml", .passed = {"a"}},
                    {.path = "run-2/r.xml", .failed = {"a"}}},
                   {{"run-1/r.xml"}, {"latest.xml", "run-2/r.xml"}});
        addRuleRow("a job that only one run has", "matching-discriminator",
                   {{.path = "api-7.xml", .passed = {"a"}},
                    {.path = "api-8.xml", .failed = {"a"}},
                    {.path = "lint-7.xml", .suite = "lint", .passed = {"l"}}},
                   {{"api-7.xml", "lint-7.xml"}, {"api-8.xml"}});
        addRuleRow("a shard number that equals a run number", "matching-discriminator",
                   {{.path = "latest/r-2.xml", .failed = {"a"}},
                    {.path = "lint-1.xml", .suite = "lint", .passed = {"l"}},
                    {.path = "run-1/r-2.xml", .passed = {"a"}},
                    {.path = "run-2/r-2.xml", .passed = {"a"}}},
                   {{"lint-1.xml", "run-1/r-2.xml"}, {"run-2/r-2.xml"}, {"latest/r-2.xml"}});
        addRuleRow("variants", "unlabeled",
                   {{.path = "linux.xml", .passed = {"a"}}, {.path = "windows.xml", .failed = {"a"}}},
                   {{"linux.xml", "windows.xml"}});
        addRuleRow("a chain of gaps under six hours", "unlabeled",
                   {{.path = "a.xml", .passed = {"a"}, .started = "2026-03-01T00:00:00Z"},
                    {.path = "b.xml", .passed = {"a"}, .started = "2026-03-01T04:00:00Z"},
                    {.path = "c.xml", .passed = {"a"}, .started = "2026-03-01T08:00:00Z"}},
                   {{"a.xml", "b.xml"}, {"c.xml"}});
        addRuleRow("job ids with times", "adjacent-in-time",
                   {{.path = "api-501.xml", .passed = {"a"}, .started = "2026-03-01T10:00:00Z"},
                    {.path = "api-611.xml", .passed = {"a"}, .started = "2026-03-01T11:00:00Z"},
                    {.path = "web-502.xml", .suite = "web", .passed = {"w"}, .started = "2026-03-01T10:01:00Z"},
                    {.path = "web-612.xml", .suite = "web", .passed = {"w"}, .started = "2026-03-01T11:01:00Z"}},
                   {{"api-501.xml", "web-502.xml"}, {"api-611.xml", "web-612.xml"}});
        addRuleRow("times in names only, with a missing job", "adjacent-in-time",
                   {{.path = "api-20260301-100000.xml", .passed = {"a"}},
                    {.path = "api-20260302-100000.xml", .failed = {"a"}},
                    {.path = "api-20260303-100000.xml", .passed = {"a", "b"}},
                    {.path = "web-20260301-100500.xml", .suite = "web", .passed = {"w"}},
                    {.path = "web-20260303-100500.xml", .suite = "web", .failed = {"w"}}},
                   {{"api-20260301-100000.xml", "web-20260301-100500.xml"},
                    {"api-20260302-100000.xml"},
                    {"api-20260303-100000.xml", "web-20260303-100500.xml"}});
        addRuleRow("job ids without times", "adjacent-by-position",
                   {{.path = "api-501.xml", .passed = {"a"}},
                    {.path = "api-611.xml", .failed = {"a"}},
                    {.path = "web-502.xml", .suite = "web", .passed = {"w"}},
                    {.path = "web-612.xml", .suite = "web", .failed = {"w"}}},
                   {{"api-501.xml", "web-502.xml"}, {"api-611.xml", "web-612.xml"}});
    }

    void ruleMergesExpectedFiles()
    {
        QFETCH(QByteArray, ruleName);
        QFETCH(Reports, reports);
        const TemporaryDirectory directory;
        const auto files = loadReports(directory, reports);
        InferenceState state(files, createIndex(files));
        QVERIFY(applyRulesThrough(ruleName, state));
        std::ranges::sort(state.runs, precedesByName);
        PathGroups groups;
        for (const PartialRun &run : state.runs) {
            QByteArrayList &paths = groups.emplace_back();
            for (const size_t fileIndex : run.fileIndexes)
                paths.append(QDir(directory.path()).relativeFilePath(files[fileIndex]->location.path()).toUtf8());
            std::ranges::sort(paths);
        }
        QTEST(groups, "expected");
    }

    void sameRunIdMergesNumberedFiles()
    {
        const TemporaryDirectory directory;
        const auto files =
            loadReports(directory, {{.path = "r-20.xml", .failed = {"a"}}, {.path = "r-22.xml", .passed = {"a"}}},
                        {{.runId = "900"}, {.runId = "900"}});
        InferenceState state(files, createIndex(files));
        QVERIFY(applyRulesThrough("matrix-jobs", state));
        QCOMPARE(state.matrixValues.size(), 2U);
    }

    void equalStartTimesDoNotMergeRunNames()
    {
        const TemporaryDirectory directory;
        const auto files = loadReports(
            directory,
            {{.path = "run-1.xml", .failed = {"a"}, .started = "2026-03-01T10:00:00Z", .durationSeconds = 40},
             {.path = "run-2.xml", .passed = {"a"}, .started = "2026-03-01T10:00:00Z", .durationSeconds = 40}});
        InferenceState state(files, createIndex(files));
        QVERIFY(!applyRulesThrough("matrix-jobs", state));
    }

    void separationRulesApplyInOrder()
    {
        const auto findRule = [](const char *secondStart, const std::vector<Execution> &executions) {
            const TemporaryDirectory directory;
            const auto files = loadReports(directory,
                                           {{.path = "x.xml", .passed = {"a"}, .started = "2026-03-01T10:00:00Z"},
                                            {.path = "y.xml", .failed = {"a"}, .started = secondStart}},
                                           executions);
            const InferenceState state(files, createIndex(files));
            return QByteArray(findSeparationRule(state.runs[0], state.runs[1]));
        };
        const char *late = "2026-03-01T16:01:00Z";
        QCOMPARE(findRule(late, {{.runId = "1", .commit = "aaa"}, {.runId = "2", .commit = "bbb"}}),
                 "different-run-id");
        QCOMPARE(findRule(late, {{.commit = "aaa"}, {.commit = "bbb"}}), "different-commit");
        QCOMPARE(findRule(late, {}), "distant-repeat");
        QVERIFY(findRule("2026-03-01T15:59:00Z", {}).isEmpty());
    }

    void labelsUseMinimalDiscriminators()
    {
        const TemporaryDirectory directory;
        const auto files = loadReports(directory, {{.path = "r-7-1.xml", .passed = {"a"}},
                                                   {.path = "r-7-2.xml", .passed = {"b"}},
                                                   {.path = "r-8-1.xml", .failed = {"a"}},
                                                   {.path = "r-8-2.xml", .failed = {"b"}}});
        const InferenceState state(files, createIndex(files));
        QCOMPARE(state.fileLabels[1].texts(), QStringList{QStringLiteral("7")});
        QCOMPARE(state.fileLabels[2].texts(), QStringList{QStringLiteral("8")});
    }
};

QTEST_GUILESS_MAIN(TestRunRules)
#include "tst_runrules.moc"
