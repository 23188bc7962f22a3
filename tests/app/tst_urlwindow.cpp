#include "app/window/cirunbar.h"
#include "model/core/platform.h"
#include "model/store/history/historydatabase.h"
#include "views/dialogs/tokendialog.h"
#include "windowdriver.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QProcess>
#include <QProgressBar>
#include <QStandardPaths>
#include <QStatusBar>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

/// Opens the URLs of the mock services in tests/ci through the window.
class UrlWindowTest : public WindowTestBase {
    Q_OBJECT

public slots:
    void onUrlOpened(const QUrl &url) { m_openedUrls << url.toString(QUrl::RemoveScheme | QUrl::RemoveAuthority); }

private slots:
    void initTestCase()
    {
        m_nodePath = QStandardPaths::findExecutable(u"node"_s);
        QVERIFY2(!m_nodePath.isEmpty(), "node is not on the PATH");
        QDesktopServices::setUrlHandler(u"http"_s, this, "onUrlOpened");
    }

    void cleanupTestCase() { QDesktopServices::unsetUrlHandler(u"http"_s); }

    void init()
    {
        resetFixture();
        m_openedUrls.clear();
        qputenv("XDG_CACHE_HOME", m_configDirectory->path().toUtf8());
        qputenv("PATH", m_configDirectory->path().toUtf8()); // Hides the user's gh, glab, az and keychain.
    }

    void cleanup()
    {
        closeWindow();
        m_mock.closeWriteChannel();
        QVERIFY(m_mock.waitForFinished());
    }

    void pastedPullRequestShowsItsClassifiedFailures_data()
    {
        QTest::addColumn<QString>("service");
        for (const char *service : {"github", "gitlab", "azure", "jenkins"})
            QTest::newRow(service) << QString::fromLatin1(service);
    }

    void pastedPullRequestShowsItsClassifiedFailures()
    {
        QFETCH(QString, service);
        startMock(service, u"failing-tests"_s);
        pasteUrl();
        verifyPullRequestTriage();
    }

    void droppedUrlReplacesTheOpenResults_data()
    {
        QTest::addColumn<QString>("mimeType");
        QTest::newRow("link") << u"text/uri-list"_s;
        QTest::newRow("text") << u"text/plain"_s;
    }

