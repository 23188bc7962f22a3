#include "mockserver.h"
#include "model/ci/common/service.h"
#include "model/presentation/diagnostictext.h"
#include "model/session/loader.h"
#include "model/session/urlpaths.h"
#include "tests/support/layouts.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QTest>

#include <future>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

const QByteArray gitHubApi = "/api/v3/repos/acme/shop";

/// A JUnit file with the tests `adds` and `removes`, of which `removes` may fail.
QByteArray makeCartReport(bool isFailing)
{
    return "<testsuite name='Cart'><testcase classname='Cart' name='adds'/><testcase classname='Cart' name='removes'>" +
           QByteArray(isFailing ? "<failure message='expected 1 but was 2'/>" : "") + "</testcase></testsuite>";
}

QByteArray makeCartArchive(bool isFailing)
{
    return createArchive(u"results.zip"_s, {{u"junit.xml"_s, makeCartReport(isFailing)}});
}

/// Runs `work` on another thread while this one serves the requests.
auto runWhileServing(const auto &work)
{
    auto result = std::async(std::launch::async, work);
    while (result.wait_for(std::chrono::milliseconds(0)) != std::future_status::ready)
        QTest::qWait(2);
    return result.get();
}

SnapshotPtr loadUrl(const QByteArray &url, const ci::DownloadOptions &options = {})
{
    return runWhileServing([&] {
        Task task;
        return loadSnapshot(resolveUrlPaths({.paths = {QString::fromUtf8(url)}}, task, options).options, task);
    });
}

QString formatProblems(const Snapshot &snapshot)
{
    QStringList messages;
    for (const Problem &problem : snapshot.problems)
        messages << formatDiagnostic(problem.diagnostic);
    return messages.join(u'\n');
}

QStringList listFailedNames(const Snapshot &snapshot)
{
    QStringList names;
    for (const RecordId record : snapshot.runs.back().records) {
        if (isFailure(snapshot.test(record).outcome))
            names << toQString(snapshot.test(record).name);
    }
    names.sort();
    return names;
}

} // namespace

