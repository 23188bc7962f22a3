#pragma once

#include <QString>

#include <expected>

namespace assay {

/// An error in reading or writing a history file.
struct HistoryError {
    enum class Code {
        Damaged,     ///< The file is corrupt, or is not a history file.
        NewerSchema, ///< A later release wrote the file.
        DiskFull,
        RunNotFound, ///< `detail` is the run's id.
        Other,       ///< `detail` is the message of SQLite or of the operating system.
    };

    Code code = Code::Other;
    QString detail;
};

template <typename T>
using HistoryResult = std::expected<T, HistoryError>;

} // namespace assay
