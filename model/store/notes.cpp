#include "notes.h"

#include "jsonfile.h"
#include "model/core/directories.h"
#include "model/core/platform.h"
#include "model/diagnosis/fingerprint.h"

#include <QDateTime>
#include <QDir>
#include <QFileSystemWatcher>
#include <QJsonObject>
#include <QLockFile>
#include <QTimer>

#include <algorithm>
#include <optional>

namespace assay {

namespace {

constexpr int notesVersion = 1;
constexpr QLatin1String causeKeyPrefix("cause:");
constexpr QStringView causeEditsField = u"symptoms";
constexpr int notesLockTimeoutMs = 2000;
constexpr int notesPollIntervalMs = 5000;

/// Returns raw JSON, so that unknown fields are preserved on write.
std::expected<QJsonObject, Diagnostic> readNotesFile(const QString &path)
{
    auto root = readJsonFile(path, notesVersion);
    if (!root)
        return root;
    const QJsonObject notes = root->value(u"notes").toObject();
    if (root->value(u"version").toInt() != notesVersion || !root->value(u"notes").isObject() ||
        !std::ranges::all_of(notes.keys(), [&](const QString &key) { return notes[key].isObject(); }))
        return std::unexpected(Diagnostic(DiagnosticCode::NotANotesFile, QDir::toNativeSeparators(path)));
    return root;
}

/// Like readNotesFile(), but returns a file without notes if `path` does not exist.
std::expected<QJsonObject, Diagnostic> readOptionalNotesFile(const QString &path)
{
    if (QFileInfo::exists(path))
        return readNotesFile(path);
    return QJsonObject{{QStringLiteral("version"), notesVersion}, {QStringLiteral("notes"), QJsonObject()}};
}

Note parseNote(const QJsonObject &json)
{
    const QDateTime changed = QDateTime::fromString(json.value(u"changed").toString(), Qt::ISODateWithMs);
    return {.subject = json.value(u"subject").toString(),
            .text = json.value(u"text").toString(),
            .owner = json.value(u"owner").toString(),
            .link = json.value(u"link").toString(),
            .changedMs = changed.isValid() ? changed.toMSecsSinceEpoch() : 0};
}

/// Makes the change time of `entry` later than its previous one, even if that came from a clock that is ahead.
void updateChangeTime(QJsonObject &entry)
{
    const qint64 changedMs = std::max(QDateTime::currentMSecsSinceEpoch(), parseNote(entry).changedMs + 1);
    entry.insert(u"changed", QDateTime::fromMSecsSinceEpoch(changedMs).toUTC().toString(Qt::ISODateWithMs));
}

/// Copies the entries of `source[field]` that `target[field]` lacks or has in an older version.
void importNewerEntries(QJsonObject &target, const QJsonObject &source, QStringView field)
{
    const QJsonObject imported = source.value(field).toObject();
    QJsonObject entries = target.value(field).toObject();
    for (auto entry = imported.begin(); entry != imported.end(); ++entry) {
        const QJsonValue existing = entries.value(entry.key());
        if (existing.isUndefined() || parseNote(existing.toObject()).changedMs < parseNote(entry->toObject()).changedMs)
            entries.insert(entry.key(), entry.value());
    }
    if (!entries.isEmpty())
        target.insert(field, entries);
}

/// Omits the entries without effect, which record an undo for imports.
CauseEdits parseCauseEdits(const QJsonObject &entries)
{
    CauseEdits edits;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const QJsonObject json = entry->toObject();
        const CauseEdit edit{json.value(u"merge").toString(), json.value(u"split").toBool(),
                             json.value(u"subject").toString()};
        if (json.value(u"fingerprint_version").toInt() == grouping::fingerprintVersion &&
            (edit.isSplit || !edit.mergeKey.isEmpty()))
            edits.insert(entry.key(), edit);
    }
    return edits;
}

/// Returns the note key for the first of `causeKeys` that has a note.
std::optional<QString> findExistingKey(const Notes &notes, const QStringList &causeKeys)
{
    for (const QString &causeKey : causeKeys) {
        if (QString key = causeKeyPrefix + causeKey; notes.contains(key))
            return key;
    }
    return {};
}

} // namespace

