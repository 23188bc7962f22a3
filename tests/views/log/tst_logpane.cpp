#include "model/core/platform.h"
#include "tests/support/results.h"
#include "views/widgets/common/workspace.h"
#include "views/widgets/log/logcolors.h"
#include "views/widgets/log/logpane.h"
#include "views/widgets/log/logview.h"
#include "views/widgets/style/appearance.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>

using namespace assay;
using namespace Qt::StringLiterals;

namespace {

QByteArray generateLogLines(int count)
{
    QByteArray log;
    for (int line = 1; line <= count; ++line)
        log += "INFO line " + QByteArray::number(line) + '\n';
    return log;
}

/// A LogPane in an active window.
struct LogPaneFixture {
    explicit LogPaneFixture(const QByteArray &log)
    {
        pane.resize(520, 300);
        pane.setStreams(
            {{u"Output"_s, {}, OwnedText::fromUtf8(log)}, {u"Errors"_s, {}, OwnedText::fromUtf8("the other stream")}},
            u"../a.log"_s);
        pane.show();
        pane.setFocus();
        if (!QTest::qWaitForWindowActive(&pane))
            qFatal("qWaitForWindowActive timed out");
    }

    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(pane.focusWidget(), key, modifiers);
    }
    void typeText(const QString &text) { QTest::keyClicks(pane.focusWidget(), text); }
    QString matchCountText() const { return pane.findChild<QLabel *>(u"matchCount"_s)->text(); }

    void clickButton(const QString &name)
    {
        for (QToolButton *button : pane.findChildren<QToolButton *>()) {
            if (button->accessibleName() == name)
                QTest::mouseClick(button, Qt::LeftButton);
        }
    }

    QString copySelection()
    {
        QApplication::clipboard()->clear();
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        return QApplication::clipboard()->text();
    }

    /// Saves the log to `path` through the file dialog, and returns the suggested file name.
    QString saveLog(const QString &path)
    {
        clickButton(u"Save as…"_s);
        QFileDialog *dialog = pane.findChildren<QFileDialog *>().constLast();
        auto *field = dialog->findChild<QLineEdit *>(u"fileNameEdit"_s);
        QString suggested = field->text();
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
        return suggested;
    }

