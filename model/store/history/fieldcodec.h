#pragma once

#include "bytecodec.h"
#include "storedrun.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <ranges>

/// The stored fields of each result type, in their stored order. One list serves both FieldWriter and FieldReader.
namespace assay::runcodec {

void transferFields(auto &codec, Property &value)
{
    codec(value.name, value.value);
}
void transferFields(auto &codec, Exception &value)
{
    codec(value.type, value.message, value.stackTrace);
}
void transferFields(auto &codec, Step &value)
{
    codec(value.name, value.message, value.durationMs, value.depth, value.outcome);
}

void transferFields(auto &codec, StoredProblem &value)
{
    codec(value.path, value.line, value.message);
}

void transferFields(auto &codec, StoredRunHeader &value)
{
    codec(value.problems, value.ambiguousKeys);
}

void transferFields(auto &codec, StoredAmbiguousKey &value)
{
    using enum KeyQualifier::Kind;
    static_assert(int(LiteralName) == 0 && int(SourcePath) == 1 && int(SuiteName) == 2, "These values are stored.");
    auto kind = quint8(value.qualifier.kind);
    codec(value.key, kind, value.qualifier.segmentIndex);
    requireIntact(kind <= quint8(SuiteName));
    value.qualifier.kind = KeyQualifier::Kind(kind);
}

void transferFields(auto &codec, VariantKey &value)
{
    codec(value.system, value.runtime, value.browser, value.architecture, value.configuration, value.qualifier);
}

void transferFields(auto &codec, Attempt &value)
{
    codec(value.outcome, value.durationMs, value.type, value.message, value.stackTrace, value.standardOutput,
          value.standardError, value.steps);
}

/// Attachments and traces are omitted with the files that they refer to, and private properties may contain secrets.
void transferFields(auto &codec, TestDetail &value)
{
    codec(value.type, value.message, value.stackTrace, value.standardOutput, value.standardError, value.owner,
          value.priority, value.agent, value.file, value.line, value.isRerunForSubtests, value.fragment, value.method,
          value.innerExceptions, value.tags, value.properties, value.attempts, value.steps);
}

/// The output is stored only in subsets.
void transferFields(auto &codec, FileSuite &value)
{
    codec(value.name, value.runtime, value.operatingSystem, value.machine, value.started, value.durationMs,
          value.framework, value.architecture, value.configuration, value.isAssembly, value.sourceFile);
}

void transferFields(auto &codec, Execution &value)
{
    codec(value.title, value.runId, value.commit, value.branch, value.pullRequest, value.repository,
          value.lineUrlTemplate, value.artifactUrl, value.started, value.finished, value.service, value.attempt);
}

/// The stored code of an outcome is its index here, regardless of the order of the enumeration.
inline constexpr std::array storedOutcomes{Outcome::Passed,    Outcome::Failed,  Outcome::Error,       Outcome::Timeout,
                                           Outcome::Cancelled, Outcome::Skipped, Outcome::Inconclusive};

class FieldWriter : public ByteWriter {
public:
    /// Text above this size is truncated.
    static constexpr size_t maxTextBytes = 4 << 20;

    void operator()(const auto &...values) { (write(values), ...); }

private:
    void write(std::integral auto value) { writeSignedInteger(qint64(value)); }
    void write(Outcome outcome)
    {
        writeNumber(quint64(std::ranges::find(storedOutcomes, outcome) - storedOutcomes.begin()));
    }
    void write(const QString &text) { write(Text(text.toStdString())); }

    /// Truncation retains the start, which has the message, and the end, which has a log's last events.
    void write(Text text)
    {
        if (text.size() <= maxTextBytes)
            return writeText(text);
        const size_t tailStart = truncateUtf8(text, text.size() - maxTextBytes / 2).size();
        writeText(
            std::string(truncateUtf8(text, maxTextBytes / 2 - 16)).append("\n[…]\n").append(text.substr(tailStart)));
    }

    /// Writes the duration in microseconds plus 1, or 0 if it is unknown.
    void write(double durationMs)
    {
        writeNumber(durationMs >= 0 ? quint64(std::llround(std::min(durationMs, 1e15) * 1000)) + 1 : 0);
    }

    void write(Timestamp time)
    {
        writeNumber(!time.isValid() ? 0 : time.hasTimeZone() ? 2 : 1);
        if (time.isValid())
            writeSignedInteger(time.microseconds());
    }

    template <std::ranges::sized_range List>
    void write(const List &values)
    {
        writeNumber(quint64(std::ranges::size(values)));
        for (const auto &value : values)
            write(value);
    }

    template <typename T>
        requires std::is_aggregate_v<T>
    void write(T value)
    {
        transferFields(*this, value);
    }
};

/// The values that it reads refer to `arena`, which also owns the input.
class FieldReader : public ByteReader {
public:
    FieldReader(Text bytes, Arena &arena) : ByteReader(bytes), m_arena(arena) {}

    void operator()(auto &...values) { (read(values), ...); }

private:
    template <std::integral T>
    void read(T &value)
    {
        value = T(readSignedInteger());
    }
    void read(Text &text) { text = readText(); }
    void read(QString &text) { text = toQString(readText()); }

    void read(Outcome &outcome)
    {
        const quint64 code = readNumber();
        requireIntact(code < storedOutcomes.size());
        outcome = storedOutcomes[code];
    }

    void read(double &durationMs)
    {
        const quint64 value = readNumber();
        durationMs = value == 0 ? unknownDuration : double(value - 1) / 1000;
    }

    void read(Timestamp &time)
    {
        const quint64 kind = readNumber();
        time = kind == 0 ? Timestamp() : Timestamp(readSignedInteger(), kind == 2);
    }

    template <std::ranges::sized_range List>
    void read(List &values)
    {
        values.resize(readCount());
        for (auto &value : values)
            read(value);
    }

    template <typename T>
    void read(std::span<const T> &values)
    {
        std::vector<T> elements;
        read(elements);
        values = m_arena.copy(std::span<const T>(elements));
    }

    template <typename T>
        requires std::is_aggregate_v<T>
    void read(T &value)
    {
        transferFields(*this, value);
    }

    Arena &m_arena;
};

} // namespace assay::runcodec
