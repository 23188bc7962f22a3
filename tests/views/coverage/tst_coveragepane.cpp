#include "tests/support/reports.h"
#include "tests/support/results.h"
#include "views/panes/coverage/coveragepane.h"
#include "views/panes/coverage/coveragetreeview.h"
#include "views/panes/coverage/sourcetable.h"
#include "views/widgets/common/emptystate.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QHeaderView>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

/// A visible CoveragePane with coverage for two directories of one file each.
struct CoverageFixture {
    CoverageFixture()
    {
        pane.resize(600, 580);
        pane.show();
        loadCoverage({});
    }

    void loadCoverage(const QByteArray &extraLcov)
    {
        const QByteArray cart = makeLcovSection("/ci/cart/cart.c", {{1, 1}, {2, 0}, {3, 0}, {4, 1}, {5, 1}})
                                    .replace("end_", "BRDA:5,0,0,1\nBRDA:5,0,1,0\nend_");
        const QSignalSpy resets(tree.model(), &QAbstractItemModel::modelReset);
        workspace.setTriage(loadTestTriage(directory.writeFile(
            QStringLiteral("lcov.info"), cart + makeLcovSection("/ci/tax/tax.c", {{1, 0}}) + extraLcov)));
        QTRY_VERIFY(!resets.isEmpty() && tree.model()->rowCount() > 0);
    }

    QModelIndex findNode(const QString &name) const
    {
        return tree.model()->match(tree.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchRecursive).value(0);
    }

    void clickNode(const QString &name) const
    {
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(findNode(name)).center());
        QCoreApplication::processEvents();
    }

    QString getLabelText(const char *name) const { return pane.findChild<QLabel *>(QLatin1String(name))->text(); }

    TemporaryDirectory directory;
    Workspace workspace{directory.path(QStringLiteral("notes.json"))};
    CoveragePane pane{workspace};
    CoverageTreeView &tree = *pane.findChild<CoverageTreeView *>();
    SourceTable &source = *pane.findChild<SourceTable *>();
};

} // namespace

class CoveragePaneTest : public QObject {
    Q_OBJECT

private slots:
    void sortsByHeaderOrMenu()
    {
        const CoverageFixture fixture;
        QCOMPARE(fixture.getLabelText("finding"), u"50.0% of lines and 50.0% of branches covered");
        QVERIFY(fixture.tree.isColumnHidden(CoverageModel::Change));
        const QHeaderView *header = fixture.tree.header();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionPosition(CoverageModel::Lines) + 20, 8});
        QCOMPARE(fixture.tree.model()->index(0, 0).data().toString(), u"tax");
        fixture.tree.actions().at(CoverageModel::Lines)->trigger();
        QCOMPARE(fixture.tree.model()->index(0, 0).data().toString(), u"cart");
    }

    void promptsForCheckoutThenShowsSource()
    {
        CoverageFixture fixture;
        const QAbstractItemModelTester tester(fixture.source.model());
        fixture.clickNode(QStringLiteral("cart.c"));
        QVERIFY(fixture.getLabelText("notice").startsWith(u"Missed lines: 2–3\n"));
        const QSignalSpy requests(&fixture.workspace, &Workspace::checkoutRequested);
        QTest::mouseClick(fixture.pane.findChild<QPushButton *>(), Qt::LeftButton);
        QCOMPARE(requests.size(), 1);

        const TemporaryDirectory checkout;
        checkout.writeFile(QStringLiteral("cart/cart.c"), "one();\ntwo();\nthree();\nfour();\nif (five) {}\n");
        fixture.workspace.setCheckout(checkout.path());
        QTRY_VERIFY(fixture.source.isVisible());
        QVERIFY(fixture.source.height() > 150);
        QCOMPARE(fixture.source.currentIndex().data().toString(), u"two();");
        QTest::keyClick(&fixture.source, Qt::Key_N);
        QCOMPARE(fixture.source.currentIndex().data(Qt::AccessibleDescriptionRole).toString(),
                 u"Line 5 ran, but took only 1 of 2 branch(es)");
        QTest::keyClick(&fixture.source, Qt::Key_P);
        QCOMPARE(fixture.source.currentIndex().row(), 1);

        fixture.clickNode(QStringLiteral("tax.c"));
        QTRY_VERIFY(!fixture.source.isVisible());
        QVERIFY(fixture.getLabelText("notice").contains(u"Your checkout"));
    }

    void expansionAndSelectionPersistAcrossReload()
    {
        CoverageFixture fixture;
        fixture.clickNode(QStringLiteral("cart"));
        QTest::keyClick(&fixture.tree, Qt::Key_Minus);
        fixture.clickNode(QStringLiteral("tax.c"));
        fixture.loadCoverage(makeLcovSection("/ci/api/api.c", {{1, 1}}));
        QCOMPARE(fixture.tree.model()->rowCount(), 3);
        QVERIFY(!fixture.tree.isExpanded(fixture.findNode(QStringLiteral("cart"))));
        QVERIFY(fixture.tree.isExpanded(fixture.findNode(QStringLiteral("tax"))));
        QCOMPARE(fixture.tree.currentIndex().data().toString(), u"tax.c");
    }

    void showsEmptyStateWithoutCoverage()
    {
        CoverageFixture fixture;
        QVERIFY(!fixture.pane.findChild<EmptyState *>()->isVisible());
        fixture.workspace.setTriage(loadTestTriage(
            fixture.directory.writeFile(QStringLiteral("TEST-Cart.xml"), makeJUnitXml("Cart", {"adds"}))));
        QTRY_VERIFY(fixture.pane.findChild<EmptyState *>()->isVisible());
    }
};

QTEST_MAIN(CoveragePaneTest)
#include "tst_coveragepane.moc"