    testing::TemporaryDirectory directory;
    Workspace workspace{directory.path(u"notes.json"_s)};
    LogPane pane{workspace};
    LogView &view = *pane.findChild<LogView *>();
};

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class TestLogPane : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        // The offscreen platform requests the family "monospace", which only Fontconfig resolves.
        if (platform::isWindows)
            QFont::insertSubstitution(u"monospace"_s, u"DejaVu Sans Mono"_s);
    }

    void showsFirstLinesBeforeIndexingAndScrollsToEnd()
    {
        LogPaneFixture fixture("");
        fixture.pane.setStreams({{u"Output"_s, {}, OwnedText::fromUtf8(generateLogLines(200'000))}}, {});
        QVERIFY(!fixture.view.index());
        QVERIFY(fixture.view.visibleText().startsWith(u"INFO line 1\nINFO line 2\n"));
        fixture.pressKey(Qt::Key_End);
        QTRY_VERIFY(fixture.view.visibleText().endsWith(u"line 200000"));
        fixture.pressKey(Qt::Key_Home);
        QCOMPARE(fixture.view.topRow(), 0U);
    }

    void scrollsByWheelScrollBarAndPageKey()
    {
        LogPaneFixture fixture(generateLogLines(1000));
        QWheelEvent wheel({50, 50}, {}, {}, {0, -120}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(fixture.view.viewport(), &wheel);
        QCOMPARE(fixture.view.topRow(), size_t(QApplication::wheelScrollLines()));
        const size_t nextPage = fixture.view.topRow() + size_t(fixture.view.visibleText().count(u'\n')) + 1;
        fixture.pressKey(Qt::Key_PageDown);
        QCOMPARE(fixture.view.topRow(), nextPage);
        QTest::keyClick(fixture.view.verticalScrollBar(), Qt::Key_Down);
        QCOMPARE(fixture.view.topRow(), nextPage + 1);
        QTest::keyClick(fixture.view.verticalScrollBar(), Qt::Key_End);
        QVERIFY(fixture.view.visibleText().endsWith(u"line 1000"));
    }

    void wrapsAndCopiesVeryLongLine()
    {
        const QByteArray line = QByteArray("0123456789").repeated(100'000) + "END";
        LogPaneFixture fixture(line);
        QTRY_VERIFY(fixture.view.index());
        QCOMPARE(fixture.view.horizontalScrollBar()->maximum(), 0);
        fixture.pressKey(Qt::Key_End);
        QVERIFY(fixture.view.visibleText().endsWith(u"END"));
        fixture.pressKey(Qt::Key_Z, Qt::AltModifier);
        QVERIFY(fixture.view.horizontalScrollBar()->maximum() > 0);
        fixture.pressKey(Qt::Key_A, Qt::ControlModifier);
        QVERIFY(fixture.copySelection() == QString::fromLatin1(line));
    }

    void selectsByKeyboardAndMouse()
    {
        LogPaneFixture fixture("first \033[31mred\033[0m\nsecond line\nthird");
        fixture.pressKey(Qt::Key_Right, Qt::ControlModifier);
        fixture.pressKey(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(fixture.copySelection(), u"red\nsecond"_s);

        const int lineHeight = fixture.view.fontMetrics().height() + 2;
        QWidget *viewport = fixture.view.viewport();
        QTest::mouseClick(viewport, Qt::LeftButton, {}, {3, lineHeight + 4});
        QCOMPARE(fixture.copySelection(), u"second line"_s);
        QTest::mouseDClick(viewport, Qt::LeftButton, {}, {55, lineHeight + 4});
        QCOMPARE(fixture.copySelection(), u"second"_s);
        QTest::mousePress(viewport, Qt::LeftButton, {}, {400, 4});
        QTest::mouseMove(viewport, {60, 200});
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, {60, 200});
        QCOMPARE(fixture.copySelection(), u"\nsecond line\nthird"_s);
    }

    void findsCountsAndFiltersMatches()
    {
        LogPaneFixture fixture(generateLogLines(500));
        fixture.pressKey(Qt::Key_F, Qt::ControlModifier);
        fixture.typeText(u"LINE 49"_s);
        QTRY_COMPARE(fixture.matchCountText(), u"1 of 11"_s);
        fixture.pressKey(Qt::Key_Return);
        QCOMPARE(fixture.view.cursorRow(), 489U);
        QVERIFY(fixture.view.visibleText().contains(u"line 490"));
        fixture.pressKey(Qt::Key_F3, Qt::ShiftModifier);
        fixture.pressKey(Qt::Key_F3, Qt::ShiftModifier);
        QCOMPARE(fixture.matchCountText(), u"11 of 11"_s);
        fixture.clickButton(u"Match case"_s);
        QTRY_COMPARE(fixture.matchCountText(), u"No matches"_s);

        fixture.pane.openFindBar();
        fixture.clickButton(u"Regular expression"_s);
        fixture.clickButton(u"Only matching lines"_s);
        fixture.typeText(u" ([12]00"_s);
        QCOMPARE(fixture.matchCountText(), u"Invalid expression"_s);
        fixture.typeText(u")$"_s);
        QTRY_COMPARE(fixture.view.visibleText(), u"INFO line 100\nINFO line 200"_s);
        fixture.typeText(u"x"_s);
        QTRY_COMPARE(fixture.view.visibleText(), QString());
        fixture.pressKey(Qt::Key_Escape);
        QVERIFY(fixture.view.hasFocus());
        QVERIFY(fixture.view.visibleText().count(u'\n') > 5);
    }

    void searchRerunsOnStreamChange()
    {
        LogPaneFixture fixture("other other");
        fixture.pane.openFindBar();
        fixture.typeText(u"other"_s);
        QTRY_COMPARE(fixture.matchCountText(), u"1 of 2"_s);
        fixture.clickButton(u"Errors"_s);
        QCOMPARE(fixture.view.visibleText(), u"the other stream"_s);
        QTRY_VERIFY(fixture.matchCountText().startsWith(u"1 match"));
    }

    void navigatesBetweenErrorLines()
    {
        LogPaneFixture fixture(generateLogLines(300) + "ERROR first\n" + generateLogLines(300) + "FATAL second\n");
        fixture.pressKey(Qt::Key_J, Qt::AltModifier);
        QTRY_VERIFY(fixture.view.visibleText().contains(u"ERROR first"));
        fixture.pressKey(Qt::Key_J, Qt::AltModifier);
        QTRY_VERIFY(fixture.view.visibleText().contains(u"FATAL second"));
        const QSignalSpy messages(&fixture.workspace, &Workspace::messageRequested);
        fixture.clickButton(u"Errors"_s);
        fixture.pressKey(Qt::Key_J, Qt::AltModifier);
        QTRY_COMPARE(messages.size(), 1);
    }

    void savesLogWithoutOverwritingInput()
    {
        const QByteArray log = "\033[31mred\033[0m\n";
        LogPaneFixture fixture(log);
        const QByteArray results = testing::makeJUnitXml("shop", {"adds"});
        const QString input = fixture.directory.writeFile(u"results/junit.xml"_s, results);
        fixture.workspace.setTriage(testing::loadTestTriage(input));
        QCOMPARE(fixture.saveLog(fixture.directory.path(u"out.log"_s)), u"__a.log"_s);
        QTRY_COMPARE(readFile(fixture.directory.path(u"out.log"_s)), log);

        fixture.saveLog(input);
        QTRY_VERIFY(qobject_cast<QMessageBox *>(QApplication::activeModalWidget()));
        QApplication::activeModalWidget()->close();
        QCOMPARE(readFile(input), results);
    }

    void sanitizesFileNameTruncatedInsideSurrogatePair()
    {
        LogPaneFixture fixture("log");
        const QString padding(74, u'a');
        fixture.pane.setStreams({{u"Output"_s, {}, OwnedText::fromUtf8("log")}}, u"😀/../"_s + padding + u'b');
        QCOMPARE(fixture.saveLog(fixture.directory.path(u"out.log"_s)), u"_.._"_s + padding + u'b');
        QTRY_COMPARE(readFile(fixture.directory.path(u"out.log"_s)), "log");
    }

    void paintsAnsiColors()
    {
        LogPaneFixture fixture("\033[48;2;200;230;10m          \nstill on\033[0m");
        const QImage image = fixture.view.viewport()->grab().toImage();
        const int lineHeight = fixture.view.fontMetrics().height() + 2;
        QCOMPARE(image.pixelColor(70, lineHeight / 2), QColor(200, 230, 10));
        QCOMPARE(image.pixelColor(70, lineHeight + 2), QColor(200, 230, 10));
    }

    void allColorsMeetMinimumContrast()
    {
        for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
            applyAppearance(appearance);
            const QPalette palette = QApplication::palette();
            for (int code = 0; code < 512; ++code) {
                AnsiStyle style;
                style.applyEscapeSequence((code < 256 ? "\033[38;5;" : "\033[48;5;") + std::to_string(code % 256) +
                                          'm');
                const QTextCharFormat format = createAnsiFormat(style, palette);
                const QBrush background =
                    format.hasProperty(QTextFormat::BackgroundBrush) ? format.background() : palette.base();
                QVERIFY2(computeContrastRatio(format.foreground().color(), background.color()) >= 4.5,
                         QByteArray::number(code));
            }
        }
    }

    void exposesAccessibleTextInterface()
    {
        LogPaneFixture fixture("one\n\033[1mtwo\033[0m three");
        QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(&fixture.view);
        QCOMPARE(accessible->text(QAccessible::Name), u"Log"_s);
        QCOMPARE(accessible->role(), QAccessible::EditableText);
        QVERIFY(accessible->state().readOnly);
        QAccessibleTextInterface *text = accessible->textInterface();
        QCOMPARE(text->text(0, text->characterCount()), u"one\ntwo three"_s);
        fixture.pressKey(Qt::Key_Down);
        QCOMPARE(text->cursorPosition(), 4);
        QCOMPARE(text->offsetAtPoint(text->characterRect(8).topLeft() + QPoint(2, 2)), 8);
        text->setSelection(0, 8, 13);
        QCOMPARE(fixture.copySelection(), u"three"_s);
    }
};

QTEST_MAIN(TestLogPane)
#include "tst_logpane.moc"
