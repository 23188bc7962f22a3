#pragma once

#include <QString>

#include <functional>
#include <memory>

namespace assay {

/// Decodes a gzip, zstd, xz or bzip2 stream and verifies its checksums.
class Decompressor {
public:
    /// Fills a buffer and returns the byte count: 0 at the end, negative on an error.
    using Input = std::function<qint64(char *data, qint64 size)>;

    /// Selects the codec by the first bytes of `input`.
    static std::unique_ptr<Decompressor> create(Input input);

    Decompressor() = default;
    virtual ~Decompressor() = default;
    Q_DISABLE_COPY_MOVE(Decompressor)

    /// Returns the byte count, or 0 at the end of the stream and after an error.
    virtual qint64 read(char *data, qint64 size) = 0;

    /// Discards the remaining output, so that the final checksum is verified.
    void readToEnd();

    bool hasFailed() const { return m_failed; }

    /// The codec's error message; may be empty.
    const QString &getError() const { return m_error; }

protected:
    void setError(const char *message);

private:
    bool m_failed = false;
    QString m_error;
};

} // namespace assay
