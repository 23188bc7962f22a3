#pragma once

#include "tests/support/results.h"
#include "views/panes/detail/detailpane.h"
#include "views/panes/detail/textpanel.h"
#include "views/widgets/common/workspace.h"
#include "views/widgets/log/logview.h"

#include <QDialog>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>

namespace assay::testing {

/// A DetailPane in an active window, with a temporary results directory.
struct DetailFixture {
    DetailFixture()
    {
        pane.resize(640, 700);
        pane.show();
        if (!QTest::qWaitForWindowActive(&pane))
            qFatal("qWaitForWindowActive timed out");
    }

    void writeResultFile(const char *name, const QByteArray &content) const
    {
        directory.writeFile(QStringLiteral("results/") + QString::fromUtf8(name), content);
    }

    /// Reloads the results directory, as watch mode does, and selects the test `name`.
    void loadAndSelect(Text name)
    {
        const TriagePtr triage = loadTestTriage(directory.path(QStringLiteral("results")));
        workspace.setTriage(triage, findRecordByName(triage->snapshot(), name));
        QCoreApplication::processEvents();
    }

    /// Loads and selects one JUnit test case that contains the XML `elements`.
    void loadTestCase(const QByteArray &elements)
    {
        writeResultFile("junit.xml", "<testsuite name='shop'><testcase classname='shop.CartTest' name='totals'>" +
                                         elements + "</testcase></testsuite>");
        loadAndSelect("totals");
    }

    void selectTest(Text name) { workspace.setCurrentRecord(findRecordByName(workspace.triage()->snapshot(), name)); }

    template <typename Widget>
    Widget &findWidget(const char *accessibleName) const
    {
        for (Widget *widget : pane.findChildren<Widget *>()) {
            if (widget->accessibleName() == QString::fromUtf8(accessibleName))
                return *widget;
        }
        qFatal("findWidget: no widget has the accessible name %s", accessibleName);
    }

    QString getPanelText(const char *panel) const { return findWidget<TextPanel>(panel).toPlainText(); }
    TextPanel &summaryPanel() const { return findWidget<TextPanel>("About this result"); }
    TextPanel &failurePanel() const { return findWidget<TextPanel>("Message and stack trace"); }
    QString failureText() const { return getPanelText("Message and stack trace"); }
    LogView &logView() const { return findWidget<LogView>("Log"); }

    /// Returns the LogView of the most recently opened dialog, or null if there is none.
    LogView *findFullTextView() const
    {
        const QList<QDialog *> windows = pane.findChildren<QDialog *>();
        return windows.isEmpty() ? nullptr : windows.last()->findChild<LogView *>();
    }

    /// Returns the titles of the visible tabs, with an asterisk after the current one.
    QString formatTabTitles() const
    {
        const QTabBar &bar = *pane.findChild<QTabBar *>();
        QStringList titles;
        for (int tab = 0; tab < bar.count(); ++tab) {
            if (bar.isTabVisible(tab))
                titles.append(bar.tabText(tab) + (tab == bar.currentIndex() ? QStringLiteral("*") : QString()));
        }
        return titles.join(u' ');
    }

    void clickTab(const char *title) const
    {
        QTabBar &bar = *pane.findChild<QTabBar *>();
        for (int tab = 0; tab < bar.count(); ++tab) {
            if (bar.tabText(tab).startsWith(QString::fromUtf8(title)))
                QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(tab).center());
        }
    }

    static QTextCursor findTextCursor(const TextPanel &panel, const char *text)
    {
        QTextCursor cursor = panel.document()->find(QString::fromUtf8(text));
        if (cursor.isNull())
            qFatal("\"%s\" not found in the panel text: %s", text, qPrintable(panel.toPlainText().left(2000)));
        cursor.setPosition(cursor.selectionStart() + 1);
        return cursor;
    }

    static void clickText(TextPanel &panel, const char *text)
    {
        QCoreApplication::processEvents();
        panel.setTextCursor(findTextCursor(panel, text));
        QTest::mouseClick(panel.viewport(), Qt::LeftButton, {}, panel.cursorRect().center());
    }

    TemporaryDirectory directory;
    Workspace workspace{directory.path(QStringLiteral("notes.json"))};
    DetailPane pane{workspace};
};

} // namespace assay::testing
