#include "tests/support/platformskips.h"
#include "tests/support/testrepository.h"
#include "views/panes/detail/commitstab.h"
#include "views/panes/detail/failureview.h"
#include "windowdriver.h"

#include <QClipboard>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

QByteArray makeReport(int day, const QString &commit, bool hasFailure)
{
    const QByteArray failure =
        "<failure message=\"IndexError: list index out of range\">Traceback (most recent call last):\n"
        "  File \"/ci/tests/test_cart.py\", line 2, in test_total\n    total([1])\n"
        "  File \"/ci/shop/cart.py\", line 2, in total\n"
        "IndexError: list index out of range</failure>";
    return "<testsuites><testsuite name=\"pytest\" timestamp=\"2024-05-0" + QByteArray::number(day) +
           "T02:00:00\"><properties><property name=\"commit\" value=\"" + commit.toLatin1() +
           "\"/></properties><testcase classname=\"tests.test_cart\" name=\"test_total\">" +
           (hasFailure ? failure : QByteArray()) +
           "</testcase><testcase classname=\"tests.test_cart\" name=\"test_count\"/></testsuite></testsuites>";
}

/// Three runs. The second is the first to fail, and the failing line changes again after the third.
struct Project {
    Project()
    {
        repository.writeFile(u".github/CODEOWNERS"_s, "/shop/ @shop-team\n/tests/ @qa\n");
        repository.writeFile(u"tests/test_cart.py"_s, "def test_total():\n    total([1])\n");
        const QString passing = repository.commitFile(u"shop/cart.py"_s, "def total(prices):\n    return prices[0]\n");
        repository.addUnrelatedCommits(4);
        planted = repository.commitFile(u"shop/cart.py"_s, "def total(prices):\n    return prices[1]\n",
                                        u"Use password=hunter2secret for <b>sums</b>"_s);
        const QString firstFailing = repository.addUnrelatedCommits(5);
        const QString newest = repository.addUnrelatedCommits(2);
        repository.commitFile(u"shop/cart.py"_s, "def total(prices):\n    return sum(prices)\n");
        for (const TemporaryDirectory *directory :
             std::initializer_list<const TemporaryDirectory *>{&repository, &downloads}) {
            directory->writeFile(u"results/run-1/junit.xml"_s, makeReport(1, passing, false));
            directory->writeFile(u"results/run-2/junit.xml"_s, makeReport(2, firstFailing, true));
            directory->writeFile(u"results/run-3/junit.xml"_s, makeReport(3, newest, true));
        }
    }

    QByteArray runCommand(const QString &commandLine) const
    {
        QProcess process;
        process.start(QStringLiteral(ASSAY_PROGRAM), commandLine.split(u' ')
                                                         << downloads.path() << u"--checkout"_s << repository.path());
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    TestRepository repository;
    TemporaryDirectory downloads;
    QString planted;
};

} // namespace

class TestCommits : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_ON_WINDOWS_WITHOUT_GIT(); }

    void commandsNameSuspectsAndOwners()
    {
        const Project project;
        const QJsonValue cause = QJsonDocument::fromJson(project.runCommand(u"export --format json"_s))[u"causes"][0];
        QCOMPARE(cause[u"suspects"].toArray().size(), 1);
        QCOMPARE(cause[u"suspects"][0][u"commit"].toString(), project.planted);
        QCOMPARE(cause[u"suspects"][0][u"author"].toString(), u"Ada"_s);
        QVERIFY(cause[u"suspects"][0][u"reason"].toString().startsWith(u"changed the failing line shop/cart.py:2"));
        QCOMPARE(cause[u"owners"].toArray(), QJsonArray({u"@shop-team"_s, u"@qa"_s}));
        for (const QString &command : {u"summary"_s, u"export --format markdown"_s, u"export --format json"_s}) {
            const QByteArray output = project.runCommand(command);
            QVERIFY2(output.contains("among 10 commit") && output.contains("@shop-team"), output);
            QVERIFY2(output.contains(project.planted.left(7).toLatin1()) && !output.contains("hunter2secret"), output);
        }
        QVERIFY(project.runCommand(u"summary --no-redact"_s).contains("hunter2secret"));
        const QByteArray owned = project.runCommand(u"export --format csv --filter owner:shop-team"_s);
        QVERIFY(owned.contains("test_total") && !owned.contains("test_count"));
        QVERIFY(project.runCommand(u"export --format csv --filter owner:qa"_s).contains("test_count"));
    }

    void commandsExplainMissingSuspects()
    {
        Project project;
        const QString base = project.repository.runGit(u"rev-parse HEAD"_s);
        project.downloads.writeFile(u"results/run-2/junit.xml"_s, makeReport(2, base, false));
        const auto summarize = [&](const QString &commit) {
            project.downloads.writeFile(u"results/run-3/junit.xml"_s, makeReport(3, commit, true));
            return project.runCommand(u"export --format markdown"_s);
        };
        QVERIFY(summarize(project.repository.addUnrelatedCommits(10)).contains("no single suspect among 10"));
        QVERIFY(summarize(QString(40, u'c')).contains("git fetch origin cccccccc"));
        QVERIFY(summarize(base).contains("tested the same commit"));
    }

    void keyboardReachesTheSuspectsDiff()
    {
        const Project project;
        const TemporaryDirectory configuration;
        WindowDriver driver(configuration);
        driver.dropPaths({project.repository.path(u"results"_s)});
        const auto &failure = driver.findWidget<FailureView>();
        QTRY_VERIFY2(failure.toPlainText().contains(u"return prices[1]"), qPrintable(failure.toPlainText()));
        QTRY_VERIFY(driver.triage().attribution);

        driver.pressKey(Qt::Key_B, Qt::ControlModifier);
        const auto &tab = driver.findWidget<CommitsTab>();
        QVERIFY(tab.hasFocus());
        QTRY_VERIFY2(tab.toPlainText().contains(u"+     return prices[1]"), qPrintable(tab.toPlainText()));
        QVERIFY(tab.toPlainText().contains(u"<b>sums</b>") && tab.toPlainText().contains(u"@shop-team"));
        driver.pressKey(Qt::Key_Tab);
        driver.pressKey(Qt::Key_Tab);
        driver.pressKey(Qt::Key_Return);
        QTRY_VERIFY2(tab.toPlainText().contains(u"+ print(1)"), qPrintable(tab.toPlainText()));

        driver.pressKey(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(QApplication::clipboard()->text().contains(project.planted.left(7)));
        const QString text = QApplication::clipboard()->text();
        QVERIFY2(text.contains(u"First failing run:** run-2") && text.contains(u"Re-run") &&
                     !text.contains(u"hunter2secret"),
                 qPrintable(text));
    }

    void remembersCheckoutPerProject()
    {
        const Project project;
        const TemporaryDirectory configuration;
        {
            WindowDriver driver(configuration);
            driver.dropPaths({project.downloads.path()});
            driver.window.workspace().setCheckout(project.repository.path());
        }
        WindowDriver driver(configuration);
        driver.dropPaths({project.downloads.path()});
        QTRY_COMPARE(driver.window.workspace().checkout(), project.repository.path());
        driver.pressKey(Qt::Key_W, Qt::ControlModifier); // Otherwise a drop adds to the open results.
        const TemporaryDirectory otherProject;
        driver.dropPaths({otherProject.writeFile(u"junit.xml"_s, makeJUnitXml("depot", {{"stores", Failed}}))});
        QTRY_COMPARE(driver.window.workspace().checkout(), QString());
    }
};

QTEST_MAIN(TestCommits)
#include "tst_commits.moc"
