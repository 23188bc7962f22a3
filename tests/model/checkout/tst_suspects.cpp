#include "model/checkout/checkout.h"
#include "model/checkout/git/suspects.h"
#include "tests/support/platformskips.h"
#include "tests/support/testrepository.h"

#include <QFile>
#include <QTest>
#include <QUrl>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

QByteArray makeCartSource()
{
    return "def count(items):\n    return len(items)\n\n\ndef total(items):\n    prices = load(items)\n"
           "    prices.sort()\n    return prices[0]\n";
}

FailureContext makeContext(int line)
{
    return {.frames = {{.path = u"/ci/shop/cart.py"_s, .function = u"total"_s, .line = line, .isOrigin = true}},
            .tests = {{{}, u"tests.test_order.TestOrder"_s}},
            .message = u"KeyError: 'tax_rate'"_s};
}

GitResult<SuspectRanking> rankRange(const QString &directory, const QString &base, const QString &head,
                                    const FailureContext &context = makeContext(8),
                                    const std::stop_token &stopToken = {})
{
    return GitRepository::open(directory, stopToken)
        .and_then([&](const GitRepository &repository) { return SuspectRanker::create(repository, base, head); })
        .and_then([&](const SuspectRanker &ranker) { return ranker.rankCommits(context); });
}

int getErrorCode(const GitResult<SuspectRanking> &result)
{
    return result ? -1 : int(result.error().code);
}

} // namespace

