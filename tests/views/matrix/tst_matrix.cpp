#include "tests/support/results.h"
#include "views/panes/matrix/matrixpane.h"
#include "views/panes/matrix/matrixtable.h"
#include "views/widgets/common/emptystate.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

void writeVariant(const TemporaryDirectory &directory, const char *system, const CaseSpecs &tests)
{
    // The XML comment prevents identical files from being deduplicated.
    directory.writeFile(QStringLiteral("results-%1/TEST-Cart.xml").arg(QLatin1String(system)),
                        makeJUnitXml("Cart", tests) + "<!-- " + system + " -->");
}

} // namespace

class MatrixTest : public QObject {
    Q_OBJECT

private slots:
    void describesFailingVariants_data()
    {
        QTest::addColumn<QList<CaseSpecs>>("onLinuxMacWindows");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char *name, const QList<CaseSpecs> &tests, const char *expected) {
            QTest::newRow(name) << tests << expected;
        };
        addRow("one", {{"t"}, {"t"}, {{"t", Failed}}}, "Fails only on Windows");
        addRow("two", {{{"t", Failed}}, {"t"}, {{"t", Failed}}}, "Fails only on Linux and Windows");
        addRow("all", {{{"t", Failed}}, {{"t", Failed}}, {{"t", Failed}}}, "Fails on all 3 variant(s)");
        addRow("both", {{{"t", Failed}}, {"other"}, {{"t", Failed}}}, "Fails on both variants");
        addRow("skipped on other variants", {{{"t", Skipped}}, {{"t", Skipped}}, {{"t", Failed}}},
               "Fails wherever it is not skipped");
        addRow("skip", {{"t"}, {{"t", Skipped}}, {"t"}}, "Skipped only on macOS");
        addRow("duplicate name with one failure", {{{"t", Failed}, "t"}, {"t"}, {"t"}}, "Fails only on Linux");
        addRow("none", {{"t"}, {"t"}, {"t"}}, "");
        addRow("single variant", {{{"t", Failed}}, {"other"}, {"other"}}, "");
    }

    void describesFailingVariants()
    {
        QFETCH(QList<CaseSpecs>, onLinuxMacWindows);
        const TemporaryDirectory directory;
        for (const char *system : {"linux", "macos", "windows"})
            writeVariant(directory, system, CaseSpecs{"a", "b", "c"} + onLinuxMacWindows.takeFirst());
        const TriagePtr triage = loadTestTriage(directory.path());
        QTEST(describeVariants(*triage, findRecordByName(triage->snapshot(), "t")), "expected");
    }

    void sortsDifferingRowsFirstAndSelectsCellRecord()
    {
        const TemporaryDirectory directory;
        writeVariant(directory, "linux", {"same", {"broken", Failed}, {"skips", Skipped}, "paths", "unix"});
        writeVariant(directory, "windows", {"same", {"broken", Failed}, "skips", {"paths", Failed}});
        Workspace workspace(directory.path(QStringLiteral("notes.json")));
        workspace.setTriage(loadTestTriage(directory.path()));
        MatrixPane pane(workspace);
        auto *table = pane.findChild<MatrixTable *>();
        const QAbstractItemModel *model = table->model();
        const QAbstractItemModelTester tester(table->model());
        QVERIFY(!pane.findChild<LatestTaskRunner *>()->isBusy());
        pane.resize(520, 580);
        pane.show();
        QTRY_COMPARE(model->rowCount(), 5);
        QStringList names;
        for (int row = 0; row < 5; ++row)
            names << model->index(row, 0).data().toString();
        QCOMPARE(names.join(u' '), u"paths skips broken same unix");
        QCOMPARE(model->index(4, 2).data().toString(), u"Not run");
        QCOMPARE(workspace.currentRecord(), RecordId::None);

        const Snapshot &snapshot = workspace.triage()->snapshot();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(model->index(0, 2)).center());
        QCOMPARE(snapshot.test(workspace.currentRecord()).outcome, Outcome::Failed);
        QTest::keyClick(table, Qt::Key_Left);
        QCOMPARE(snapshot.test(workspace.currentRecord()).name, "paths");
        QCOMPARE(snapshot.test(workspace.currentRecord()).outcome, Outcome::Passed);
        const QSignalSpy requests(&workspace, &Workspace::recordRequested);
        QTest::keyClick(table, Qt::Key_Return);
        QCOMPARE(requests.size(), 1);

        workspace.setCurrentRecord(findRecordByName(snapshot, "unix"));
        QCOMPARE(table->currentIndex(), model->index(4, 1));
    }

    void viewStatePersistsAcrossReloadWhileHidden()
    {
        const TemporaryDirectory directory;
        CaseSpecs tests;
        for (int test = 0; test < 200; ++test)
            tests << "t" + QByteArray::number(test);
        writeVariant(directory, "linux", tests);
        writeVariant(directory, "windows", tests + CaseSpecs{{"late", Failed}});
        Workspace workspace(directory.path(QStringLiteral("notes.json")));
        workspace.setTriage(loadTestTriage(directory.path()));
        MatrixPane pane(workspace);
        auto *table = pane.findChild<MatrixTable *>();
        pane.show();
        QTRY_COMPARE(table->model()->rowCount(), 201);
        table->verticalScrollBar()->setValue(120);

        pane.hide();
        const TriagePtr reloaded = loadTestTriage(directory.path());
        workspace.setTriage(reloaded, findRecordByName(reloaded->snapshot(), "t3"));
        QCOMPARE(table->model()->rowCount(), 0);
        pane.show();
        QTRY_COMPARE(table->model()->rowCount(), 201);
        QCOMPARE(table->verticalScrollBar()->value(), 120);
        QCOMPARE(table->currentIndex().siblingAtColumn(0).data().toString(), u"t3");
    }

    void showsEmptyStateWithoutVariants()
    {
        const TemporaryDirectory directory;
        Workspace workspace(directory.path(QStringLiteral("notes.json")));
        workspace.setTriage(
            loadTestTriage(directory.writeFile(QStringLiteral("TEST-Cart.xml"), makeJUnitXml("Cart", {"adds"}))));
        MatrixPane pane(workspace);
        pane.show();
        QTRY_VERIFY(pane.findChild<EmptyState *>()->isVisible());
    }
};

QTEST_MAIN(MatrixTest)
#include "tst_matrix.moc"