/// Tests what the commands cannot reach. tests/ci has the tests of each service.
class DownloadTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_service = std::make_unique<MockServer>();
        m_storage = std::make_unique<MockServer>();
        m_home = std::make_unique<TemporaryDirectory>();
        qputenv("XDG_CACHE_HOME", m_home->path().toUtf8());
        qputenv("PATH", m_home->path().toUtf8()); // Hides the user's gh, glab and az.
        qputenv("no_proxy", "127.0.0.1");
        for (const char *variable : {"GH_HOST", "GH_TOKEN", "GITHUB_TOKEN", "GITHUB_SERVER_URL", "GITLAB_HOST",
                                     "GITLAB_URI", "GL_HOST", "CI_SERVER_URL", "GITLAB_TOKEN", "GITLAB_ACCESS_TOKEN",
                                     "SYSTEM_COLLECTIONURI", "AZURE_DEVOPS_ORG_URL", "AZURE_DEVOPS_EXT_PAT"})
            qunsetenv(variable);
    }

    void publicServiceGetsItsOwnToken_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QByteArray>("assignments");
        QTest::addColumn<QByteArray>("expectedHeader");
        const QString gitHub = u"https://github.com/acme/shop/pull/1"_s;
        const QString gitLab = u"https://gitlab.com/acme/shop/-/merge_requests/1"_s;
        const QString azure = u"https://dev.azure.com/acme/_git/shop/pullrequest/1"_s;
        QTest::newRow("GH_TOKEN") << gitHub << "GH_TOKEN=a GITHUB_TOKEN=b"_ba << "Bearer a"_ba;
        QTest::newRow("gh") << gitHub << ""_ba << "Bearer gh auth token --hostname github.com"_ba;
        QTest::newRow("job of another GitHub server")
            << gitHub << "GITHUB_TOKEN=a GITHUB_SERVER_URL=https://ci.example"_ba
            << "Bearer gh auth token --hostname github.com"_ba;
        QTest::newRow("GITLAB_TOKEN") << gitLab << "GITLAB_TOKEN=a"_ba << "Bearer a"_ba;
        QTest::newRow("glab") << gitLab << ""_ba << "Bearer glab config get token --host gitlab.com"_ba;
        const QByteArray azHeader =
            "Bearer az account get-access-token --resource 499b84ac-1321-427f-aa17-267ca6975798 "
            "--query accessToken --output tsv";
        QTest::newRow("AZURE_DEVOPS_EXT_PAT") << azure << "AZURE_DEVOPS_EXT_PAT=a"_ba << "Basic OmE="_ba;
        QTest::newRow("az") << azure << ""_ba << azHeader;
        QTest::newRow("token of an Azure server")
            << azure << "AZURE_DEVOPS_EXT_PAT=a SYSTEM_COLLECTIONURI=https://ci.example"_ba << azHeader;
        QTest::newRow("no az for a server") << u"https://ci.example/acme/shop/_build?buildId=1"_s << ""_ba << ""_ba;
    }

    /// Creating a service sends no request. Each stand-in program prints its command line as the token.
    void publicServiceGetsItsOwnToken()
    {
        QFETCH(QString, url);
        QFETCH(QByteArray, assignments);
        QFETCH(QByteArray, expectedHeader);
        for (const QString &name : {u"gh"_s, u"glab"_s, u"az"_s})
            m_home->writeScript(name, "echo " + name.toLatin1() + " \"$@\"", "echo " + name.toLatin1() + " %*");
        for (const QByteArray &assignment : assignments.split(' ')) {
            if (!assignment.isEmpty())
                qputenv(assignment.split('=').first().constData(), assignment.split('=').last());
        }
        std::unique_ptr<ci::Service> service;
        for (const auto create : {ci::createGitLabService, ci::createGitHubService, ci::createAzureService})
            service = service ? std::move(service) : create(QUrl(url), {});
        QVERIFY(service);
        QCOMPARE(service->client().credential().authorization, expectedHeader);
    }

    void azureTokenReachesOnlyItsArtifactHosts()
    {
        const auto service = ci::createAzureService(QUrl(u"https://dev.azure.com/acme/shop/_build?buildId=1"_s), {});
        const ci::Credential &credential = service->client().credential();
        QVERIFY(credential.appliesTo(QUrl(u"https://artprod.artifacts.visualstudio.com/a"_s)));
        QVERIFY(!credential.appliesTo(QUrl(u"http://artprod.artifacts.visualstudio.com/a"_s)));
        QVERIFY(!credential.appliesTo(QUrl(u"https://a.artifacts.visualstudio.com.example/a"_s)));
    }

    void credentialRequiresTlsExceptOnLoopback()
    {
        const auto appliesToOwnOrigin = [](const QString &url) {
            return ci::Credential{QUrl(url)}.appliesTo(QUrl(url));
        };
        QVERIFY(appliesToOwnOrigin(u"https://ci.example"_s));
        QVERIFY(appliesToOwnOrigin(u"http://127.0.0.1:8080"_s));
        QVERIFY(!appliesToOwnOrigin(u"http://ci.example"_s));
    }

    void silentServerTimesOut()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QByteArray url = "http://127.0.0.1:" + QByteArray::number(server.serverPort()) + "/job/shop/1/";
        QVERIFY(formatProblems(*loadUrl(url, {.timeout = std::chrono::milliseconds(50)})).contains(u"in time"));
    }

    void cacheEvictsTheLeastRecentlyOpenedRun()
    {
        for (const int id : {20, 21, 22})
            addGitHubRun(id, "main", true);
        loadUrl(formatGitHubUrl(20));
        qint64 runBytes = 0;
        for (QDirIterator files(m_home->path(), {u"*.json"_s, u"*.zip"_s}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            runBytes += files.nextFileInfo().size();
        for (const int id : {21, 20, 22, 20, 21})
            loadUrl(formatGitHubUrl(id), {.maxCacheBytes = runBytes * 5 / 2});
        QCOMPARE(m_storage->requestLog().count("/blob/20"), 1);
        QCOMPARE(m_storage->requestLog().count("/blob/21"), 2);
    }

    void progressReachesItsTotal()
    {
        addGitHubRun(20, "main", true);
        Task task;
        QVERIFY(runWhileServing([&] {
                    return ci::downloadToCache(QString::fromUtf8(formatGitHubUrl()), {}, task);
                }).has_value());
        QVERIFY(task.total() > 0);
        QCOMPARE(task.completed(), task.total());
    }

    void artifactWithoutAnArchiveIsRead()
    {
        addGitHubRun(20, "main", true);
        m_service->removeReplies(gitHubApi + "/actions/runs/20/artifacts");
        m_service->addJson(gitHubApi + "/actions/runs/20/artifacts",
                           "{'artifacts': [{'id': 20, 'name': 'junit.xml'}]}");
        m_storage->removeReplies("/blob/20");
        m_storage->addReply("/blob/20", {makeCartReport(true), 200, "Content-Disposition: attachment\r\n"});
        for (int loadCount = 0; loadCount < 2; ++loadCount)
            QCOMPARE(listFailedNames(*loadUrl(formatGitHubUrl())), QStringList{u"removes"_s});
        QCOMPARE(m_storage->requestLog().count("/blob/20"), 1);
    }

    /// The manifest has only the fields that the first release of format 1 wrote.
    void firstManifestFormatStillOpens()
    {
        QByteArray manifest =
            "{'_assayRun': 1, 'id': 'ci.example/acme/shop/7', 'attempt': 1, 'title': 'main #7', "
            "'commit': 'c7', 'branch': 'main', 'finished': true, 'failed': true, 'artifacts': [{'name': "
            "'test', 'path': 'test/attempt-1/junit.xml', 'status': 'downloaded'}], 'failedJobs': ["
            "{'name': 'test', 'directory': 'test'}, {'name': 'lint', 'directory': 'lint', 'log': 'x'}], "
            "'tests': [{'group': 'ui', 'name': 'opens', 'outcome': 'passed', 'durationMs': -1}]}";
        writeFileTree(*m_home, {{u"run/assay-run.json"_s, manifest.replace('\'', '"')},
                                {u"run/test/attempt-1/junit.xml"_s, makeCartReport(true)}});
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {m_home->path(u"run"_s)}});
        QCOMPARE(formatProblems(*snapshot), u"");
        QCOMPARE(snapshot->runs.back().title, u"main #7");
        QCOMPARE(snapshot->totals.testCount(), 4);
        QCOMPARE(listFailedNames(*snapshot), (QStringList{u"lint"_s, u"removes"_s}));
    }

    void artifactNameCannotLeaveTheOutputDirectory()
    {
        addGitHubRun(20, "main", true, "../../outside");
        Task task;
        const QString output = m_home->path(u"a/b/run"_s);
        QVERIFY(runWhileServing([&] {
                    return ci::downloadToDirectory(QString::fromUtf8(formatGitHubUrl()), output, {}, task);
                }).has_value());
        for (QDirIterator files(m_home->path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY(files.next().startsWith(output));
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {output}});
        QCOMPARE(snapshot->runs.back().commit, u"c20");
        QCOMPARE(listFailedNames(*snapshot), QStringList{u"removes"_s});
    }

