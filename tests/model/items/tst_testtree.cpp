#include "model/presentation/items/testtreemodel.h"
#include "model/presentation/runtitles.h"
#include "tests/support/results.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QTest>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

struct Case {
    QByteArray className;
    QByteArray name;
    bool fails = false;
};

QByteArray makeSuiteXml(const QByteArray &name, const QList<Case> &cases)
{
    QByteArray xml = "<testsuite name='" + name + "'>";
    for (const Case &test : cases)
        xml += "<testcase time='0.5' classname='" + test.className + "' name='" + test.name + "'>" +
               (test.fails ? "<failure/>" : "") + "</testcase>";
    return xml + "</testsuite>";
}

TestTreePtr loadTree(const QByteArray &suites)
{
    const TemporaryDirectory directory;
    const TriagePtr triage = loadTestTriage(directory.writeFile(u"r.xml"_s, "<testsuites>" + suites + "</testsuites>"));
    return buildTestTree(triage->analysis->snapshot, triage->run, {});
}

/// Returns the rows below `parent` as "label{child, child}, label".
QString formatTree(const QAbstractItemModel &model, const QModelIndex &parent = {})
{
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        rows << index.data().toString() + (model.hasChildren(index) ? u"{%1}"_s.arg(formatTree(model, index)) : u""_s);
    }
    return rows.join(u", ");
}

} // namespace

class TestTreeTest : public QObject {
    Q_OBJECT

private slots:
    void buildsLevels_data()
    {
        QTest::addColumn<QByteArray>("suites");
        QTest::addColumn<QString>("expected");
        QTest::newRow("pytest's only suite is no level")
            << makeSuiteXml("pytest", {{"tests.test_cart", "adds[1]"},
                                       {"tests.test_cart", "adds[2]"},
                                       {"tests.test_cart", "lists[1]"},
                                       {"tests.unit.test_user", "greets"},
                                       {"tests.unit.test_user", "joins", true}})
            << "tests{unit.test_user{joins, greets}, test_cart{adds{[1], [2]}, lists[1]}}";
        QTest::newRow("Java suites repeat the class")
            << QByteArray(
                   makeSuiteXml("com.shop.CartTest", {{"com.shop.CartTest", "a"}, {"com.shop.CartTest$Empty", "b"}}) +
                   makeSuiteXml("com.shop.db.PoolTest", {{"com.shop.db.PoolTest", "c"}}))
            << "com.shop{CartTest{Empty{b}, a}, db.PoolTest{c}}";
        QTest::newRow("unrelated suites are levels")
            << QByteArray(makeSuiteXml("api", {{"shop.Cart", "a"}}) + makeSuiteXml("web", {{"shop.Page", "b", true}}))
            << "web{shop.Page{b}}, api{shop.Cart{a}}";
        QTest::newRow("Go packages and subtests") << makeSuiteXml("all", {{"example.org/shop/cart", "TestAdd"},
                                                                          {"example.org/shop/cart", "TestAdd/empty"},
                                                                          {"example.org/shop/user", "TestJoin"}})
                                                  << "example.org/shop{cart{TestAdd{TestAdd, empty}}, user{TestJoin}}";
        QTest::newRow("file names and prose are not split")
            << makeSuiteXml("all",
                            {{"cart.spec.ts", "adds (fast)"}, {"cart.spec.ts", "adds (slow)"}, {"Pay v1.2", "b"}})
            << "Pay v1.2{b}, cart.spec.ts{adds (fast), adds (slow)}";
        QTest::newRow("Jest repeats the name as the class")
            << QByteArray(makeSuiteXml("Cart", {{"Cart adds", "Cart adds"}}) +
                          makeSuiteXml("User", {{"User joins", "User joins"}}))
            << "Cart{Cart adds}, User{User joins}";
    }

    void buildsLevels()
    {
        QFETCH(const QByteArray, suites);
        TestTreeModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTree(loadTree(suites));
        QTEST(formatTree(model), "expected");
    }

    void scopeOfEveryNodeSelectsItsRecords()
    {
        QRandomGenerator random(19);
        const auto pick = [&random](const QByteArrayList &choices) { return choices[random.bounded(choices.size())]; };
        for (int iteration = 0; iteration < 40; ++iteration) {
            QByteArray suites;
            for (int suite = random.bounded(3); suite >= 0; --suite) {
                QList<Case> cases;
                for (int test = random.bounded(30); test >= 0; --test)
                    cases.append({pick({"a", "ab", "a.b"}) + pick({"", ".C", "::D", "/e.js", "$F", ".", " g.h"}),
                                  pick({"x", "xy"}) + pick({"", "[1]", "(2)", "/3", " 4"}), random.bounded(4) == 0});
                suites += makeSuiteXml("suite" + QByteArray::number(suite), cases);
            }
            const TestTreePtr tree = loadTree(suites);
            const std::vector<RecordId> allRecords = tree->collectRecords(TreeNodeId::Root);
            QCOMPARE(allRecords.size(), tree->snapshot->records.size());
            for (const TreeNodeId node : tree->nodes.ids()) {
                if (tree->nodes[node].children.empty())
                    continue;
                std::vector<RecordId> records = allRecords;
                retainRecordsInScope(records, *tree->snapshot, tree->getScope(node));
                QVERIFY2(records == tree->collectRecords(node), qPrintable(formatScope(tree->getScope(node))));
                QCOMPARE(size_t(tree->nodes[node].totals.testCount()), records.size());
                QCOMPARE(tree->nodes[node].durationMs, 500.0 * double(records.size()));
                QVERIFY(tree->findNode(tree->getScope(node)) == node);
            }
        }
    }

    void overflowRowReplacesExcessChildren()
    {
        QList<Case> cases;
        for (int test = 0; test < TestTreeModel::maxChildRows + 7; ++test)
            cases.append({"Big", "case" + QByteArray::number(test), test == TestTreeModel::maxChildRows + 3});
        TestTreeModel model;
        model.setTree(loadTree(makeSuiteXml("all", cases)));
        const QModelIndex big = model.index(0, 0);
        QCOMPARE(model.rowCount(big), TestTreeModel::maxChildRows + 1);
        QCOMPARE(model.index(0, 0, big).data().toString(), u"case5003");
        QCOMPARE(model.index(TestTreeModel::maxChildRows, 0, big).data().toString(), u"7 more, in the list");
    }

    void elidedRunTitlePreservesDistinguishingWords()
    {
        const IdVector<RunId, Run> runs = {{.title = u"nightly-results-4012-linux-release"_s},
                                           {.title = u"nightly-results-4013-linux-release"_s}};
        const auto elide = [&runs](qsizetype maxLength) {
            return RunTitleElider(runs).elideTitle(runs.front().title,
                                                   [=](const QString &text) { return text.size() <= maxLength; });
        };
        QCOMPARE(elide(40), runs.front().title);
        QCOMPARE(elide(20), u"…4012-linux-release");
        QCOMPARE(elide(3), u"…4012-…");
    }
};

QTEST_GUILESS_MAIN(TestTreeTest)
#include "tst_testtree.moc"
