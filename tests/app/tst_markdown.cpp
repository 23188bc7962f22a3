#include "model/export/common/sourcelink.h"
#include "model/export/export.h"
#include "model/export/markdown.h"
#include "model/export/stepsummary.h"
#include "tests/support/injection.h"
#include "tests/support/results.h"

#include <QTest>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

using namespace assay;
using namespace assay::testing;

namespace {

QByteArray renderSummary(const TemporaryDirectory &directory, MarkdownStyle style = MarkdownStyle::Collapsible)
{
    const ExportScope scope{loadTestTriage(directory.path())};
    return QByteArray::fromStdString(renderMarkdownSummary(ReportData(scope), style, std::stop_token()));
}

/// Returns the parsed structure of `markdown` without its text: headings, lists, code, links, images and tables.
QString describeStructure(const QByteArray &markdown)
{
    QTextDocument document;
    document.setMarkdown(QString::fromUtf8(markdown));
    QStringList parts;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QTextBlockFormat format = block.blockFormat();
        if (format.hasProperty(QTextFormat::BlockCodeLanguage))
            continue;
        parts.append(QStringLiteral("h%1,%2").arg(format.headingLevel()).arg(block.textList() != nullptr));
        for (const QTextLayout::FormatRange &range : block.textFormats()) {
            const QTextCharFormat &style = range.format;
            if (style.isAnchor() || style.isImageFormat() || style.fontItalic() || style.fontStrikeOut())
                parts.append(QStringLiteral("markup:") + block.text().mid(range.start, range.length));
        }
        if (const QTextTable *table = QTextCursor(block).currentTable())
            parts.append(block.text().isEmpty() ? QStringLiteral("empty") : QString::number(table->columns()));
    }
    return parts.join(u' ');
}

const QByteArray startMarker = "<!-- tunit:aggregated-summary:start -->";
const QByteArray endMarker = "<!-- tunit:aggregated-summary:end -->";

} // namespace

