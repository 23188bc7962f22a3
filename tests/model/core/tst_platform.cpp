#include "model/core/atomicfile.h"
#include "model/core/platform.h"
#include "model/presentation/pathtext.h"
#include "model/sources/attachments.h"
#include "tests/support/layouts.h"

#include <QScopeGuard>
#include <QTest>
#include <QThreadPool>

#include <thread>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

std::expected<void, QString> replaceContent(const QString &path, const QByteArray &content)
{
    return writeAtomically(path, [&](QIODevice &device) { return writeAll(device, content); });
}

QByteArray readContent(const QString &path)
{
    return platform::openForReading(path)->readAll();
}

/// Returns the number of result files that `options` loads, or -1 if it reports a problem.
int countLoadedFiles(const LoadOptions &options)
{
    const SnapshotPtr snapshot = loadTestSnapshot(options);
    return snapshot->problems.empty() ? int(snapshot->files.size()) : -1;
}

} // namespace

class PlatformTest : public QObject {
    Q_OBJECT

private slots:
    void identityFollowsFileAcrossRename()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeFile(u"a.xml"_s, "one");
        const FileStat original = statFile(path);
        QCOMPARE(original.size, 3);
        QVERIFY(std::abs(original.ageMs()) < 60'000);
        QVERIFY(QFile::rename(path, directory.path(u"b.xml"_s)));
        QVERIFY(!statFile(path).exists);
        QCOMPARE(statFile(directory.path(u"b.xml"_s)).identity, original.identity);
        QVERIFY(statFile(directory.writeFile(u"a.xml"_s, "one")).identity != original.identity);
    }

    void openInputCanBeDeleted()
    {
        const TemporaryDirectory directory;
        const QByteArray content = "a\r\n\x1a\n";
        const QString path = directory.writeFile(u"a.xml"_s, content);
        const auto input = platform::openForReading(path);
        QVERIFY(QFile::remove(path));
        QCOMPARE(input->size(), content.size());
        QCOMPARE(input->readAll(), content);
    }

    void missingInputHasErrorMessage()
    {
        const auto input = platform::openForReading(TemporaryDirectory().path(u"a.xml"_s));
        QVERIFY(!input->isOpen());
        QVERIFY(input->errorString() != QFile().errorString());
    }

    void replacesFileThatIsBrieflyOpen()
    {
        const TemporaryDirectory directory;
        auto reader = std::make_unique<QFile>(directory.writeFile(u"notes.json"_s, "old"));
        QVERIFY(reader->open(QIODevice::ReadOnly));
        const std::jthread closer([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            reader->close();
        });
        QVERIFY(replaceContent(directory.path(u"notes.json"_s), "new"));
        QCOMPARE(readContent(directory.path(u"notes.json"_s)), "new");
    }

    void failedWriteLeavesOnlyOriginalFile()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeFile(u"a.json"_s, "old");
        QVERIFY(!writeAtomically(path, [](QIODevice &device) { return !writeAll(device, "partial"); }));
        QCOMPARE(readContent(path), "old");
        QCOMPARE(QDir(directory.path()).entryList(QDir::Files), QStringList{u"a.json"_s});
    }

    void concurrentWritersCreateSharedAncestors()
    {
        const TemporaryDirectory directory;
        std::atomic<int> failureCount = 0;
        for (int round = 0; round < 10; ++round) {
            QThreadPool writers;
            writers.setMaxThreadCount(4);
            for (int index = 0; index < 4; ++index) {
                const QString path = directory.path(u"%1/a/b/%2/r.xml"_s.arg(round).arg(index));
                writers.start([&failureCount, path] { failureCount += replaceContent(path, "new") ? 0 : 1; });
            }
        }
        QCOMPARE(failureCount.load(), 0);
    }

    void urlKeepsForwardSlashes()
    {
        QCOMPARE(formatPathOrUrl(u"https://ci.example/a"_s), u"https://ci.example/a");
        QCOMPARE(formatPathOrUrl(u"C:/a/b"_s), platform::isWindows ? uR"(C:\a\b)"_s : u"C:/a/b"_s);
    }

    void readsAndWritesLongUnicodePaths()
    {
        const TemporaryDirectory directory;
        const QString path = directory.path(u"Prüfung-テスト-directory/"_s.repeated(15) + u"r.xml"_s);
        QVERIFY(replaceContent(path, makeJUnitXml("cart", {"adds"})));
        QCOMPARE(countLoadedFiles({.paths = {path}}), 1);
        QCOMPARE(countLoadedFiles({.paths = {directory.path()}}), 1);
    }

    void globCaseSensitivityMatchesPlatform()
    {
        const TemporaryDirectory directory;
        directory.writeFile(u"Sub/A.XML"_s, makeJUnitXml("a", {"t"}));
        directory.writeFile(u"Sub/b.xml"_s, makeJUnitXml("b", {"t"}));
        QCOMPARE(countLoadedFiles({.paths = {directory.path(u"*/[a-b].xml"_s)}}), platform::isWindows ? 2 : 1);
        QCOMPARE(countLoadedFiles({.paths = {directory.path()}, .exclude = {u"sub/a.xml"_s}}),
                 platform::isWindows ? 1 : 2);
    }

