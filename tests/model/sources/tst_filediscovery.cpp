#include "model/sources/attachments.h"
#include "model/sources/glob.h"
#include "tests/support/layouts.h"

#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace assay;
using namespace assay::testing;

namespace {

QString decodeUtf8(const char *utf8)
{
    return QString::fromUtf8(utf8);
}

QStringList splitOnSpaces(const char *spaced)
{
    return decodeUtf8(spaced).split(u' ', Qt::SkipEmptyParts);
}

QString loadSuiteNames(const LoadOptions &options)
{
    return formatSnapshotOutline(*loadTestSnapshot(options)).remove(decodeUtf8(" 0/1")).remove(u',');
}

} // namespace

class TestFileDiscovery : public QObject {
    Q_OBJECT

private slots:
    void matchesGlobPatterns_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QStringList>("matching");
        QTest::addColumn<QStringList>("others");
        const auto addRow = [](const char *pattern, const char *matching, const char *others) {
            QTest::newRow(pattern) << decodeUtf8(pattern) << splitOnSpaces(matching) << splitOnSpaces(others);
        };
        addRow("*.xml", "a.xml .xml", "d/a.xml a.xmlx");
        addRow("**/TEST-?.xml", "TEST-a.xml .d/e/TEST-b.xml", "TEST-ab.xml");
        addRow("a/**", "a/b a/b/c", "a ab/c");
        addRow("a/**/b", "a/b a/x/y/b", "a/xb");
        addRow("{a,b/{c,d}}.x", "a.x b/d.x", "b.x");
        addRow("r{08..10}", "r08 r10", "r8 r11");
        addRow("{a}", "{a}", "a");
        addRow("[a-c][!0-9][[:digit:]]", "bx1", "dx1 b11 bxx");
        addRow("[]]\\*[", "]*[", "]a[");
        addRow("+(a|bc).@(x|y)", "abca.x", ".x ab.x");
        addRow("x!(a|b).js", "xc.js xab.js", "xa.js");
    }

    void matchesGlobPatterns()
    {
        QFETCH(QString, pattern);
        QFETCH(QStringList, matching);
        QFETCH(QStringList, others);
        const Glob glob(pattern);
        for (const QString &path : matching + others)
            QVERIFY2(glob.matches(path) == matching.contains(path), qPrintable(path));
    }

    void pathologicalGlobsTerminate()
    {
        QVERIFY(!Glob(decodeUtf8("*a").repeated(60) + u'b').matches(QString(200, u'a')));
        QVERIFY(!Glob(decodeUtf8("*(*(*(a|aa)))b")).matches(QString(200, u'a')));
        QVERIFY(!Glob(decodeUtf8("**/a/").repeated(60) + u'b').matches(decodeUtf8("a/").repeated(200) + u'c'));
        QVERIFY(!Glob(decodeUtf8("{a,b}").repeated(60)).isValid());
        QVERIFY(!Glob(decodeUtf8("{1..999999999999}")).isValid());
    }

    void selectsFiles_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QStringList>("include");
        QTest::addColumn<QStringList>("exclude");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char *path, const char *include, const char *exclude, const char *expected) {
            QTest::addRow("%s +%s -%s", path, include, exclude)
                << decodeUtf8(path) << splitOnSpaces(include) << splitOnSpaces(exclude) << decodeUtf8(expected);
        };
        addRow("", "", "", "a b c z");
        addRow("**/{a,c}.xml", "", "", "a c");
        addRow("su?", "", "", "b c");
        addRow("", "sub/**", "", "b c");
        addRow("", "**/*.xml !**/deep/**", "", "a b z");
        addRow("", "in/*.xml", "", "z");
        addRow("", "*.zip", "", "z");
        addRow("", "", "**/deep/** *.zip", "a b");
        addRow("", "", "sub **/in", "a");
        addRow("", "", "!**/b.xml", "b");
        addRow("sub/deep", "", "**/sub/**", "c");
    }

    void selectsFiles()
    {
        QFETCH(QString, path);
        QFETCH(QStringList, include);
        QFETCH(QStringList, exclude);
        const TemporaryDirectory directory;
        Files files{{decodeUtf8("pom.xml"), "<project/>"}, {decodeUtf8("empty.xml"), ""}};
        for (const QString &name :
             splitOnSpaces("a.xml sub/b.xml sub/deep/c.xml p.zip/in/z.xml .git/g.xml sub/node_modules/n.xml "
                           "lib.jar/j.xml p.zip/node_modules/m.xml"))
            files.append({name, makeJUnitXml(name.chopped(4).right(1).toUtf8(), {"t"})});
        writeFileTree(directory, files);
        const LoadOptions options{.paths = {directory.path(path)}, .include = include, .exclude = exclude};
        QTEST(loadSuiteNames(options), "expected");
        QCOMPARE(formatSnapshotProblems(*loadTestSnapshot(options), directory), QString());
    }