QString getNoteKey(const Cause &cause)
{
    return causeKeyPrefix + cause.key;
}

QString getNoteKey(const Test &test)
{
    return QStringLiteral("test:") + QString::number(test.key, 16).rightJustified(16, u'0');
}

QString getNoteKey(const Notes &notes, const Cause &cause)
{
    QString key = getNoteKey(cause);
    if (notes.isEmpty() || notes.contains(key))
        return key;
    if (cause.alternateKeys.size() <= notes.size())
        return findExistingKey(notes, cause.alternateKeys).value_or(key);
    // A cause can have thousands of symptoms, and this runs for each of its tests.
    QStringList matches;
    for (auto note = notes.keyBegin(); note != notes.keyEnd(); ++note) {
        if (note->startsWith(causeKeyPrefix) &&
            std::ranges::binary_search(cause.alternateKeys, note->sliced(causeKeyPrefix.size())))
            matches << *note;
    }
    return matches.isEmpty() ? key : std::ranges::min(matches);
}

QString getNoteKey(const Notes &notes, const Test &test)
{
    const QString literalKey = getNoteKey(Test{.key = computeTestKey(test.className, test.name)});
    return notes.contains(literalKey) ? literalKey : getNoteKey(test);
}

const Note *findNote(const Notes &notes, const Triage &triage, RecordId record)
{
    const CauseId cause = triage.getCause(record);
    if (notes.isEmpty() || cause == CauseId::None)
        return nullptr;
    auto found = notes.constFind(getNoteKey(notes, triage.snapshot().test(record)));
    if (found != notes.constEnd())
        return &*found;
    // Each symptom may have received a note of its own while it was a separate cause.
    const Causes &causes = triage.analysis->causes;
    const Symptom &symptom = causes.symptoms[causes.findSymptom(record)];
    const std::optional<QString> key =
        findExistingKey(notes, QStringList(symptom.key) + symptom.alternateKeys + symptom.parentKeys);
    found = notes.constFind(key ? *key : getNoteKey(notes, causes.all[cause]));
    return found == notes.constEnd() ? nullptr : &*found;
}

QString NoteStore::getDefaultPath()
{
    return platform::getUserDirectory(platform::UserDirectory::Data) + QStringLiteral("/notes.json");
}

NoteStore::NoteStore(const QString &path, QObject *parent)
    : QObject(parent), m_path(QFileInfo(path).absoluteFilePath()), m_watcher(new QFileSystemWatcher(this))
{
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &NoteStore::reload);
    connect(m_watcher, &QFileSystemWatcher::fileChanged, this, &NoteStore::reload);

    // QFileSystemWatcher cannot watch a nonexistent directory, so poll until it exists.
    auto *pollTimer = new QTimer(this);
    connect(pollTimer, &QTimer::timeout, this, [this] {
        if (m_watcher->directories().isEmpty())
            reload();
    });
    pollTimer->start(notesPollIntervalMs);
    reload();
}

std::expected<void, Diagnostic> NoteStore::setNote(const QString &key, const Note &note)
{
    return updateNotes({}, {{key, note}});
}

std::expected<void, Diagnostic> NoteStore::removeNote(const QString &key)
{
    return updateNotes({key}, {});
}

std::expected<void, Diagnostic> NoteStore::updateNotes(const QStringList &removedKeys, const Notes &notes)
{
    return modifyNotes([&](QJsonObject &stored) {
        for (const QString &key : removedKeys)
            stored.remove(key);
        for (const auto &[key, note] : notes.asKeyValueRange()) {
            QJsonObject json = stored.value(key).toObject();
            json.insert(u"subject", note.subject);
            json.insert(u"text", note.text);
            json.insert(u"owner", note.owner);
            json.insert(u"link", note.link);
            updateChangeTime(json);
            stored.insert(key, json);
        }
    });
}

