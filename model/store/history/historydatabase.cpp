#include "historydatabase.h"

#include "bytecodec.h"
#include "model/core/directories.h"
#include "model/core/platform.h"

#include <QFileInfo>

#include <xxhash.h>

#include <cmath>
#include <format>

namespace assay {

namespace {

constexpr qint64 historyApplicationId = 0x41535359; // "ASSY"

constexpr auto historySchema = R"(
CREATE TABLE properties (
    name TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE projects (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    repository TEXT NOT NULL
);
CREATE TABLE series_tables (
    project INTEGER PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
    data BLOB NOT NULL
);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    run_key TEXT NOT NULL,
    title TEXT NOT NULL,
    branch TEXT NOT NULL,
    commit_id TEXT NOT NULL,
    base_branch TEXT NOT NULL,
    pull_request TEXT NOT NULL,
    sort_time INTEGER NOT NULL, -- microseconds since 1970
    time_kind INTEGER NOT NULL, -- sort_time is 0: the time of recording, 1: the local start, 2: the start in UTC
    duration_ms INTEGER NOT NULL,
    passed INTEGER NOT NULL,
    failed INTEGER NOT NULL,
    skipped INTEGER NOT NULL,
    problems INTEGER NOT NULL,
    is_local INTEGER NOT NULL,
    is_pinned INTEGER NOT NULL,
    has_details INTEGER NOT NULL
);
CREATE INDEX runs_by_project ON runs (project);
CREATE TABLE outcomes (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    data BLOB NOT NULL
);
CREATE TABLE blobs (
    id INTEGER PRIMARY KEY,
    digest BLOB NOT NULL UNIQUE,
    data BLOB NOT NULL
);
CREATE TABLE parts (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    kind INTEGER NOT NULL,
    blob_id INTEGER NOT NULL REFERENCES blobs,
    PRIMARY KEY (run, kind)
) WITHOUT ROWID;
CREATE INDEX parts_by_blob ON parts (blob_id);
CREATE TRIGGER remove_unused_blob AFTER DELETE ON parts BEGIN
    DELETE FROM blobs WHERE id = OLD.blob_id AND NOT EXISTS (SELECT 1 FROM parts WHERE blob_id = OLD.blob_id);
END;
)";

constexpr auto runColumns =
    "id, project, run_key, title, branch, commit_id, base_branch, pull_request, sort_time, "
    "time_kind, duration_ms, passed, failed, skipped, problems, is_local, is_pinned, has_details";

/// SQLite creates its journal files with the permissions of the database.
void createPrivateFile(const QString &path)
{
    createParentDirectories(path);
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner) &&
        !QFileInfo::exists(path))
        throw HistoryError{HistoryError::Code::Other, file.errorString()};
}

} // namespace

QString HistoryDatabase::getDefaultPath()
{
    return platform::getUserDirectory(platform::UserDirectory::Data) + QStringLiteral("/history.sqlite");
}

std::unique_ptr<HistoryDatabase> HistoryDatabase::beginTransaction(const QString &path, bool isWriting)
{
    if (!QFileInfo::exists(path)) {
        if (!isWriting)
            return nullptr;
        createPrivateFile(path);
    }
    // SQLite would treat a file of one byte as empty, and overwrite it.
    requireIntact(QFileInfo(path).size() != 1);
    std::unique_ptr<HistoryDatabase> history(new HistoryDatabase(path));
    sqlite::Database &database = history->m_database;
    database.executeScript("BEGIN");
    const bool hasSchema = history->checkSchema();
    if (!isWriting)
        return hasSchema ? std::move(history) : nullptr;

    database.executeScript("COMMIT");
    if (!hasSchema) {
        database.executeScript("PRAGMA auto_vacuum = FULL");
        database.enableWriteAheadLog();
    }
    // In WAL mode, NORMAL cannot corrupt the file; a power failure can only lose the last transactions.
    database.executeScript("PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE");
    // Another process may have created the schema in the meantime.
    if (!history->checkSchema()) {
        database.executeScript(historySchema);
        database.executeScript(
            std::format("PRAGMA application_id = {}; PRAGMA user_version = {}", historyApplicationId, schemaVersion)
                .c_str());
        database.execute("INSERT INTO properties VALUES ('test_key_version', ?)", testKeyVersion);
    }
    return history;
}

