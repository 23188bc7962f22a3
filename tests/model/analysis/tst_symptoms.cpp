#include "model/diagnosis/fingerprints.h"
#include "model/diagnosis/valuedifference.h"
#include "model/export/redaction.h"
#include "model/presentation/causetext.h"
#include "model/presentation/items/testlistmodel.h"
#include "model/session/session.h"
#include "model/store/notes.h"
#include "tests/support/results.h"

#include <QAbstractItemModelTester>
#include <QFile>
#include <QTest>

#include <algorithm>

using namespace assay;
using namespace assay::testing;

namespace {

/// Returns a <testcase> for "Class.name" that fails with `report`, or passes if that is empty.
QByteArray makeTestCase(const QByteArray &fullName, const QByteArray &report = {}, const QByteArray &message = {})
{
    const auto escape = [](const QByteArray &text) { return QString::fromUtf8(text).toHtmlEscaped().toUtf8(); };
    const QByteArrayList parts = fullName.split('.');
    const QByteArray failure = "<failure message=\"" + escape(message) + "\">" + escape(report) + "</failure>";
    return "<testcase classname='" + parts[0] + "' name='" + parts[1] + "'>" + (report.isEmpty() ? "" : failure) +
           "</testcase>";
}

QByteArray makeAssertion(const QByteArray &fullName, const QByteArray &expected, const QByteArray &actual)
{
    return makeTestCase(fullName, "java.lang.AssertionError: expected: <" + expected + "> but was: <" + actual +
                                      ">\n\tat shop." + fullName + '(' + fullName.split('.')[0] + ".java:5)");
}

QByteArray makeException(const QByteArray &fullName, const QByteArray &exception, const QByteArray &origin)
{
    return makeTestCase(fullName, exception + "\n\tat shop." + origin + '(' + origin.split('.')[0] + ".java:9)");
}

QByteArray makeHelperFailure(const QByteArray &fullName)
{
    return makeTestCase(
        fullName,
        "java.lang.AssertionError: still on the login page\n\tat shop.Pages.assertSignedIn(Pages.java:9)\n\tat shop." +
            fullName + '(' + fullName.split('.')[0] + ".java:5)");
}

QByteArray makeLocatorTimeout(const QByteArray &fullName, const QByteArray &locator)
{
    return makeTestCase(fullName, "TimeoutError: page.click: Timeout 5000ms exceeded.\nCall log:\n  - waiting for " +
                                      locator + "\n    at click (/app/pages/base.ts:8:3)");
}

QByteArray makePassingTests(const QByteArray &className, int count)
{
    QByteArray xml;
    for (int index = 0; index < count; ++index)
        xml += makeTestCase(className + ".passes" + QByteArray::number(index));
    return xml;
}

QByteArray makeSuite(const QByteArray &testCases)
{
    return "<testsuite name='shop'>" + testCases + "</testsuite>";
}

TriagePtr loadSuite(const QByteArray &testCases)
{
    return loadTestTriage(TemporaryDirectory().writeFile(QStringLiteral("TEST-shop.xml"), makeSuite(testCases)));
}

/// Returns "a+b c" if tests a and b of the newest run share a cause and c has another.
QString formatCauses(const Analysis &analysis)
{
    QStringList causes;
    for (const Cause &cause : analysis.causes.all) {
        QStringList names;
        for (const RecordId record : cause.findRecordsInRun(analysis.snapshot->runs.back()))
            names << toQString(analysis.snapshot->test(record).name);
        names.sort();
        causes << names.join(u'+');
    }
    causes.removeAll(QString());
    causes.sort();
    return causes.join(u' ');
}

SymptomId findSymptomByTest(const Analysis &analysis, Text name)
{
    return analysis.causes.findSymptom(findRecordByName(*analysis.snapshot, name));
}

QString formatTestEvidence(const Analysis &analysis, Text name)
{
    return formatEvidence(analysis.causes.symptoms[findSymptomByTest(analysis, name)].evidence);
}

const QByteArray thrownLookup = makeException("CartTest.thrown", "shop.LookupException: no tax table", "Tax.find");
const QByteArray quotedLookup = makeAssertion("BillTest.quoted", "paid", "LookupException: no tax table");
const QByteArray unrelatedError = makeException("DoorTest.other", "java.io.IOException: lock is jammed", "Door.open");

} // namespace

