#include "detailfixture.h"
#include "views/panes/detail/headerindicators.h"
#include "views/panes/detail/imageview.h"
#include "views/panes/detail/rowlist.h"
#include "views/panes/detail/waterfall.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QBuffer>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSplitter>

using namespace assay;
using namespace Qt::StringLiterals;
using testing::DetailFixture;

namespace {

QByteArray createSidecarJson(const QByteArray &system, const QByteArray &status, const QByteArray &lineUrl)
{
    return R"({"schemaVersion":1,"assemblyName":"Shop","runtimeVersion":".NET 9.0.8","operatingSystem":")" + system +
           R"(","commitSha":"abc123","branch":"main","repositorySlug":"o/r","sourceLinks":{"lineUrl":")" + lineUrl +
           R"("},
        "groups":[{"className":"Cart","namespace":"Shop","tests":[{"id":"1","displayName":"pays","className":"Cart",
          "status":")" +
           status + R"(","durationMs":40,"sourceRelativePath":"src/Cart.cs","lineNumber":12,"traceId":"t",
          "categories":["smoke"],"customProperties":[{"key":"Area","value":"billing"}]}]}],
        "spans":[{"traceId":"t","spanId":"b","parentSpanId":"a","name":"SELECT","startTimeMs":1010,"durationMs":5,
                  "status":"Error","statusMessage":"deadlock","tags":[{"key":"db.system","value":"sqlite"}]},
                 {"traceId":"t","spanId":"a","name":"test body","startTimeMs":1000,"durationMs":40},
                 {"traceId":"other","spanId":"c","name":"elsewhere","startTimeMs":1,"durationMs":1}]})";
}

QStringList getRowTitles(const RowList &list)
{
    QStringList titles;
    for (int row = 0; row < list.model()->rowCount(); ++row)
        titles.append(list.model()->index(row, 0).data().toString());
    return titles;
}

} // namespace

