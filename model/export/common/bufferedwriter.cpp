#include "bufferedwriter.h"

#include "model/core/atomicfile.h"

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace assay {

BufferedWriter::BufferedWriter(Sink sink) : m_sink(std::move(sink)) {}

BufferedWriter::BufferedWriter(std::string &target)
    : BufferedWriter([&target](Text block) {
          target.append(block);
          return true;
      })
{
}

BufferedWriter::BufferedWriter(QIODevice &device, const std::stop_token &stopToken)
    : BufferedWriter(
          [&device, &stopToken](Text block) { return !stopToken.stop_requested() && writeAll(device, block); })
{
}

BufferedWriter &BufferedWriter::operator<<(double number)
{
    // Rounding removes floating-point error from converting seconds to milliseconds, as in 12.000000000000002.
    number = std::round(number * 1e6) / 1e6;
    if (!std::isfinite(number))
        return *this << '0';
    if (std::abs(number) < 1e15 && number == double(qint64(number))) // Formatting an integer is much faster.
        return writeInteger(qint64(number));
    std::array<char, 320> digits;
    const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed).ptr;
    return *this << Text(digits.data(), end);
}

BufferedWriter &BufferedWriter::writeInteger(qint64 number)
{
    std::array<char, 20> digits;
    const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    return *this << Text(digits.data(), end);
}

void BufferedWriter::writeInParallel(size_t count, Task &task,
                                     const std::function<void(BufferedWriter &, size_t)> &write)
{
    constexpr size_t chunkSize = 1024;
    task.addTotal(qint64(count));
    std::atomic<bool> ok = flush();
    std::atomic<size_t> nextChunk = 0;

    // Each chunk waits for its predecessor, so parallelFor must not skip any; otherwise later chunks would deadlock.
    const Task neverCancelled;
    parallelFor((count + chunkSize - 1) / chunkSize, neverCancelled, [&](size_t chunk) {
        BufferedWriter chunkWriter([&](Text block) {
            for (size_t current = nextChunk; current != chunk; current = nextChunk)
                nextChunk.wait(current);
            ok = writeToSink(block);
            return ok.load();
        });
        const size_t first = chunk * chunkSize;
        const size_t last = std::min(count, first + chunkSize);
        for (size_t index = first; index < last && ok; ++index)
            write(chunkWriter, index);
        chunkWriter.flush();
        task.addProgress(qint64(last - first));
        ++nextChunk;
        nextChunk.notify_all();
    });
}

bool BufferedWriter::flush()
{
    return writeToSink(Text(m_buffer.get(), std::exchange(m_size, 0)));
}

BufferedWriter &BufferedWriter::flushAndWrite(Text text)
{
    // Write in blocks, so that cancellation takes effect within a large log.
    while (flush() && text.size() > capacity) {
        writeToSink(text.substr(0, capacity));
        text.remove_prefix(capacity);
    }
    return m_ok ? *this << text : *this;
}

bool BufferedWriter::writeToSink(Text block)
{
    m_ok = m_ok && m_sink(block);
    return m_ok;
}

} // namespace assay
