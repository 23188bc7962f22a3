#include "model/export/export.h"
#include "model/presentation/diagnostictext.h"
#include "model/store/notes.h"
#include "tests/support/results.h"

#include <QSignalSpy>
#include <QTest>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

QByteArray readFileContent(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class TestNotes : public QObject {
    Q_OBJECT

private slots:
    void persistsNotes()
    {
        const TemporaryDirectory directory;
        const QString path = directory.path(u"data/notes.json"_s);
        NoteStore store(path);
        QVERIFY(!store.error());
        QVERIFY(store.setNote(u"a"_s, {u"Disk full"_s, u"Größe"_s, u"Ana"_s, u"https://example.org/1"_s}));
        QCOMPARE(NoteStore(path).notes(), store.notes());
        QCOMPARE(store.notes().value(u"a"_s).text, u"Größe");
        QVERIFY(store.removeNote(u"a"_s));
        QVERIFY(NoteStore(path).notes().isEmpty());
    }

    void sharesFileWithAnotherWindow()
    {
        const TemporaryDirectory directory;
        NoteStore first(directory.path(u"notes.json"_s));
        NoteStore second(directory.path(u"notes.json"_s));
        QVERIFY(first.setNote(u"a"_s, {}));
        QVERIFY(second.setNote(u"b"_s, {}));
        QCOMPARE(second.notes().size(), 2);

        const QSignalSpy changed(&first, &NoteStore::changed);
        QTRY_COMPARE(first.notes().size(), 2);
        QVERIFY(second.removeNote(u"a"_s));
        QTRY_COMPARE(first.notes().size(), 1);
        QCOMPARE(changed.size(), 2);
    }

    void doesNotOverwriteUnreadableFile_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("reason");
        QTest::newRow("truncated") << "{\n\"version\": 1, \"no"_ba << u"Line 2"_s;
        QTest::newRow("empty") << ""_ba << u"JSON"_s;
        QTest::newRow("newer") << R"({"version": 2, "notes": {}})"_ba << u"newer"_s;
        QTest::newRow("unrelated JSON") << R"({"version": 1, "runs": []})"_ba << u"not a notes file"_s;
    }

    void doesNotOverwriteUnreadableFile()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, reason);
        const TemporaryDirectory directory;
        NoteStore openedEarlier(directory.path(u"notes.json"_s));
        const QString path = directory.writeFile(u"notes.json"_s, content);
        QVERIFY(formatOptionalDiagnostic(NoteStore(path).error()).contains(reason));
        QVERIFY(formatErrorMessage(openedEarlier.setNote(u"a"_s, {})).contains(reason));
        QVERIFY(formatErrorMessage(NoteStore(directory.path(u"other.json"_s)).importFromFile(path)).contains(reason));
        QCOMPARE(readFileContent(path), content);
    }

    void exportDoesNotOverwriteNewerFormatVersion()
    {
        const TemporaryDirectory directory;
        const QByteArray newer = R"({"version": 2, "notes": {}})";
        const QString path = directory.writeFile(u"team.json"_s, newer);
        QVERIFY(formatErrorMessage(NoteStore(directory.path(u"notes.json"_s)).exportToFile(path)).contains(u"newer"));
        QCOMPARE(readFileContent(path), newer);
    }

    void preservesUnknownFields()
    {
        const TemporaryDirectory directory;
        const QString path =
            directory.writeFile(u"notes.json"_s, R"({"version": 1, "team": "x", "notes": {"a": {"colour": "red"}}})");
        QVERIFY(NoteStore(path).setNote(u"a"_s, {.text = u"known"_s}));
        QVERIFY(readFileContent(path).contains("team") && readFileContent(path).contains("colour") &&
                readFileContent(path).contains("known"));
    }

    void importPrefersNewerNotes()
    {
        const TemporaryDirectory directory;
        NoteStore localStore(directory.path(u"mine.json"_s));
        QVERIFY(localStore.setNote(u"old"_s, {.text = u"mine"_s}));
        QVERIFY(localStore.setNote(u"new"_s, {.text = u"mine"_s}));
        const NoteStore importedStore(
            directory.writeFile(u"theirs.json"_s, R"({"version": 1, "notes": {"only": {"text": "theirs"},
            "old": {"text": "theirs", "changed": "2001-01-01T00:00:00Z"}, "new": {"text": "theirs", "changed": "2999-01-01T00:00:00Z"}}})"));
        QVERIFY(importedStore.exportToFile(directory.path(u"team.json"_s)));
        QVERIFY(localStore.importFromFile(directory.path(u"team.json"_s)));
        QCOMPARE(localStore.notes().value(u"old"_s).text, u"mine");
        QCOMPARE(localStore.notes().value(u"new"_s).text, u"theirs");
        QCOMPARE(localStore.notes().value(u"only"_s).text, u"theirs");
    }

    void findsNoteInLaterDownload()
    {
        const TemporaryDirectory directory;
        const TriagePtr before = loadTestTriage(
            directory.writeFile(u"a.xml"_s, makeJUnitXml("shop", {{"a", Failed, "no reply from the pump in 12 ms"}})));
        const TriagePtr later = loadTestTriage(
            directory.writeFile(u"b.xml"_s, makeJUnitXml("shop", {{"b", Failed, "no reply from the valve in 7 ms"},
                                                                  {"c", Failed, "no reply from the valve in 9 ms"},
                                                                  {"d", Failed, "no reply from the pump in 3 ms"},
                                                                  {"e", Failed},
                                                                  "a"})));
        const auto findNoteText = [&](const Notes &notes, Text name) {
            const Note *note = findNote(notes, *later, findRecordByName(later->snapshot(), name));
            return note ? note->text : QString();
        };
        Notes notes{{getNoteKey(before->analysis->causes.all.front()), {.text = u"cause"_s}}};
        QCOMPARE(findNoteText(notes, "b"), u"cause");
        QCOMPARE(findNoteText(notes, "e"), u"");
        notes.insert(getNoteKey(later->snapshot().test(RecordId(0))), {.text = u"test"_s});
        QCOMPARE(findNoteText(notes, "b"), u"test");
        QCOMPARE(findNoteText(notes, "a"), u"");
    }

    void findsNoteStoredUnderClassAndName()
    {
        const TriagePtr triage = loadTestTriage(TemporaryDirectory().writeFile(u"cart.tap"_s, "1..1\nnot ok 1 adds\n"));
        const Notes notes{{getNoteKey(Test{.key = computeTestKey("cart", "adds")}), {.text = u"known"_s}}};
        const Note *note = findNote(notes, *triage, RecordId(0));
        QVERIFY(note);
        QCOMPARE(note->text, u"known");
    }

    void noteKeysAreStableAcrossReleases()
    {
        const TriagePtr triage = loadTestTriage(
            TemporaryDirectory().writeFile(u"a.xml"_s, makeJUnitXml("shop", {{"a", Failed, "no reply in 12 ms"}})));
        QCOMPARE(getNoteKey(triage->analysis->causes.all.front()), u"cause:c785b760aa69032f");
        QCOMPARE(getNoteKey(triage->snapshot().test(RecordId(0))), u"test:973bf312b912ea21");
    }
};

QTEST_GUILESS_MAIN(TestNotes)
#include "tst_notes.moc"
