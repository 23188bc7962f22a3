// usage: bench_window open|list|log|watch|idle|record|stored PATH HISTORY STARTED
// Drives the main window with input events and prints timings as JSON. STARTED is when the caller started this process,
// in milliseconds since 1970. `record` opens PATH and stores it in HISTORY, and `stored` opens the first run of
// HISTORY.

#include "app/cli/language.h"
#include "tests/app/windowdriver.h"
#include "views/widgets/log/logfindbar.h"
#include "views/widgets/log/logview.h"

#include <QDateTime>
#include <QDirIterator>
#include <QHeaderView>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScrollBar>
#include <QTimer>

#include <ctime>

using namespace assay;
using namespace assay::testing;

namespace {

class WindowBench {
public:
    WindowBench(const QString &scenario, const QString &path, const QString &historyPath, qint64 startedMs)
        : m_path(path), m_window(m_settingsDirectory.path(QStringLiteral("settings.ini")),
                                 m_settingsDirectory.path(QStringLiteral("notes.json")))
    {
        if (scenario == u"record" || scenario == u"stored")
            m_window.setHistoryPath(historyPath);
        m_window.open(scenario == u"stored" ? LoadOptions{.storedRunId = 1}
                                            : LoadOptions{.paths = {path}, .watch = scenario == u"watch"});
        m_window.show();
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        m_heartbeat.callOnTimeout([this] { recordMaximum("longest stall", double(m_heartbeatElapsed.restart())); });
        waitUntil([this] { return m_window.windowHandle()->isExposed(); });
        startHeartbeat();

        const auto getElapsedMs = [startedMs] { return double(QDateTime::currentMSecsSinceEpoch() - startedMs); };
        waitUntil([this] { return getTestView().testModel().rowCount() > 0; });
        recordMaximum("first rows", getElapsedMs());
        // A partial snapshot has no source tree.
        waitUntil([this] { return getTestView().testModel().listing()->snapshot().sources != nullptr; });
        recordMaximum("first failure", getElapsedMs());
        waitUntilIdle();
        m_window.activateWindow();
        waitUntil([this] { return m_window.isActiveWindow(); });
    }

    void benchmarkList()
    {
        runEventLoop(300);
        for (int step = 0; step < 20; ++step)
            measureAction("selection", [this] { pressKey(Qt::Key_F8); });
        for (int step = 1; step <= 20; ++step) {
            QScrollBar &bar = *getTestView().verticalScrollBar();
            measureAction("scroll", [&] { bar.setValue(bar.maximum() / 20 * step); });
        }
        for (const Column column : {Column::Name, Column::Duration, Column::Outcome}) {
            measureAction("first sort", [&] {
                getTestView().horizontalHeader()->setSortIndicator(int(column), Qt::DescendingOrder);
                waitUntilIdle();
            });
        }
        pressKey(Qt::Key_Slash);
        for (const char letter : QByteArray("rejectscart"))
            measureAction("keystroke", [&] { typeAndWaitForRows(letter); });
        waitUntilIdle();
        pressKey(Qt::Key_Escape);
        pressKey(Qt::Key_Slash);
        measureAction("search of all logs", [this] {
            pasteText(QStringLiteral("requests"));
            waitUntilIdle();
        });
        pressKey(Qt::Key_Escape);
        waitUntilIdle();
        measureAction("select all", [this] { pressKey(Qt::Key_A, Qt::ControlModifier); });
        for (int view = viewCount - 1; view >= 0; --view) {
            measureAction("view switch", [&] {
                pressKey(Qt::Key(Qt::Key_1 + view), Qt::ControlModifier);
                waitUntilIdle();
            });
            runEventLoop(400);
        }
    }