#ifdef Q_OS_UNIX
    void handlesSymlinkCyclesAndPipes()
    {
        const TemporaryDirectory directory;
        directory.writeFile(decodeUtf8("top/run-1/a.xml"), makeJUnitXml("a", {"t"}));
        directory.writeFile(decodeUtf8("logs/b.xml"), makeJUnitXml("b", {"t"}));
        directory.writeFile(decodeUtf8("outside.xml"), makeJUnitXml("outside", {"t"}));
        for (const auto &[target, name] : {std::pair("top", "top/run-1/loop"),
                                           {"", "top/up"},
                                           {"top/run-1", "top/run-2"},
                                           {"logs", "top/linked"},
                                           {"top/run-1/a.xml", "top/latest.xml"},
                                           {"top", "root"}})
            QVERIFY(QFile::link(directory.path(decodeUtf8(target)), directory.path(decodeUtf8(name))));
        const QString pipe = directory.path(decodeUtf8("top/TEST-pipe.xml"));
        QCOMPARE(mkfifo(QFile::encodeName(pipe).constData(), 0600), 0);

        QCOMPARE(loadSuiteNames({.paths = {directory.path(decodeUtf8("root"))}}), u"a b");
        QVERIFY(formatSnapshotProblems(*loadTestSnapshot({.paths = {pipe}}), directory).contains(u"pipe or a device"));
    }

    void findsResultsInDeepAndWideTrees()
    {
        const TemporaryDirectory directory;
        directory.writeFile(decodeUtf8("d/").repeated(300) + decodeUtf8("r.xml"), makeJUnitXml("deep", {"t"}));
        // Creates more directories than the finder's limit of open handles.
        for (int index = 0; index < 100; ++index)
            directory.writeFile(QStringLiteral("%1/sub/r.xml").arg(index),
                                makeJUnitXml("wide", {QByteArray::number(index)}));
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}, .runs = RunMode::One});
        QCOMPARE(formatSnapshotProblems(*snapshot, directory), QString());
        QCOMPARE(snapshot->files.size(), 101U);
    }

    void rejectsAttachmentsOutsideRoot()
    {
        const TemporaryDirectory directory;
        const QString secret = directory.writeFile(decodeUtf8("secret.txt"), "private");
        directory.writeFile(decodeUtf8("top/a.xml"), makeJUnitXml("a", {"t"}));
        directory.writeFile(decodeUtf8("top/.git/config"), "private");
        QVERIFY(QFile::link(secret, directory.path(decodeUtf8("top/link.txt"))));
        QVERIFY(QFile::link(directory.path(), directory.path(decodeUtf8("top/up"))));
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path(decodeUtf8("top"))}});
        for (const QString &path :
             splitOnSpaces("../secret.txt link.txt up/secret.txt .git/config") + QStringList{secret}) {
            const std::string reportedPath = path.toStdString();
            const AttachmentLookup lookup =
                findAttachment(*snapshot, *snapshot->files[0], {reportedPath}, AttachmentSearch::Exhaustive);
            QVERIFY2(!lookup.found && !lookup.searchedPaths.isEmpty(), reportedPath.c_str());
        }
    }
