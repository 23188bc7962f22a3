#include "layoutfixture.h"
#include "views/panes/detail/detailtabs.h"
#include "views/panes/detail/failureview.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QScrollBar>
#include <QTextBlock>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

const QByteArray emptyPytestLogs =
    "<system-out>------ Captured Log ------\n\n------ Captured Out ------\n\n</system-out>"
    "<system-err>------ Captured Err ------\n\n</system-err>";

const QByteArray pytestTrace =
    "    @pytest.mark.parametrize(\n" + QByteArray("        'row',\n").repeated(60) + R"(    )
    def test_total(cart):
>       cart.total()

tests/test_cart.py:70: 
_ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

self = Cart()

    def total(self):
        """Sums the prices."""
>       return sum(self.prices[item] for item in self.items if item.is_available and not item.is_gift and item.count)
E       KeyError: 'pear'

shop/cart.py:19: KeyError)";

} // namespace

/// Tests the header, message and stack trace of the selected test.
class FailurePaneTest : public LayoutTestBase {
    Q_OBJECT

private slots:
    void init() { resetLayoutFixture(); }
    void cleanupTestCase() { closeWindow(); }

    void pytestOriginIsVisibleWithoutScrolling()
    {
        openTestCase("<failure message=\"KeyError: 'pear'\">" + pytestTrace + "</failure>" + emptyPytestLogs);
        const QString text = failureView().toPlainText();
        QVERIFY2(isVisibleInFailure(u"return sum(self.prices"_s), qPrintable(text));
        QVERIFY(isVisibleInFailure(u"KeyError: 'pear'"_s));
        QCOMPARE(text.count(u"KeyError"), 1);
        QVERIFY(text.indexOf(u"shop/cart.py:19 total") > 0);
        QVERIFY(text.indexOf(u"shop/cart.py:19") < text.indexOf(u"tests/test_cart.py:70 test_total"));
        QVERIFY(!text.contains(u"parametrize") && !text.contains(u"Sums the prices"));
    }

    void printedSourceUnfoldsAndDoesNotWrap()
    {
        openTestCase("<failure message=\"KeyError: 'pear'\">" + pytestTrace + "</failure>");
        QCOMPARE(findInFailure(u"return sum"_s).block().layout()->lineCount(), 1);
        QTRY_VERIFY(failureView().horizontalScrollBar()->isVisible());
        windowDriver().clickWidget(failureView().viewport(),
                                   failureView().cursorRect(findInFailure(u"shop/cart.py:19"_s)).center());
        QVERIFY(failureView().toPlainText().contains(u"Sums the prices"));
        QVERIFY(failureView().toPlainText().contains(u"self = Cart()"));
        QCOMPARE(findInFailure(u"return sum"_s).block().layout()->lineCount(), 1);
    }

    void pythonTracebackIsInnermostFirst()
    {
        openTestCase(
            "<error type='OSError' message='no space'>Traceback (most recent call last):\n"
            "  File \"t.py\", line 4, in test_save\n    save()\n"
            "  File \"io.py\", line 9, in save\n    file.write(data)\n    ^^^^^^^^^^\nOSError: no space</error>");
        QVERIFY2(
            failureView().toPlainText().simplified().endsWith(u"io.py:9 save file.write(data) t.py:4 test_save save()"),
            qPrintable(failureView().toPlainText()));
    }

    void codeFrameFollowsItsStackFrameAboveLongText()
    {
        openTestCase(
            "<failure message='timeout'>" + QByteArray("- retrying the click\n").repeated(22) +
            "\n   7 | const before = 1;\n>  8 | await pay.click();\n     |           ^\n   9 | const after = 2;\n"
            "    at /shop/tests/pay.spec.js:8:11</failure><system-out>started</system-out>");
        QVERIFY(isVisibleInFailure(u"await pay.click();"_s));
        QVERIFY(failureView().toPlainText().contains(u"retrying the click"));
        QVERIFY(!failureView().toPlainText().contains(u"const before"));
    }

