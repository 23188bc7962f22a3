#include "model/presentation/items/bookmark.h"
#include "model/presentation/items/problemmodel.h"
#include "model/presentation/items/runlistmodel.h"
#include "model/presentation/items/runstatistics.h"
#include "model/presentation/items/testlistmodel.h"
#include "tests/support/results.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

ListingPtr buildListing(const ListRequest &request)
{
    SortCache orderings;
    return makeListing(request, Query::Depth::FullText, orderings, std::stop_token());
}

/// Formats the rows of `model` as "[header] test test [header]".
QString formatRows(const TestListModel &model)
{
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        const QString text = model.index(row, int(Column::Name)).data().toString();
        rows << (model.isHeader(row) ? u'[' + text + u']' : text);
    }
    return rows.join(u' ');
}

QString formatRows(const ListRequest &request)
{
    TestListModel model;
    const QAbstractItemModelTester tester(&model);
    model.setListing(buildListing(request));
    model.setAllExpanded(true);
    return formatRows(model);
}

} // namespace

class ItemsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_directory.writeFile(
            QStringLiteral("run-1/cart.xml"),
            makeJUnitXml("Cart",
                         {"adds", {"totals", Failed, "wrong sum"}, "waits", {"merges", Failed}, "ships", "gone"}));
        m_directory.writeFile(QStringLiteral("run-1/user.xml"), makeJUnitXml("User", {"signsIn", "signsOut"}));
        m_directory.writeFile(
            QStringLiteral("run-2/cart.xml"),
            makeJUnitXml(
                "Cart",
                {"adds", {"totals", Failed, "wrong sum"}, {"waits", PassedOnRetry}, "merges", {"ships", Skipped}}));
        m_directory.writeFile(
            QStringLiteral("run-2/user.xml"),
            makeJUnitXml("User", {{"signsIn", Failed, "no server"}, {"signsOut", Failed, "no server"}, "joins"}));
        m_triage = loadTestTriage(m_directory.path());
        QCOMPARE(m_triage->snapshot().runs.size(), 2U);
    }

    void newFailuresSortFirst()
    {
        QCOMPARE(formatRows({.triage = m_triage}), u"signsIn signsOut totals waits ships adds merges joins");
    }

    void filtersByOutcomeSuiteAndQuery()
    {
        QCOMPARE(formatRows({.triage = m_triage, .filter = {.outcomes = OutcomeFilter::New}}), u"signsIn signsOut");
        QCOMPARE(formatRows({.triage = m_triage,
                             .filter = {.outcomes = OutcomeFilters(OutcomeFilter::Flaky) | OutcomeFilter::Skipped}}),
                 u"waits ships");
        QCOMPARE(
            formatRows({.triage = m_triage,
                        .filter = {.outcomes = OutcomeFilter::Passed, .scope = {.suite = QStringLiteral("User")}}}),
            u"joins");
        QCOMPARE(formatRows({.triage = m_triage, .filter = {.query = QStringLiteral("server")}}), u"signsIn signsOut");
    }

    void hidesKnownFailuresOnlyWhenRequested()
    {
        const Notes notes = {
            {getNoteKey(m_triage->snapshot().test(findRecordByName(m_triage->snapshot(), "totals"))), {}}};
        QCOMPARE(formatRows({.triage = m_triage, .filter = {.outcomes = OutcomeFilter::Failed}, .notes = notes}),
                 u"signsIn signsOut totals");
        QCOMPARE(
            formatRows(
                {.triage = m_triage, .filter = {.outcomes = OutcomeFilter::Failed, .hideKnown = true}, .notes = notes}),
            u"signsIn signsOut");
    }

    void groupsRowsByCriterion()
    {
        QCOMPARE(formatRows({.triage = m_triage, .groupBy = GroupBy::Class}),
                 u"[User] signsIn signsOut joins [Cart] totals waits ships adds merges");
        QCOMPARE(formatRows({.triage = m_triage, .groupBy = GroupBy::Outcome}),
                 u"[Failed] signsIn signsOut totals [Passed] waits adds merges joins [Skipped] ships");
        QCOMPARE(formatRows({.triage = m_triage, .kind = ListKind::Flaky}), u"waits");
        QCOMPARE(formatRows({.triage = m_triage, .kind = ListKind::Changes}),
                 u"[New failures] signsIn signsOut [Fixed] merges [Still failing] totals [Added] joins [Removed] gone");
    }

    void listsTestUnderEachTag()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("tags.json"),
                            R"({"reportFormat": "CTRF", "results": {"tool": {"name": "t"}, "tests": [
            {"name": "a", "status": "passed", "tags": ["db", "slow"]},
            {"name": "b", "status": "failed", "tags": ["slow"]}, {"name": "c", "status": "passed"}]}})");
        QCOMPARE(formatRows({.triage = loadTestTriage(directory.path()), .groupBy = GroupBy::Tag}),
                 u"[slow] b a [db] a [(not given)] c");
    }

    void collapsedGroupsPersistAcrossListings()
    {
        TestListModel model;
        const QAbstractItemModelTester tester(&model);
        model.setListing(buildListing({.triage = m_triage, .groupBy = GroupBy::Class}));
        model.setExpanded(*model.findGroup(0), false);
        model.setListing(buildListing({.triage = loadTestTriage(m_directory.path()), .groupBy = GroupBy::Class}));
        QCOMPARE(formatRows(model), u"[User] [Cart] totals waits ships adds merges");
        QCOMPARE(model.mapPositionToRow(2), 0);
        QCOMPARE(model.mapRowToPosition(3), 4U);
        model.setExpanded(*model.findGroup(0), true);
        QCOMPARE(model.mapPositionToRow(2), 3);
    }

    void rowsShowFailureBadges()
    {
        const ListingPtr listing = buildListing({.triage = m_triage});
        const auto formatRow = [&](Text name, const QString &query = {}) {
            return describeRow(*listing, Query(query), findRecordByName(listing->snapshot(), name)).joinParts(u"|");
        };
        QVERIFY(formatRow("signsIn").contains(u"|NEW|"));
        QVERIFY(formatRow("waits").contains(u"|FLAKY"));
        QVERIFY(formatRow("totals").contains(u"|since run-1|"));
        QVERIFY(formatRow("signsIn", QStringLiteral("server")).endsWith(u"Message: no server"));
        const RunStatistics statistics = computeRunStatistics(*m_triage);
        QCOMPARE(QList({statistics.newFailures, statistics.flakyRecords, statistics.causes, statistics.newCauses}),
                 QList({2, 1, 2, 1}));
    }

    void sortOrderMatchesStableSort()
    {
        QRandomGenerator random(7);
        QByteArray xml = "<testsuite name='s'>";
        for (int test = 0; test < 3000; ++test) {
            QByteArray name = random.bounded(2) ? "a_long_shared_beginning_" : "";
            for (int length = random.bounded(1, 12); length > 0; --length)
                name += "aAbB1"[random.bounded(5)];
            const QByteArray time =
                random.bounded(9) ? " time='" + QByteArray::number(random.bounded(500) / 8.0) + '\'' : "";
            xml += "<testcase name='" + name + '\'' + time + "/>";
        }
        const TemporaryDirectory directory;
        const TriagePtr triage =
            loadTestTriage(directory.writeFile(QStringLiteral("random.xml"), xml + "</testsuite>"));
        const Snapshot &snapshot = triage->snapshot();
        SortCache orderings;
        const auto matchesStableSort = [&](SortOrder order, auto getKey) {
            std::vector<RecordId> expected;
            for (const RecordId record : snapshot.records.ids())
                expected.push_back(record);
            std::ranges::stable_sort(expected, [&](RecordId left, RecordId right) {
                return order.descending ? getKey(right) < getKey(left) : getKey(left) < getKey(right);
            });
            return orderings.getSortedRecords(triage, order, std::stop_token()) == expected;
        };
        const auto getName = [&](RecordId record) { return toQString(snapshot.test(record).name).toLower(); };
        const auto getDuration = [&](RecordId record) { return snapshot.test(record).durationMs; };
        QVERIFY(matchesStableSort({Column::Name, false}, getName));
        QVERIFY(matchesStableSort({Column::Name, true}, getName));
        QVERIFY(matchesStableSort({Column::Duration, true}, getDuration));
        QVERIFY(matchesStableSort({Column::Duration, false}, [&](RecordId record) {
            return std::pair(getDuration(record) < 0, getDuration(record));
        }));
    }

    void bookmarksDistinguishRepeats()
    {
        const TemporaryDirectory directory;
        const TriagePtr before = loadTestTriage(directory.writeFile(
            QStringLiteral("a.xml"), makeJUnitXml("Cart", {"same", {"same", Failed}, "same", "gone"})));
        const TriagePtr after = loadTestTriage(directory.writeFile(
            QStringLiteral("a.xml"), makeJUnitXml("Cart", {"first", "same", {"same", Failed}, "same"})));
        const std::vector records = {RecordId(1), RecordId(3)};
        QVERIFY(mapRecordsToRun(before->snapshot(), records, after->snapshot(), after->run) ==
                std::vector({RecordId(2), RecordId::None}));
    }

    void runListSortsByRecency()
    {
        RunListModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTriage(m_triage);
        QCOMPARE(model.index(0).data().toString(), u"run-2");
        QCOMPARE(model.findIndex(RunId(0)), model.index(1));
        model.setTriage(nullptr);
        QCOMPARE(model.rowCount(), 0);
    }

    void reportsProblemAsNewOnlyOnce()
    {
        ProblemModel model;
        const QAbstractItemModelTester tester(&model);
        QVERIFY(model.setProblems({{QStringLiteral("a.xml"), 3, DiagnosticCode::EmptyFile}}));
        QCOMPARE(model.formatProblem(0), u"a.xml:3: The file is empty.");
        QVERIFY(!model.setProblems({{QStringLiteral("a.xml"), 9, DiagnosticCode::EmptyFile}}));
        QCOMPARE(model.index(0, ProblemModel::LineSection).data().toString(), u"9");
    }

private:
    TemporaryDirectory m_directory;
    TriagePtr m_triage;
};

QTEST_GUILESS_MAIN(ItemsTest)
#include "tst_items.moc"
