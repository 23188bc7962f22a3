#include "model/sources/sourcereader.h"
#include "tests/support/layouts.h"

#include <QRandomGenerator>
#include <QTest>
#include <QtEndian>

#include <archive.h>
#include <archive_entry.h>
#include <xxhash.h>

#include <algorithm>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

/// A zstd frame with one raw block and a content checksum, which libarchive 3.6 does not write.
QByteArray makeZstdFrame(const QByteArray &content)
{
    const auto encode = [](quint32 value, qsizetype byteCount) {
        QByteArray bytes(4, 0);
        qToLittleEndian(value, bytes.data());
        return bytes.first(byteCount);
    };
    return QByteArray::fromHex("28b52ffd 04 58") + encode(quint32(content.size()) << 3 | 1, 3) + content +
           encode(quint32(XXH64(content.constData(), size_t(content.size()), 0)), 4);
}

struct EntrySpec {
    const char *name;
    QByteArray content = {};
    const char *hardLinkTarget = nullptr;
    const char *symbolicLinkTarget = nullptr;
};

QByteArray writeArchive(const char *format, const char *filter, const char *options,
                        const std::vector<EntrySpec> &entries)
{
    QByteArray bytes(1 << 18, 0);
    size_t size = 0;
    archive *writer = archive_write_new();
    archive_write_set_format_by_name(writer, format);
    if (filter)
        archive_write_add_filter_by_name(writer, filter);
    archive_write_set_options(writer, options);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_memory(writer, bytes.data(), size_t(bytes.size()), &size);
    for (const EntrySpec &spec : entries) {
        archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, spec.name);
        archive_entry_set_mode(entry, (spec.symbolicLinkTarget ? AE_IFLNK : AE_IFREG) | 0644);
        archive_entry_set_size(entry, spec.content.size());
        if (spec.hardLinkTarget)
            archive_entry_set_hardlink(entry, spec.hardLinkTarget);
        if (spec.symbolicLinkTarget)
            archive_entry_set_symlink(entry, spec.symbolicLinkTarget);
        archive_write_header(writer, entry);
        archive_write_data(writer, spec.content.constData(), size_t(spec.content.size()));
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.first(qsizetype(size));
}

Source readSource(const ScanResult &findings)
{
    Task task;
    const LoadLimits limits;
    Source source;
    SourceReader(limits, {}, task).read(findings.files.at(0), findings.roots.at(0).filter, nullptr, source);
    return source;
}

bool hasFailure(const Source &source)
{
    return std::ranges::any_of(source.files, [](const ResultFilePtr &file) {
        return std::ranges::any_of(file->tests, isFailure, &Test::outcome);
    });
}

QByteArray makeSidecar(const QByteArray &assembly, const QByteArray &generation)
{
    return R"({"schemaVersion":1,"publicationGeneration":")" + generation + R"(","assemblyName":")" + assembly +
           R"(","tunitVersion":"1.0","groups":[{"className":"C","tests":[{"displayName":")" + assembly +
           R"(","status":"failed"}]}]})";
}

} // namespace

