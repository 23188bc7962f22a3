#pragma once

#include "model/core/task.h"
#include "model/core/text.h"

#include <algorithm>
#include <concepts>
#include <memory>
#include <string>

class QIODevice;

namespace assay {

/// Buffers UTF-8 output and writes it to a sink in large blocks, so that memory use is independent of export size.
/// Number formatting is locale-independent. Call flush() when finished.
class BufferedWriter {
public:
    /// Receives one block. Returning false aborts the output.
    using Sink = std::function<bool(Text)>;

    explicit BufferedWriter(Sink sink);
    explicit BufferedWriter(std::string &target);

    /// Writes to `device`. Fails after a device error or when `task` is cancelled.
    BufferedWriter(QIODevice &device, const std::stop_token &stopToken);

    // Inlining turns the copy of a literal into a few stores.
    [[gnu::always_inline]] BufferedWriter &operator<<(Text text)
    {
        if (text.size() > capacity - m_size)
            return flushAndWrite(text);
        std::ranges::copy(text, m_buffer.get() + m_size);
        m_size += text.size();
        return *this;
    }
    [[gnu::always_inline]] BufferedWriter &operator<<(const char *text) { return *this << Text(text); }
    [[gnu::always_inline]] BufferedWriter &operator<<(char character) { return *this << Text(&character, 1); }
    BufferedWriter &operator<<(const QString &text) { return *this << Text(text.toStdString()); }
    BufferedWriter &operator<<(std::integral auto number) { return writeInteger(qint64(number)); }

    /// Writes `number` in fixed notation with at most 6 decimals. Non-finite values are written as 0.
    BufferedWriter &operator<<(double number);

    /// Calls `write` in parallel for each index in [0, `count`), and emits the output in index order. Reports progress
    /// to `task`.
    void writeInParallel(size_t count, Task &task, const std::function<void(BufferedWriter &, size_t)> &write);

    /// Writes the buffer to the sink. Returns false if any write so far has failed.
    bool flush();

private:
    static constexpr size_t capacity = 1024 * 1024;

    BufferedWriter &flushAndWrite(Text text);
    BufferedWriter &writeInteger(qint64 number);
    bool writeToSink(Text block);

    Sink m_sink;
    std::unique_ptr<char[]> m_buffer = std::make_unique_for_overwrite<char[]>(capacity);
    size_t m_size = 0;
    bool m_ok = true;
};

} // namespace assay
