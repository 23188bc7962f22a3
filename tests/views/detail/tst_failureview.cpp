#include "detailfixture.h"
#include "tests/support/editorcommand.h"
#include "views/widgets/style/appearance.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollBar>
#include <QSignalSpy>

using namespace assay;
using namespace Qt::StringLiterals;
using testing::DetailFixture;

namespace {

const QByteArray chainedFailure =
    R"(<failure type='shop.CheckoutException' message='could not pay'>shop.CheckoutException: could not pay
	at shop.CartTest.totals(CartTest.java:5)
	at org.junit.runners.ParentRunner.run(ParentRunner.java:413)
	at org.junit.runner.JUnitCore.run(JUnitCore.java:137)
Caused by: java.net.ConnectException: refused
	at shop.db.Pool.open(Pool.java:3)
	... 3 more
</failure>)";

QByteArray generateProjectFrames(int count)
{
    QByteArray frames;
    for (int frame = 1; frame <= count; ++frame)
        frames += "\tat shop.Tree.walk(Tree.java:" + QByteArray::number(frame) + ")\n";
    return frames;
}

/// Returns the text fragments of `document` that have a background brush.
QStringList collectHighlightedText(const QTextDocument &document)
{
    QStringList highlighted;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange &range : block.textFormats()) {
            if (range.format.hasProperty(QTextFormat::BackgroundBrush))
                highlighted.append(block.text().mid(range.start, range.length));
        }
    }
    return highlighted;
}

} // namespace

class TestFailureView : public QObject {
    Q_OBJECT

private slots:
    void showsRootCauseFirstAndCollapsesLibraryFrames()
    {
        DetailFixture fixture;
        fixture.loadTestCase(chainedFailure);
        const QString text = fixture.failureText();
        QCOMPARE(text.count(u"could not pay"), 1);
        QCOMPARE(text.count(u"refused"), 1);
        QVERIFY(text.indexOf(u"Pool.java:3 open") > 0);
        QVERIFY(text.indexOf(u"Pool.java") < text.indexOf(u"CartTest.java:5 totals"));
        QVERIFY(!text.contains(u"ParentRunner"));
        DetailFixture::clickText(fixture.failurePanel(), "2 library frame");
        QVERIFY(fixture.failureText().contains(u"ParentRunner"));

        QTest::keyClick(&fixture.failurePanel(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&fixture.failurePanel(), Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().contains(u"Pool.java:3 open"));
    }

    void togglesLibraryFramesByKeyboard()
    {
        DetailFixture fixture;
        fixture.loadTestCase(chainedFailure);
        fixture.failurePanel().setFocus();
        for (int link = 0; link < 3; ++link) // The first two links are Original and the checkout link.
            QTest::keyClick(&fixture.failurePanel(), Qt::Key_Tab);
        QTest::keyClick(&fixture.failurePanel(), Qt::Key_Return);
        QVERIFY(fixture.failureText().contains(u"ParentRunner"));
        QTest::keyClick(&fixture.failurePanel(), Qt::Key_Return);
        QVERIFY(!fixture.failureText().contains(u"ParentRunner"));
    }

    void highlightsTraces_data()
    {
        QTest::addColumn<QString>("colored");
        QTest::newRow("at shop.Cart.total(Cart.java:42)") << u"total Cart.java :42"_s;
        QTest::newRow("at Shop.Cart.Total(Int32 n) in C:\\src\\Cart.cs:line 7") << u"Total C:\\src\\Cart.cs :line 7"_s;
        QTest::newRow("  File \"/src/cart.py\", line 9, in total") << u"\"/src/cart.py\" 9 total"_s;
        QTest::newRow("at Cart.total (/src/cart.ts:3:9)") << u"total /src/cart.ts :3:9"_s;
        QTest::newRow("\t/src/cart.go:18 +0x1d") << u"/src/cart.go :18"_s;
        QTest::newRow("#1 0x4f5 in Cart::total() /src/cart.cpp:8") << u"total /src/cart.cpp :8"_s;
        QTest::newRow("Caused by: java.io.IOException: closed") << u"java.io.IOException"_s;
    }

    void highlightsTraces()
    {
        const QString line = QString::fromUtf8(QTest::currentDataTag());
        const std::vector<SyntaxLine> lines = highlightTrace({line}, std::stop_token());
        QStringList colored;
        for (const SyntaxSpan &span : lines.front()) {
            if (span.role != SyntaxRole::Comment)
                colored.append(line.mid(span.start, span.length));
        }
        QTEST(colored.join(u' '), "colored");
    }

    void colorsUpdateOnPaletteChange()
    {
        DetailFixture fixture;
        fixture.loadTestCase(chainedFailure);
        const auto getFunctionColor = [&fixture] {
            return DetailFixture::findTextCursor(fixture.failurePanel(), "totals").charFormat().foreground().color();
        };
        for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
            applyAppearance(appearance);
            QTRY_COMPARE(getFunctionColor(),
                         getSyntaxColor(SyntaxRole::Function, Theme::fromPalette(QApplication::palette())));
        }
    }

    void highlightsDifferingCharacters()
    {
        DetailFixture fixture;
        const QByteArray same = QByteArray("same ").repeated(100);
        fixture.loadTestCase("<failure message='expected: &lt;" + same + "12,50 EUR&gt; but was: &lt;" + same +
                             "12.50 EUR&gt;'/>");
        QCOMPARE(collectHighlightedText(*fixture.failurePanel().document()), QStringList({u","_s, u"."_s}));
        fixture.loadTestCase("<failure message='expected: &lt;1&#x202f;234 EUR&gt; but was: &lt;1 234 EUR&gt;'/>");
        QCOMPARE(collectHighlightedText(*fixture.failurePanel().document()), QStringList({u"‹U+202F›"_s, u" "_s}));
    }