class TestIntegrity : public QObject {
    Q_OBJECT

private slots:
    void corruptionNeverHidesAFailure_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray passing = makeJUnitXml("a", {"x", "y"});
        // The file is longer than libarchive's output block, so that sniffing alone does not reach the checksum.
        const QByteArray failing = makeJUnitXml("b", {{"z", Failed}}) + QByteArray(300'000, '\n');
        const QByteArray smallFailing = makeJUnitXml("b", {{"z", Failed}}) + QByteArray(5000, '\n');
        const Files files{{u"a.xml"_s, passing}, {u"b.xml"_s, failing}};
        const auto addRow = [](const char *name, const QByteArray &bytes) {
            QTest::newRow(name) << QString::fromUtf8(name) << bytes;
        };
        for (const char *name : {"r.zip", "r.tar.gz", "r.tar.xz", "r.7z"})
            addRow(name, createArchive(QString::fromUtf8(name), files));
        addRow("r.tgz", createArchive(u"r.tar.gz"_s, files));
        addRow("b.xml.gz", createArchive(u"b.gz"_s, {files[1]}));
        addRow("b.xml.xz", writeArchive("raw", "xz", "", {{"b.xml", failing}}));
        addRow("b.xml.bz2", writeArchive("raw", "bzip2", "", {{"b.xml", failing}}));
        addRow("b.xml.zst", makeZstdFrame(smallFailing));
        addRow("r.tar.bz2", writeArchive("ustar", "bzip2", "", {{"a.xml", passing}, {"b.xml", failing}}));
        addRow("r.tar.zst",
               makeZstdFrame(createArchive(u"r.tar"_s, {files[0], {u"b.xml"_s, makeJUnitXml("b", {{"z", Failed}})}})));
        const QByteArray innerZip = createArchive(u"in.zip"_s, {files[0]});
        addRow("stored.zip",
               writeArchive("zip", nullptr, "compression=store", {{"in.zip", innerZip}, {"b.xml", smallFailing}}));
        addRow("tar-in.zip",
               createArchive(u"r.zip"_s, {files[0], {u"in.tar"_s, createArchive(u"in.tar"_s, {files[1]})}}));
        addRow("gzip-in.zip",
               createArchive(u"r.zip"_s, {files[0], {u"in.tar.gz"_s, createArchive(u"in.tar.gz"_s, {files[1]})}}));
        addRow("zip-in.tar.gz",
               createArchive(u"r.tar.gz"_s, {files[0], {u"in.zip"_s, createArchive(u"in.zip"_s, {files[1]})}}));
    }

    void corruptionNeverHidesAFailure()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const TemporaryDirectory directory;
        directory.writeFile(name, bytes);
        const ScanResult findings = findFiles({.paths = {directory.path()}}, std::stop_token());
        QVERIFY(hasFailure(readSource(findings)));
        QVERIFY(!readSource(findings).hasProblems());

