#include "model/sources/attachments.h"
#include "tests/support/layouts.h"

#include <QTest>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

class TestAttachmentMatching : public QObject {
    Q_OBJECT

private slots:
    void classifiesAttachments_data()
    {
        QTest::addColumn<QString>("resultPath");
        QTest::addColumn<QString>("files");
        QTest::addColumn<QByteArray>("references");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char *name, const char *resultPath, const char *files, const char *references,
                               const char *expected) {
            QTest::newRow(name) << QString::fromUtf8(resultPath) << QString::fromUtf8(files) << QByteArray(references)
                                << QString::fromUtf8(expected);
        };
        addRow("another test's file", "r.xml", "out/login/page.md", "out/login/page.md out/pay/page.md",
               "shared missing");
        addRow("another test's subdirectory", "r.xml", "out/login/shots/a.png", "out/pay/shots/a.png", "missing");
        addRow("better match", "r.xml", "login/shots/a.png", "/ci/login/shots/a.png /ci/pay/shots/a.png",
               "shared missing");
        addRow("ambiguous name", "r.xml", "a.png", "/ci/login/a.png /ci/pay/a.png", "missing missing");
        addRow("flattened upload", "r.xml", "a.png b.log", "C:\\ci\\a.png /ci/b.log", "shared shared");
        addRow("renamed upload", "xml/r.xml", "media/login/a.png", "/ci/out/login/a.png", "shared");
        addRow("name only", "r.xml", "data.json other/a.png", "/tmp/data.json /tmp/a.png", "missing missing");
        addRow("bare name elsewhere", "out/r.xml", "other/data.json", "data.json", "missing");
        addRow("checkout files", "build/test-results/r.xml", "pom.xml src/app.json notes.md docs/plan.png",
               "pom.xml src/app.json ../../notes.md docs/plan.png", "private private private private");
        addRow("result in the project root", "r.xml", "package.json users.csv test-results/t/body.json",
               "users.csv test-results/t/body.json", "private shared");
        addRow("below the result", "out/r.xml", "out/t/body.json out/secrets.json", "t/body.json secrets.json",
               "shared private");
        addRow("inner archive", "r.xml", "t/trace.zip/trace.bin", "t/trace.zip", "shared");
    }

    void classifiesAttachments()
    {
        QFETCH(QString, resultPath);
        QFETCH(QString, files);
        QFETCH(QByteArray, references);
        QFETCH(QString, expected);
        QByteArray xml = "<testsuite name='s'><testcase name='t'><system-out>";
        for (const QByteArray &reference : references.split(' '))
            xml += "[[ATTACHMENT|" + reference + "]]\n";
        xml += "</system-out></testcase></testsuite>";
        for (const QString &prefix : {u"upload/"_s, u"upload.zip/"_s}) {
            const TemporaryDirectory directory;
            Files layout{{prefix + resultPath, xml}};
            for (const QString &name : files.split(u' '))
                layout.append({prefix + name, "content"});
            writeFileTree(directory, layout);
            const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
            const ResultFile &file = *snapshot->files.at(0);
            QStringList actual;
            for (const Attachment &attachment : file.tests.at(0).detail->attachments) {
                const AttachmentLookup lookup = findAttachment(*snapshot, file, attachment);
                actual.append(lookup.isExportable ? u"shared"_s : lookup.found ? u"private"_s : u"missing"_s);
            }
            QCOMPARE(actual.join(u' '), expected);
        }
    }

    void onlyAnExhaustiveSearchFindsAFileWrittenAfterTheScan()
    {
        const TemporaryDirectory directory;
        directory.writeFile(u"r.xml"_s, makeJUnitXml("a", {"t"}));
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        directory.writeFile(u"late.png"_s, "content");
        QVERIFY(!findAttachment(*snapshot, *snapshot->files[0], {"late.png"}).found);
        QVERIFY(findAttachment(*snapshot, *snapshot->files[0], {"late.png"}, AttachmentSearch::Exhaustive).found);
    }

    void findsAFileThatAnIncludePatternOmits()
    {
        const TemporaryDirectory directory;
        writeFileTree(directory, {{u"r.xml"_s, makeJUnitXml("a", {"t"})}, {u"shots/a.png"_s, "content"}});
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}, .include = {u"*.xml"_s}});
        QVERIFY(findAttachment(*snapshot, *snapshot->files[0], {"shots/a.png"}).isExportable);
    }
};

QTEST_GUILESS_MAIN(TestAttachmentMatching)
#include "tst_attachmentmatching.moc"
