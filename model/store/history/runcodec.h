#pragma once

#include "storedrun.h"

#include <string>

/// The binary encoding of stored runs in schema version 1. Released files depend on every field and on its order, so
/// any change needs a new schema version. The decoders throw HistoryError for malformed input.
namespace assay::runcodec {

/// A stored run consists of these blobs. The values are stored in the database.
enum class Part : quint8 {
    Files = 1,       ///< Each file's metadata and suites, and the StoredRunHeader.
    Names = 2,       ///< Each record's identity. Runs of the same tests share this blob.
    Results = 3,     ///< Each record's outcome and times.
    Failures = 4,    ///< The complete failed and retried records.
    PassingLogs = 5, ///< The complete passed records that have a log and that no later run of the branch passed.
};

/// The decoded Part::Files. Its files have no tests yet.
struct FileList {
    std::vector<std::shared_ptr<ResultFile>> files;
    std::vector<size_t> testCounts;
    StoredFiles storedFiles; ///< These elements refer to `files`.
    StoredRunHeader header;
};

std::string encodeFileList(const StoredFiles &files, const StoredRunHeader &header);
FileList decodeFileList(std::string bytes);

std::string encodeNames(const StoredFiles &files);
std::string encodeResults(const StoredFiles &files);

/// Encodes the output of filterStoredRecords() with all its text, for Part::Failures and Part::PassingLogs.
std::string encodeSubset(const StoredFiles &subset);
StoredFiles decodeSubset(std::string bytes, const SeriesTable &series);

/// Adds the records to the files of `list`.
StoredFiles decodeRecords(const FileList &list, std::string names, Text results, const SeriesTable &series);
/// Gives the decoded records of `list` the details that `subset` has for them.
void applySubset(const StoredFile &subset, const FileList &list);

std::string encodeOutcomes(const RunOutcomes &outcomes);
/// Reuses the capacity of `outcomes`.
void decodeOutcomes(Text bytes, size_t seriesCount, RunOutcomes &outcomes);

std::string encodeSeriesTable(const SeriesTable &series);
SeriesTable decodeSeriesTable(Text bytes);

} // namespace assay::runcodec