#ifdef Q_OS_WIN
    void normalizesPathSyntax()
    {
        for (const auto &[path, expected] : {std::pair(uR"(C:\a\*.xml)"_s, u"C:/a/*.xml"_s),
                                             {uR"(\\?\C:\a)"_s, u"C:/a"_s},
                                             {uR"(\\?\UNC\host\share\a)"_s, u"//host/share/a"_s},
                                             {uR"(\\host\share\a)"_s, u"//host/share/a"_s},
                                             {u"C:*.xml"_s, u"C:./*.xml"_s}})
            QCOMPARE(platform::normalizePathSyntax(path), expected);
    }

    void allSpellingsNameOneFile()
    {
        const TemporaryDirectory directory;
        const QString path = platform::makeAbsolutePath(directory.writeFile(u"Run/R.xml"_s, makeJUnitXml("a", {"t"})));
        const QString nativePath = QDir::toNativeSeparators(path);
        const auto restoreDirectory = qScopeGuard([previous = QDir::currentPath()] { QDir::setCurrent(previous); });
        QVERIFY(QDir::setCurrent(directory.path()));
        const QStringList spellings{path.toLower(),
                                    nativePath.toUpper(),
                                    uR"(\\?\)"_s + nativePath,
                                    nativePath.sliced(2),
                                    path.first(2) + uR"(run\r.xml)"_s,
                                    uR"(.\RUN\..\run\r.xml)"_s};
        for (const QString &spelling : spellings) {
            QCOMPARE(platform::makeAbsolutePath(spelling), path);
            QCOMPARE(countLoadedFiles({.paths = {spelling.chopped(5) + u"*.xml"_s}}), 1);
        }
        QCOMPARE(countLoadedFiles({.paths = spellings, .runs = RunMode::One}), 1);
        QCOMPARE(countLoadedFiles({.paths = {directory.path()}, .include = {uR"(run\*.xml)"_s}}), 1);
    }

    void loadsFromUncPath()
    {
        // tests/windows/run defines this share in its Wine prefix.
        const QString share = qEnvironmentVariable("ASSAY_TEST_SHARE");
        if (share.isEmpty())
            QSKIP("ASSAY_TEST_SHARE does not name a writable UNC directory");
        const QTemporaryDir directory(QDir::fromNativeSeparators(share) + u"/XXXXXX"_s);
        QVERIFY(directory.isValid());
        QVERIFY(replaceContent(directory.filePath(u"sub/r.xml"_s), makeJUnitXml("a", {"t"})));
        for (const QString &suffix : {u""_s, u"/sub/r.xml"_s, u"/**/*.xml"_s})
            QCOMPARE(countLoadedFiles({.paths = {QDir::toNativeSeparators(directory.path() + suffix)}}), 1);
    }

    void permanentlyOpenFileIsPreserved()
    {
        const TemporaryDirectory directory;
        QFile reader(directory.writeFile(u"a.csv"_s, "old"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        QVERIFY(!replaceContent(reader.fileName(), "new").error_or(QString()).isEmpty());
        QCOMPARE(reader.readAll(), "old");
        QCOMPARE(QDir(directory.path()).entryList(QDir::Files), QStringList{u"a.csv"_s});
    }

    void hiddenFilesAreNotAttachments()
    {
        const TemporaryDirectory directory;
        directory.writeFile(u"r.xml"_s, makeJUnitXml("a", {"t"}));
        directory.writeFile(u"shots/a.png"_s, "visible");
        directory.writeFile(u"concealed/a.png"_s, "private");
        directory.writeFile(u".git/a.png"_s, "private");
        QVERIFY(SetFileAttributesW(directory.path(u"concealed"_s).toStdWString().c_str(), FILE_ATTRIBUTE_HIDDEN));
        const SnapshotPtr snapshot = loadTestSnapshot({.paths = {directory.path()}});
        const auto isFound = [&](Text path) {
            return findAttachment(*snapshot, *snapshot->files[0], {path}, AttachmentSearch::Exhaustive).found;
        };
        QVERIFY(isFound("shots\\a.png"));
        QVERIFY(!isFound("concealed\\a.png"));
        QVERIFY(!isFound(".GIT\\a.png"));
    }

    void recognizesDevices()
    {
        QVERIFY(platform::isStreamPath(u"NUL"_s));
        QVERIFY(platform::isStreamPath(uR"(\\.\pipe\report)"_s));
        QVERIFY(!platform::isStreamPath(u"null.json"_s));
        QVERIFY(!platform::isRegularFile(u"NUL"_s));
    }
#endif
};

QTEST_GUILESS_MAIN(PlatformTest)
#include "tst_platform.moc"
