#pragma once

#include "app/window/mainwindow.h"
#include "tests/support/results.h"
#include "views/panes/sidebar/sidebar.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTest>
#include <QTimer>

namespace assay::testing {

/// Returns the accessible names, descriptions and text of all visible widgets under `root`.
inline QString collectAccessibleText(const QWidget &root)
{
    QStringList parts;
    for (QWidget *widget : root.findChildren<QWidget *>()) {
        QAccessibleInterface *accessible =
            widget->isVisible() ? QAccessible::queryAccessibleInterface(widget) : nullptr;
        if (!accessible)
            continue;
        parts << accessible->text(QAccessible::Name) << accessible->text(QAccessible::Description);
        if (QAccessibleTextInterface *text = accessible->textInterface())
            parts << text->text(0, text->characterCount());
    }
    return parts.join(u'\n');
}

/// Drives a MainWindow, with isolated settings and notes, through simulated input events.
class WindowDriver {
public:
    explicit WindowDriver(const TemporaryDirectory &configDirectory)
        : window(configDirectory.path(QStringLiteral("settings.ini")),
                 configDirectory.path(QStringLiteral("notes.json")))
    {
        window.show();
        activateWindow();
    }

    void activateWindow()
    {
        window.activateWindow();
        waitUntil([this] { return window.isActiveWindow(); });
    }

