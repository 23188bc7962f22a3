#pragma once

#include "runcodec.h"
#include "sqlite.h"

#include <new>

namespace assay {

/// The tables of a history file. An instance exists only inside one transaction, started by read() or write(). Member
/// functions throw HistoryError, which those two return.
class HistoryDatabase {
public:
    static constexpr int schemaVersion = 1;
    static constexpr int defaultSizeLimitMegabytes = 1024;

    /// Returns the path of the window's history.
    static QString getDefaultPath();

    /// Returns `function(database)`, or a value-initialized result if `path` does not exist or is empty.
    template <typename Function>
    static auto read(const QString &path, const Function &function)
    {
        return runTransaction(path, false, function);
    }

    /// Creates `path` if necessary, and applies all changes of `function` or none.
    template <typename Function>
    static auto write(const QString &path, const Function &function)
    {
        return runTransaction(path, true, function);
    }

    /// The project with the most recently recorded run is first.
    std::vector<StoredProject> listProjects();
    /// Inserts `project` if its id is 0, and returns its id.
    qint64 saveProject(const StoredProject &project);
    void removeProject(qint64 project);
    SeriesTable readSeriesTable(qint64 project);
    void writeSeriesTable(qint64 project, const SeriesTable &series);

    /// Returns the runs of `project`, or of all projects for 0, oldest first.
    std::vector<StoredRunInfo> listRuns(qint64 project = 0);
    /// Throws HistoryError::Code::RunNotFound if there is no such run.
    StoredRunInfo getRun(qint64 run);
    /// Inserts `run` if its id is 0, and returns its id.
    qint64 saveRun(const StoredRunInfo &run);
    /// Removes `run`, and its project if that has no other run.
    void removeRun(qint64 run);

    void readOutcomes(qint64 run, size_t seriesCount, RunOutcomes &outcomes);
    void writeOutcomes(qint64 run, const RunOutcomes &outcomes);

    /// Returns an empty string if `run` has no such part.
    std::string readPart(qint64 run, runcodec::Part part);
    std::string readCompressedPart(qint64 run, runcodec::Part part);
    /// Empty `bytes` remove the part.
    void writePart(qint64 run, runcodec::Part part, Text bytes);
    std::vector<qint64> listRunsWithPart(qint64 project, runcodec::Part part);

    /// The limit is stored in the file, so that every writer applies the same one.
    void setSizeLimit(qint64 maxBytes);

    /// Removes the details of the oldest runs, and then those runs, until the file is within its limit. Pinned
    /// runs and `protectedRun` are not changed.
    void enforceSizeLimit(qint64 protectedRun = 0);

private:
    explicit HistoryDatabase(const QString &path) : m_database(path) {}

    /// Returns null if there is nothing to read.
    static std::unique_ptr<HistoryDatabase> beginTransaction(const QString &path, bool isWriting);

    template <typename Function, typename Result = std::invoke_result_t<Function, HistoryDatabase &>>
    static HistoryResult<Result> runTransaction(const QString &path, bool isWriting, const Function &function)
    {
        try {
            const std::unique_ptr<HistoryDatabase> history = beginTransaction(path, isWriting);
            if (!history)
                return {};
            HistoryResult<Result> result;
            if constexpr (std::is_void_v<Result>)
                function(*history);
            else
                result = function(*history);
            history->m_database.executeScript("COMMIT");
            return result;
        } catch (const HistoryError &error) {
            return std::unexpected(error);
        } catch (const std::bad_alloc &error) {
            return std::unexpected(HistoryError{HistoryError::Code::Other, QString::fromLatin1(error.what())});
        }
    }

    /// Returns false for an empty database, and throws for one that this release must not access.
    bool checkSchema();
    std::vector<StoredRunInfo> selectRuns(const char *condition, qint64 value);

    sqlite::Database m_database;
    std::string m_outcomeBuffer;
};

} // namespace assay
