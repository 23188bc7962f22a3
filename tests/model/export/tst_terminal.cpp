#include "model/export/terminal.h"
#include "model/export/terminalpage.h"
#include "tests/support/injection.h"
#include "tests/support/results.h"

#include <QTest>

using namespace assay;
using namespace assay::testing;

namespace {

QByteArray renderSummary(const TemporaryDirectory &directory, const TerminalStyle &style = {})
{
    const ExportScope scope{loadTestTriage(directory.path())};
    return QByteArray::fromStdString(renderTerminalSummary(ReportData(scope), style, std::stop_token()));
}

QByteArray renderDiff(const TemporaryDirectory &directory, const TerminalStyle &style = {})
{
    const ExportScope scope{loadTestTriage(directory.path())};
    return QByteArray::fromStdString(renderTerminalDiff(ReportData(scope), style, std::stop_token()));
}

QByteArray findLineContaining(const QByteArray &page, const QByteArray &substring)
{
    for (const QByteArray &line : page.split('\n')) {
        if (line.contains(substring))
            return line.simplified();
    }
    return {};
}

void writeTwoRuns(const TemporaryDirectory &directory)
{
    directory.writeFile(
        QStringLiteral("run-1/r.xml"),
        makeJUnitXml("cart",
                     {"adds", "removes", {"lists", Failed, "old fault"}, {"pays", Failed, "declined"}, "gone"}));
    directory.writeFile(QStringLiteral("run-2/r.xml"), makeJUnitXml("cart", {{"adds", Failed, "no stock"},
                                                                             {"removes", Failed, "no stock"},
                                                                             {"lists", Failed, "old fault"},
                                                                             "pays",
                                                                             {"fresh", PassedOnRetry}}));
}

} // namespace

class TestTerminal : public QObject {
    Q_OBJECT

private slots:
    void summaryListsLargestCauseFirst()
    {
        const TemporaryDirectory directory;
        writeTwoRuns(directory);
        const QByteArray page = renderSummary(directory);
        QVERIFY(page.indexOf("no stock") < page.indexOf("old fault"));
        QVERIFY(findLineContaining(page, "no stock").startsWith("✖ 2× NEW"));
        QVERIFY(!findLineContaining(page, "old fault").contains("NEW"));
        QCOMPARE(findLineContaining(page, "cart.adds"), "- cart.adds NEW");
        QVERIFY(findLineContaining(page, "cart.lists").contains("since"));
        QCOMPARE(findLineContaining(page, "cart.fresh"), "↻ cart.fresh");
        QCOMPARE(findLineContaining(page, "fixed"),
                 "2 new failure(s) · 1 fixed · 1 still failing · 1 added · 1 removed");
        QVERIFY(page.endsWith("✖ 3 failed of 5 test(s)\n"));
    }

    void diffListsEachKindOfChange()
    {
        const TemporaryDirectory directory;
        writeTwoRuns(directory);
        const QByteArray page = renderDiff(directory).simplified();
        for (const char *section : {"New failures 2 cart.adds", "Fixed 1 cart.pays", "Still failing 1 cart.lists",
                                    "Added 1 cart.fresh", "Removed 1 cart.gone"})
            QVERIFY2(page.contains(section), page.constData());
        QVERIFY(page.endsWith("✖ 2 new failure(s)"));
    }