class TestSuspects : public QObject {
    Q_OBJECT

private slots:
    void ranksFaultyCommitFirstAmongTen_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<int>("line");
        QTest::addColumn<int>("code");
        const QString cart = u"shop/cart.py"_s;
        QTest::newRow("failing line") << cart << makeCartSource().replace("[0]", "[1]") << 8
                                      << int(SuspectEvidence::FailingLine);
        QTest::newRow("function") << cart << makeCartSource().replace("load(", "read(") << 8
                                  << int(SuspectEvidence::TraceFunction);
        QTest::newRow("deletion") << cart << makeCartSource().replace("    prices.sort()\n", "") << 7
                                  << int(SuspectEvidence::TraceFunction);
        QTest::newRow("identifier") << u"shop/tax table.py"_s << QByteArray("del rates['tax_rate']\n") << 8
                                    << int(SuspectEvidence::MessageIdentifier);
        QTest::newRow("tested file") << u"shop/order.py"_s << QByteArray("limit = 0\n") << 8
                                     << int(SuspectEvidence::TestedFile);
    }

    void ranksFaultyCommitFirstAmongTen()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, content);
        QFETCH(int, line);
        QFETCH(int, code);
        SKIP_ON_WINDOWS_WITHOUT_GIT();
        TestRepository repository;
        repository.writeFile(u"tests/test_order.py"_s, "pass\n");
        const QString base = repository.commitFile(u"shop/cart.py"_s, makeCartSource());
        repository.addUnrelatedCommits(3);
        const QString planted = repository.commitFile(path, content, u"Simplify"_s);
        // Later commits mention the identifier in a document, and move the failing line.
        repository.commitFile(u"NEWS.md"_s, "tax_rate\n");
        repository.commitFile(u"shop/cart.py"_s,
                              "# License\n\n" + (path == u"shop/cart.py" ? content : makeCartSource()));
        const auto ranking =
            rankRange(repository.path(), base, repository.addUnrelatedCommits(4), makeContext(line + 2));
        QCOMPARE(getErrorCode(ranking), -1);
        QCOMPARE(ranking->commits.size(), 10U);
        const Suspect &first = ranking->commits.front();
        QCOMPARE(first.commit.id, planted);
        QCOMPARE(first.commit.author, u"Ada"_s);
        QCOMPARE(first.commit.subject, u"Simplify"_s);
        QCOMPARE(int(first.evidence.front().code), code);
        QCOMPARE(first.evidence.front().path, path);
        QVERIFY(ranking->hasSingleSuspect);
    }

    void ranksCommitOfMergedBranch()
    {
        SKIP_ON_WINDOWS_WITHOUT_GIT();
        TestRepository repository;
        const QString base = repository.commitFile(u"shop/cart.py"_s, makeCartSource());
        repository.runGit(u"checkout -q -b topic"_s);
        const QString planted = repository.commitFile(u"shop/cart.py"_s, makeCartSource().replace("[0]", "[1]"));
        repository.runGit(u"checkout -q main"_s);
        repository.commitFile(u"shop/cart.py"_s, "import os\n" + makeCartSource());
        repository.runGit(u"merge -q --no-edit topic"_s);
        const auto ranking = rankRange(repository.path(), base, repository.runGit(u"rev-parse HEAD"_s), makeContext(9));
        QCOMPARE(getErrorCode(ranking), -1);
        QCOMPARE(ranking->commits.front().commit.id, planted);
        QVERIFY(ranking->hasSingleSuspect);
    }

    void hasNoSingleSuspectWithoutDistinguishingEvidence()
    {
        SKIP_ON_WINDOWS_WITHOUT_GIT();
        TestRepository repository;
        const QString base = repository.commitFile(u"shop/cart.py"_s, makeCartSource());
        auto ranking = rankRange(repository.path(), base, repository.addUnrelatedCommits(10));
        QCOMPARE(getErrorCode(ranking), -1);
        QCOMPARE(ranking->suspectCount, 0U);
        QVERIFY(!ranking->hasSingleSuspect);

        repository.commitFile(u"shop/cart.py"_s, makeCartSource() + "first = 1\n");
        ranking = rankRange(repository.path(), base,
                            repository.commitFile(u"shop/cart.py"_s, makeCartSource() + "second = 1\n"));
        QCOMPARE(getErrorCode(ranking), -1);
        QCOMPARE(ranking->suspectCount, 2U);
        QVERIFY(!ranking->hasSingleSuspect);
    }

    void reportsWhyHistoryIsUnavailable()
    {
        SKIP_ON_WINDOWS_WITHOUT_GIT();
        TestRepository repository;
        const QString base = repository.commitFile(u"shop/cart.py"_s, makeCartSource());
        const QString head = repository.commitFile(u"shop/cart.py"_s, "pass\n");
        const TemporaryDirectory clones;
        QCOMPARE(getErrorCode(rankRange(repository.path(), QString(40, u'a'), head)), GitError::MissingCommit);
        QCOMPARE(getErrorCode(rankRange(repository.path(), u"--all"_s, head)), GitError::InvalidCommitId);
        QCOMPARE(getErrorCode(rankRange(repository.path(), base, u"main"_s)), GitError::InvalidCommitId);
        QCOMPARE(getErrorCode(rankRange(clones.path(), base, head)), GitError::NotARepository);

        const QString url = QUrl::fromLocalFile(repository.path()).toString();
        repository.runGit(u"clone -q --depth 1 %1 %2"_s.arg(url, clones.path(u"shallow"_s)));
        QCOMPARE(getErrorCode(rankRange(clones.path(u"shallow"_s), base, head)), GitError::ShallowClone);

        // A lazy fetch from the origin would succeed and hide this error.
        repository.runGit(u"config uploadpack.allowFilter true"_s);
        repository.runGit(u"clone -q --no-checkout --filter=blob:none %1 %2"_s.arg(url, clones.path(u"partial"_s)));
        QCOMPARE(getErrorCode(rankRange(clones.path(u"partial"_s), base, head)), GitError::MissingObjects);

        std::stop_source stopSource;
        stopSource.request_stop();
        QCOMPARE(getErrorCode(rankRange(repository.path(), base, head, {}, stopSource.get_token())),
                 GitError::Cancelled);
    }

    void runsNoConfiguredProgram()
    {
        SKIP_ON_WINDOWS_WITHOUT_GIT();
        TestRepository repository;
        const TemporaryDirectory tools;
        const QString script = tools.writeFile(u"tool"_s, "#!/bin/sh\ntouch \"$0.ran\"\n");
        QVERIFY(QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner));
        repository.writeFile(u".gitattributes"_s, "*.py diff=custom\n");
        const QString base = repository.commitFile(u"shop/cart.py"_s, makeCartSource());
        const QString head = repository.commitFile(u"shop/cart.py"_s, makeCartSource().replace("[0]", "[1]"));
        for (const char *key :
             {"core.fsmonitor", "core.pager", "diff.external", "diff.custom.command", "diff.custom.textconv"})
            repository.runGit(u"config %1 %2"_s.arg(QLatin1String(key), script));
        const auto ranking = rankRange(repository.path(), base, head);
        QCOMPARE(getErrorCode(ranking), -1);
        const auto diff = GitRepository::open(repository.path(), {}).and_then([&](const GitRepository &opened) {
            return readCommitDiff(opened, ranking->commits.front().commit);
        });
        QVERIFY(diff && diff->size() == 1);
        QCOMPARE(diff->front().hunks.front().lines.last(), u"+    return prices[1]"_s);
        QVERIFY(!QFile::exists(script + u".ran"_s));
    }

    void matchesCodeOwnersPatterns_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("matchesOnGitHub");
        QTest::addColumn<bool>("matchesOnGitLab");
        const auto addRow = [](const char *pattern, const char *path, bool onGitHub, bool onGitLab) {
            QTest::addRow("%s %s", pattern, path)
                << QString::fromLatin1(pattern) << QString::fromLatin1(path) << onGitHub << onGitLab;
        };
        addRow("*", "a/.b/c", true, true);
        addRow("*.js", "a/b.js", true, true);
        addRow("*.js", "a/b.JS", false, false);
        addRow("/api/", "api/v1/a.py", true, true);
        addRow("/api/", "src/api/a.py", false, false);
        addRow("api/", "src/api/a.py", true, true);
        addRow("api/", "src/api", false, false);
        addRow("api/*", "api/a.py", true, true);
        addRow("api/*", "api/v1/a.py", false, false);
        addRow("api/a.py", "src/api/a.py", false, true);
        addRow("/api", "api/a.py", true, false);
        addRow("**/logs", "a/logs/b.txt", true, false);
        addRow("/api/**/a.py", "api/a.py", true, true);
        addRow("/api/**", "api/v1/a.py", true, false);
        addRow("my\\ files/", "my files/a", true, true);
        addRow("v[0-9].py", "v1.py", false, true);
    }

    void matchesCodeOwnersPatterns()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, path);
        const QString text = pattern + u" @team\r\n"_s;
        QTEST(!CodeOwners(text, CodeOwners::Dialect::GitHub).findOwners(path).isEmpty(), "matchesOnGitHub");
        QTEST(!CodeOwners(text, CodeOwners::Dialect::GitLab).findOwners(path).isEmpty(), "matchesOnGitLab");
    }

    void appliesLastRuleOfEachSection()
    {
        const TemporaryDirectory directory;
        directory.writeFile(u"CODEOWNERS"_s,
                            "* @all\n[Code][2] @core\n!gen/\n*.py\n^[Docs]\n*.md @docs\n[code]\napi/ @api\n");
        const CodeOwners gitLab = Checkout(directory.path(), {}).codeOwners();
        QCOMPARE(gitLab.findOwners(u"a.py"_s).join(u' '), u"@all @core"_s);
        QCOMPARE(gitLab.findOwners(u"api/a.py"_s).join(u' '), u"@all @api"_s);
        QCOMPARE(gitLab.findOwners(u"gen/a.py"_s).join(u' '), u"@all"_s);

        directory.writeFile(u".github/CODEOWNERS"_s, "* @all\n*.py @org/py a@example.com # not @other\n/vendor/\n");
        const CodeOwners gitHub = Checkout(directory.path(), {}).codeOwners();
        QCOMPARE(gitHub.findOwners(u"a.py"_s).join(u' '), u"@org/py a@example.com"_s);
        QCOMPARE(gitHub.findOwners(u"vendor/a.py"_s), QStringList());
    }
};

QTEST_GUILESS_MAIN(TestSuspects)
#include "tst_suspects.moc"
