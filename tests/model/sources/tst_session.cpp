#include "model/runs/replacedruncache.h"
#include "model/session/session.h"
#include "tests/support/layouts.h"

#include <QSignalSpy>
#include <QTest>

using namespace assay;
using namespace assay::testing;

class TestSession : public QObject {
    Q_OBJECT

private:
    QString getPath(const char *name) const { return m_directory->path(QString::fromUtf8(name)); }
    void writeFile(const char *name, const QByteArray &content) const
    {
        m_directory->writeFile(QString::fromUtf8(name), content);
    }
    const Snapshot &snapshot() const { return *m_session->analysis()->snapshot; }
    QString formatCurrentSnapshot() const
    {
        return m_session->analysis() ? formatSnapshotOutline(snapshot()) : QStringLiteral("nothing");
    }

    void appendToFile(const char *name, const QByteArray &content) const
    {
        QFile file(getPath(name));
        QVERIFY(file.open(QIODevice::Append));
        file.write(content);
    }

    void openPath(const char *name, bool watch = true)
    {
        m_session->setOptions({.paths = {getPath(name)}, .watch = watch});
        QVERIFY(m_session->isLoading());
        QTRY_VERIFY(!m_session->isLoading());
    }

    std::unique_ptr<TemporaryDirectory> m_directory;
    std::unique_ptr<Session> m_session;

private slots:
    void init()
    {
        m_session = std::make_unique<Session>();
        m_directory = std::make_unique<TemporaryDirectory>();
        writeFile("target/reports/a.xml", makeJUnitXml("a", {"x", "y"}));
    }

    void loadsCancelsAndCloses()
    {
        const QSignalSpy loading(m_session.get(), &Session::loadingChanged);
        openPath("target", false);
        QCOMPARE(formatCurrentSnapshot(), u"a 0/2");
        QCOMPARE(loading.size(), 2);

        m_session->setOptions({.paths = {getPath("other")}});
        m_session->cancel();
        QVERIFY(!m_session->isLoading());
        QCOMPARE(m_session->options().paths, QStringList{getPath("target")});
        QCOMPARE(formatCurrentSnapshot(), u"a 0/2");

        m_session->setOptions({});
        QCOMPARE(formatCurrentSnapshot(), u"nothing");
    }

    void reportsProblemsWithoutRuns()
    {
        openPath("missing", false);
        QVERIFY(snapshot().runs.empty());
        QCOMPARE(snapshot().problems.size(), 1U);
    }

    void detectsCreatedRenamedAndDeletedFiles()
    {
        openPath("target");
        const ResultFilePtr unchanged = snapshot().files[0];
        const QString key = snapshot().runs.front().key;
        const QSignalSpy loading(m_session.get(), &Session::loadingChanged);

        writeFile("target/new/deep/b.xml", makeJUnitXml("b", {{"x", Failed}}));
        QTRY_COMPARE(formatCurrentSnapshot(), u"a 0/2, b 1/1");
        QVERIFY(QFile::rename(getPath("target/new/deep/b.xml"), getPath("target/c.xml")));
        QTRY_COMPARE(snapshot().files[0]->location.diskPath, getPath("target/c.xml"));
        QCOMPARE(formatCurrentSnapshot(), u"a 0/2, b 1/1");
        QCOMPARE(snapshot().runs.front().key, key);
        QVERIFY(QFile::remove(getPath("target/c.xml")));
        QTRY_COMPARE(formatCurrentSnapshot(), u"a 0/2");

        QCOMPARE(snapshot().files[0], unchanged);
        QVERIFY(loading.isEmpty());
    }

    void appendingToFileDoesNotStartNewRun()
    {
        openPath("target");
        appendToFile("target/reports/a.xml", makeJUnitXml("b", {{"z", Failed}}));
        QTRY_COMPARE(formatCurrentSnapshot(), u"a 0/2, b 1/1");
    }

    void rerunRetainsPreviousRun()
    {
        writeFile("target/reports/b.xml", makeJUnitXml("b", {"z"}));
        openPath("target");
        writeFile("target/reports/a.xml", makeJUnitXml("a", {{"x", Failed}, "y"}));
        QTRY_COMPARE(formatCurrentSnapshot(), u"a 0/2, b 0/1 | a 1/2, b 0/1");
        writeFile("target/reports/b.xml", makeJUnitXml("b", {{"z", Failed}}));
        QTRY_COMPARE(formatCurrentSnapshot(), u"a 0/2, b 0/1 | a 1/2, b 1/1");
        writeFile("target/reports/a.xml", makeJUnitXml("a", {"x", "y"}));
        QTRY_COMPARE(formatCurrentSnapshot(), u"a 0/2, b 0/1 | a 1/2, b 1/1 | a 0/2, b 1/1");
    }

    void previousRunsAreBounded()
    {
        openPath("target");
        for (size_t rerun = 0; rerun < ReplacedRunCache::maxReplacedRuns + 2; ++rerun) {
            const QByteArray name = "t" + QByteArray::number(qint64(rerun));
            writeFile("target/reports/a.xml", makeJUnitXml("a", {name}));
            QTRY_VERIFY(findRecordByName(snapshot(), name.constData()) != RecordId::None);
        }
        QCOMPARE(snapshot().runs.size(), ReplacedRunCache::maxReplacedRuns + 1);
    }

    void watchesRecreatedDirectory()
    {
        openPath("target/reports");
        QVERIFY(QDir(getPath("target")).removeRecursively());
        QTRY_COMPARE(formatCurrentSnapshot(), QString());
        QVERIFY(snapshot().problems.empty());
        writeFile("target/reports/renamed.xml", makeJUnitXml("a", {{"x", Failed}, "y"}));
        QTRY_COMPARE(formatCurrentSnapshot(), u"a 0/2 | a 1/2");

        QVERIFY(QDir().rename(getPath("target"), getPath("away")));
        writeFile("target/reports/renamed.xml", makeJUnitXml("a", {{"x", Failed}, {"y", Failed}}));
        QTRY_COMPARE(formatCurrentSnapshot(), u"a 0/2 | a 1/2 | a 2/2");
        appendToFile("target/reports/renamed.xml", makeJUnitXml("b", {"z"}));
        QTRY_COMPARE(formatCurrentSnapshot(), u"a 0/2 | a 1/2 | a 2/2, b 0/1");
    }

    void watchesNonexistentDirectory()
    {
        openPath("later/results");
        QVERIFY(snapshot().problems.empty());
        writeFile("later/results/a.xml", makeJUnitXml("a", {"x"}));
        QTRY_COMPARE(formatCurrentSnapshot(), u"a 0/1");
    }

    void reportsPartialFileOnlyIfItRemainsTruncated()
    {
        openPath("target");
        writeFile("target/reports/a.xml", makeJUnitXml("a", {"x", {"y", Failed}}).first(90));
        writeFile("target/reports/TEST-b.xml", "");
        writeFile("target/reports/c.xml", makeJUnitXml("c", {"z"}));
        QTRY_COMPARE(formatCurrentSnapshot(), u"a 0/2, c 0/1");
        QCOMPARE(formatSnapshotProblems(snapshot(), *m_directory), QString());

        appendToFile("target/reports/a.xml", makeJUnitXml("a", {"x", {"y", Failed}}).sliced(90));
        QTRY_COMPARE(snapshot().runs.back().totals.failed, 1);
        QTRY_COMPARE_WITH_TIMEOUT(formatSnapshotProblems(snapshot(), *m_directory),
                                  u"target/reports/TEST-b.xml: This result file is empty.", 20'000);
    }
};

QTEST_GUILESS_MAIN(TestSession)
#include "tst_session.moc"