/// Tests the model's Markdown writers. It is in tests/app because the Markdown parser requires Qt Gui.
class TestMarkdown : public QObject {
    Q_OBJECT

private slots:
    void sectionsAreInExpectedOrder()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("a.xml"), makeJUnitXml("cart", {{"adds", Failed, "no stock"},
                                                                           {"removes", Failed, "no stock"},
                                                                           {"lists", PassedOnRetry},
                                                                           {"pays", Skipped}}));
        directory.writeFile(QStringLiteral("b.xml"), makeJUnitXml("user", {"greets"}));
        const QByteArray block = renderSummary(directory);
        qsizetype offset = 0;
        for (const char *part :
             {"### ❌", "(2 suite", "**40.0%** passed", "2 passed · ❌ **2 failed** · 1 skipped",
              "| ❌ cart | 4 | 1 | **2** | 1 |", "| ✅ user | 1 |", "| `cart.lists` | cart |", "Quick diagnosis",
              "Failures by Cause", "<details>", "- `cart.adds`", "```text\nno stock\n```", "</details>", "\n\n---\n"}) {
            offset = block.indexOf(part, offset);
            QVERIFY2(offset >= 0, part);
        }
        QVERIFY(!renderSummary(directory, MarkdownStyle::Full).contains("<details>"));
    }

    void successStatusRequiresCompletePassingRun()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("TEST-a.xml"), makeJUnitXml("a", {"one", "two"}));
        QVERIFY(renderSummary(directory).startsWith("### ✅"));
        QVERIFY(!renderSummary(directory).contains("Failures"));
        directory.writeFile(QStringLiteral("TEST-b.xml"), makeJUnitXml("b", {"one", "two"}).chopped(20));
        QVERIFY(renderSummary(directory).startsWith("### ⚠️"));
        QVERIFY(renderSummary(directory).contains("TEST-b.xml:"));
    }

    void truncatedListsReportOmittedCount()
    {
        const TemporaryDirectory directory;
        CaseSpecs tests;
        for (int index = 0; index < 57; ++index)
            tests.emplace_back("t" + QByteArray::number(index), Failed, QByteArray(3000, 'm'));
        directory.writeFile(QStringLiteral("a.xml"), makeJUnitXml("cart", tests));
        const QByteArray block = renderSummary(directory);
        QCOMPARE(block.count("- `cart.t"), 50);
        QVERIFY(block.contains("… and 7 more"));
        QVERIFY(block.contains("```text\n" + QByteArray(1000, 'm') + "\n… (cut short)\n```"));
    }

    void generatesSourceLinks_data()
    {
        QTest::addColumn<QByteArray>("server");
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("link");
        const auto addRow = [](const char *name, const QByteArray &server, const QByteArray &header,
                               const QByteArray &link) { QTest::newRow(name) << server << header << link; };
        const QByteArray commitFields = "'commitSha':'abc','repositorySlug':'o/r',";
        addRow("GitHub", "", commitFields, "(https://github.com/o/r/blob/abc/src/A%20%281%29.cs#L9)");
        addRow("custom server", "https://git.test/", commitFields,
               "(https://git.test/o/r/blob/abc/src/A%20%281%29.cs#L9)");
        addRow("template", "", commitFields + "'sourceLinks':{'lineUrl':'https://lab.test/-/{path}?l={line}'},",
               "(https://lab.test/-/src/A%20%281%29.cs?l=9)");
        addRow("script", "", commitFields + "'sourceLinks':{'lineUrl':'javascript://a/%0Aalert/{path}'},", "");
        addRow("no commit", "", "'repositorySlug':'o/r',", "");
    }
    void generatesSourceLinks()
    {
        QFETCH(QByteArray, server);
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, link);
        qputenv("GITHUB_SERVER_URL", server);
        const TemporaryDirectory directory;
        QByteArray sidecar =
            "{'schemaVersion':1,'assemblyName':'A'," + header +
            ""
            "'groups':[{'tests':[{'displayName':'t','status':'failed','sourceRelativePath':'src/A (1).cs',"
            "'lineNumber':9}]}]}";
        directory.writeFile(QStringLiteral("a.tunit-report.json"), sidecar.replace('\'', '"'));
        const QByteArray block = renderSummary(directory);
        QVERIFY2(link.isEmpty() ? !block.contains("](") : block.contains(']' + link), block.constData());
    }

    void sourceLinkUsesUrlTemplateFromResultFile()
    {
        qunsetenv("GITHUB_SERVER_URL");
        const TemporaryDirectory directory;
        QByteArray sidecar = "{'schemaVersion':1,'assemblyName':'A','commitSha':'abc','repositorySlug':'o/r',"
                             "'sourceLinks':{'lineUrl':'https://git.test/o/r/blob/abc/{path}#L{line}'},"
                             "'groups':[{'tests':[{'status':'failed','sourceRelativePath':'A.cs','lineNumber':9}]}]}";
        const TriagePtr triage =
            loadTestTriage(directory.writeFile(QStringLiteral("a.tunit-report.json"), sidecar.replace('\'', '"')));
        QCOMPARE(buildSourceUrl(triage->snapshot(), RecordId(0)), u"https://git.test/o/r/blob/abc/A.cs#L9");
    }

    void formatsFailureAsBugReport()
    {
        const TemporaryDirectory directory;
        const TriagePtr triage = loadTestTriage(directory.writeFile(
            QStringLiteral("r.xml"),
            "<testsuite name='shop'><testcase classname='Cart' name='adds'>"
            "<failure type='Boom' message='no stock'>at Cart.add</failure><system-out>start\n" +
                QByteArray("noise\n").repeated(50'000) + "last words</system-out></testcase></testsuite>"));
        const QByteArray report = formatFailureAsMarkdown(*triage, RecordId(0)).toUtf8();
        for (const char *part : {"### `Cart.adds`", "`Boom`", "\nno stock\n", "\nat Cart.add\n", "last words\n```"})
            QVERIFY2(report.contains(part), part);
        QVERIFY(report.contains("the end only") && report.size() < 10'000);
    }

    void untrustedTextIsEscaped_data() { addInjectionRows(); }
    void untrustedTextIsEscaped()
    {
        QFETCH(QString, text);
        const auto renderDocuments = [](const QString &content) {
            const TemporaryDirectory directory;
            directory.writeFile(QStringLiteral("run-1/a.tunit-report.json"), makeSidecarWithText(content));
            directory.writeFile(QStringLiteral("run-2/a.tunit-report.json"), makeSidecarWithText(content) + '\n');
            const ExportScope scope{loadTestTriage(directory.path())};
            // A name that no runner can select has no re-run command. The command itself is in a code block.
            return QByteArrayList{
                renderSummary(directory, MarkdownStyle::Full),
                QByteArray::fromStdString(renderMarkdownDiff(ReportData(scope), std::stop_token())),
                formatFailureAsMarkdown(*scope.triage, RecordId(0)).toUtf8().replace("**Re-run**", ""),
                renderSummary(directory)};
        };
        const QByteArrayList maliciousDocuments = renderDocuments(text);
        const QByteArrayList benignDocuments = renderDocuments(QStringLiteral("plain"));
        for (qsizetype index = 0; index < 3; ++index)
            QCOMPARE(describeStructure(maliciousDocuments[index]), describeStructure(benignDocuments[index]));
        for (const QByteArray &document : maliciousDocuments) {
            QCOMPARE(findControlSequence(document), "");
            QVERIFY(!document.contains(startMarker) && !document.contains(endMarker));
        }
        const QByteArray summaryLine =
            maliciousDocuments.last().sliced(maliciousDocuments.last().indexOf("<summary>")).split('\n').first();
        QCOMPARE(summaryLine.count('<'), 4);
    }

    void summaryBlockIsReplacedOrAppended_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto addRow = [](const char *name, QByteArray before, QByteArray after) {
            QTest::newRow(name) << before.replace("[", startMarker).replace("]", endMarker)
                                << after.replace("[", startMarker).replace("]", endMarker);
        };
        addRow("empty", "", "[\nnew\n]\n");
        addRow("no line feed", "text", "text\n[\nnew\n]\n");
        addRow("replaced", "a\r\n[\r\nold\r\n]\r\nb\xff", "a\r\n[\nnew\n]\r\nb\xff");
        addRow("unmatched start marker", "[\nkept\n[\nold\n]\n", "[\nkept\n[\nnew\n]\n");
        addRow("start marker only", "[\nkept\n", "[\nkept\n[\nnew\n]\n");
        addRow("end marker only", "]\nkept\n", "]\nkept\n[\nnew\n]\n");
        addRow("two blocks", "[\nold\n]\n[\nkept\n]\n", "[\nnew\n]\n[\nkept\n]\n");
    }
    void summaryBlockIsReplacedOrAppended()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QCOMPARE(insertSummaryBlock(before, "new\n"), after);
        QCOMPARE(insertSummaryBlock(after, "new\n"), after);
    }

    void overwritesAStepSummaryThatCannotBeReplaced()
    {
        // As with a bind mount, the atomic write fails: the temporary file's name would exceed NAME_MAX.
        const TemporaryDirectory directory;
        QFile file(directory.writeFile(QString(255, u's'), insertSummaryBlock("Built.\n", QByteArray(500, 'a'))));
        QCOMPARE(updateStepSummary(file.fileName(), "### New"), QString());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), insertSummaryBlock("Built.\n", "### New"));
    }

    void stepSummaryRespectsSizeLimit()
    {
        constexpr int limit = 1024 * 1024;
        const TemporaryDirectory directory;
        const QByteArray block = "### ❌ Title\n" + QByteArray(2000, 'b') + '\n';
        const auto updateSummaryFile = [&](int usedBytes, bool expectsWarning) {
            QFile file(directory.writeFile(QStringLiteral("summary.md"), QByteArray(usedBytes - 1, 'a') + '\n'));
            const bool asExpected = updateStepSummary(file.fileName(), block).isEmpty() != expectsWarning;
            return asExpected && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        const int exactFit = limit - int(insertSummaryBlock({}, block).size());
        QCOMPARE(updateSummaryFile(exactFit, false).size(), limit);
        const QByteArray notice = updateSummaryFile(exactFit + 1, true);
        QVERIFY(notice.contains("### ❌ Title") && notice.contains("1 MiB") && !notice.contains("bbb"));
        QCOMPARE(updateSummaryFile(limit - 20, true).size(), limit - 20);

        const QString missing = directory.path(QStringLiteral("missing.md"));
        QVERIFY(updateStepSummary(missing, block).contains(u"missing.md"));
        QVERIFY(!QFile::exists(missing));
    }
};

QTEST_MAIN(TestMarkdown)
#include "tst_markdown.moc"
