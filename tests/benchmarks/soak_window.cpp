// usage: soak_window SECONDS [SEED]
// Continuously rewrites watched files while sending random input to the window. Fails if the totals are wrong at the
// end, and periodically prints the resident memory.

#include "tests/app/windowdriver.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTimer>

#include <atomic>
#include <numeric>
#include <thread>

using namespace assay;
using namespace assay::testing;

namespace {

constexpr int soakFiles = 40;
constexpr int testsPerFile = 250;

/// Returns the number of failed tests. Writes a truncated file first, as a runner would.
int rewriteResultFile(const TemporaryDirectory &directory, int number, QRandomGenerator &random)
{
    CaseSpecs tests;
    int failed = 0;
    for (int test = 0; test < testsPerFile; ++test) {
        const int percentile = random.bounded(100);
        failed += percentile < 3;
        const CaseResult result = percentile < 3    ? Failed
                                  : percentile == 3 ? PassedOnRetry
                                  : percentile == 4 ? Skipped
                                                    : Passed;
        tests.emplace_back("case" + QByteArray::number(test), result, "fault " + QByteArray(1, char('a' + percentile)));
    }
    const QByteArray content = makeJUnitXml("Suite" + QByteArray::number(number), tests);
    const QString name = QStringLiteral("module%1/TEST-Suite%2.xml").arg(QChar(u'a' + number % 4)).arg(number);
    directory.writeFile(name, content.left(content.size() / 2));
    std::this_thread::sleep_for(std::chrono::milliseconds(random.bounded(20)));
    directory.writeFile(name, content);
    return failed;
}

void performRandomAction(WindowDriver &driver, QRandomGenerator &random)
{
    static const QList<QKeyCombination> keys = {Qt::Key_F8,
                                                Qt::SHIFT | Qt::Key_F8,
                                                Qt::Key_F6,
                                                Qt::Key_Down,
                                                Qt::Key_PageDown,
                                                Qt::Key_End,
                                                Qt::Key_Left,
                                                Qt::Key_Right,
                                                Qt::Key_Escape,
                                                Qt::Key_Slash,
                                                Qt::Key_Backspace,
                                                Qt::Key_1,
                                                Qt::Key_2,
                                                Qt::Key_C,
                                                Qt::Key_F5,
                                                Qt::CTRL | Qt::Key_1,
                                                Qt::CTRL | Qt::Key_2,
                                                Qt::CTRL | Qt::Key_3,
                                                Qt::CTRL | Qt::Key_4,
                                                Qt::CTRL | Qt::Key_5,
                                                Qt::CTRL | Qt::Key_6,
                                                Qt::CTRL | Qt::Key_7,
                                                Qt::CTRL | Qt::Key_J,
                                                Qt::CTRL | Qt::Key_A,
                                                Qt::CTRL | Qt::Key_C,
                                                Qt::CTRL | Qt::Key_L,
                                                Qt::ALT | Qt::Key_Left,
                                                Qt::ALT | Qt::Key_Right,
                                                Qt::ALT | Qt::Key_Up,
                                                Qt::ALT | Qt::Key_Down};
    // Menus are closed without a selection, because their actions can close the run or disable watching.
    while (QWidget *menu = QApplication::activePopupWidget())
        menu->close();
    QWindow *window = driver.window.windowHandle();
    if (random.bounded(3) > 0) {
        const QKeyCombination key = keys[random.bounded(keys.size())];
        QTest::keyClick(window, key.key(), key.keyboardModifiers());
    } else {
        // Excludes the toolbar, whose toggle would disable watching.
        const QRect panes = driver.window.centralWidget()->geometry();
        QTest::mouseClick(window, Qt::LeftButton, {},
                          panes.topLeft() + QPoint(random.bounded(panes.width()), random.bounded(panes.height())));
    }
}

/// Returns 0 on systems without /proc.
qint64 readResidentMegabytes()
{
    QFile status(QStringLiteral("/proc/self/status"));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmRSS:") + 6).simplified().split(' ').first().toLongLong() / 1024;
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const qint64 durationMs = QApplication::arguments().value(1).toLongLong() * 1000;
    const quint32 seed = QApplication::arguments().value(2).toUInt();
    const TemporaryDirectory settingsDirectory;
    const TemporaryDirectory results;
    WindowDriver driver(settingsDirectory);
    driver.window.resize(1280, 720);
    driver.window.setHistoryPath(settingsDirectory.path(QStringLiteral("history.sqlite")));
    driver.window.open({.paths = {results.path()}, .watch = true});
    driver.waitUntilIdle(); // Escape during the initial load would cancel both the load and the watch.

    std::atomic<bool> stopRequested = false;
    std::array<int, soakFiles> failed{};
    std::thread writer([&] {
        QRandomGenerator random(seed);
        while (!stopRequested) {
            if (random.bounded(400) == 0)
                QDir(results.path(QStringLiteral("modulea"))).removeRecursively();
            rewriteResultFile(results, random.bounded(soakFiles), random);
        }
        for (int number = 0; number < soakFiles; ++number)
            failed[size_t(number)] = rewriteResultFile(results, number, random);
    });

    // Dialogs and menus run nested event loops, so only a timer can close them.
    QTimer popupCloseTimer;
    popupCloseTimer.callOnTimeout([] {
        for (QWidget *open : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (open)
                open->close();
        }
    });
    popupCloseTimer.start(100);
    QRandomGenerator random(seed + 1);
    QElapsedTimer clock;
    clock.start();
    qint64 actions = 0;
    for (int tenth = 1; tenth <= 10; ++tenth) {
        for (; clock.elapsed() < durationMs * tenth / 10; ++actions) {
            driver.window.activateWindow();
            performRandomAction(driver, random);
            QTest::qWait(random.bounded(30));
        }
        qInfo("%4lld s  %6lld actions  %4lld MB", clock.elapsed() / 1000, actions, readResidentMegabytes());
    }
    stopRequested = true;
    writer.join();

    const QString expected =
        QStringLiteral("%1 failed of %2").arg(std::reduce(failed.begin(), failed.end())).arg(soakFiles * testsPerFile);
    QTest::qWait(3000);
    qInfo("Actual totals: \"%s\"; expected totals: \"%s\".", qPrintable(driver.titleSummary()), qPrintable(expected));
    return driver.titleSummary() == expected && driver.triage().snapshot().problems.empty() ? 0 : 1;
}