    void droppedUrlReplacesTheOpenResults()
    {
        QFETCH(QString, mimeType);
        startMock(u"github"_s, u"failing-tests"_s);
        openRuns();
        QVERIFY(windowDriver().findWidget<CiRunBar>().isHidden());
        QMimeData data;
        data.setData(mimeType, m_url.toUtf8());
        MainWindow &window = windowDriver().window;
        QDragEnterEvent enterEvent(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropEvent(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.windowHandle(), &enterEvent);
        QApplication::sendEvent(window.windowHandle(), &dropEvent);
        windowDriver().waitUntilIdle();
        verifyPullRequestTriage();
    }

    void runsAndJobsLinkToTheirPages()
    {
        startMock(u"github"_s, u"failing-tests"_s);
        pasteUrl();
        windowDriver().clickButton(u"PR #5 ↗");
        windowDriver().clickButton(u"Baseline: develop #9");
        windowDriver().triggerMenuItem(u"Jobs", u"unit (failed)");
        QCOMPARE(m_openedUrls, (QStringList{u"/acme/shop/actions/runs/20"_s, u"/acme/shop/actions/runs/9"_s,
                                            u"/acme/shop/actions/runs/20/job/2001"_s}));
    }

    void failedJobOpensOnTheLinesThatDifferFromItsPassingLog()
    {
        startMock(u"github"_s, u"compile-error"_s);
        pasteUrl();
        QCOMPARE(windowDriver().currentTestName(), u"compile");
        QTRY_VERIFY(collectVisibleText().contains(u"Lines that differ from develop #8: 2"));
    }

    void rowsAppearWhileArtifactsArrive()
    {
        startMock(u"github"_s, u"slow-artifact"_s);
        startPaste();
        WindowDriver::waitUntil([this] {
            return windowDriver().window.workspace().triage() && windowDriver().joinRowNames().contains(u"adds");
        });
        QVERIFY(windowDriver().window.isBusy());
        const auto &progress = *windowDriver().window.statusBar()->findChild<QProgressBar *>();
        QTRY_VERIFY(progress.isVisible() && progress.value() > 0 && progress.value() < progress.maximum());
        m_mock.write("\n");
        windowDriver().waitUntilIdle();
        QCOMPARE(windowDriver().titleSummary(), u"2 failed of 5");
    }

    void cancelRestoresThePreviousResults()
    {
        startMock(u"github"_s, u"slow-artifact"_s);
        openRuns();
        const QString title = windowDriver().window.windowTitle();
        startPaste();
        WindowDriver::waitUntil([this] { return windowDriver().runTitle() == u"PR #5"; });
        windowDriver().clickButton(u"Cancel");
        QCOMPARE(windowDriver().window.windowTitle(), title);
        QVERIFY(windowDriver().findWidget<CiRunBar>().isHidden());
    }

    void watchFollowsARunUntilItFinishes()
    {
        startMock(u"github"_s, u"in-progress"_s);
        pasteUrl();
        QCOMPARE(windowDriver().titleSummary(), u"3 failed of 4");
        QVERIFY(collectVisibleText().contains(u"The run is in progress."));
        windowDriver().clickButton(u"Follow the Run");
        m_mock.write("\n");
        WindowDriver::waitUntil([this] { return windowDriver().titleSummary() == u"2 failed of 4"; });
        windowDriver().waitUntilIdle();
        verifyPullRequestTriage();
        QVERIFY(!collectVisibleText().contains(u"Following the run"));
    }

    void skippedArtifactCanBeAdded()
    {
        startMock(u"github"_s, u"large-artifact"_s);
        pasteUrl();
        const QMenu &menu =
            *windowDriver().findWidget<CiRunBar>().findChildren<QMenu *>(Qt::FindDirectChildrenOnly).last();
        QVERIFY(menu.title().startsWith(u"1 artifact") && menu.menuAction()->isVisible());
        windowDriver().triggerMenuItem(menu.title(), u"Add installer");
        QCOMPARE(windowDriver().titleSummary(), u"2 failed of 5");
        QVERIFY(!menu.menuAction()->isVisible());
    }

    void earlierRunsAreAddedToTheHistory()
    {
        const QString historyPath = m_configDirectory->path(u"history.sqlite"_s);
        const auto countStoredRuns = [&] {
            return HistoryDatabase::read(historyPath,
                                         [](HistoryDatabase &history) { return history.listRuns().size(); })
                .value_or(0);
        };
        windowDriver().window.setHistoryPath(historyPath);
        startMock(u"github"_s, u"failing-tests"_s);
        pasteUrl();
        QCOMPARE(countStoredRuns(), 1U);
        windowDriver().clickButton(u"Download Earlier Runs");
        windowDriver().typeText(u"3"_s);
        windowDriver().pressKey(Qt::Key_Return);
        QCOMPARE(countStoredRuns(), 4U);
        QCOMPARE(windowDriver().triage().snapshot().runs.size(), 4U);
        QCOMPARE(windowDriver().titleSummary(), u"2 failed of 4");
    }

    void tokenIsRequestedAndStoredOnceAccepted()
    {
        const QString keychainPath = m_configDirectory->path(u"keychain"_s);
        const QByteArray redirection = ">> \"" + QDir::toNativeSeparators(keychainPath).toUtf8() + '"';
        m_configDirectory->writeScript(u"assay-keychain"_s, "[ $1 = write ] && /bin/cat " + redirection,
                                       "if not %1==write exit 1\n\"" + QDir::toNativeSeparators(m_nodePath).toUtf8() +
                                           "\" -e \"fs.writeSync(1, fs.readFileSync(0))\" " + redirection);
        startMock(u"gitlab"_s, u"failing-tests"_s);
        qunsetenv("GITLAB_TOKEN");
        pasteUrl();
        for (const QString &token : {u"mistyped"_s, u"valid-secret"_s}) {
            QVERIFY(qobject_cast<TokenDialog *>(QApplication::activeModalWidget()));
            windowDriver().typeText(token);
            windowDriver().pressKey(Qt::Key_Return);
        }
        verifyPullRequestTriage();
        QFile keychain(keychainPath);
        QVERIFY(keychain.open(QIODevice::ReadOnly));
        QCOMPARE(keychain.readAll(), "valid-secret");
    }

    void declinedTokenIsNotRequestedAgain()
    {
        startMock(u"gitlab"_s, u"failing-tests"_s);
        qunsetenv("GITLAB_TOKEN");
        pasteUrl();
        windowDriver().pressKey(Qt::Key_Escape);
        windowDriver().pressKey(Qt::Key_F5);
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(collectVisibleText().contains(u"denied access"));
        windowDriver().clickButton(u"Enter a Token");
        QVERIFY(qobject_cast<TokenDialog *>(QApplication::activeModalWidget()));
    }

private:
    /// Starts the mock, and puts its token into the environment. See serve.js for the arguments.
    void startMock(const QString &service, const QString &scenario)
    {
        if (!platform::isWindows) // Under Wine, node.exe cannot open a pipe of the host.
            m_mock.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_mock.start(m_nodePath, {QFINDTESTDATA("../ci/serve.js"), service, scenario});
        WindowDriver::waitUntil([this] { return m_mock.canReadLine(); });
        const QJsonDocument description = QJsonDocument::fromJson(m_mock.readLine());
        m_url = description[u"url"].toString();
        const QJsonObject environment = description[u"environment"].toObject();
        for (const QString &name : environment.keys())
            qputenv(qPrintable(name), environment[name].toString().toUtf8());
    }

    void startPaste()
    {
        QGuiApplication::clipboard()->setText(m_url + u'\n');
        windowDriver().activateWindow();
        QTest::keyClick(windowDriver().window.windowHandle(), Qt::Key_V, Qt::ControlModifier);
    }

    void pasteUrl()
    {
        startPaste();
        windowDriver().waitUntilIdle();
    }

    QString collectVisibleText() { return collectAccessibleText(windowDriver().window); }

    void verifyPullRequestTriage()
    {
        QCOMPARE(windowDriver().titleSummary(), u"2 failed of 4");
        const Triage &triage = windowDriver().triage();
        const Snapshot &snapshot = triage.snapshot();
        QVERIFY(snapshot.problems.empty());
        QCOMPARE(snapshot.runs.size(), 2U);
        QMap<QString, std::optional<Classification>> classifications;
        for (const RecordId record : snapshot.runs[triage.run].records)
            classifications.insert(toQString(snapshot.test(record).name), triage.failures.find(record));
        QVERIFY(classifications.value(u"adds"_s) == Classification::New);
        QVERIFY(classifications.value(u"totals"_s) == Classification::Preexisting);
        QCOMPARE(triage.analysis->flaky.tests.size(), 1U);
        for (const QString &name : {u"adds"_s, u"totals"_s, u"waits"_s})
            QVERIFY2(windowDriver().joinRowNames().contains(name), qPrintable(windowDriver().joinRowNames()));
    }

    QString m_nodePath;
    QProcess m_mock;
    QString m_url;
    QStringList m_openedUrls;
};

QTEST_MAIN(UrlWindowTest)
#include "tst_urlwindow.moc"