    void passingVerdictReportsExcludedTests()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("run-1/cart.xml"), makeJUnitXml("cart", {{"adds", Failed}, "removes"}));
        directory.writeFile(QStringLiteral("run-1/user.xml"), makeJUnitXml("user", {"greets", "waves", "leaves"}));
        directory.writeFile(QStringLiteral("run-2/cart.xml"), makeJUnitXml("cart", {"adds", "removes"}));
        QVERIFY(renderSummary(directory).endsWith("✔ 0 failed of 2 test(s) · 1 failed in earlier runs\n"));
        QVERIFY(renderDiff(directory).endsWith("✔ No new failures · 3 not run again\n"));
    }

    void truncatedFileProducesWarningVerdict()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("TEST-a.xml"), makeJUnitXml("a", {"one", "two"}).chopped(20));
        const QByteArray page = renderSummary(directory);
        QVERIFY(findLineContaining(page, "TEST-a.xml:").startsWith("⚠"));
        QVERIFY(page.trimmed().split('\n').last().startsWith("⚠ 0 failed of 1"));
    }

    void suiteListIsLimitedAndSortedByFailures()
    {
        const TemporaryDirectory directory;
        QByteArray xml;
        for (int index = 0; index < 300; ++index)
            xml += makeJUnitXml("suite" + QByteArray::number(index), {{"a", index == 250 ? Failed : Passed}});
        directory.writeFile(QStringLiteral("r.xml"), "<testsuites>" + xml + "</testsuites>");
        const QByteArray page = renderSummary(directory);
        QVERIFY(page.indexOf("✖  suite250") > 0 && page.indexOf("✖  suite250") < page.indexOf("✔"));
        QCOMPARE(findLineContaining(page, "more"), "… and 280 more · none failing");
        QCOMPARE(renderSummary(directory, {.listAll = true}).count("✔"), 299);
    }

    void linesFitTerminalWidth_data()
    {
        QTest::addColumn<int>("width");
        for (const int width : {60, 80, 132})
            QTest::addRow("%d", width) << width;
    }
    void linesFitTerminalWidth()
    {
        QFETCH(int, width);
        const TemporaryDirectory directory;
        const CaseSpecs tests{"same",
                              {QByteArray("長い名前").repeated(40) + "End", Failed, QByteArray("word 語").repeated(30)},
                              {QByteArray(300, 'x'), PassedOnRetry}};
        directory.writeFile(QStringLiteral("run-1/r.xml"), makeJUnitXml(QByteArray(200, 's'), {"same"}));
        directory.writeFile(QStringLiteral("run-2/r.xml"), makeJUnitXml(QByteArray(200, 's'), tests));
        for (const QByteArray &page :
             {renderSummary(directory, {.width = width}), renderDiff(directory, {.width = width})}) {
            QVERIFY(page.contains("名前End"));
            for (const QByteArray &line : page.split('\n'))
                QVERIFY2(measureTerminalWidth(QString::fromUtf8(line)) <= width, line.constData());
        }
    }

    void columnsAlignAroundWideCharacters()
    {
        TerminalPage page({});
        page.addTable(
            1,
            {{{QStringLiteral("日本")}, {}, {QStringLiteral("7"), TextStyle::Plain, TerminalPage::AlignRight}},
             {{QStringLiteral("e\u0301")}, {}, {QStringLiteral("120"), TextStyle::Plain, TerminalPage::AlignRight}}});
        QCOMPARE(page.toUtf8().c_str(), " 日本    7\n e\u0301     120\n");
    }

    void colorOnlyAddsEscapeSequences()
    {
        const TemporaryDirectory directory;
        writeTwoRuns(directory);
        const QByteArray colored = renderSummary(directory, {.width = 80, .useColor = true});
        QVERIFY(colored.contains("\x1b[1;31m✖ 3 failed"));
        QCOMPARE(QByteArray::fromStdString(stripControlCharacters(colored.toStdString())),
                 renderSummary(directory, {.width = 80}));
    }

    void escapesUntrustedText_data() { addInjectionRows(); }
    void escapesUntrustedText()
    {
        QFETCH(QString, text);
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("run-1/a.tunit-report.json"), makeSidecarWithText(text));
        directory.writeFile(QStringLiteral("run-2/a.tunit-report.json"), makeSidecarWithText(text) + '\n');
        for (const int width : {0, 20, 33}) {
            QCOMPARE(findControlSequence(renderSummary(directory, {.width = width})), "");
            QCOMPARE(findControlSequence(renderDiff(directory, {.width = width})), "");
        }
    }
};

QTEST_GUILESS_MAIN(TestTerminal)
#include "tst_terminal.moc"