bool HistoryDatabase::checkSchema()
{
    const qint64 applicationId = m_database.execute("PRAGMA application_id");
    const qint64 version = m_database.execute("PRAGMA user_version");
    if (applicationId == historyApplicationId && version > schemaVersion)
        throw HistoryError{HistoryError::Code::NewerSchema, QString::number(version)};
    if (applicationId == historyApplicationId && version == schemaVersion) {
        static_assert(testKeyVersion == 1,
                      "Other test keys need a migration of `series_tables` from the stored names.");
        if (m_database.execute("SELECT value FROM properties WHERE name = 'test_key_version'") > testKeyVersion)
            throw HistoryError{HistoryError::Code::NewerSchema, QString::number(version)};
        return true;
    }
    requireIntact(applicationId == 0 && version == 0 && m_database.execute("SELECT count(*) FROM sqlite_schema") == 0);
    return false;
}

std::vector<StoredProject> HistoryDatabase::listProjects()
{
    std::vector<StoredProject> projects;
    for (auto row = m_database.prepare("SELECT id, name, repository FROM projects "
                                       "ORDER BY (SELECT max(id) FROM runs WHERE project = projects.id) DESC");
         row.step();)
        projects.push_back({row.getInteger(0), row.getString(1), row.getString(2)});
    return projects;
}

qint64 HistoryDatabase::saveProject(const StoredProject &project)
{
    return m_database.execute("INSERT INTO projects VALUES (nullif(?1, 0), ?2, ?3) "
                              "ON CONFLICT (id) DO UPDATE SET name = ?2, repository = ?3 RETURNING id",
                              project.id, project.name, project.repository);
}

void HistoryDatabase::removeProject(qint64 project)
{
    m_database.execute("DELETE FROM projects WHERE id = ?", project);
}

SeriesTable HistoryDatabase::readSeriesTable(qint64 project)
{
    auto row = m_database.prepare("SELECT data FROM series_tables WHERE project = ?", project);
    if (!row.step())
        return {};
    std::string bytes;
    decompressBlob(row.getBlob(0), bytes);
    return runcodec::decodeSeriesTable(bytes);
}

void HistoryDatabase::writeSeriesTable(qint64 project, const SeriesTable &series)
{
    m_database.execute("REPLACE INTO series_tables VALUES (?, ?)", project,
                       Text(compressBlob(runcodec::encodeSeriesTable(series))));
}

std::vector<StoredRunInfo> HistoryDatabase::selectRuns(const char *condition, qint64 value)
{
    std::vector<StoredRunInfo> runs;
    const std::string query = std::format("SELECT {} FROM runs WHERE {} ORDER BY sort_time, id", runColumns, condition);
    for (auto row = m_database.prepare(query.c_str(), value); row.step();) {
        const qint64 timeKind = row.getInteger(9);
        runs.push_back({.id = row.getInteger(0),
                        .project = row.getInteger(1),
                        .key = row.getString(2),
                        .title = row.getString(3),
                        .revision = {.branch = row.getString(4),
                                     .commit = row.getString(5),
                                     .baseBranch = row.getString(6),
                                     .pullRequest = row.getString(7)},
                        .started = timeKind == 0 ? Timestamp() : Timestamp(row.getInteger(8), timeKind == 2),
                        .sortTime = row.getInteger(8),
                        .durationMs = double(row.getInteger(10)),
                        .totals = {int(row.getInteger(11)), int(row.getInteger(12)), int(row.getInteger(13))},
                        .problemCount = int(row.getInteger(14)),
                        .isLocal = row.getInteger(15) != 0,
                        .isPinned = row.getInteger(16) != 0,
                        .hasDetails = row.getInteger(17) != 0});
    }
    return runs;
}

std::vector<StoredRunInfo> HistoryDatabase::listRuns(qint64 project)
{
    return selectRuns("?1 IN (0, project)", project);
}

StoredRunInfo HistoryDatabase::getRun(qint64 run)
{
    std::vector<StoredRunInfo> runs = selectRuns("id = ?", run);
    if (runs.empty())
        throw HistoryError{HistoryError::Code::RunNotFound, QString::number(run)};
    return std::move(runs.front());
}

qint64 HistoryDatabase::saveRun(const StoredRunInfo &run)
{
    // REPLACE would delete the row first, and its parts with it.
    const std::string query = std::format(
        "INSERT INTO runs VALUES (nullif(?1, 0), {1}) ON CONFLICT (id) DO UPDATE SET ({0}) = (?1, {1}) RETURNING id",
        runColumns, "?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18");
    const int timeKind = !run.started.isValid() ? 0 : run.started.hasTimeZone() ? 2 : 1;
    return m_database.execute(query.c_str(), run.id, run.project, run.key, run.title, run.revision.branch,
                              run.revision.commit, run.revision.baseBranch, run.revision.pullRequest, run.sortTime,
                              timeKind, std::llround(std::min(run.durationMs, 1e15)), run.totals.passed,
                              run.totals.failed, run.totals.skipped, run.problemCount, run.isLocal, run.isPinned,
                              run.hasDetails);
}

