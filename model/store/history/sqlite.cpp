#include "sqlite.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QUrl>

#include <sqlite3.h>

namespace assay::sqlite {

namespace {

constexpr int busyTimeoutMs = 60'000;

void checkStatus(sqlite3 *database, int status)
{
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return;
    const HistoryError::Code code = status == SQLITE_CORRUPT || status == SQLITE_NOTADB ? HistoryError::Code::Damaged
                                    : status == SQLITE_FULL                             ? HistoryError::Code::DiskFull
                                                                                        : HistoryError::Code::Other;
    throw HistoryError{code, QString::fromUtf8(sqlite3_errmsg(database))};
}

} // namespace

Statement::Statement(sqlite3 *database, const char *sql) : m_database(database), m_statement(nullptr, sqlite3_finalize)
{
    checkStatus(database, sqlite3_prepare_v2(database, sql, -1, std::out_ptr(m_statement), nullptr));
}

void Statement::bind(int index, qint64 value)
{
    checkStatus(m_database, sqlite3_bind_int64(m_statement.get(), index, value));
}

void Statement::bind(int index, const QString &value)
{
    const QByteArray text = value.toUtf8();
    checkStatus(m_database,
                sqlite3_bind_text(m_statement.get(), index, text.constData(), int(text.size()), SQLITE_TRANSIENT));
}

void Statement::bind(int index, std::string_view blob)
{
    // A null pointer would bind NULL instead of an empty blob.
    checkStatus(m_database, sqlite3_bind_blob64(m_statement.get(), index, blob.empty() ? "" : blob.data(), blob.size(),
                                                SQLITE_STATIC));
}

bool Statement::step()
{
    const int status = sqlite3_step(m_statement.get());
    checkStatus(m_database, status);
    return status == SQLITE_ROW;
}

qint64 Statement::getInteger(int column) const
{
    return sqlite3_column_int64(m_statement.get(), column);
}

QString Statement::getString(int column) const
{
    return QString::fromUtf8(QByteArrayView(getBlob(column)));
}

std::string_view Statement::getBlob(int column) const
{
    const auto *data = static_cast<const char *>(sqlite3_column_blob(m_statement.get(), column));
    return {data, size_t(sqlite3_column_bytes(m_statement.get(), column))};
}

Database::Database(const QString &path) : m_database(nullptr, sqlite3_close_v2)
{
    // WAL mode needs to create files in the database's directory. If that fails, no writer can exist either.
    const QFileInfo file(path);
    const bool isImmutable =
        !QFileInfo(file.absolutePath()).isWritable() && !QFileInfo::exists(path + QLatin1String("-wal"));
    const QByteArray uri =
        "file:" + QUrl::toPercentEncoding(file.absoluteFilePath()) + (isImmutable ? "?immutable=1" : "");
    const int status =
        sqlite3_open_v2(uri.constData(), std::out_ptr(m_database), SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI, nullptr);
    checkStatus(m_database.get(), status);
    sqlite3_busy_timeout(m_database.get(), busyTimeoutMs);
    executeScript("PRAGMA trusted_schema = OFF; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
}

void Database::executeScript(const char *sql)
{
    checkStatus(m_database.get(), sqlite3_exec(m_database.get(), sql, nullptr, nullptr, nullptr));
}

void Database::enableWriteAheadLog()
{
    // SQLite does not call the busy handler when two connections change the journal mode at once.
    const QDeadlineTimer deadline(busyTimeoutMs);
    int status = SQLITE_OK;
    while ((status = sqlite3_exec(m_database.get(), "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr)) ==
               SQLITE_BUSY &&
           !deadline.hasExpired())
        sqlite3_sleep(5);
    checkStatus(m_database.get(), status);
}

} // namespace assay::sqlite