class TestSymptoms : public QObject {
    Q_OBJECT

private slots:
    void mergesOnEvidence_data()
    {
        QTest::addColumn<QByteArray>("testCases");
        QTest::addColumn<QString>("expectedCauses");
        QTest::addColumn<QString>("expectedEvidence");
        const auto addRow = [](const char *name, const QByteArray &testCases, const char *causes,
                               const char *evidence) {
            QTest::newRow(name) << QByteArray(testCases + unrelatedError + makePassingTests("MiscTest", 30))
                                << QString::fromUtf8(causes) << QString::fromUtf8(evidence);
        };
        addRow("quoted exception", makeAssertion("BillTest.a", "paid", "LookupException: no tax table") + thrownLookup,
               "a+thrown other", "also mentions LookupException");
        addRow("same values on different lines",
               makeAssertion("ClockTest.a", "4", "11") + makeAssertion("ClockTest.b", "4", "11") +
                   makePassingTests("ClockTest", 20),
               "a+b other", "similar message (");
        addRow("whitespace", makeAssertion("MailTest.a", "x y", "x   y") + makeAssertion("FormTest.b", "12", "1 2"),
               "a+b other", "differ only in whitespace");
        addRow("same unexpected text",
               makeAssertion("FlagTest.a", "port 80", "port =80") + makeAssertion("FlagTest.b", "port 8", "port =8") +
                   makePassingTests("FlagTest", 20),
               "a+b other", "similar message (port)");
        addRow("unrelated differences in one class",
               makeAssertion("FlagTest.a", "red", "blue") + makeAssertion("FlagTest.b", "3", "5") +
                   makePassingTests("FlagTest", 20),
               "a b other", "");
        addRow("most tests of a class fail",
               makeAssertion("TariffTest.a", "1", "7") + makeAssertion("TariffTest.b", "x", "y") +
                   makeAssertion("TariffTest.c", "50", "0"),
               "a+b+c other", "tests named “Tariff” fail unusually often");
        addRow("boolean assertions in different classes",
               makeAssertion("MailTest.a", "true", "false") + makeAssertion("FormTest.b", "true", "false"), "a b other",
               "");
        addRow("assertion helper with a custom message",
               makeHelperFailure("CartTest.a") + makeHelperFailure("BillTest.b"), "a+b other", "similar");
        addRow("null references in different code",
               makeException("MailTest.a", "java.lang.NullPointerException", "Mail.send") +
                   makeException("FormTest.b", "java.lang.NullPointerException", "Form.fill"),
               "a b other", "");
        addRow("different locators",
               makeLocatorTimeout("Mail.a", "locator('#send')") + makeLocatorTimeout("Form.b", "getByRole('row')"),
               "a b other", "");
    }

    void mergesOnEvidence()
    {
        QFETCH(QByteArray, testCases);
        QFETCH(QString, expectedEvidence);
        const AnalysisPtr analysis = loadSuite(testCases)->analysis;
        QTEST(formatCauses(*analysis), "expectedCauses");
        const QString evidence = formatTestEvidence(*analysis, "a");
        QVERIFY2(expectedEvidence.isEmpty() ? evidence.isEmpty() : evidence.contains(expectedEvidence),
                 qPrintable(evidence));
    }

    void mergesThousandsOfSymptomsThatQuoteOneException()
    {
        QByteArray testCases = thrownLookup + unrelatedError;
        for (int index = 0; index < 2000; ++index) {
            const QByteArray number = QByteArray::number(index);
            testCases += makeAssertion("Page" + number + "Test.renders", number, "LookupException: no tax table");
        }
        const AnalysisPtr analysis = loadSuite(testCases)->analysis;
        QCOMPARE(analysis->causes.symptoms.size(), 2002U);
        QCOMPARE(analysis->causes.all.size(), 2U);
    }

