#include "tests/support/layouts.h"
#include "tests/support/platformskips.h"

#include <QTest>

#include <clocale>

using namespace assay;
using namespace assay::testing;

class TestArchives : public QObject {
    Q_OBJECT

private:
    static Files makeTwoResultFiles(const QString &prefix = {})
    {
        return {{prefix + QStringLiteral("d/a.xml"), makeJUnitXml("a", {"x", "y"})},
                {prefix + QStringLiteral("d/ü.xml"), makeJUnitXml("b", {{"z", Failed}})}};
    }

    static void addArchiveRows(std::initializer_list<const char *> names)
    {
        QTest::addColumn<QString>("name");
        for (const char *name : names)
            QTest::newRow(name) << QString::fromUtf8(name);
    }

private slots:
    void detectsTruncationAtStartOfGzipMember()
    {
        const TemporaryDirectory directory;
        const QString name = QStringLiteral("junit.xml.gz");
        const QByteArray member = createArchive(name, {{QStringLiteral("a.xml"), makeJUnitXml("api", {"a"})}});
        const auto countProblems = [&](const QByteArray &tail) {
            return loadTestSnapshot({.paths = {directory.writeFile(name, member + tail)}})->problems.size();
        };
        QCOMPARE(countProblems(member.first(5)), 1U);
        QCOMPARE(countProblems(QByteArray(5, 0)), 0U);
    }

    void readsArchiveFormats_data()
    {
        addArchiveRows({"r.zip", "r.tar", "r.tar.gz", "r.tar.zst", "r.tar.xz", "r.7z", "r.zip/in.tar.gz/deep.7z",
                        "r.tar.zst/in.zip"});
    }

    void readsArchiveFormats()
    {
        QFETCH(QString, name);
        const TemporaryDirectory directory;
        writeFileTree(directory, makeTwoResultFiles(name + u'/'));
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QCOMPARE(formatSnapshotProblems(*snapshot, directory), QString());
        QCOMPARE(formatSnapshotOutline(*snapshot), u"a 0/2, b 1/1");
        QCOMPARE(snapshot->files.back()->location.path(), directory.path(name + QStringLiteral("/d/ü.xml")));
    }

    void readsEveryGzipMember()
    {
        const TemporaryDirectory directory;
        const QString name = QStringLiteral("junit.xml.gz");
        QByteArray members;
        for (const auto &[path, content] : makeTwoResultFiles())
            members += createArchive(name, {{QStringLiteral("x"), "<?xml version='1.0'?>\n" + content}});
        QCOMPARE(formatSnapshotOutline(*loadTestSnapshot({.paths = {directory.writeFile(name, members)}})),
                 u"a 0/2, b 1/1");
    }

    void readsZstdAfterASkippableFrame()
    {
        const TemporaryDirectory directory;
        const QString name = QStringLiteral("r.tar.zst");
        const QByteArray frames =
            QByteArray::fromHex("502a4d18 04000000 00000000") + createArchive(name, makeTwoResultFiles());
        QCOMPARE(formatSnapshotOutline(*loadTestSnapshot({.paths = {directory.writeFile(name, frames)}})),
                 u"a 0/2, b 1/1");
    }

    void readsStandardInput()
    {
        const TemporaryDirectory directory;
        const QString name = QStringLiteral("r.zip");
        QVERIFY(std::freopen(
            QFile::encodeName(directory.writeFile(name, createArchive(name, makeTwoResultFiles()))).constData(), "rb",
            stdin));
        for (int load = 0; load < 2; ++load)
            QCOMPARE(formatSnapshotOutline(*loadTestSnapshot({.paths = {QStringLiteral("-")}})), u"a 0/2, b 1/1");
    }

    void preservesEntryNamesInCLocale()
    {
        SKIP_ON_WINDOWS("the startup code always selects a UTF-8 locale");
        const TemporaryDirectory directory;
        writeFileTree(directory, makeTwoResultFiles(QStringLiteral("r.zip/")));
        const QByteArray locale = std::setlocale(LC_CTYPE, nullptr);
        std::setlocale(LC_CTYPE, "C");
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        std::setlocale(LC_CTYPE, locale.constData());
        QCOMPARE(snapshot->files.back()->location.entries, QStringList{QStringLiteral("d/ü.xml")});
    }