#endif

    void reportsUnreadableResultFiles()
    {
        const TemporaryDirectory directory;
        writeFileTree(directory, {{decodeUtf8("TEST-a.xml"), ""},
                                  {decodeUtf8("b.trx"), "<?xml ver"},
                                  {decodeUtf8("TEST-other.xml"), "<beans/>"},
                                  {decodeUtf8("c.zip/d.tunit-report.json"), ""},
                                  {decodeUtf8("notes.txt"), "hello"}});
        QStringList paths;
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        for (const Problem &problem : snapshot->problems)
            paths.append(problem.path.section(u'/', -1));
        QCOMPARE(paths, splitOnSpaces("TEST-a.xml b.trx d.tunit-report.json"));
        for (const QString &name : splitOnSpaces("notes.txt missing.xml *.none"))
            QCOMPARE(loadTestSnapshot({.paths = {directory.path(name)}})->problems.size(), 1U);
    }

    void readsSiblingLogAndAttemptFiles_data()
    {
        QTest::addColumn<QString>("top");
        QTest::newRow("directory") << decodeUtf8("x/");
        QTest::newRow("archive") << decodeUtf8("x.tar.gz/");
    }

    void readsSiblingLogAndAttemptFiles()
    {
        QFETCH(QString, top);
        const TemporaryDirectory directory;
        writeFileTree(directory, {{top + decodeUtf8("p/test.log"), "1..1\nok 1 bazel\n"},
                                  {top + decodeUtf8("p/test.xml"), makeJUnitXml("p", {"flaky", "steady"})},
                                  {top + decodeUtf8("p/test_attempts/attempt_1.xml"),
                                   makeJUnitXml("p", {{"flaky", Failed, "first"}, "steady"})},
                                  {top + decodeUtf8("p/test_attempts/attempt_1.log"), "tried"},
                                  {top + decodeUtf8("s/TEST-S.xml"), makeJUnitXml("S", {"maven"})},
                                  {top + decodeUtf8("s/S-output.txt"), "surefire"}});
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QCOMPARE(formatSnapshotOutline(*snapshot), u"S 0/1, p 0/2");
        const RecordId flaky = findRecordByName(*snapshot, "flaky");
        QVERIFY(snapshot->getFileSuite(flaky).standardOutput.contains("bazel"));
        QVERIFY(snapshot->getFileSuite(findRecordByName(*snapshot, "maven")).standardOutput == "surefire");
        QCOMPARE(snapshot->detail(flaky).attempts.size(), 1U);
        QVERIFY(snapshot->detail(flaky).attempts[0].standardOutput == "tried");
        QVERIFY(snapshot->detail(findRecordByName(*snapshot, "steady")).attempts.empty());
    }

    void findsAttachments_data()
    {
        QTest::addColumn<QString>("top");
        QTest::addColumn<QByteArray>("reportedPath");
        for (const char *top : {"moved/", "a.zip/", "a.zip/b.tar.xz/"}) {
            for (const char *reportedPath :
                 {"../shots/a.png", "shots/a.png", "/home/ci/w/shots/a.png", "D:\\a\\1\\shots\\a.png",
                  "file:///w/shots/a.png", "elsewhere/shots/a.png"})
                QTest::addRow("%s %s", top, reportedPath) << decodeUtf8(top) << QByteArray(reportedPath);
        }
    }

    void findsAttachments()
    {
        QFETCH(QString, top);
        QFETCH(QByteArray, reportedPath);
        const TemporaryDirectory directory;
        writeFileTree(directory, {{top + decodeUtf8("reports/r.xml"), makeJUnitXml("a", {"t"})},
                                  {top + decodeUtf8("shots/a.png"), "picture"}});
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        const AttachmentLookup lookup = findAttachment(*snapshot, *snapshot->files[0], {reportedPath.constData()});
        QVERIFY(lookup.found && lookup.isExportable);
        QCOMPARE(lookup.size, 7);
        QCOMPARE(readLocations(*snapshot, {lookup.location}, 7, std::stop_token())[0].value_or(""), "picture");
        QVERIFY(!readLocations(*snapshot, {lookup.location}, 6, std::stop_token())[0]);
    }

    void attachmentsOfSingleFileAreViewableButNotExportable()
    {
        const TemporaryDirectory directory;
        for (const char *name : {"out/shots/a.png", "out/.env", "private.txt"})
            directory.writeFile(decodeUtf8(name), "bytes");
        const SnapshotPtr snapshot =
            loadTestSnapshot({.paths = {directory.writeFile(decodeUtf8("out/r.xml"), makeJUnitXml("a", {"t"}))}});
        const auto findByPath = [&](Text path) { return findAttachment(*snapshot, *snapshot->files[0], {path}); };
        QVERIFY(findByPath("shots/a.png").found);
        QVERIFY(!findByPath("shots/a.png").isExportable);
        QVERIFY(!findByPath(".env").found);
        QVERIFY(!findByPath("../private.txt").found);
    }

    void identifiesInputFiles()
    {
        const TemporaryDirectory directory;
        directory.writeFile(decodeUtf8("a.xml"), makeJUnitXml("a", {"t"}));
        const QString duplicate = directory.writeFile(decodeUtf8("d/a.xml"), makeJUnitXml("a", {"t"}));
        const QString report = directory.writeFile(decodeUtf8("report.html"), "<html></html>");
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QVERIFY(isInputFile(*snapshot, duplicate));
        QVERIFY(!isInputFile(*snapshot, report));
    }
};

QTEST_GUILESS_MAIN(TestFileDiscovery)
#include "tst_filediscovery.moc"