    void findsDifferingTokensAfterLongCommonPrefix()
    {
        const std::string prefix = QByteArray("same line\n").repeated(200).toStdString();
        const grouping::ValueDifference difference =
            grouping::computeValueDifference({prefix + "tax 7 7", prefix + "tax =7 größe"});
        QCOMPARE(difference.addedTokens, (std::vector<std::string>{"=", "größe"}));
        QCOMPARE(difference.removedTokens, std::vector<std::string>{"7"});
        QVERIFY(difference.type.empty());
    }

    void termSketchEstimatesCosine()
    {
        const auto makeSketch = [](grouping::Hash firstTerm) {
            grouping::TermSketch sketch;
            for (grouping::Hash term = firstTerm; term < firstTerm + 40; ++term)
                sketch.insert(grouping::combineHashes(0, term));
            return sketch;
        };
        QVERIFY(makeSketch(0).estimateSimilarity(makeSketch(0)) > 0.9F);
        QVERIFY(qAbs(makeSketch(0).estimateSimilarity(makeSketch(20)) - 0.5F) < 0.15F);
        QVERIFY(makeSketch(0).estimateSimilarity(makeSketch(40)) < 0.1F);
        QCOMPARE(makeSketch(0).estimateSimilarity({}), 0.0F);
    }

    void titlesCauseByMostInformativeSymptom()
    {
        const AnalysisPtr analysis = loadSuite(quotedLookup + quotedLookup + thrownLookup)->analysis;
        const Cause &cause = analysis->causes.all.front();
        QCOMPARE(cause.title, u"LookupException: no tax table, in Tax.find");
        const std::vector<SymptomRecords> parts = splitBySymptom(analysis->causes, CauseId(0), cause.records);
        QCOMPARE(parts.size(), 2U);
        QCOMPARE(parts.front().records, std::vector{findRecordByName(*analysis->snapshot, "thrown")});
    }

    void separatesSymptomsThatBeganInDifferentRuns()
    {
        const auto loadRuns = [](const QByteArray &firstRun) {
            const TemporaryDirectory directory;
            directory.writeFile(QStringLiteral("run-1/TEST-shop.xml"),
                                makeSuite(firstRun + makeTestCase("BillTest.quoted")));
            directory.writeFile(QStringLiteral("run-2/TEST-shop.xml"), makeSuite(thrownLookup + quotedLookup));
            return loadTestTriage(directory.path())->analysis;
        };
        QCOMPARE(formatCauses(*loadRuns(makeTestCase("CartTest.thrown"))), u"quoted+thrown");
        QCOMPARE(formatCauses(*loadRuns(thrownLookup)), u"quoted thrown");
    }

    void titleNamesSubject_data()
    {
        QTest::addColumn<QByteArray>("testCase");
        QTest::addColumn<QString>("expectedTitle");
        const auto addRow = [](const char *name, const QByteArray &report, const char *title,
                               const QByteArray &message = {}) {
            QTest::newRow(name) << makeTestCase("Cart.adds items", report, message) << QString::fromUtf8(title);
        };
        addRow("GoogleTest expression",
               "cart.cpp:7\nExpected equality of these values:\n  cart.total()\n    Which is: 2\n  3",
               "cart.total(): expected 3 but was 2, in cart.cpp:7");
        const QByteArray mockReport =
            "unknown file\nUninteresting mock function call - returning directly.\n    Function call: release(0x12)";
        addRow("GoogleMock function", mockReport, "Uninteresting mock function call - returning directly, on release",
               mockReport);
        addRow("pytest expression",
               "def test_adds():\n>       assert cart.total() == 3\nE       assert 2 == 3\n\ntest_cart.py:7: "
               "AssertionError",
               "cart.total(): expected 3 but was 2, in test_adds");
        addRow("pytest short traceback",
               "test_cart.py:7: in test_adds\n    assert cart.total() == 3\nE   assert 2 == 3",
               "cart.total(): expected 3 but was 2, in test_adds");
        addRow(
            "pytest statement on several lines",
            "def test_adds():\n>       assert (\n            cart.total()\n            == 3\n        )\nE       assert "
            "2 == 3\n\ntest_cart.py:7: AssertionError",
            "cart.total(): expected 3 but was 2, in test_adds");
        addRow("pytest expected value first",
               "def test_adds():\n>       assert expected == total\nE       assert 3 == 2\n\ntest_cart.py:7: "
               "AssertionError",
               "total: expected 3 but was 2, in test_adds");
        addRow("Jest operands below their labels",
               "Error: expect(element).toHaveTextContent()\n\nExpected element to have text content:\n  3 items\n"
               "Received:\n  empty\n    at Object.<anonymous> (/app/cart.test.js:4:2)",
               "expect(element).toHaveTextContent(): Expected element to have text content: 3 items, Received: empty, "
               "in cart.test.js:4");
        addRow("non-ASCII words", "CartError: größe fehlt", "CartError: größe fehlt");
        addRow("pytest collection", "marker 'slow' is not registered", "marker 'slow' is not registered",
               "collection failure");
        addRow("own name", "  [chromium] › cart.spec.ts:3:1 › adds items\n\n    Test timeout of 30000ms exceeded.",
               "Test timeout of 30000ms exceeded.", "cart.spec.ts:3:1 adds items");
        addRow("Ruby block and object dump",
               "NameError: undefined method `sum' for #<Cart id: 1, tax: {a=>#<Rate 7>}>\n./cart_spec.rb:4:in `block "
               "(2 levels) in <main>'",
               "NameError: undefined method `sum' for #<Cart>, in cart_spec.rb:4");
        addRow("JSON", "ApiError: {\"code\":7,\"message\":\"cart is locked\",\"trace\":[]}",
               "ApiError: cart is locked");
        QTest::newRow("locator") << makeLocatorTimeout("Cart.a", "locator('#pay')")
                                 << QStringLiteral(
                                        "TimeoutError: page.click: Timeout 5000ms exceeded, on locator('#pay')");
    }