class TestDetailPane : public QObject {
    Q_OBJECT

public slots:
    void onUrlOpened(const QUrl &url) { m_openedUrl = url; }

private slots:
    void initTestCase()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        for (const QString &scheme : {u"https"_s, u"file"_s})
            QDesktopServices::setUrlHandler(scheme, this, "onUrlOpened");
    }

    void cleanupTestCase()
    {
        for (const QString &scheme : {u"https"_s, u"file"_s})
            QDesktopServices::unsetUrlHandler(scheme);
    }

    void showsHistoryAndCause()
    {
        DetailFixture fixture;
        fixture.writeResultFile("run-1/junit.xml",
                                testing::makeJUnitXml("shop", {{"old", testing::Failed, "gone"}, "fresh", "twin"}));
        fixture.writeResultFile("run-2/junit.xml",
                                testing::makeJUnitXml("shop", {{"old", testing::Failed, "gone"},
                                                               {"fresh", testing::Failed, "pool closed"},
                                                               {"twin", testing::Failed, "pool closed"}}));
        fixture.loadAndSelect("fresh");
        QCOMPARE(fixture.getPanelText("Test name"), u"fresh"_s);
        QCOMPARE(fixture.pane.findChild<BadgeRow *>()->accessibleName(), u"NEW"_s);
        const QSignalSpy causes(&fixture.workspace, &Workspace::causeRequested);
        DetailFixture::clickText(fixture.summaryPanel(), "Same cause as 1 other");
        QCOMPARE(causes.size(), 1);

        const RecordId before =
            fixture.workspace.triage()->snapshot().records[fixture.workspace.currentRecord()].previous;
        const QSignalSpy records(&fixture.workspace, &Workspace::recordRequested);
        QTest::mouseClick(&fixture.findWidget<QWidget>("History"), Qt::LeftButton, {}, {6, 12});
        QTest::keyClick(&fixture.findWidget<QWidget>("History"), Qt::Key_Left);
        QCOMPARE(records.size(), 2);
        for (const QVariantList &request : records)
            QCOMPARE(request.first().value<RecordId>(), before);

        fixture.selectTest("old");
        QVERIFY(!fixture.pane.findChild<BadgeRow *>()->isVisible());
        DetailFixture::clickText(fixture.summaryPanel(), "Failing since");
        QCOMPARE(records.size(), 3);
    }

    void showsNotesWithWebLinksOnly()
    {
        DetailFixture fixture;
        fixture.loadTestCase("<failure message='down'/>");
        const QSignalSpy requests(&fixture.workspace, &Workspace::noteRequested);
        DetailFixture::clickText(fixture.summaryPanel(), "Mark as known");
        const QString key = getNoteKey(fixture.workspace.triage()->snapshot().test(fixture.workspace.currentRecord()));
        QVERIFY(fixture.workspace.noteStore().setNote(
            key, {.text = u"<b>soon"_s, .owner = u"payments"_s, .link = u"https://bugs.test/7"_s}));
        QVERIFY(fixture.getPanelText("About this result").contains(u"Owner: payments"));
        QVERIFY(fixture.getPanelText("About this result").contains(u"<b>soon"));
        DetailFixture::clickText(fixture.summaryPanel(), "Edit");
        QCOMPARE(requests.size(), 2);
        DetailFixture::clickText(fixture.summaryPanel(), "bugs.test");
        QCOMPARE(m_openedUrl, QUrl(u"https://bugs.test/7"_s));

        QVERIFY(fixture.workspace.noteStore().setNote(key, {.link = u"file:///notes.txt"_s}));
        QVERIFY(!DetailFixture::findTextCursor(fixture.summaryPanel(), "notes.txt").charFormat().isAnchor());
    }

    void truncatesVeryLongName()
    {
        DetailFixture fixture;
        const QByteArray name(50'000, 'n');
        fixture.writeResultFile("junit.xml", testing::makeJUnitXml("shop", {{name, testing::Failed}}));
        fixture.loadAndSelect(name.toStdString());
        QVERIFY(fixture.findWidget<TextPanel>("Test name").height() < fixture.pane.height() / 5);
        DetailFixture::clickText(fixture.findWidget<TextPanel>("Test name"), "Open the full name");
        QVERIFY(fixture.findFullTextView());
        QCOMPARE(fixture.findFullTextView()->index()->getRowOffset(name.size()), size_t(name.size()));
    }

    void fallsBackToSuiteLog()
    {
        DetailFixture fixture;
        fixture.writeResultFile(
            "junit.xml",
            "<testsuite name='s'><testcase name='quiet'/><testcase name='loud'><system-out>own</system-out>"
            "<system-err>own errors</system-err></testcase><system-out>shared</system-out></testsuite>");
        fixture.loadAndSelect("quiet");
        const auto *notice = fixture.pane.findChild<QLabel *>(u"logNotice"_s);
        QCOMPARE(fixture.logView().visibleText(), u"shared"_s);
        QVERIFY(notice->isVisible() && notice->text().contains(u"suite"));
        fixture.selectTest("loud");
        QCOMPARE(fixture.logView().visibleText(), u"own"_s);
        QVERIFY(!notice->isVisible());
        QTest::mouseClick(&fixture.findWidget<QAbstractButton>("Errors"), Qt::LeftButton);
        QCOMPARE(fixture.logView().visibleText(), u"own errors"_s);

        fixture.clickTab("Properties");
        fixture.pane.findInLog();
        QVERIFY(fixture.findWidget<QLineEdit>("Text to find").hasFocus());
        fixture.pane.focusLog();
        QVERIFY(fixture.logView().hasFocus());
    }

    void showsEachAttempt()
    {
        DetailFixture fixture;
        const QAbstractItemModelTester tester(fixture.findWidget<RowList>("Attempts").model());
        fixture.loadTestCase("<flakyFailure message='first broke'><system-out>first log</system-out></flakyFailure>"
                             "<flakyFailure message='second broke'><system-out>second log</system-out></flakyFailure>"
                             "<system-out>last log</system-out>");
        QCOMPARE(fixture.formatTabTitles(), u"Log* Attempts (3) Properties"_s);
        QCOMPARE(fixture.pane.findChild<BadgeRow *>()->accessibleName(), u"FLAKY"_s);
        QVERIFY(fixture.getPanelText("About this result").contains(u"retry"));
        QVERIFY(fixture.failureText().contains(u"second broke"));
        QCOMPARE(fixture.logView().visibleText(), u"second log"_s);

        fixture.clickTab("Attempts");
        QTest::keyClick(&fixture.findWidget<RowList>("Attempts"), Qt::Key_Up);
        QVERIFY(fixture.failureText().contains(u"first broke"));
        DetailFixture::clickText(fixture.failurePanel(), "Show its log");
        QCOMPARE(fixture.formatTabTitles(), u"Log* Attempts (3) Properties"_s);
        QCOMPARE(fixture.logView().visibleText(), u"first log"_s);
    }

    void selectsFailingStepInitially()
    {
        DetailFixture fixture;
        fixture.writeResultFile(
            "1-result.json",
            R"({"uuid":"1","historyId":"h","name":"buys","fullName":"shop.buys","status":"failed","start":1,"stop":9,
            "steps":[{"name":"log in","status":"passed"},{"name":"pay","status":"failed","steps":[{"name":"type","status":"passed"},
            {"name":"submit","status":"failed","statusDetails":{"message":"declined"}}]},{"name":"leave","status":"skipped"}]})");
        fixture.loadAndSelect("buys");
        QCOMPARE(fixture.formatTabTitles(), u"Steps (5)* Properties"_s);
        QCOMPARE(fixture.findWidget<RowList>("Steps").currentIndex().data().toString(), u"submit"_s);
        QVERIFY(fixture.getPanelText("About the selected step").contains(u"declined"));
    }

    void previewsAttachments()
    {
        DetailFixture fixture;
        QImage image(30, 20, QImage::Format_RGB32);
        image.fill(Qt::green);
        QBuffer png;
        image.save(&png, "png");
        fixture.writeResultFile("shot.dat", png.data());
        fixture.writeResultFile("notes.txt", "some notes");
        fixture.writeResultFile("tool.bin", QByteArray("MZ\0\0", 4));
        fixture.loadTestCase("<system-out>[[ATTACHMENT|shot.dat]]\n[[ATTACHMENT|notes.txt]]\n[[ATTACHMENT|tool.bin]]\n"
                             "[[ATTACHMENT|gone.png]]</system-out>");
        fixture.clickTab("Files (4)");
        auto &list = fixture.findWidget<RowList>("Files");
        QTRY_COMPARE(fixture.findWidget<ImageView>("Image").images().actual.image.size(), image.size());
        QTest::keyClick(&list, Qt::Key_Down);
        QTRY_COMPARE(fixture.findWidget<LogView>("Text of the file").visibleText(), u"some notes"_s);
        QTest::keyClick(&list, Qt::Key_Down);
        QTRY_VERIFY(fixture.getPanelText("About the file").contains(u"no preview"));
        m_openedUrl.clear();
        QTest::keyClick(&list, Qt::Key_Return);
        QVERIFY(m_openedUrl.isEmpty() && !fixture.findFullTextView());
        QTest::mouseClick(&fixture.findWidget<QAbstractButton>("Show its directory"), Qt::LeftButton);
        QCOMPARE(QFileInfo(m_openedUrl.toLocalFile()), QFileInfo(fixture.directory.path(u"results"_s)));
        QTest::keyClick(&list, Qt::Key_Down);
        QTRY_VERIFY(fixture.getPanelText("About the file").contains(u"gone.png"));
        QVERIFY(fixture.getPanelText("About the file").contains(u"Assay looked here"));
    }

    void savesRunAttachment()
    {
        DetailFixture fixture;
        fixture.writeResultFile("In/trace.bin", QByteArray("a\0b", 3));
        fixture.writeResultFile(
            "run.trx", "<TestRun xmlns='http://microsoft.com/schemas/VisualStudio/TeamTest/2010'><Results>"
                       "<UnitTestResult testName='pays' outcome='Passed'/></Results><ResultSummary outcome='Completed'>"
                       "<ResultFiles><ResultFile path='trace.bin'/></ResultFiles></ResultSummary></TestRun>");
        fixture.loadAndSelect("pays");
        QCOMPARE(fixture.formatTabTitles(), u"Files (1)* Properties"_s);
        QTRY_VERIFY(fixture.getPanelText("About the file").contains(u"no preview"));
        fixture.findWidget<RowList>("Files").setFocus();
        QTest::keyClick(&fixture.findWidget<RowList>("Files"), Qt::Key_S, Qt::ControlModifier);
        auto *field = fixture.pane.findChild<QLineEdit *>(u"fileNameEdit"_s);
        QVERIFY(field);
        QCOMPARE(field->text(), u"trace.bin"_s);
        field->setText(fixture.directory.path(u"copy.bin"_s));
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(QFileInfo(fixture.directory.path(u"copy.bin"_s)).size(), 3);
    }

    void showsSidecarMetadata()
    {
        DetailFixture fixture;
        fixture.writeResultFile("a/Shop-linux-net9.0.tunit-report.json",
                                createSidecarJson("Ubuntu 24.04 LTS", "passed", "file:///{path}"));
        fixture.writeResultFile(
            "b/Shop-windows-net9.0.tunit-report.json",
            createSidecarJson("Microsoft Windows 10.0", "failed", "https://git.test/o/r/blob/abc123/{path}#L{line}"));
        fixture.loadAndSelect("pays");
        QVERIFY2(fixture.getPanelText("About this result").contains(u"Fails only on Windows"),
                 qPrintable(fixture.getPanelText("About this result")));
        DetailFixture::clickText(fixture.summaryPanel(), "Source on git.test");
        QCOMPARE(m_openedUrl, QUrl(u"https://git.test/o/r/blob/abc123/src/Cart.cs#L12"_s));

        QCOMPARE(fixture.formatTabTitles(), u"Spans (2)* Properties Commits"_s);
        QCOMPARE(getRowTitles(fixture.findWidget<RowList>("Spans")), QStringList({u"test body"_s, u"SELECT"_s}));
        QTest::keyClick(&fixture.findWidget<RowList>("Spans"), Qt::Key_Down);
        QVERIFY(fixture.getPanelText("About the selected span").contains(u"sqlite"));
        fixture.clickTab("Properties");
        for (const QString &value : {u"src/Cart.cs:12"_s, u"smoke"_s, u"billing"_s, u"abc123"_s, u"main"_s})
            QVERIFY2(fixture.getPanelText("Properties").contains(value), qPrintable(value));
        DetailFixture::clickText(fixture.findWidget<TextPanel>("Properties"), "git.test");
        QCOMPARE(m_openedUrl, QUrl(u"https://git.test/o/r/commit/abc123"_s));

        fixture.workspace.setCurrentRecord(RecordId(0));
        QVERIFY(!fixture.getPanelText("About this result").contains(u"Source on"));
    }

    void waterfallIncludesOrphansAndCycles()
    {
        const Span spans[] = {{.traceId = "t", .id = "a", .parentId = "b", .startMs = 5},
                              {.traceId = "t", .id = "b", .parentId = "a", .startMs = 6, .durationMs = 4},
                              {.traceId = "t", .id = "c", .parentId = "lost", .startMs = 2}};
        const Text traces[] = {"t"};
        const Waterfall waterfall = Waterfall::fromSpans(spans, traces);
        QCOMPARE(waterfall.rows.size(), 3U);
        QCOMPARE(waterfall.durationMs, 8.0);
    }

    void releasesClosedResults()
    {
        DetailFixture fixture;
        fixture.loadTestCase("<failure message='down'/><system-out>log</system-out>");
        const std::weak_ptr<const ResultFile> file = fixture.workspace.triage()->snapshot().files.front();
        fixture.workspace.setTriage(nullptr);
        QTRY_VERIFY(file.expired());
        QVERIFY(fixture.findWidget<QLabel>("No test selected").isVisible());
    }

    void allControlsHaveAccessibleNames()
    {
        DetailFixture fixture;
        fixture.loadTestCase("<failure message='down'/><system-out>log</system-out>");
        fixture.pane.findInLog();
        for (const QWidget *widget : fixture.pane.findChildren<QWidget *>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy())
                QVERIFY2(!widget->accessibleName().isEmpty(), widget->metaObject()->className());
        }
    }

    void restoresDraggedSplitPosition()
    {
        const QByteArray failure = "<failure message='down'>" + QByteArray("detail\n").repeated(100) +
                                   "</failure><system-out>started</system-out>";
        DetailFixture first;
        first.loadTestCase(failure);
        QTRY_VERIFY(first.failurePanel().height() > 300);
        QSplitterHandle *handle = first.pane.findChild<QSplitter *>()->handle(1);
        const QPoint start = handle->mapTo(&first.pane, handle->rect().center());
        QTest::mousePress(first.pane.windowHandle(), Qt::LeftButton, {}, start);
        QTest::mouseMove(first.pane.windowHandle(), start - QPoint(0, 150));
        QTest::mouseRelease(first.pane.windowHandle(), Qt::LeftButton, {}, start - QPoint(0, 150));
        QTRY_VERIFY(first.failurePanel().height() < 280);
        DetailFixture second;
        second.pane.restoreState("rubbish");
        second.pane.restoreState(first.pane.saveState());
        second.loadTestCase(failure);
        QTRY_VERIFY(qAbs(second.failurePanel().height() - first.failurePanel().height()) < 3);

        QSplitter splitter(Qt::Vertical);
        splitter.addWidget(new QWidget);
        splitter.addWidget(new QWidget);
        splitter.setSizes({2000, 8000});
        QByteArray versionOneState;
        QDataStream(&versionOneState, QIODevice::WriteOnly)
            << quint8(1) << splitter.saveState() << QByteArray() << true;
        DetailFixture third;
        third.pane.restoreState(versionOneState);
        third.loadTestCase(failure);
        QTRY_VERIFY(qAbs(third.failurePanel().height() - third.pane.findChild<QSplitter *>()->height() / 5) < 3);
    }

    void layoutBecomesIdleAtEveryWidth()
    {
        QByteArray value;
        for (int index = 0; index < 280; ++index)
            value += QByteArray(3 + index * 7 % 6, char('a' + index % 26)) + ' ';
        DetailFixture fixture;
        fixture.loadTestCase("<failure type='java.lang.AssertionError' message='expected: &lt;" + value +
                             "x&gt; but was: &lt;" + value +
                             "y&gt;'>java.lang.AssertionError\n\tat shop.Cart.total(Cart.java:7)</failure>");
        const auto processEvents = [] {
            for (int iteration = 0; iteration < 10; ++iteration)
                QCoreApplication::processEvents();
        };
        // Narrowing makes the text taller than the panel, which shows the scroll bar.
        for (int width = 720; width > 480; width -= 7) {
            fixture.pane.resize(width, 800);
            processEvents();
            const QSignalSpy relayouts(fixture.failurePanel().document()->documentLayout(),
                                       &QAbstractTextDocumentLayout::documentSizeChanged);
            processEvents();
            QVERIFY2(relayouts.isEmpty(), qPrintable(u"still laying out at width %1"_s.arg(width)));
            QVERIFY(!fixture.failurePanel().verticalScrollBar()->isVisible());
        }
    }

private:
    QUrl m_openedUrl;
};

QTEST_MAIN(TestDetailPane)
#include "tst_detailpane.moc"
