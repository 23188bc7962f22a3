#include "runcodec.h"

#include "fieldcodec.h"

#include <QtEndian>

namespace assay::runcodec {

namespace {

/// `file` is `*stored.file`. Both are const for FieldWriter.
void transferFileHeader(auto &codec, auto &stored, auto &file)
{
    codec(file.location.diskPath, file.location.entries, file.format, file.digest[0], file.digest[1], file.execution,
          file.traits.runner, file.isCarriedOver, file.suites, stored.variantKeys, stored.matrixValues);
    requireIntact(stored.variantKeys.size() == file.suites.size());
}

/// Writes `text`, or only a flag if it equals `previous`.
void writeRepeatedText(ByteWriter &writer, Text text, Text &previous)
{
    writer.writeNumber(text != previous);
    if (text != previous)
        writer.writeText(previous = text);
}

quint64 getTestKey(const SeriesTable &series, quint32 index)
{
    requireIntact(index < series.size());
    return series[index].test;
}

} // namespace

std::string encodeFileList(const StoredFiles &files, const StoredRunHeader &header)
{
    FieldWriter writer;
    writer.writeNumber(files.size());
    for (const StoredFile &stored : files) {
        transferFileHeader(writer, stored, *stored.file);
        writer(stored.file->tests.size(), std::ranges::any_of(stored.file->problems, &Problem::truncated));
    }
    writer(header);
    return writer.takeBytes();
}

FileList decodeFileList(std::string bytes)
{
    const auto arena = std::make_shared<Arena>();
    FieldReader reader(arena->adopt(bytes), *arena);
    FileList list;
    for (size_t count = reader.readCount(); count > 0; --count) {
        ResultFile &file = *list.files.emplace_back(std::make_shared<ResultFile>());
        transferFileHeader(reader, list.storedFiles.emplace_back(list.files.back()), file);
        bool isTruncated = false;
        reader(list.testCounts.emplace_back(), isTruncated);
        if (isTruncated)
            file.problems.push_back({file.location.path(), 0, DiagnosticCode::TruncatedFile, true});
        file.storage.push_back(arena);
    }
    reader(list.header);
    return list;
}

std::string encodeNames(const StoredFiles &files)
{
    ByteWriter writer;
    Text className;
    Text sourceFile;
    qint64 seriesIndex = 0;
    for (const StoredFile &stored : files) {
        for (size_t index = 0; index < stored.seriesIndexes.size(); ++index) {
            const Test &test = stored.file->tests[index];
            writeRepeatedText(writer, test.className, className);
            writeRepeatedText(writer, test.detail->file, sourceFile);
            writer.writeText(test.name);
            writer.writeNumber(test.suite);
            writer.writeSignedInteger(stored.seriesIndexes[index] - seriesIndex);
            seriesIndex = stored.seriesIndexes[index];
        }
    }
    return writer.takeBytes();
}

std::string encodeResults(const StoredFiles &files)
{
    FieldWriter writer;
    for (const StoredFile &stored : files) {
        for (const Test &test : stored.file->tests)
            writer(test.outcome, test.durationMs, test.started);
    }
    return writer.takeBytes();
}

StoredFiles decodeRecords(const FileList &list, std::string names, Text results, const SeriesTable &series)
{
    const auto arena = std::make_shared<Arena>();
    ByteReader nameReader(arena->adopt(names));
    FieldReader resultReader(results, *arena);
    StoredFiles files = list.storedFiles;
    Test test;
    quint32 seriesIndex = 0;
    for (size_t fileIndex = 0; fileIndex < list.files.size(); ++fileIndex) {
        ResultFile &file = *list.files[fileIndex];
        StoredFile &stored = files[fileIndex];
        const size_t testCount = list.testCounts[fileIndex];
        requireIntact(testCount <= nameReader.remainingSize());
        file.storage.push_back(arena);
        file.tests.reserve(testCount);
        stored.seriesIndexes.reserve(testCount);
        while (file.tests.size() < testCount) {
            if (nameReader.readNumber() != 0)
                test.className = nameReader.readText();
            if (nameReader.readNumber() != 0)
                test.detail = arena->create(TestDetail{.file = nameReader.readText()});
            test.name = nameReader.readText();
            test.suite = quint32(nameReader.readNumber());
            requireIntact(test.suite < file.suites.size());
            seriesIndex += quint32(nameReader.readSignedInteger());
            test.key = getTestKey(series, seriesIndex);
            resultReader(test.outcome, test.durationMs, test.started);
            file.tests.push_back(test);
            stored.seriesIndexes.push_back(seriesIndex);
        }
    }
    return files;
}

void applySubset(const StoredFile &subset, const FileList &list)
{
    requireIntact(subset.fileIndex < list.files.size());
    ResultFile &file = *list.files[subset.fileIndex];
    for (size_t index = 0; index < subset.suiteIndexes.size(); ++index) {
        requireIntact(subset.suiteIndexes[index] < file.suites.size());
        file.suites[subset.suiteIndexes[index]] = subset.file->suites[index];
    }
    for (size_t index = 0; index < subset.testIndexes.size(); ++index) {
        requireIntact(subset.testIndexes[index] < file.tests.size());
        file.tests[subset.testIndexes[index]].detail = subset.file->tests[index].detail;
    }
    file.storage.append_range(subset.file->storage);
}

std::string encodeSubset(const StoredFiles &subset)
{
    FieldWriter writer;
    writer.writeNumber(subset.size());
    for (const StoredFile &stored : subset) {
        transferFileHeader(writer, stored, *stored.file);
        writer(stored.fileIndex, stored.suiteIndexes, stored.testIndexes, stored.seriesIndexes);
        for (const FileSuite &suite : stored.file->suites)
            writer(suite.standardOutput, suite.standardError);
        for (const Test &test : stored.file->tests)
            writer(test.className, test.name, test.suite, test.outcome, test.durationMs, test.started, *test.detail);
    }
    return writer.takeBytes();
}

StoredFiles decodeSubset(std::string bytes, const SeriesTable &series)
{
    if (bytes.empty())
        return {};
    const auto arena = std::make_shared<Arena>();
    FieldReader reader(arena->adopt(bytes), *arena);
    StoredFiles subset(reader.readCount());
    for (StoredFile &stored : subset) {
        const auto file = std::make_shared<ResultFile>();
        transferFileHeader(reader, stored, *file);
        reader(stored.fileIndex, stored.suiteIndexes, stored.testIndexes, stored.seriesIndexes);
        requireIntact(stored.suiteIndexes.size() == file->suites.size() &&
                      stored.testIndexes.size() == stored.seriesIndexes.size());
        for (FileSuite &suite : file->suites)
            reader(suite.standardOutput, suite.standardError);
        for (const quint32 seriesIndex : stored.seriesIndexes) {
            Test &test = file->tests.emplace_back();
            TestDetail detail;
            reader(test.className, test.name, test.suite, test.outcome, test.durationMs, test.started, detail);
            requireIntact(test.suite < file->suites.size());
            test.detail = arena->create(detail);
            test.key = getTestKey(series, seriesIndex);
        }
        file->storage.push_back(arena);
        stored.file = file;
    }
    return subset;
}

std::string encodeOutcomes(const RunOutcomes &outcomes)
{
    std::string bitmap(outcomes.passed.size() * sizeof(quint64), '\0');
    qToLittleEndian<quint64>(outcomes.passed.data(), qsizetype(outcomes.passed.size()), bitmap.data());
    ByteWriter writer;
    writer.writeText(bitmap);
    for (const auto *indexes : {&outcomes.failed, &outcomes.retried, &outcomes.mixed}) {
        writer.writeNumber(indexes->size());
        for (const quint32 index : *indexes)
            writer.writeNumber(index);
    }
    return writer.takeBytes();
}

void decodeOutcomes(Text bytes, size_t seriesCount, RunOutcomes &outcomes)
{
    ByteReader reader(bytes);
    const Text bitmap = reader.readText();
    outcomes.passed.resize(bitmap.size() / sizeof(quint64));
    requireIntact(outcomes.passed.size() <= (seriesCount + 63) / 64);
    if (!outcomes.passed.empty())
        qFromLittleEndian<quint64>(bitmap.data(), qsizetype(outcomes.passed.size()), outcomes.passed.data());
    for (auto *indexes : {&outcomes.failed, &outcomes.retried, &outcomes.mixed}) {
        indexes->resize(reader.readCount());
        for (quint32 &index : *indexes) {
            index = quint32(reader.readNumber());
            requireIntact(index < seriesCount);
        }
    }
}

std::string encodeSeriesTable(const SeriesTable &series)
{
    static_assert(sizeof(SeriesKey) == 2 * sizeof(quint64));
    std::string bytes(series.size() * sizeof(SeriesKey), '\0');
    if (!series.empty())
        qToLittleEndian<quint64>(series.data(), 2 * std::ssize(series), bytes.data());
    return bytes;
}

SeriesTable decodeSeriesTable(Text bytes)
{
    SeriesTable series(bytes.size() / sizeof(SeriesKey));
    if (!series.empty())
        qFromLittleEndian<quint64>(bytes.data(), 2 * std::ssize(series), series.data());
    return series;
}

} // namespace assay::runcodec