    void readsLargeArchiveInParallel()
    {
        const TemporaryDirectory directory;
        Files files;
        for (int index = 0; index < 400; ++index)
            files.append({QStringLiteral("r.tar/%1.xml").arg(index), makeJUnitXml("s", {QByteArray::number(index)})});
        writeFileTree(directory, files);
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QCOMPARE(formatSnapshotOutline(*snapshot), u"s 0/400");
        for (const RecordId record : snapshot->records.ids())
            QCOMPARE(snapshot->test(record).name, std::to_string(quint32(record)));
    }

    void stripsParentReferencesFromEntryPaths()
    {
        const TemporaryDirectory directory;
        const QString name = QStringLiteral("r.tar");
        directory.writeFile(name, createArchive(name, {{QStringLiteral("../../a.xml"), makeJUnitXml("a", {"x"})}}));
        QCOMPARE(loadTestSnapshot({.paths = {directory.path()}})->files.at(0)->location.entries,
                 QStringList{QStringLiteral("a.xml")});
    }

    void reportsEncryptedArchive()
    {
        const TemporaryDirectory directory;
        const QString name = QStringLiteral("r.zip");
        directory.writeFile(name, createArchive(name, makeTwoResultFiles(), "password"));
        QCOMPARE(formatSnapshotProblems(*loadTestSnapshot({.paths = {directory.path()}}), directory),
                 u"r.zip: This archive is encrypted. Extract it with its password first.");
    }

    void truncatedArchiveReportsFailureOrProblem_data()
    {
        addArchiveRows({"r.zip", "r.tar", "r.tar.gz", "r.tar.zst", "r.tar.xz", "r.7z"});
    }

    void truncatedArchiveReportsFailureOrProblem()
    {
        QFETCH(QString, name);
        const TemporaryDirectory directory;
        const QByteArray complete = createArchive(name, makeTwoResultFiles());
        for (qsizetype size = 0; size < complete.size(); size += complete.size() > 1024 ? 16 : 1) {
            directory.writeFile(name, complete.first(size));
            const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
            QVERIFY2(snapshot->totals.failed == 1 || !snapshot->problems.empty(), QByteArray::number(size).constData());
        }
    }

    void rejectsInputExceedingLimit_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<LoadLimits>("limits");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char *name, const LoadLimits &limits, const char *expected) {
            QTest::addRow("%s: %s", name, expected) << QString::fromUtf8(name) << limits << QString::fromUtf8(expected);
        };
        addRow("1.zip/2.zip/3.tar/4.zip/5.zip/6.zip/big.xml", {}, "depth limit of 5");
        addRow("big.xml", {.maxFileBytes = 1 << 20}, "size limit of 1 MiB");
        addRow("r.zip/big.xml", {.maxFileBytes = 1 << 20}, "size limit of 1 MiB");
        addRow("r.gz/big.xml", {.maxFileBytes = 1 << 20}, "size limit of 1 MiB");
        addRow("r.zip/big.xml", {.maxDecompressedBytes = 1 << 20}, "decompressed size limit of 1 MiB");
        addRow("r.tar.gz/big.xml", {.maxDecompressedBytes = 1 << 20}, "decompressed size limit of 1 MiB");
        addRow("r.zip/in.zip/big.xml", {.maxArchiveEntries = 1}, "limit of 1 entries");
        addRow("r.gz/big.xml", {.ratioThresholdBytes = 1 << 20}, "limit of 200 times");
        addRow("r.zip/big.xml", {.ratioThresholdBytes = 1 << 20}, "limit of 200 times");
    }

    void rejectsInputExceedingLimit()
    {
        QFETCH(QString, name);
        QFETCH(LoadLimits, limits);
        QFETCH(QString, expected);
        const TemporaryDirectory directory;
        writeFileTree(directory, {{name, makeJUnitXml("big", {"x"}) + QByteArray(4 << 20, ' ')},
                                  {QStringLiteral("a.xml"), makeJUnitXml("a", {"x"})}});
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}, .limits = limits});
        QCOMPARE(formatSnapshotOutline(*snapshot), u"a 0/1");
        const QString problems = formatSnapshotProblems(*snapshot, directory);
        QVERIFY2(problems.startsWith(name.section(u'/', 0, 0)) && problems.contains(expected), qPrintable(problems));
    }
};

QTEST_GUILESS_MAIN(TestArchives)
#include "tst_archives.moc"