std::expected<void, Diagnostic> NoteStore::updateCauseEdits(const CauseEdits &changes)
{
    return modifyFile([&](QJsonObject &root) {
        QJsonObject entries = root.value(causeEditsField).toObject();
        QStringList keys = changes.keys();
        keys.sort(); // QJsonObject is a sorted array.
        for (const QString &key : std::as_const(keys)) {
            const CauseEdit edit = changes.value(key);
            QJsonObject json = entries.value(key).toObject();
            json.insert(u"fingerprint_version", grouping::fingerprintVersion);
            json.insert(u"merge", edit.mergeKey);
            json.insert(u"split", edit.isSplit);
            json.insert(u"subject", edit.subject);
            updateChangeTime(json);
            entries.insert(key, json);
        }
        root.insert(causeEditsField, entries);
    });
}

std::expected<void, Diagnostic> NoteStore::exportToFile(const QString &path) const
{
    if (const auto replaced = readNotesFile(path); !replaced && replaced.error().code == DiagnosticCode::NewerStoreFile)
        return std::unexpected(replaced.error());
    return readOptionalNotesFile(m_path).and_then([&](const QJsonObject &root) { return writeJsonFile(path, root); });
}

std::expected<void, Diagnostic> NoteStore::importFromFile(const QString &path)
{
    const auto imported = readNotesFile(path);
    if (!imported)
        return std::unexpected(imported.error());
    return modifyFile([&](QJsonObject &root) {
        importNewerEntries(root, *imported, u"notes");
        importNewerEntries(root, *imported, causeEditsField);
    });
}

void NoteStore::reload()
{
    // Replacing the file removes its watch, so add it again.
    for (const QString &path : {QFileInfo(m_path).absolutePath(), m_path}) {
        if (QFileInfo::exists(path) && !m_watcher->files().contains(path) && !m_watcher->directories().contains(path))
            m_watcher->addPath(path);
    }

    const auto file = readOptionalNotesFile(m_path);
    const auto error = file ? std::nullopt : std::optional(file.error());
    const QJsonObject root = file.value_or(QJsonObject());
    const QJsonObject json = root.value(u"notes").toObject();
    Notes notes;
    for (auto note = json.begin(); note != json.end(); ++note)
        notes.insert(note.key(), parseNote(note->toObject()));
    const CauseEdits causeEdits = parseCauseEdits(root.value(causeEditsField).toObject());
    if (notes == m_notes && causeEdits == m_causeEdits && error == m_error)
        return;
    m_notes = notes;
    m_causeEdits = causeEdits;
    m_error = error;
    emit changed();
}

std::expected<void, Diagnostic> NoteStore::modifyNotes(const std::function<void(QJsonObject &notes)> &edit)
{
    return modifyFile([&](QJsonObject &root) {
        QJsonObject notes = root.value(u"notes").toObject();
        edit(notes);
        root.insert(u"notes", notes);
    });
}

/// Rereads the file and applies `edit` under a file lock, so that concurrent changes by other windows are preserved.
std::expected<void, Diagnostic> NoteStore::modifyFile(const std::function<void(QJsonObject &root)> &edit)
{
    createParentDirectories(m_path);
    QLockFile lock(m_path + QStringLiteral(".lock"));
    if (!lock.tryLock(notesLockTimeoutMs)) {
        const DiagnosticCode code = lock.error() == QLockFile::LockFailedError
                                        ? DiagnosticCode::NotesFileLocked
                                        : DiagnosticCode::NotesDirectoryNotWritable;
        return std::unexpected(Diagnostic(code, QDir::toNativeSeparators(m_path)));
    }
    auto result = readOptionalNotesFile(m_path).and_then([&](QJsonObject root) {
        edit(root);
        return writeJsonFile(m_path, root);
    });
    lock.unlock();
    reload();
    return result;
}

} // namespace assay