    void titleNamesSubject()
    {
        QFETCH(QByteArray, testCase);
        QTEST(loadSuite(testCase)->analysis->causes.all.front().title, "expectedTitle");
    }

    void longTitlePreservesLocation()
    {
        const QByteArray message = "shop.TaxException: " + QByteArray("😀 word ").repeated(80);
        const QString title =
            loadSuite(makeException("CartTest.a", message, "Tax.find"))->analysis->causes.all.front().title;
        QVERIFY(title.size() <= 160 && title.isValidUtf16());
        QVERIFY(title.endsWith(u"…, in Tax.find"));
    }

    void redactionPreservesGroupingAndKeys()
    {
        const QByteArray token = "ghp_" + QByteArray("a1B2c3").repeated(6);
        const TriagePtr triage = loadSuite(makeAssertion("LoginTest.a", "1", token) +
                                           makeAssertion("LoginTest.b", "2", token) + makePassingTests("MiscTest", 30));
        QVERIFY(formatTestEvidence(*triage->analysis, "a").contains(QString::fromUtf8(token)));
        const AnalysisPtr redacted = redactTriage(triage, RedactionDepth::AllText, {})->analysis;
        QCOMPARE(formatCauses(*redacted), u"a+b");
        QCOMPARE(redacted->causes.all.front().key, triage->analysis->causes.all.front().key);
        QVERIFY(!redacted->causes.all.front().title.contains(u"a1B2"));
        for (const Symptom &symptom : redacted->causes.symptoms)
            QVERIFY(!(symptom.title + formatEvidence(symptom.evidence)).contains(u"a1B2"));
    }

    void listNestsSymptomsInCause()
    {
        SortCache sortCache;
        const TriagePtr triage = loadSuite(quotedLookup + unrelatedError + thrownLookup);
        TestListModel model;
        const QAbstractItemModelTester tester(&model);
        model.setListing(
            makeListing({.triage = triage, .kind = ListKind::Causes}, Query::Depth::FullText, sortCache, {}));
        const auto formatRows = [&] {
            QStringList rows;
            for (int row = 0; row < model.rowCount(); ++row) {
                if (!model.isHeader(row))
                    rows << toQString(triage->snapshot().test(model.getRecord(row)).name);
                else
                    rows << (model.findParent(*model.findGroup(row)) ? QStringLiteral("S") : QStringLiteral("C"));
            }
            return rows.join(u' ');
        };
        QCOMPARE(formatRows(), u"C S thrown S quoted C other");
        QVERIFY(model.makeRowText(0).summary.startsWith(u"2 symptom"));
        QVERIFY(model.makeRowText(3).summary.contains(u"also mentions LookupException"));

        model.setExpanded(*model.findGroup(3), false);
        QCOMPARE(formatRows(), u"C S thrown S C other");
        QCOMPARE(model.mapPositionToRow(1), 3);
        model.setExpanded(*model.findGroup(0), false);
        QCOMPARE(formatRows(), u"C C other");
        QCOMPARE(model.mapPositionToRow(1), 0);
        model.expandToPosition(1);
        QCOMPARE(formatRows(), u"C S thrown S quoted C other");
        QCOMPARE(model.mapPositionToRow(1), 4);
    }