void HistoryDatabase::removeRun(qint64 run)
{
    const qint64 project = getRun(run).project;
    m_database.execute("DELETE FROM runs WHERE id = ?", run);
    if (m_database.execute("SELECT EXISTS (SELECT 1 FROM runs WHERE project = ?)", project) == 0)
        removeProject(project);
}

void HistoryDatabase::readOutcomes(qint64 run, size_t seriesCount, RunOutcomes &outcomes)
{
    auto row = m_database.prepare("SELECT data FROM outcomes WHERE run = ?", run);
    requireIntact(row.step());
    decompressBlob(row.getBlob(0), m_outcomeBuffer);
    runcodec::decodeOutcomes(m_outcomeBuffer, seriesCount, outcomes);
}

void HistoryDatabase::writeOutcomes(qint64 run, const RunOutcomes &outcomes)
{
    m_database.execute("REPLACE INTO outcomes VALUES (?, ?)", run,
                       Text(compressBlob(runcodec::encodeOutcomes(outcomes))));
}

std::string HistoryDatabase::readCompressedPart(qint64 run, runcodec::Part part)
{
    auto row = m_database.prepare("SELECT data FROM parts JOIN blobs ON id = blob_id WHERE run = ? AND kind = ?", run,
                                  int(part));
    return row.step() ? std::string(row.getBlob(0)) : std::string();
}

std::string HistoryDatabase::readPart(qint64 run, runcodec::Part part)
{
    return decompressOptionalBlob(readCompressedPart(run, part));
}

void HistoryDatabase::writePart(qint64 run, runcodec::Part part, Text bytes)
{
    m_database.execute("DELETE FROM parts WHERE run = ? AND kind = ?", run, int(part));
    if (bytes.empty())
        return;
    XXH128_canonical_t hash;
    XXH128_canonicalFromHash(&hash, XXH3_128bits(bytes.data(), bytes.size()));
    const Text digest(reinterpret_cast<const char *>(&hash), sizeof hash);
    qint64 blob = m_database.execute("SELECT id FROM blobs WHERE digest = ?", digest);
    if (blob == 0)
        blob =
            m_database.execute("INSERT INTO blobs VALUES (NULL, ?, ?) RETURNING id", digest, Text(compressBlob(bytes)));
    m_database.execute("INSERT INTO parts VALUES (?, ?, ?)", run, int(part), blob);
}

std::vector<qint64> HistoryDatabase::listRunsWithPart(qint64 project, runcodec::Part part)
{
    std::vector<qint64> runs;
    for (auto row =
             m_database.prepare("SELECT id FROM runs JOIN parts ON run = id WHERE project = ? AND kind = ? ORDER BY id",
                                project, int(part));
         row.step();)
        runs.push_back(row.getInteger(0));
    return runs;
}

void HistoryDatabase::setSizeLimit(qint64 maxBytes)
{
    m_database.execute("REPLACE INTO properties VALUES ('max_bytes', ?)", maxBytes);
}

void HistoryDatabase::enforceSizeLimit(qint64 protectedRun)
{
    const qint64 storedLimit = m_database.execute("SELECT value FROM properties WHERE name = 'max_bytes'");
    const qint64 maxBytes = storedLimit > 0 ? storedLimit : qint64(defaultSizeLimitMegabytes) << 20;
    const auto exceedsLimit = [&] {
        const qint64 pageCount = m_database.execute("PRAGMA page_count") - m_database.execute("PRAGMA freelist_count");
        return pageCount * m_database.execute("PRAGMA page_size") > maxBytes;
    };
    if (!exceedsLimit())
        return;
    std::vector<StoredRunInfo> runs = listRuns();
    std::erase_if(runs, [&](const StoredRunInfo &run) { return run.isPinned || run.id == protectedRun; });
    for (auto run = runs.begin(); run != runs.end() && exceedsLimit(); ++run) {
        m_database.execute("DELETE FROM parts WHERE run = ?", run->id);
        m_database.execute("UPDATE runs SET has_details = 0 WHERE id = ? AND has_details", run->id);
    }
    for (auto run = runs.begin(); run != runs.end() && exceedsLimit(); ++run)
        removeRun(run->id);
}

} // namespace assay