    void showsLogExcerptWithoutMessage()
    {
        DetailFixture fixture;
        fixture.loadTestCase("<failure/><system-out>starting\njava.io.IOException: disk full\n</system-out>");
        QVERIFY2(fixture.failureText().contains(u"disk full"), qPrintable(fixture.failureText()));
        QTRY_VERIFY(fixture.logView().height() > 2 * fixture.failurePanel().height());
    }

    void markupIsShownAsPlainText()
    {
        DetailFixture fixture;
        fixture.loadTestCase("<failure type='&lt;b&gt;T' message='&lt;img src=x&gt; %2'>&lt;a href=y&gt;z</failure>");
        for (const QString &text : {u"<b>T"_s, u"<img src=x> %2"_s, u"<a href=y>z"_s})
            QVERIFY2(fixture.failureText().contains(text), qPrintable(fixture.failureText()));
    }

    void showsSourceAndOpensEditor()
    {
        DetailFixture fixture;
        fixture.loadTestCase(chainedFailure);
        const QSignalSpy checkoutRequests(&fixture.workspace, &Workspace::checkoutRequested);
        DetailFixture::clickText(fixture.failurePanel(), "Choose your checkout");
        QCOMPARE(checkoutRequests.size(), 1);

        const QString pool = fixture.directory.writeFile(u"my code/src/shop/db/Pool.java"_s,
                                                         "class Pool {\n  void open() {\n    throw refusal;\n}}\n");
        fixture.directory.writeFile(u"my code/src/other/Pool.java"_s, "wrong\nwrong\nwrong\n");
        fixture.directory.writeFile(u"my code/test/shop/CartTest.java"_s, "short\n");
        fixture.workspace.setCheckout(fixture.directory.path(u"my code"_s));
        QTRY_VERIFY(fixture.failureText().contains(u"throw refusal;"));
        QCOMPARE(DetailFixture::findTextCursor(fixture.failurePanel(), "throw").charFormat().foreground().color(),
                 getSyntaxColor(SyntaxRole::Keyword, Theme::fromPalette(fixture.pane.palette())));

        const QSignalSpy preferencesRequests(&fixture.workspace, &Workspace::preferencesRequested);
        DetailFixture::clickText(fixture.failurePanel(), "Open in editor");
        QCOMPARE(preferencesRequests.size(), 1);
        fixture.workspace.setEditorCommand(testing::getCopyingEditorCommand());
        QTest::keyClick(&fixture.failurePanel(), Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(QFile::exists(pool + u".3"_s));

        DetailFixture::clickText(fixture.failurePanel(), "CartTest.java");
        QTRY_VERIFY(fixture.failureText().contains(u"another commit"));
    }

    void largeMessageOpensInFullTextView()
    {
        DetailFixture fixture;
        fixture.loadTestCase("<failure message='" + QByteArray("long ").repeated(400'000) + "THE END'/>");
        QVERIFY(fixture.failureText().size() < 1000);
        DetailFixture::clickText(fixture.failurePanel(), "Show more");
        QVERIFY(fixture.failureText().size() > 5000);
        DetailFixture::clickText(fixture.failurePanel(), "Open all of it");
        QTRY_VERIFY(fixture.findFullTextView());
        QTest::keyClick(fixture.findFullTextView(), Qt::Key_End);
        QTRY_VERIFY(fixture.findFullTextView()->visibleText().endsWith(u"THE END"));
    }

    void largeTraceOpensInFullTextView()
    {
        DetailFixture fixture;
        fixture.loadTestCase("<error type='java.lang.StackOverflowError'>" + generateProjectFrames(100'000) +
                             "</error>");
        QTRY_VERIFY(fixture.failureText().contains(u"Tree.java:100000"));
        QVERIFY(fixture.failureText().contains(u"Tree.java:1 walk"));
        QVERIFY(fixture.failurePanel().document()->blockCount() < 200);
        DetailFixture::clickText(fixture.failurePanel(), "in the full trace");
        QTRY_VERIFY(fixture.findFullTextView() && fixture.findFullTextView()->index());
        QCOMPARE(fixture.findFullTextView()->index()->lineCount(), 100'000U);
    }

    void reloadPreservesExpansionAndScrollPositions()
    {
        DetailFixture fixture;
        const QByteArray failure = QByteArray(chainedFailure).replace("\t... 3 more", generateProjectFrames(60));
        const QByteArray log = QByteArray("a line\n").repeated(200);
        fixture.loadTestCase(failure + "<system-out>" + log + "</system-out>");
        DetailFixture::clickText(fixture.failurePanel(), "2 library frame");
        QTest::keyClick(&fixture.logView(), Qt::Key_PageDown);
        const size_t logTopRow = fixture.logView().topRow();
        const int scrollPosition = fixture.failurePanel().verticalScrollBar()->value();
        QVERIFY(scrollPosition > 0 && logTopRow > 0);
        fixture.clickTab("Properties");

        fixture.loadTestCase(failure + "<system-out>" + log + log + "</system-out>");
        QVERIFY(fixture.failureText().contains(u"ParentRunner"));
        QCOMPARE(fixture.failurePanel().verticalScrollBar()->value(), scrollPosition);
        QCOMPARE(fixture.formatTabTitles(), u"Log Properties*"_s);
        fixture.clickTab("Log");
        QCOMPARE(fixture.logView().index()->lineCount(), 400U);
        QCOMPARE(fixture.logView().topRow(), logTopRow);
    }
};

QTEST_MAIN(TestFailureView)
#include "tst_failureview.moc"