private:
    QByteArray formatGitHubUrl(int id = 20) const
    {
        return m_service->origin() + "/acme/shop/actions/runs/" + QByteArray::number(id);
    }

    static QByteArray formatGitHubRun(int id, const QByteArray &branch, bool isFailing)
    {
        const QByteArray number = QByteArray::number(id);
        return "{'id': " + number + ", 'workflow_id': 1, 'head_sha': 'c" + number + "', 'head_branch': '" + branch +
               "', 'status': 'completed', 'run_started_at': '2026-05-04T08:" + number + ":00Z', 'conclusion': '" +
               (isFailing ? "failure" : "success") + "'}";
    }

    /// Adds a run with the job "test" and one artifact, whose download redirects to the storage server.
    void addGitHubRun(int id, const QByteArray &branch, bool isFailing, const QByteArray &artifactName = "junit")
    {
        const QByteArray number = QByteArray::number(id);
        const QByteArray run = gitHubApi + "/actions/runs/" + number;
        const QByteArray archive = makeCartArchive(isFailing);
        m_service->addJson(run, formatGitHubRun(id, branch, isFailing));
        m_service->addJson(run + "/jobs", "{'jobs': [{'id': " + number + ", 'name': 'test', 'conclusion': '" +
                                              (isFailing ? "failure" : "success") + "'}]}");
        m_service->addReply(gitHubApi + "/actions/jobs/" + number + "/logs", {"log"});
        m_service->addJson(run + "/artifacts",
                           "{'artifacts': [{'id': " + number + ", 'name': '" + artifactName + "', 'digest': 'sha256:" +
                               QCryptographicHash::hash(archive, QCryptographicHash::Sha256).toHex() + "'}]}");
        m_service->addReply(
            gitHubApi + "/actions/artifacts/" + number + "/zip",
            {"", 302, "Location: " + m_storage->origin() + "/blob/" + number + "?sig=signed-value\r\n"});
        m_storage->addReply("/blob/" + number, {archive});
        if (id == 20 && branch == "main")
            m_service->addJson(gitHubApi + "/actions/workflows/1/runs", "{'workflow_runs': []}");
    }

    std::unique_ptr<MockServer> m_service;
    std::unique_ptr<MockServer> m_storage;
    std::unique_ptr<TemporaryDirectory> m_home;
};

QTEST_GUILESS_MAIN(DownloadTest)
#include "tst_download.moc"
