#include "tests/support/junitreports.h"

#include <QSet>
#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

void addLayoutRow(const char *name, const Reports &files, const char *expected)
{
    QTest::newRow(name) << files << QString::fromUtf8(expected);
}

} // namespace

/// Tests the runs and variants that are inferred from directory layouts. `expected` is the result of
/// formatSnapshotOutline().
class TestRunLayouts : public QObject {
    Q_OBJECT

private slots:
    void infersRuns_data()
    {
        QTest::addColumn<Reports>("files");
        QTest::addColumn<QString>("expected");
        addLayoutRow("shards", {{.path = "r-1.xml", .failed = {"a"}}, {.path = "r-2.xml", .passed = {"b"}}}, "api 1/2");
        addLayoutRow("shards with one setup test, on two machines",
                     {{.path = "r-1.xml", .passed = {"up", "a", "b", "c"}, .host = "m1"},
                      {.path = "r-2.xml", .passed = {"up", "d", "e", "f"}, .host = "m2"}},
                     "api 0/8");
        addLayoutRow("shards that list the other tests as skipped",
                     {{.path = "r-1.xml", .failed = {"a"}, .skipped = {"b"}},
                      {.path = "r-2.xml", .passed = {"b"}, .skipped = {"a"}},
                      {.path = "r-3.xml", .skipped = {"a", "b"}}},
                     "api 1/6");
        addLayoutRow("shards that share hooks",
                     {{.path = "r-1.xml", .passed = {"[BeforeSuite]", "[AfterSuite]"}, .failed = {"a"}},
                      {.path = "r-2.xml", .passed = {"[BeforeSuite]", "[AfterSuite]", "b"}}},
                     "api 1/6");
        addLayoutRow("shards that share unknown setup tests",
                     {{.path = "r-1.xml", .passed = {"login", "logout"}, .failed = {"a"}},
                      {.path = "r-2.xml", .passed = {"login", "logout", "b"}},
                      {.path = "r-3.xml", .passed = {"login", "logout", "c"}}},
                     "api 1/9");
        addLayoutRow("Cypress specs that failed to load",
                     {{.path = "r-a1b2c3d.xml",
                       .failed = {"An uncaught error was detected outside of a test"},
                       .started = "2026-03-01T10:00:00Z"},
                      {.path = "r-b1b2c3d.xml",
                       .failed = {"An uncaught error was detected outside of a test"},
                       .started = "2026-03-01T10:01:00Z"},
                      {.path = "r-c1b2c3d.xml", .passed = {"a"}, .started = "2026-03-01T10:02:00Z"}},
                     "api 2/3");
        addLayoutRow(
            "a concurrent matrix in two runs",
            {{.path = "run-1/r-20.xml", .failed = {"a"}, .started = "2026-03-01T10:00:00Z", .durationSeconds = 40},
             {.path = "run-1/r-22.xml", .passed = {"a"}, .started = "2026-03-01T10:00:03Z", .durationSeconds = 40},
             {.path = "run-2/r-20.xml", .passed = {"a"}, .started = "2026-03-01T11:00:00Z", .durationSeconds = 40},
             {.path = "run-2/r-22.xml", .passed = {"a"}, .started = "2026-03-01T11:00:00Z", .durationSeconds = 41}},
            "api (20) 1/1, api (22) 0/1 | api (20) 0/1, api (22) 0/1");
        addLayoutRow(
            "a subset nine hours later",
            {{.path = "x/r.xml", .passed = {"b", "c", "d", "e"}, .failed = {"a"}, .started = "2026-03-01T09:00:00Z"},
             {.path = "y/z/r.xml", .passed = {"a"}, .started = "2026-03-01T18:00:00Z"}},
            "api 1/5 | api 0/1");
        addLayoutRow("different tests nine hours later",
                     {{.path = "x.xml", .failed = {"a"}, .started = "2026-03-01T09:00:00Z"},
                      {.path = "y.xml", .passed = {"b"}, .started = "2026-03-01T18:00:00Z"}},
                     "api 1/2");
        addLayoutRow("identical files of two systems",
                     {{.path = "r-ubuntu-latest/r.xml", .failed = {"a"}},
                      {.path = "r-macos-latest/r.xml", .failed = {"a"}},
                      {.path = "all/r.xml", .failed = {"a"}}},
                     "api (Linux) 1/1, api (macOS) 1/1");
        addLayoutRow("numbers as numbers",
                     {{.path = "r-10.xml", .failed = {"a"}}, {.path = "r-9.xml", .passed = {"a"}}},
                     "api 0/1 | api 1/1");
        addLayoutRow("times outrank names",
                     {{.path = "r-1.xml", .failed = {"a"}, .started = "2026-03-02T10:00:00Z"},
                      {.path = "r-2.xml", .passed = {"a"}, .started = "2026-03-01T10:00:00Z"}},
                     "api 0/1 | api 1/1");
        addLayoutRow("hashes",
                     {{.path = "9f3c2a1/r.xml", .passed = {"a"}, .started = "2026-03-01T10:00:00Z"},
                      {.path = "0be41d7/r.xml", .failed = {"a"}, .started = "2026-03-01T10:05:00Z"}},
                     "api 0/1 | api 1/1");
        addLayoutRow("identical files in other runs",
                     {{.path = "r-1.xml", .passed = {"a"}},
                      {.path = "r-2.xml", .failed = {"a"}},
                      {.path = "r-3.xml", .passed = {"a"}}},
                     "api 0/1 | api 1/1 | api 0/1");
        addLayoutRow("identical files in one run",
                     {{.path = "r.xml", .failed = {"a"}},
                      {.path = "r (1).xml", .failed = {"a"}},
                      {.path = "kept/x.xml", .failed = {"a"}}},
                     "api 1/1");
        addLayoutRow("run and shard numbers",
                     {{.path = "r-7-1.xml", .passed = {"a"}},
                      {.path = "r-7-2.xml", .passed = {"b"}},
                      {.path = "r-8-1.xml", .failed = {"b"}},
                      {.path = "r-8-2.xml", .passed = {"a"}, .host = "other"}},
                     "api 0/2 | api 1/2");
        addLayoutRow("runs below jobs",
                     {{.path = "api/7/r.xml", .passed = {"a"}},
                      {.path = "api/8/r.xml", .failed = {"a"}},
                      {.path = "web/7/r.xml", .suite = "web", .failed = {"w"}},
                      {.path = "web/8/r.xml", .suite = "web", .passed = {"w"}},
                      {.path = "lint/7/r.xml", .suite = "lint", .passed = {"l"}}},
                     "api 0/1, lint 0/1, web 1/1 | api 1/1, web 0/1");
        addLayoutRow("job ids",
                     {{.path = "api-501.xml", .passed = {"a"}},
                      {.path = "web-502.xml", .suite = "web", .passed = {"w"}},
                      {.path = "api-611.xml", .failed = {"a"}},
                      {.path = "web-612.xml", .suite = "web", .passed = {"w"}, .host = "other"}},
                     "api 0/1, web 0/1 | api 1/1, web 0/1");
        addLayoutRow("partial runs stay apart",
                     {{.path = "run-1/r.xml", .passed = {"a"}},
                      {.path = "run-1/w.xml", .suite = "web", .passed = {"w"}},
                      {.path = "run-2/r.xml", .failed = {"a"}},
                      {.path = "run-3/w.xml", .suite = "web", .failed = {"w"}}},
                     "api 0/1, web 0/1 | api 1/1 | web 1/1");
        addLayoutRow("before and after",
                     {{.path = "after/r.xml", .failed = {"a"}}, {.path = "before/r.xml", .passed = {"a"}}},
                     "api 0/1 | api 1/1");
        addLayoutRow("latest",
                     {{.path = "latest/r.xml", .failed = {"a"}},
                      {.path = "run-1/r.xml", .passed = {"a"}},
                      {.path = "run-2/r.xml", .skipped = {"a"}}},
                     "api 0/1 | api 0/1 | api 1/1");
        addLayoutRow("branches",
                     {{.path = "main-101/r.xml", .passed = {"a"}}, {.path = "feature-102/r.xml", .failed = {"a"}}},
                     "api 0/1 | api 1/1");
        addLayoutRow("days apart",
                     {{.path = "alpha.xml", .passed = {"a"}, .started = "2026-03-01T10:00:00Z"},
                      {.path = "beta.xml", .failed = {"a"}, .started = "2026-03-03T10:00:00Z"}},
                     "api 0/1 | api 1/1");
        addLayoutRow(
            "a rerun file repeats",
            {{.path = "junit.xml", .passed = {"b"}, .failed = {"a"}}, {.path = "junit-rerun.xml", .passed = {"a"}}},
            "api 1/3");
        addLayoutRow("systems",
                     {{.path = "r-ubuntu-latest/r.xml", .passed = {"a"}},
                      {.path = "r-windows-2022/r.xml", .failed = {"a"}},
                      {.path = "r-macos-14/r.xml", .skipped = {"a"}}},
                     "api (Linux) 0/1, api (Windows) 1/1, api (macOS) 0/1");
        addLayoutRow("versions of a system",
                     {{.path = "macos-13/r.xml", .passed = {"a"}}, {.path = "macos-14/r.xml", .failed = {"a"}}},
                     "api (macos-13) 0/1, api (macos-14) 1/1");
        addLayoutRow("numbered systems",
                     {{.path = "linux-13.xml", .passed = {"a"}},
                      {.path = "linux-14.xml", .passed = {"a"}, .host = "other"},
                      {.path = "macos-13.xml", .passed = {"a"}},
                      {.path = "macos-14.xml", .failed = {"a"}}},
                     "api (Linux) 0/1, api (macOS) 0/1 | api (Linux) 0/1, api (macOS) 1/1");
        addLayoutRow("Node releases after a system",
                     {{.path = "r-ubuntu-latest-18/r.xml", .passed = {"a"}},
                      {.path = "r-ubuntu-latest-20/r.xml", .failed = {"a"}}},
                     "api (18) 0/1, api (20) 1/1");
        addLayoutRow("run numbers after a system",
                     {{.path = "r-ubuntu-latest-18/r.xml", .passed = {"a"}},
                      {.path = "r-ubuntu-latest-19/r.xml", .failed = {"a"}}},
                     "api 0/1 | api 1/1");
        addLayoutRow("hashed specs, two alike",
                     {{.path = "a1b2c3d.xml", .suite = "s", .passed = {"a", "b"}},
                      {.path = "b1b2c3d.xml", .suite = "s", .failed = {"x"}},
                      {.path = "c1b2c3d.xml", .suite = "s", .passed = {"x"}},
                      {.path = "d1b2c3d.xml", .suite = "s", .passed = {"c", "d"}}},
                     "s 1/6");
        addLayoutRow("TUnit's copies",
                     {{.path = "Api-linux-net9.0.xml", .failed = {"a"}},
                      {.path = "aggregate/run-7-1-job/Api-0a1b2c3d.xml", .passed = {"a"}},
                      {.path = "aggregate/run-7-2-job/Api-1a1b2c3d.xml", .failed = {"a"}}},
                     "api 0/1 | api 1/1");
        addLayoutRow(
            "a runtime before the system",
            {{.path = "17-ubuntu-latest/r.xml", .failed = {"a"}}, {.path = "21-ubuntu-latest/r.xml", .passed = {"a"}}},
            "api (17) 1/1, api (21) 0/1");
        addLayoutRow("a run before the system",
                     {{.path = "17-ubuntu-latest/r.xml", .failed = {"a"}},
                      {.path = "18-ubuntu-latest/r.xml", .passed = {"a"}},
                      {.path = "19-ubuntu-latest/r.xml", .passed = {"a"}}},
                     "api 1/1 | api 0/1 | api 0/1");
        addLayoutRow(
            "runs that look like releases",
            {{.path = "ubuntu-latest-17/r.xml", .failed = {"a"}}, {.path = "ubuntu-latest-18/r.xml", .passed = {"a"}}},
            "api 1/1 | api 0/1");
        addLayoutRow("versions of a service",
                     {{.path = "pg14/r.xml", .failed = {"a"}}, {.path = "pg15/r.xml", .passed = {"a"}}},
                     "api (pg14) 1/1, api (pg15) 0/1");
        addLayoutRow("retries of Microsoft.Testing.Platform",
                     {{.path = "t/Retries/x7/1/r.xml", .passed = {"c"}, .failed = {"a", "b"}},
                      {.path = "t/Retries/x7/2/r.xml", .passed = {"a"}, .failed = {"b"}},
                      {.path = "t/r.xml", .passed = {"a"}, .failed = {"b"}}},
                     "api 1/3");
        addLayoutRow("runtimes", {{.path = "py3.9/r.xml", .passed = {"a"}}, {.path = "py3.12/r.xml", .failed = {"a"}}},
                     "api (py3.12) 1/1, api (py3.9) 0/1");
        addLayoutRow("bare versions",
                     {{.path = "test (3.9)/r.xml", .passed = {"a"}}, {.path = "test (3.12)/r.xml", .failed = {"a"}}},
                     "api (3.12) 1/1, api (3.9) 0/1");
        addLayoutRow("browsers with job ids",
                     {{.path = "firefox-9001/r.xml", .suite = "e2e", .passed = {"a"}},
                      {.path = "webkit-9002/r.xml", .suite = "e2e", .failed = {"a"}}},
                     "e2e (firefox) 0/1, e2e (webkit) 1/1");
        addLayoutRow("machines",
                     {{.path = "a/r.xml", .passed = {"a"}, .host = "north"},
                      {.path = "b/r.xml", .failed = {"a"}, .host = "south"}},
                     "api (north) 0/1, api (south) 1/1");
        addLayoutRow("Gradle tasks",
                     {{.path = "test-results/testDebug/TEST-A.xml", .suite = "A", .passed = {"a"}},
                      {.path = "test-results/testRelease/TEST-A.xml", .suite = "A", .failed = {"a"}}},
                     "A (testDebug) 0/1, A (testRelease) 1/1");
        addLayoutRow("GitHub downloads",
                     {{.path = "r-linux.zip/r.xml", .passed = {"a"}},
                      {.path = "r-windows.zip/in.tar/r.xml", .failed = {"a"}},
                      {.path = "lint.zip/r.xml", .suite = "lint", .passed = {"l"}},
                      {.path = "r-windows (1).zip/in.tar/r.xml", .skipped = {"a"}}},
                     "api (Linux) 0/1, api (Windows) 1/1, lint 0/1 | api (Windows) 0/1");
        addLayoutRow(
            "GitHub copy suffixes that diverge",
            {{.path = "api.zip/r.xml", .passed = {"a"}, .started = "2026-03-01T10:00:00Z"},
             {.path = "api (1).zip/r.xml", .failed = {"a"}, .started = "2026-03-02T10:00:00Z"},
             {.path = "api (2).zip/r.xml", .passed = {"a"}, .started = "2026-03-03T10:00:00Z"},
             {.path = "web.zip/r.xml", .suite = "web", .passed = {"w"}, .started = "2026-03-01T10:01:00Z"},
             {.path = "web (1).zip/r.xml", .suite = "web", .failed = {"w"}, .started = "2026-03-03T10:01:00Z"}},
            "api 0/1, web 0/1 | api 1/1 | api 0/1, web 1/1");
        addLayoutRow("GitLab jobs",
                     {{.path = "artifacts.zip/r.xml", .passed = {"a"}},
                      {.path = "artifacts (1).zip/r.xml", .suite = "web", .failed = {"w"}}},
                     "api 0/1, web 1/1");
        addLayoutRow(
            "GitLab pipelines",
            {{.path = "artifacts.zip/r.xml", .passed = {"a"}, .started = "2026-03-01T10:00:00Z"},
             {.path = "artifacts (1).zip/r.xml", .suite = "web", .passed = {"w"}, .started = "2026-03-01T10:02:00Z"},
             {.path = "artifacts (2).zip/r.xml", .suite = "web", .failed = {"w"}, .started = "2026-03-01T10:30:00Z"},
             {.path = "artifacts (3).zip/r.xml", .passed = {"a"}, .started = "2026-03-01T10:31:00Z"}},
            "api 0/1, web 0/1 | api 0/1, web 1/1");
        addLayoutRow(
            "Azure",
            {{.path = "drop.zip/drop/r.xml", .passed = {"a"}}, {.path = "drop (1).zip/drop/r.xml", .failed = {"a"}}},
            "api 0/1 | api 1/1");
        addLayoutRow("Jenkins",
                     {{.path = "41/archive.zip/archive/db=h2,JDK=17/r.xml", .passed = {"a"}},
                      {.path = "41/archive.zip/archive/db=h2,JDK=21/r.xml", .failed = {"a"}},
                      {.path = "42/archive.zip/archive/db=h2,JDK=21/r.xml", .passed = {"a"}}},
                     "api (JDK 17) 0/1, api (JDK 21) 1/1 | api (JDK 21) 0/1");
        addLayoutRow("Bazel",
                     {{.path = "bazel-testlogs/p/t/shard_1_of_2/test.xml", .suite = "t", .passed = {"a"}},
                      {.path = "bazel-testlogs/p/t/shard_2_of_2/test.xml", .suite = "t", .failed = {"b"}},
                      {.path = "bazel-testlogs/v1/test.xml", .suite = "v", .passed = {"x"}},
                      {.path = "bazel-testlogs/v2/test.xml", .suite = "v", .failed = {"x"}}},
                     "t 1/2, v (1) 0/1, v (2) 1/1");
        addLayoutRow("Maven modules with one test alike",
                     {{.path = "demo-1/TEST-App.xml", .suite = "App", .failed = {"a"}},
                      {.path = "demo-2/TEST-App.xml", .suite = "App", .passed = {"a"}},
                      {.path = "core/1.xml", .suite = "c", .passed = {"a"}},
                      {.path = "core/2.xml", .suite = "c", .passed = {"b"}},
                      {.path = "core/3.xml", .suite = "c", .passed = {"c"}},
                      {.path = "core/4.xml", .suite = "c", .passed = {"d"}},
                      {.path = "core/5.xml", .suite = "c", .passed = {"e"}},
                      {.path = "core/6.xml", .suite = "c", .passed = {"f"}}},
                     "App 1/2, c 0/6");
        addLayoutRow("TestNG's junitreports",
                     {{.path = "sr/TEST-A.xml", .suite = "A", .passed = {"b"}, .failed = {"a"}, .host = "h"},
                      {.path = "sr/junitreports/TEST-A.xml", .suite = "A", .passed = {"b"}, .failed = {"a"}}},
                     "A 1/2");
        addLayoutRow("a failure that only the second format has",
                     {{.path = "sr/TEST-A.xml", .suite = "A", .passed = {"a", "b"}},
                      {.path = "sr/junitreports/TEST-A.xml", .suite = "A", .passed = {"b", "c"}, .failed = {"a"}}},
                     "A 1/3");
        addLayoutRow("CTest timestamps",
                     {{.path = "Testing/20260301-1000/r.xml", .suite = "c", .passed = {"a", "b", "c"}},
                      {.path = "Testing/20260301-1005/r.xml", .suite = "c", .passed = {"x", "y"}, .failed = {"a"}}},
                     "c 0/3 | c 1/3");
    }

    void infersRuns()
    {
        QFETCH(Reports, files);
        const TemporaryDirectory directory;
        writeReports(directory, files);
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QTEST(formatSnapshotOutline(*snapshot), "expected");
        QCOMPARE(formatSnapshotProblems(*snapshot, directory), QString());
        QSet<QString> keys;
        for (const Run &run : snapshot->runs) {
            QVERIFY(!run.title.isEmpty());
            keys.insert(run.key);
        }
        QCOMPARE(size_t(keys.size()), snapshot->runs.size());
    }
};

QTEST_GUILESS_MAIN(TestRunLayouts)
#include "tst_runlayouts.moc"
