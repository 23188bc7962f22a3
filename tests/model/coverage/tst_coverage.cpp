#include "model/presentation/coveragemodel.h"
#include "model/presentation/statustext.h"
#include "model/readers/reading.h"
#include "model/session/loader.h"
#include "tests/support/reports.h"
#include "tests/support/results.h"

#include <QAbstractItemModelTester>
#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

constexpr auto tracefile =
    "TN:unit\r\nSF:./src/cart.ts\r\nFN:1,add\r\nDA:1,1,c2hh\r\nDA:4,0\r\n"
    "BRDA:2,0,f(a, b),1\r\nBRDA:2,0,1,-\r\nBRDA:2,e1,0,0\r\nBRDA:2,U2,0,0\r\nend_of_record\r\n"
    "TN:system\r\nSF:src/cart.ts\r\nDA:1,2\r\nBRDA:2,0,f(a, b),0\r\nBRDA:2,0,1,5\r\nend_of_record";

QByteArray readFixtureBytes(const char *path)
{
    QFile file(getFixturePath(path));
    return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
}

std::shared_ptr<ResultFile> readReport(const QByteArray &bytes)
{
    return readResults(bytes.toStdString(), {.diskPath = QStringLiteral("/results/coverage")}, std::stop_token());
}

/// Formats `files` as "path 1:3 2:0(1/2); path ...".
template <typename Files>
QString formatCoveredFiles(const Files &files)
{
    QStringList entries;
    for (const auto &file : files) {
        QString text = toQString(file.path);
        for (const CoveredLine &line : file.lines) {
            text += QStringLiteral(" %1:%2").arg(line.number).arg(line.hits);
            if (line.branchesTotal > 0)
                text += QStringLiteral("(%1/%2)").arg(line.branchesCovered).arg(line.branchesTotal);
        }
        entries << text;
    }
    return entries.join(u"; ");
}

QString formatColumn(const CoverageModel &model, int column, const QModelIndex &parent = {})
{
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QString children = formatColumn(model, column, model.index(row, 0, parent));
        rows << model.index(row, column, parent).data().toString() +
                    (children.isEmpty() ? QString() : u'[' + children + u']');
    }
    return rows.join(u' ');
}

SnapshotPtr loadWithRunMode(RunMode mode, const QStringList &paths)
{
    Task task;
    return loadSnapshot({.paths = paths, .runs = mode}, task);
}

} // namespace

class CoverageTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachFormat_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::newRow("cobertura") << readFixtureBytes("coverage/cobertura.xml")
                                   << "C:/tools/Tool.cs 1:10; D:/work/shop/src/Cart.cs 4:2(1/2) 9:4294967295 12:0";
        QTest::newRow("jacoco") << readFixtureBytes("coverage/jacoco.xml") << "api/com/example/Cart.java 3:1(3/4) 5:0";
        QTest::newRow("lcov") << QByteArray(tracefile) << "src/cart.ts 1:3(2/3) 4:0";
        QTest::newRow("lcov with CR") << makeLcovSection("a.c", {{1, 1}, {2, 0}}).replace('\n', '\r').trimmed()
                                      << "a.c 1:1 2:0";
    }

    void readsEachFormat()
    {
        QFETCH(QByteArray, bytes);
        const auto file = readReport(bytes);
        QVERIFY(file && file->problems.empty() && file->tests.empty());
        QTEST(formatCoveredFiles(file->coverage), "expected");
    }

    void reportsProblemForTruncatedFile_data() { readsEachFormat_data(); }

    void reportsProblemForTruncatedFile()
    {
        QFETCH(QByteArray, bytes);
        for (qsizetype size = 1; size < bytes.size(); ++size) {
            // An LCOV file truncated at the end of a section is valid.
            if (bytes.left(size).trimmed().endsWith("end_of_record"))
                continue;
            const auto file = readReport(bytes.left(size));
            QVERIFY2(file ? !file->problems.empty() : size < bytes.size() / 2, bytes.left(size));
        }
    }

    void skipsOtherFormatsWithSameRootElement()
    {
        QVERIFY(!readReport("<coverage><policy holder='a'/></coverage>"));
        QVERIFY(!readReport("<report name='lint'><issue/></report>"));
    }

    void reportsLineNumberOfMalformedRecord()
    {
        const auto file = readReport("SF:a.c\nDA:1,1\nDA:two\nDA:3,0\nend_of_record\n");
        QCOMPARE(formatCoveredFiles(file->coverage), u"a.c 1:1 3:0");
        QCOMPARE(file->problems.size(), 1U);
        QCOMPARE(file->problems[0].line, 3);
    }

    void mergesShardsByLine_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QString>("expected");
        QTest::newRow("one path") << makeLcovSection("a.c", {{1, 1}, {2, 0}, {3, 0}})
                                  << makeLcovSection("a.c", {{1, 2}, {2, 1}, {4, 0}}) << "a.c 1:3 2:1 3:0 4:0";
        QTest::newRow("two systems") << makeLcovSection("/home/ci/src/a.c", {{1, 1}, {2, 0}})
                                     << makeLcovSection("D:\\a\\src\\a.c", {{1, 0}, {2, 1}}) +
                                            makeLcovSection("D:\\a\\src\\win.c", {{1, 1}})
                                     << "/home/ci/src/a.c 1:1 2:1; /home/ci/src/win.c 1:1";
        QTest::newRow("numbered agents") << makeLcovSection("/work/1/s/a.c", {{1, 1}, {2, 0}})
                                         << makeLcovSection("/work/27/s/a.c", {{1, 0}, {2, 1}})
                                         << "/work/1/s/a.c 1:1 2:1";
        QTest::newRow("relative and absolute")
            << makeLcovSection("/ci/src/a.c", {{1, 1}, {2, 0}}) + makeLcovSection("/ci/src/my-a.c", {{1, 0}})
            << makeLcovSection("a.c", {{1, 0}, {2, 1}}) << "/ci/src/a.c 1:1 2:1; /ci/src/my-a.c 1:0";
        QTest::newRow("absolute and relative") << makeLcovSection("src/a.c", {{1, 1}, {2, 0}})
                                               << makeLcovSection("/ci/src/a.c", {{1, 0}, {2, 1}}) << "src/a.c 1:1 2:1";
        QTest::newRow("same file name in sibling directories")
            << makeLcovSection("/ci/web/index.ts", {{1, 1}})
            << makeLcovSection("/ci/api/index.ts", {{1, 0}}) + makeLcovSection("/ci/api/db.ts", {{1, 0}})
            << "/ci/api/db.ts 1:0; /ci/api/index.ts 1:0; /ci/web/index.ts 1:1";
        QTest::newRow("same file name with different lines")
            << makeLcovSection("/web/index.ts", {{1, 1}, {2, 1}})
            << makeLcovSection("/api/index.ts", {{5, 0}, {7, 0}}) + makeLcovSection("/api/db.ts", {{1, 0}})
            << "/api/db.ts 1:0; /api/index.ts 5:0 7:0; /web/index.ts 1:1 2:1";
    }

    void mergesShardsByLine()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("a.info"), first);
        directory.writeFile(QStringLiteral("b.info"), second);
        QTEST(
            formatCoveredFiles(
                mergeCoverage(*loadWithRunMode(RunMode::One, {directory.path()}), RunId(0), std::stop_token()).value()),
            "expected");
    }

    void distinguishesMonorepoPackages()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("packages/api/coverage/lcov.info"),
                            makeLcovSection("src/index.ts", {{1, 1}, {2, 0}}));
        directory.writeFile(QStringLiteral("packages/web/coverage/lcov.info"),
                            makeLcovSection("src/index.ts", {{2, 0}, {5, 0}, {6, 1}}));
        const TriagePtr triage = loadTestTriage(directory.path());
        QCOMPARE(computeCoverageTotals(triage->snapshot(), triage->run, std::stop_token()),
                 CoverageTotals({.lines = {2, 5}}));
    }

    void separatesProjectsWithTheSamePaths_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QString>("expected");
        const auto makeLcov = [](const QByteArray &function, const QList<LineHits> &lines) {
            return makeLcovSection("a.ts", lines)
                .replace("a.ts\n", "a.ts\nFN:1,(anonymous_0)\nFN:1," + function + '\n');
        };
        const auto makeJacoco = [](const QByteArray &module, const QByteArray &method, const QByteArray &hits) {
            return QByteArray("<report name='" + module +
                              "'><package name='p'><class name='p/A' sourcefilename='A.java'>"
                              "<method name='" +
                              method + "'/></class><sourcefile name='A.java'><line nr='1' ci='" + hits +
                              "'/></sourcefile></package></report>");
        };
        QTest::newRow("other functions") << makeLcov("add", {{1, 1}}) << makeLcov("show", {{1, 0}})
                                         << "api/a.ts 1:1; web/a.ts 1:0";
        QTest::newRow("same functions") << makeLcov("add", {{1, 1}}) << makeLcov("add", {{1, 0}}) << "a.ts 1:1";
        QTest::newRow("other lines") << makeLcovSection("a.ts", {{1, 1}}) << makeLcovSection("a.ts", {{7, 0}})
                                     << "api/a.ts 1:1; web/a.ts 7:0";
        QTest::newRow("JaCoCo modules") << makeJacoco("api", "run", "1") << makeJacoco("web", "run", "0")
                                        << "api/p/A.java 1:1; web/p/A.java 1:0";
        QTest::newRow("JaCoCo methods") << makeJacoco("app", "add", "1") << makeJacoco("app", "show", "0")
                                        << "api/p/A.java 1:1; web/p/A.java 1:0";
        QTest::newRow("JaCoCo shards") << makeJacoco("app", "run", "1") << makeJacoco("app", "run", "0")
                                       << "p/A.java 1:1";
    }

    void separatesProjectsWithTheSamePaths()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("api/coverage/report"), first);
        directory.writeFile(QStringLiteral("web/coverage/report"), second);
        QTEST(
            formatCoveredFiles(
                mergeCoverage(*loadWithRunMode(RunMode::One, {directory.path()}), RunId(0), std::stop_token()).value()),
            "expected");
    }

    void separatesPackagesWithIdenticalLineNumbers()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("packages/api/lcov.info"), makeLcovSection("a.ts", {{1, 1}}));
        directory.writeFile(QStringLiteral("packages/web/lcov.info"), makeLcovSection("a.ts", {{1, 0}}));
        QCOMPARE(
            formatCoveredFiles(
                mergeCoverage(*loadWithRunMode(RunMode::One, {directory.path()}), RunId(0), std::stop_token()).value()),
            u"packages/api/a.ts 1:1; packages/web/a.ts 1:0");
    }

    void hasNoTotalsWithoutReports()
    {
        const TemporaryDirectory directory;
        const TriagePtr triage =
            loadTestTriage(directory.writeFile(QStringLiteral("results.xml"), makeJUnitXml("Cart", {"adds"})));
        QVERIFY(!computeCoverageTotals(triage->snapshot(), triage->run, std::stop_token()));
        QVERIFY(!computeCoverageTotals(triage->snapshot(), RunId::None, std::stop_token()));
    }

    void neverRoundsToZeroOrHundredPercent()
    {
        QCOMPARE(formatCoveragePercent({99'999, 100'000}), u"99.9%");
        QCOMPARE(formatCoveragePercent({1, 100'000}), u"0.1%");
        QCOMPARE(formatCoveragePercent({7, 7}), u"100%");
    }

    void listsMissedLinesAsRanges()
    {
        const std::vector<CoveredLine> lines{{3, 0}, {7, 0}, {8, 1}, {12, 0}, {13, 1}, {20, 0}};
        QCOMPARE(formatMissedLines(lines, 9), u"3–7, 12, 20");
        QCOMPARE(formatMissedLines(lines, 1), u"3–7, …");
    }

    void modelSortsTreeAndComparesWithBaseline()
    {
        const TemporaryDirectory directory;
        const QString before = directory.writeFile(QStringLiteral("1/lcov.info"),
                                                   makeLcovSection("/old/app/com/shop/cart.c", {{1, 1}, {2, 1}}) +
                                                       makeLcovSection("/old/app/com/shop/gone.c", {{1, 0}, {2, 0}}) +
                                                       makeLcovSection("/old/app/main.c", {{1, 1}, {2, 0}}));
        const QString after = directory.writeFile(QStringLiteral("2/lcov.info"),
                                                  makeLcovSection("/new/app/com/shop/cart.c", {{1, 1}, {2, 0}}) +
                                                      makeLcovSection("/new/app/com/shop/Tax.c", {{1, 1}, {2, 1}}) +
                                                      makeLcovSection("/new/app/main.c", {{1, 1}, {2, 0}}));
        CoverageModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTree(
            buildCoverageTree(*loadWithRunMode(RunMode::Path, {before, after}), RunId(1), RunId(0), std::stop_token()));
        QCOMPARE(formatColumn(model, CoverageModel::Name), u"com/shop[cart.c Tax.c] main.c");
        QCOMPARE(formatColumn(model, CoverageModel::Lines), u"75.0%[50.0% 100%] 50.0%");
        QCOMPARE(formatColumn(model, CoverageModel::Change), u"+25.0[−50.0 new] 0");

        const QPersistentModelIndex main = model.index(1, 0);
        model.sort(CoverageModel::Lines, Qt::AscendingOrder);
        QCOMPARE(formatColumn(model, CoverageModel::Name), u"main.c com/shop[cart.c Tax.c]");
        QCOMPARE(main.row(), 0);
        model.sort(CoverageModel::Name, Qt::DescendingOrder);
        QCOMPARE(formatColumn(model, CoverageModel::Name), u"com/shop[Tax.c cart.c] main.c");
        model.setTree(nullptr);
        QCOMPARE(model.rowCount(), 0);
    }
};

QTEST_GUILESS_MAIN(CoverageTest)
#include "tst_coverage.moc"