    /// Waits until `condition` returns true. Aborts after a 60 s timeout, because later steps depend on it.
    template <typename Condition>
    static void waitUntil(Condition condition)
    {
        if (!QTest::qWaitFor(condition, 60'000))
            qFatal("waitUntil: condition is still false after 60000 ms");
    }

    void waitUntilIdle()
    {
        QCoreApplication::processEvents();
        waitUntil([this] { return !window.isBusy() && !findWidget<Sidebar>().isBusy(); });
        QCoreApplication::processEvents();
    }

    void dropPaths(const QStringList &paths)
    {
        QMimeData data;
        QList<QUrl> urls;
        for (const QString &path : paths)
            urls << QUrl::fromLocalFile(path);
        data.setUrls(urls);
        const QPoint center = window.rect().center();
        QDragEnterEvent enterEvent(center, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropEvent(center, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.windowHandle(), &enterEvent);
        QApplication::sendEvent(window.windowHandle(), &dropEvent);
        waitUntilIdle();
    }

    /// Sends `key` to the focus widget of the active popup, modal dialog or main window.
    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(findKeyEventTarget(), key, modifiers);
        waitUntilIdle();
    }

    void typeText(const QString &text)
    {
        QTest::keyClicks(findKeyEventTarget(), text);
        waitUntilIdle();
    }

    void clickWidget(QWidget *widget, const QPoint &position = {}, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(widget, Qt::LeftButton, modifiers, position);
        waitUntilIdle();
    }

    void clickItem(QAbstractItemView &view, const QModelIndex &index, Qt::KeyboardModifiers modifiers = {})
    {
        clickWidget(view.viewport(), view.visualRect(index).center(), modifiers);
    }

    void clickRow(int row, Qt::KeyboardModifiers modifiers = {})
    {
        clickItem(currentListView(), currentListView().testModel().index(row, int(Column::Name)), modifiers);
    }

    /// Clicks the first visible button whose text contains `label`.
    void clickButton(QStringView label)
    {
        for (QAbstractButton *button : window.findChildren<QAbstractButton *>()) {
            if (button->isVisible() && button->text().remove(u'&').contains(label))
                // A radio button is wider than its clickable label.
                return clickWidget(button, {8, button->height() / 2});
        }
        qFatal("clickButton: no visible button contains the text %s", qPrintable(label.toString()));
    }

    /// Opens the menu titled `title` and clicks the item whose text contains `label`.
    void triggerMenuItem(QStringView title, QStringView label)
    {
        for (QMenu *menu : window.findChildren<QMenu *>()) {
            if (menu->title().remove(u'&') != title)
                continue;
            // Newer Qt versions close a menu that receives a press without a preceding mouse move.
            QTest::mouseMove(window.windowHandle(), {1, 1});
            menu->popup(window.geometry().center());
            for (QAction *action : menu->actions()) {
                if (action->iconText().contains(label))
                    return clickWidget(menu, menu->actionGeometry(action).center());
            }
        }
        qFatal("triggerMenuItem: no menu item contains the text %s", qPrintable(label.toString()));
    }

    /// Calls `openDialog` and enters `path` in the file dialog that it opens.
    template <typename Open>
    void answerFileDialog(const QString &path, Open openDialog)
    {
        QTimer pollTimer;
        QObject::connect(&pollTimer, &QTimer::timeout, [&] {
            if (auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) {
                pollTimer.stop();
                auto *field = dialog->findChild<QLineEdit *>(QStringLiteral("fileNameEdit"));
                field->setText(path);
                QTest::keyClick(field, Qt::Key_Return);
            }
        });
        pollTimer.start(10);
        openDialog();
        waitUntil([&] { return !pollTimer.isActive(); });
        waitUntilIdle();
    }

    template <typename Widget>
    Widget &findWidget()
    {
        return *window.findChild<Widget *>();
    }

    TestView &currentListView() { return window.centerPane().currentList()->view(); }

    /// Returns the test names in the list, separated by spaces, with "[]" for each group header.
    QString joinRowNames()
    {
        const TestListModel &tests = currentListView().testModel();
        QStringList names;
        for (int row = 0; row < tests.rowCount(); ++row)
            names << (tests.isHeader(row) ? QStringLiteral("[]")
                                          : tests.index(row, int(Column::Name)).data().toString());
        return names.join(u' ');
    }

    const Triage &triage() { return *window.workspace().triage(); }
    QString runTitle() { return triage().snapshot().runs[triage().run].title; }
    QString titleSummary() const { return window.windowTitle().section(QStringLiteral(" – "), 0, 0); }

    QString currentTestName()
    {
        const RecordId current = window.workspace().currentRecord();
        return current == RecordId::None ? QString() : toQString(triage().snapshot().test(current).name);
    }

    MainWindow window;

private:
    QWidget *findKeyEventTarget()
    {
        QWidget *top = QApplication::activePopupWidget();
        top = top ? top : QApplication::activeModalWidget();
        if (!top)
            activateWindow();
        top = top ? top : &window;
        return top->focusWidget() ? top->focusWidget() : top;
    }
};

/// Writes two runs. The newer has two new failures with one cause, an old failure, a retry, a skip and three passes.
inline void writeTwoRuns(const TemporaryDirectory &directory)
{
    directory.writeFile(
        QStringLiteral("run-1/cart.xml"),
        makeJUnitXml("Cart", {"adds", {"totals", Failed, "wrong sum"}, "waits", {"merges", Failed}, "ships"}));
    directory.writeFile(QStringLiteral("run-1/user.xml"), makeJUnitXml("User", {"signsIn", "signsOut"}));
    directory.writeFile(
        QStringLiteral("run-2/cart.xml"),
        makeJUnitXml(
            "Cart", {"adds", {"totals", Failed, "wrong sum"}, {"waits", PassedOnRetry}, "merges", {"ships", Skipped}}));
    directory.writeFile(
        QStringLiteral("run-2/user.xml"),
        makeJUnitXml("User", {{"signsIn", Failed, "no server"}, {"signsOut", Failed, "no server"}, "joins"}));
}

/// A test fixture with a new window, a configuration directory, and a results directory with two runs.
class WindowTestBase : public QObject {
protected:
    void resetFixture()
    {
        m_driver.reset();
        m_configDirectory = std::make_unique<TemporaryDirectory>();
        m_resultsDirectory = std::make_unique<TemporaryDirectory>();
        writeTwoRuns(*m_resultsDirectory);
        m_driver = std::make_unique<WindowDriver>(*m_configDirectory);
    }

    void closeWindow()
    {
        windowDriver().window.close();
        m_driver.reset();
    }

    void restartWindow()
    {
        closeWindow();
        m_driver = std::make_unique<WindowDriver>(*m_configDirectory);
    }

    WindowDriver &windowDriver() { return *m_driver; }
    void openRuns() { windowDriver().dropPaths({m_resultsDirectory->path()}); }

    std::unique_ptr<TemporaryDirectory> m_configDirectory;
    std::unique_ptr<TemporaryDirectory> m_resultsDirectory;

private:
    std::unique_ptr<WindowDriver> m_driver;
};

} // namespace assay::testing