    void benchmarkLog()
    {
        Workspace &workspace = m_window.workspace();
        const RecordId record = workspace.currentRecord();
        pressKey(Qt::Key_7, Qt::ControlModifier); // A list view would immediately reselect the test.
        workspace.setCurrentRecord(RecordId::None);
        runEventLoop(300);
        measureAction("show the log", [&] { workspace.setCurrentRecord(record); });
        pressKey(Qt::Key_L, Qt::ControlModifier);
        auto *log = qobject_cast<LogView *>(m_window.focusWidget());
        waitUntil([log] { return log->index() != nullptr; });
        measureAction("jump to its end", [&] {
            pressKey(Qt::Key_End, Qt::ControlModifier);
            waitUntil([log] { return log->topRow() > 0; });
        });

        // Searches from the top for one of the last lines, so that the entire log is scanned.
        const QString searchText = log->visibleText().trimmed().section(u'\n', -1).right(30);
        pressKey(Qt::Key_Home, Qt::ControlModifier);
        pressKey(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        measureAction("find a word", [&] {
            pasteText(searchText);
            waitUntil([log] { return log->topRow() > 0; });
        });
    }

    void benchmarkWatch()
    {
        runEventLoop(1000);
        QFile file(QDirIterator(m_path, QDir::Files, QDirIterator::Subdirectories).next());
        if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
            qFatal("Could not open %s", qPrintable(file.fileName()));
        const QByteArray original = file.readAll();
        QByteArray changed = original;
        changed.insert(changed.lastIndexOf("</testcase>") + 11, "<testcase name='added'><failure/></testcase>");
        for (const QByteArray &content : {changed, original}) {
            measureAction("changed file", [&, title = m_window.windowTitle()] {
                file.seek(0);
                file.write(content);
                file.resize(content.size());
                waitUntil([&] { return m_window.windowTitle() != title && !m_window.isBusy(); });
            });
            runEventLoop(1000);
        }
        measureIdleCpu();
    }

    void measureIdleCpu()
    {
        runEventLoop(1000);
        constexpr int idleMs = 3000;
        m_heartbeat.stop();
        const std::clock_t before = std::clock();
        runEventLoop(idleMs);
        recordMaximum("idle percent", 100.0 * double(std::clock() - before) / CLOCKS_PER_SEC * 1000 / idleMs);
    }

    QByteArray toJson() const { return QJsonDocument(m_maxima).toJson(QJsonDocument::Compact); }

private:
    TestView &getTestView() { return m_window.centerPane().testsPane().listPane().view(); }

    void startHeartbeat()
    {
        m_heartbeatElapsed.start();
        m_heartbeat.start(2);
    }

    /// Stores the maximum `value` per metric `name`.
    void recordMaximum(const char *name, double value)
    {
        const QLatin1String key(name);
        m_maxima[key] = std::max(m_maxima[key].toDouble(), value);
    }

    void measureAction(const char *name, const std::function<void()> &action)
    {
        runEventLoop(30);
        QElapsedTimer timer;
        timer.start();
        action();
        flushEvents();
        recordMaximum(name, double(timer.nsecsElapsed()) / 1e6);
    }

    static void flushEvents()
    {
        QCoreApplication::sendPostedEvents();
        QCoreApplication::processEvents();
    }

    static void waitUntil(const std::function<bool()> &isDone)
    {
        const QDeadlineTimer deadline(60'000);
        while (!isDone()) {
            if (deadline.hasExpired())
                qFatal("waitUntil: condition is still false after 60000 ms");
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        flushEvents();
    }

    static void runEventLoop(int milliseconds)
    {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    }

    void waitUntilIdle()
    {
        waitUntil([this] { return !m_window.isBusy(); });
    }

    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(m_window.focusWidget(), key, modifiers);
    }

    void pasteText(const QString &text)
    {
        QTest::sendKeyEvent(QTest::Click, m_window.focusWidget(), Qt::Key_unknown, text, {});
    }

    void typeAndWaitForRows(char letter)
    {
        QTest::keyClick(m_window.focusWidget(), letter);
        waitUntil(
            [this] { return getTestView().testModel().listing()->request.filter == m_window.centerPane().filter(); });
    }

    QString m_path;
    TemporaryDirectory m_settingsDirectory;
    MainWindow m_window;
    QTimer m_heartbeat;
    QElapsedTimer m_heartbeatElapsed;
    QJsonObject m_maxima;
};

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 5)
        qFatal("usage: bench_window SCENARIO PATH HISTORY STARTED");
    applyLocale(QLocale::system());
    WindowBench bench(arguments[1], arguments[2], arguments[3], arguments[4].toLongLong());
    if (arguments[1] == u"list")
        bench.benchmarkList();
    else if (arguments[1] == u"log")
        bench.benchmarkLog();
    else if (arguments[1] == u"watch")
        bench.benchmarkWatch();
    else if (arguments[1] == u"idle")
        bench.measureIdleCpu();
    std::puts(bench.toJson().constData());
}
