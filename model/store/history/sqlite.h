#pragma once

#include "model/results/historyerror.h"

#include <QByteArrayView>

#include <memory>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

/// A minimal wrapper of SQLite's C API. Every function throws HistoryError on failure.
namespace assay::sqlite {

/// A prepared statement. Bound blobs are not copied, so they must outlive it.
class Statement {
public:
    Statement(sqlite3 *database, const char *sql);

    void bind(int index, qint64 value);
    void bind(int index, const QString &value);
    void bind(int index, std::string_view blob);

    /// Returns true if a row is available.
    bool step();

    qint64 getInteger(int column) const;
    QString getString(int column) const;
    /// The returned view is valid until the next step().
    std::string_view getBlob(int column) const;

private:
    sqlite3 *m_database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)> m_statement;
};

/// A connection. Closing it rolls back an open transaction.
class Database {
public:
    /// Opens the existing file `path`.
    explicit Database(const QString &path);

    /// Executes statements that have no parameters.
    void executeScript(const char *sql);

    Statement prepare(const char *sql, const auto &...values)
    {
        Statement statement(m_database.get(), sql);
        [[maybe_unused]] int index = 0;
        (statement.bind(++index, values), ...);
        return statement;
    }

    /// Returns the first column of the first row, or 0 if there is no row.
    qint64 execute(const char *sql, const auto &...values)
    {
        Statement statement = prepare(sql, values...);
        const bool hasRow = statement.step();
        const qint64 result = hasRow ? statement.getInteger(0) : 0;
        while (hasRow && statement.step()) {
        }
        return result;
    }

    void enableWriteAheadLog();

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3 *)> m_database;
};

} // namespace assay::sqlite
