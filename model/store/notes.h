#pragma once

#include "model/analysis/triage.h"
#include "model/results/diagnostic.h"

#include <QHash>
#include <QObject>

#include <expected>
#include <functional>
#include <optional>

class QFileSystemWatcher;
class QJsonObject;

namespace assay {

/// A user annotation on a known failing test or cause. Does not affect any count.
struct Note {
    QString subject; ///< The cause title or test name; makes the file human-readable.
    QString text;
    QString owner;
    QString link;
    qint64 changedMs = 0; ///< Modification time, set by NoteStore. On import, the newer note takes precedence.

    bool operator==(const Note &) const = default;
};

/// Maps note keys to notes. Implicitly shared, so it is cheap to copy to a worker thread.
using Notes = QHash<QString, Note>;

QString getNoteKey(const Cause &cause);
QString getNoteKey(const Test &test);

/// Returns the key of the existing note on `cause`, which may be a key from when it had different members. Falls back
/// to getNoteKey(cause).
QString getNoteKey(const Notes &notes, const Cause &cause);

/// Returns the key of the note that is on `test`, which may be that of its class and name as written; else
/// getNoteKey(test).
QString getNoteKey(const Notes &notes, const Test &test);

/// Returns the note on the test of the failed `record`, otherwise the note on its cause, or null if neither exists.
const Note *findNote(const Notes &notes, const Triage &triage, RecordId record);

/// Persists notes in a versioned file shared by multiple windows.
class NoteStore : public QObject {
    Q_OBJECT

public:
    static QString getDefaultPath();

    explicit NoteStore(const QString &path, QObject *parent = nullptr);

    const Notes &notes() const { return m_notes; }

    /// Returns the read error. The file is never written while there is one.
    const std::optional<Diagnostic> &error() const { return m_error; }

    std::expected<void, Diagnostic> setNote(const QString &key, const Note &note);
    std::expected<void, Diagnostic> removeNote(const QString &key);
    /// Removes `removedKeys` and then sets `notes`, in one write.
    std::expected<void, Diagnostic> updateNotes(const QStringList &removedKeys, const Notes &notes);

    /// The user's merges and splits of causes, which are stored in the same file.
    const CauseEdits &causeEdits() const { return m_causeEdits; }

    /// Replaces the entries of causeEdits() that `changes` contains.
    std::expected<void, Diagnostic> updateCauseEdits(const CauseEdits &changes);

    std::expected<void, Diagnostic> exportToFile(const QString &path) const;
    std::expected<void, Diagnostic> importFromFile(const QString &path);

signals:
    /// Emitted when the notes change, including changes by another window.
    void changed();

private:
    void reload();
    std::expected<void, Diagnostic> modifyNotes(const std::function<void(QJsonObject &notes)> &edit);
    std::expected<void, Diagnostic> modifyFile(const std::function<void(QJsonObject &root)> &edit);

    QString m_path;
    std::optional<Diagnostic> m_error;
    Notes m_notes;
    CauseEdits m_causeEdits;
    QFileSystemWatcher *m_watcher;
};

} // namespace assay