    void reloadDiagnosesOnlyChangedFiles()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("TEST-a.xml"), makeSuite(thrownLookup + unrelatedError));
        Session session;
        session.setOptions({.paths = {directory.path()}});
        QTRY_VERIFY(!session.isLoading());
        QCOMPARE(session.analysis()->causes.fingerprintCache->diagnosedCount, 2U);

        directory.writeFile(QStringLiteral("TEST-b.xml"), makeSuite(quotedLookup));
        session.reload();
        QTRY_VERIFY(!session.isLoading());
        QCOMPARE(session.analysis()->causes.fingerprintCache->diagnosedCount, 1U);
        QCOMPARE(formatCauses(*session.analysis()), u"other quoted+thrown");
    }

    void editsAreStoredAndApplyToLaterRuns()
    {
        const TemporaryDirectory directory;
        NoteStore store(directory.path(QStringLiteral("notes.json")));
        const AnalysisPtr first = loadSuite(thrownLookup + unrelatedError)->analysis;
        QVERIFY(store.updateCauseEdits(makeMergeEdits(first->causes, std::vector{CauseId(0), CauseId(1)})));

        // The new symptom follows the one with which it is merged automatically.
        const SnapshotPtr later = loadSuite(unrelatedError + quotedLookup + thrownLookup)->analysis->snapshot;
        const auto analyzeWithStoredEdits = [&] {
            return analyzeSnapshot(later, {},
                                   {.edits = NoteStore(directory.path(QStringLiteral("notes.json"))).causeEdits()});
        };
        const AnalysisPtr merged = analyzeWithStoredEdits();
        QCOMPARE(formatCauses(*merged), u"other+quoted+thrown");
        QCOMPARE(formatTestEvidence(*merged, "other"), u"merged manually");

        QVERIFY(
            store.updateCauseEdits(makeSplitEdits(merged->causes, std::vector{findSymptomByTest(*merged, "quoted")})));
        QCOMPARE(formatCauses(*analyzeWithStoredEdits()), u"other+thrown quoted");

        NoteStore imported(directory.path(QStringLiteral("other/notes.json")));
        QVERIFY(imported.importFromFile(directory.path(QStringLiteral("notes.json"))));
        QCOMPARE(imported.causeEdits().size(), 3);
        QVERIFY(imported.causeEdits() == store.causeEdits());
    }

    /// The keys in the fixture were computed by version 0.1.0, whose causes are now merged or split.
    void findsNotesOfReleasedVersion()
    {
        const TemporaryDirectory directory;
        QVERIFY(QFile::copy(getFixturePath("notes-v1/notes.json"), directory.path(QStringLiteral("notes.json"))));
        const NoteStore store(directory.path(QStringLiteral("notes.json")));
        const TriagePtr triage = loadTestTriage(getFixturePath("notes-v1/TEST-depot.xml"));
        QCOMPARE(formatCauses(*triage->analysis), u"filters findsDepot+reportsDistance zooms");
        for (const RecordId record : triage->snapshot().records.ids()) {
            const Note *note = findNote(store.notes(), *triage, record);
            QVERIFY(note);
            QVERIFY2(note->text.contains(toQString(triage->snapshot().test(record).name)), qPrintable(note->text));
            QVERIFY(store.notes().contains(
                getNoteKey(store.notes(), triage->analysis->causes.all[triage->getCause(record)])));
        }
    }
};

QTEST_GUILESS_MAIN(TestSymptoms)
#include "tst_symptoms.moc"
