#include "app/window/verdictbar.h"
#include "layoutfixture.h"
#include "views/panes/sidebar/sidebar.h"
#include "views/panes/sidebar/testtreeview.h"
#include "views/panes/timing/slowestlist.h"

#include <QComboBox>
#include <QListView>
#include <QSplitter>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

/// Returns a pytest suite with one failing parameter row in a package, and 40 passing tests in two other modules.
QByteArray makePytestSuite()
{
    QByteArray xml = "<testsuite name='pytest'>";
    for (int test = 0; test < 20; ++test) {
        xml += makeTestCase("tests.api.test_login", "test_" + QByteArray::number(test), {}, "2");
        xml += makeTestCase("tests.unit.test_user", "test_" + QByteArray::number(test));
    }
    return xml + makeTestCase("tests.unit.test_cart", "test_adds[1]") +
           makeTestCase("tests.unit.test_cart", "test_adds[2]", "<failure message='wrong sum'/>") + "</testsuite>";
}

} // namespace

/// Tests the test tree, the slowest suites and the list of runs.
class SidebarTest : public LayoutTestBase {
    Q_OBJECT

private slots:
    void init() { resetLayoutFixture(); }
    void cleanupTestCase() { closeWindow(); }

    void treeOpensFailingBranchesFirst()
    {
        openXml(makePytestSuite());
        QCOMPARE(listVisibleTreeRows(), u"tests unit test_cart test_adds [2] [1] test_user api.test_login");
        QCOMPARE(findTreeRow(u"unit").data(Qt::AccessibleDescriptionRole).toString(),
                 u"tests.unit\n1 failed, 21 passed\n2.2 s");
    }

    void treeFiltersListAndSurvivesReload()
    {
        openXml(makePytestSuite());
        windowDriver().clickItem(testTree(), findTreeRow(u"[1]"));
        QCOMPARE(windowDriver().joinRowNames(), u"test_adds[2] test_adds[1]");
        QCOMPARE(windowDriver().currentTestName(), u"test_adds[1]");
        windowDriver().clickItem(testTree(), findTreeRow(u"test_cart"));
        windowDriver().clickWidget(testTree().viewport(),
                                   {30, testTree().visualRect(findTreeRow(u"test_cart")).center().y()});
        QCOMPARE(listVisibleTreeRows(), u"tests unit test_cart test_user api.test_login");

        m_directory->writeFile(u"results.xml"_s,
                               makePytestSuite().replace(
                                   "</testsuite>", makeTestCase("tests.unit.test_cart", "test_new") + "</testsuite>"));
        windowDriver().pressKey(Qt::Key_F5);
        QCOMPARE(windowDriver().joinRowNames(), u"test_adds[2] test_adds[1] test_new");
        QCOMPARE(listVisibleTreeRows(), u"tests unit test_cart test_user api.test_login");
        QCOMPARE(testTree().currentIndex().data().toString(), u"test_cart");

        windowDriver().clickItem(runList(), runList().model()->index(0, 0));
        QCOMPARE(windowDriver().currentListView().testModel().rowCount(), 43);
        QVERIFY(!testTree().selectionModel()->hasSelection());
    }

    void treeShowsOnlyTheCurrentRun()
    {
        openRuns();
        QVERIFY(listVisibleTreeRows().startsWith(u"User signsIn"));
        windowDriver().clickItem(runList(), runList().model()->index(1, 0));
        QCOMPARE(listVisibleTreeRows(), u"Cart totals merges adds waits ships User");
    }

    void slowestSuitesListsClassesOfUninformativeSuite()
    {
        openXml(makePytestSuite());
        windowDriver().pressKey(Qt::Key_6, Qt::ControlModifier);
        auto &tabs = findNamedWidget<QTabBar>(u"Timing views");
        windowDriver().clickWidget(&tabs, tabs.tabRect(1).center());
        auto &suites = findNamedWidget<SlowestList>(u"Slowest suites");
        QTRY_COMPARE(suites.model()->rowCount(), 3);
        QCOMPARE(suites.model()->index(0, 0).data().toString(), u"tests.api.test_login");
        windowDriver().clickItem(suites, suites.model()->index(2, 0));
        QCOMPARE(windowDriver().joinRowNames(), u"test_adds[2] test_adds[1]");
    }