        const auto isReported = [&](const QByteArray &corrupted) {
            directory.writeFile(name, corrupted);
            const Source source = readSource(findings);
            return hasFailure(source) || source.hasProblems();
        };
        // ASSAY_EXHAUSTIVE=1 tries every bit and every length instead of a seeded sample.
        const bool isExhaustive = qEnvironmentVariableIsSet("ASSAY_EXHAUSTIVE");
        const qsizetype bitCount = bytes.size() * 8;
        QRandomGenerator random(12);
        for (qsizetype trial = 0; trial < (isExhaustive ? bitCount : 60); ++trial) {
            const qsizetype bit = isExhaustive ? trial : random.bounded(int(bitCount));
            QByteArray flipped = bytes;
            flipped[bit / 8] = char(flipped[bit / 8] ^ (1 << (bit % 8)));
            QVERIFY2(isReported(flipped), qPrintable(u"flipped bit %1 of %2"_s.arg(bit).arg(bitCount)));
            if (!isExhaustive || bit % 8 == 0)
                QVERIFY2(isReported(bytes.first(bit / 8)), qPrintable(u"truncated to %1 bytes"_s.arg(bit / 8)));
        }
    }

    void reportsAWrongGzipChecksumAndPreservesTheRecords()
    {
        const TemporaryDirectory directory;
        QByteArray bytes = createArchive(u"r.tar.gz"_s, {{u"a.xml"_s, makeJUnitXml("a", {"x"})}});
        bytes[bytes.size() - 8] = char(~bytes[bytes.size() - 8]);
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.writeFile(u"r.tar.gz"_s, bytes)}});
        QCOMPARE(formatSnapshotOutline(*snapshot), u"a 0/1");
        QVERIFY(formatSnapshotProblems(*snapshot, directory).contains(u"incorrect data check"));
    }

    void reportsUnreadableFilesByName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<bool>("isProblem");
        const auto addRow = [](const char *name, const QByteArray &content, bool isProblem) {
            QTest::newRow(name) << QString::fromUtf8(name) << content << isProblem;
        };
        for (const char *name : {"junit.xml", "junit-2.xml", "TestResult.xml", "ctrf-report.json", "unit.tap",
                                 "test-results.json", "in.zip/results.xml", "shard.zip"})
            addRow(name, {}, true);
        for (const char *name : {"empty.xml", "data.json", "lint-report.json", ".gitkeep", "lcov.info", "._junit.xml"})
            addRow(name, {}, false);
        addRow("results.xml", "<?xml version='1.0'?>\n", true);
        addRow("e2e-junit.xml", "<html><body>404</body></html>", true);
        addRow("cucumber.json", "[{\"ur", true);
        addRow("results.json", "{\"score\": 3}", false);
        addRow("linux.zip", "{\n  \"status\": 410\n}\n", true);
        addRow("linux.tar.gz", "<html>\n" + QByteArray(5000, ' ') + "</html>", true);
        addRow("fonts.zip", "version https://git-lfs.github.com/spec/v1\n", false);
        addRow("junit.xml.gz", createArchive(u"a.gz"_s, {{u"a"_s, {}}}), true);
        addRow("notes.txt.gz", createArchive(u"a.gz"_s, {{u"a"_s, {}}}), false);
        addRow("results.zip", createArchive(u"a.zip"_s, {}), true);
        addRow("logs.zip", createArchive(u"a.zip"_s, {}), false);
    }

    void reportsUnreadableFilesByName()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(bool, isProblem);
        const TemporaryDirectory directory;
        writeFileTree(directory, {{name, content}, {u"a.xml"_s, makeJUnitXml("a", {"x"})}});
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        QCOMPARE(formatSnapshotOutline(*snapshot), u"a 0/1");
        QCOMPARE(snapshot->problems.size(), size_t(isProblem));
    }

    void reportsAFileDeletedAfterDiscovery()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeFile(u"b.xml"_s, makeJUnitXml("b", {{"z", Failed}}));
        const ScanResult findings = findFiles({.paths = {directory.path()}}, std::stop_token());
        QVERIFY(QFile::remove(path));
        QCOMPARE(readSource(findings).problems.at(0).path, path);
    }

    void readsHardLinksAndReportsDanglingLinks()
    {
        const TemporaryDirectory directory;
        directory.writeFile(u"r.tar"_s, writeArchive("ustar", nullptr, "",
                                                     {{"./1/junit.xml", makeJUnitXml("a", {{"x", Failed}})},
                                                      {"./2/junit.xml", makeJUnitXml("a", {"x"})},
                                                      {"./3/junit.xml", {}, "./1/junit.xml"},
                                                      {"./4/junit.xml", {}, nullptr, "../1/junit.xml"},
                                                      {"./5/junit.xml", {}, nullptr, "/cache/junit.xml"}}));
        const Source source = readSource(findFiles({.paths = {directory.path()}}, std::stop_token()));
        QCOMPARE(source.files.size(), 3U);
        QCOMPARE(source.files[2]->location.entries, QStringList{u"3/junit.xml"_s});
        QVERIFY(isFailure(source.files[2]->tests.at(0).outcome));
        QCOMPARE(source.problems.size(), 1U);
        QVERIFY(source.problems[0].path.endsWith(u"5/junit.xml"));
    }

    void omitsExcludedTUnitSidecars()
    {
        for (const QString &prefix : {u"out/"_s, u"out.zip/"_s}) {
            const TemporaryDirectory directory;
            writeFileTree(directory, {{prefix + u"A.tunit-report.json"_s, makeSidecar("A", "a1")},
                                      {prefix + u"A.tunit-report.json.excluded"_s, "a0\r\na1\r\n"},
                                      {prefix + u"B.tunit-report.json.excluded"_s, "b1"},
                                      {prefix + u"B.tunit-report.json"_s, makeSidecar("B", "b2")}});
            const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
            QCOMPARE(formatSnapshotOutline(*snapshot), u"B 1/1");
            QCOMPARE(formatSnapshotProblems(*snapshot, directory), QString());
        }
    }

    void describesAZipBasedMatlabFile()
    {
        const TemporaryDirectory directory;
        const QString path =
            directory.writeFile(u"r.mldatx"_s, createArchive(u"r.zip"_s, {{u"data.xml"_s, "<data/>"}}));
        QVERIFY(
            formatSnapshotProblems(*loadTestSnapshot({.paths = {path}}), directory).contains(u"producingJUnitFormat"));
    }
};

QTEST_GUILESS_MAIN(TestIntegrity)
#include "tst_integrity.moc"