    void longMessagesDoNotPushOriginOutOfView()
    {
        const QByteArray message = QByteArray("the order could not be stored, ").repeated(14);
        openTestCase("<failure type='shop.OrderException' message='" + message + "'>shop.OrderException: " + message +
                     "\n\tat shop.CartTest.totals(CartTest.java:5)\nCaused by: java.io.IOException: " + message +
                     "\n\tat shop.db.Pool.open(Pool.java:3)\n</failure><system-out>started</system-out>");
        QTRY_VERIFY(isVisibleInFailure(u"Pool.java:3"_s));
    }

    void emptyLogsAndPropertiesTakeNoSpace()
    {
        openTestCase("<properties><property name='ticket' value=''/></properties><failure message='deep'>" +
                     QByteArray("\tat shop.Tree.walk(Tree.java:1)\n").repeated(70) + "</failure>" + emptyPytestLogs);
        auto &tabs = windowDriver().findWidget<DetailTabs>();
        QCOMPARE(listVisibleTabs(*tabs.tabBar()), u"Properties");
        QTRY_VERIFY(tabs.height() <= tabs.tabBar()->height() + 4);
        windowDriver().clickWidget(tabs.tabBar(), tabs.tabBar()->tabRect(tabs.currentIndex()).center());
        QTRY_VERIFY(tabs.height() > 150);
        QTRY_VERIFY(collectAccessibleText(tabs).contains(u"Result file"));
        QVERIFY(!collectAccessibleText(tabs).contains(u"ticket"));
    }

    void copiedFailureOmitsEmptyLogSections()
    {
        openTestCase("<failure message='down'/>" +
                     QByteArray(emptyPytestLogs).replace("Out ------\n", "Out ------\nport 80"));
        windowDriver().pressKey(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(QApplication::clipboard()->text().contains(u"Captured Out ------\nport 80"));
        QCOMPARE(QApplication::clipboard()->text().count(u"Captured"), 1);
        QVERIFY(!QApplication::clipboard()->text().contains(u"Standard error"));
    }

    void headerShowsOnlyCompleteLines_data()
    {
        QTest::addColumn<int>("wordCount");
        for (const int wordCount : {8, 14, 20, 26, 32, 80})
            QTest::addRow("%d words", wordCount) << wordCount;
    }

    void headerShowsOnlyCompleteLines()
    {
        QFETCH(const int, wordCount);
        windowDriver().window.resize(1200, 600);
        openXml("<testsuite name='s'>" + makeTestCase("Cart", QByteArray("keeps_").repeated(wordCount), "<failure/>") +
                "</testsuite>");
        QTest::qWait(20);
        for (const QStringView name : {QStringView(u"Test name"), QStringView(u"About this result")}) {
            const auto &panel = findNamedWidget<TextPanel>(name);
            QVERIFY(panel.parentWidget()->rect().contains(panel.geometry()));
            for (QTextBlock block = panel.document()->begin(); block.isValid(); block = block.next()) {
                const qreal top = panel.document()->documentLayout()->blockBoundingRect(block).top();
                for (int index = 0; index < block.layout()->lineCount(); ++index) {
                    const QRectF line = block.layout()->lineAt(index).rect().translated(0, top);
                    QVERIFY(line.bottom() <= panel.viewport()->height() ||
                            line.top() + 1 >= panel.viewport()->height());
                }
            }
        }
    }

private:
    void openTestCase(const QByteArray &elements)
    {
        openXml("<testsuite name='shop'>" + makeTestCase("shop.CartTest", "totals", elements) + "</testsuite>");
    }

    FailureView &failureView() { return windowDriver().findWidget<FailureView>(); }

    /// Returns a cursor after the first character of `text`.
    QTextCursor findInFailure(const QString &text)
    {
        QTextCursor cursor = failureView().document()->find(text);
        if (cursor.isNull())
            qFatal("\"%s\" is not in the failure view: %s", qPrintable(text), qPrintable(failureView().toPlainText()));
        cursor.setPosition(cursor.selectionStart() + 1);
        return cursor;
    }

    bool isVisibleInFailure(const QString &text)
    {
        return failureView().verticalScrollBar()->value() == 0 &&
               failureView().viewport()->rect().contains(failureView().cursorRect(findInFailure(text)));
    }
};

QTEST_MAIN(FailurePaneTest)
#include "tst_failurepane.moc"