    void runBarDistinguishesOneFailureFromMany()
    {
        for (const int failureCount : {1, 154}) {
            CaseSpecs tests;
            for (int test = 0; test < 2700; ++test)
                tests.emplace_back("case" + QByteArray::number(test), test < failureCount ? Failed : Passed);
            m_directory->writeFile(failureCount == 1 ? u"run-1/a.xml"_s : u"run-2/a.xml"_s, makeJUnitXml("Big", tests));
        }
        windowDriver().dropPaths({m_directory->path()});
        qobject_cast<QSplitter *>(windowDriver().findWidget<Sidebar>().parent())->setSizes({260, 520, 500});
        const auto countRedPixelsInBar = [this](int row) {
            const QRect rect = runList().visualRect(runList().model()->index(row, 0));
            return countPixelsOfHue(*runList().viewport(), rect.adjusted(rect.width() - 52, 0, 0, 0),
                                    getTheme().failed);
        };
        QVERIFY(countRedPixelsInBar(1) > 0);
        QVERIFY(countRedPixelsInBar(0) > 3 * countRedPixelsInBar(1));
    }

    void groupingReasonIsShownOnDemand()
    {
        openXml(makeJUnitXml("Cart", {"adds"}));
        QVERIFY(!collectAccessibleText(windowDriver().window).contains(u"only result file"));
        windowDriver().triggerMenuItem(u"Run", u"Why Is This One Run");
        QVERIFY(collectAccessibleText(*QApplication::activeModalWidget()).contains(u"only result file"));
        windowDriver().pressKey(Qt::Key_Return);
    }

    void runDescriptionHasReasonsForIncompleteness()
    {
        m_directory->writeFile(u"run-1/cart.xml"_s, makeJUnitXml("Cart", {"adds", "removes", "lists"}));
        m_directory->writeFile(u"run-1/user.xml"_s, makeJUnitXml("User", {"greets"}));
        m_directory->writeFile(u"run-2/cart.xml"_s, makeJUnitXml("Cart", {"adds", "removes", "lists", "pays"}));
        windowDriver().dropPaths({m_directory->path()});
        const QAccessibleInterface *row = QAccessible::queryAccessibleInterface(&runList())->child(0);
        QVERIFY(row->text(QAccessible::Description).contains(u"because a job is missing"));

        const auto &verdict = windowDriver().findWidget<VerdictBar>();
        const int wideHeight = verdict.height();
        windowDriver().window.resize(800, 480);
        QTRY_VERIFY(verdict.height() > wideHeight); // The reason wraps.
    }

    void runPickersDrawLongTitlesDifferently()
    {
        const QString title = u"continuous-integration-test-results-%1-of-the-nightly-release-pipeline/a.xml"_s;
        for (const int number : {41, 42, 43})
            m_directory->writeFile(
                title.arg(number),
                makeJUnitXml("Cart", {"adds", {"pays", Failed, "error" + QByteArray::number(number)}}));
        windowDriver().dropPaths({m_directory->path()});
        QCOMPARE(runList().model()->rowCount(), 3);
        auto &picker = findNamedWidget<QComboBox>(u"Run");
        const auto grabCurrentRun = [&] {
            const QRect row = runList().visualRect(runList().currentIndex());
            return std::pair(picker.grab().toImage(), runList().viewport()->grab(row).toImage());
        };
        const auto newest = grabCurrentRun();
        windowDriver().pressKey(Qt::Key_Down, Qt::AltModifier);
        QVERIFY(grabCurrentRun().first != newest.first);
        QVERIFY(grabCurrentRun().second != newest.second);
    }

private:
    TestTreeView &testTree() { return windowDriver().findWidget<TestTreeView>(); }
    QListView &runList() { return findNamedWidget<QListView>(u"Runs"); }

    QString listVisibleTreeRows()
    {
        QStringList labels;
        for (QModelIndex index = testTree().model()->index(0, 0); index.isValid(); index = testTree().indexBelow(index))
            labels << index.data().toString();
        return labels.join(u' ');
    }

    QModelIndex findTreeRow(QStringView label)
    {
        QModelIndex index = testTree().model()->index(0, 0);
        while (index.isValid() && index.data().toString() != label)
            index = testTree().indexBelow(index);
        return index;
    }
};

QTEST_MAIN(SidebarTest)
#include "tst_sidebar.moc"
