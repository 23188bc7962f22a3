#include "transfers.h"

#include "model/core/atomicfile.h"

#include <QCryptographicHash>
#include <QSaveFile>

#include <algorithm>

namespace assay::ci {

namespace {

constexpr qint64 maxTransferBytes = qint64(8) << 30;
constexpr qsizetype maxLogBytes = qsizetype(16) << 20;

/// Returns the reason to reject a download of `artifact` that starts with `head`, if any.
std::optional<DiagnosticCode> validateArtifact(const Artifact &artifact, const QByteArray &head,
                                               const QByteArray &digest, const HttpClient::Headers &headers)
{
    if (!artifact.sha256.isEmpty() && digest == artifact.sha256.toLower())
        return std::nullopt;
    // GitHub serves an artifact that was uploaded without an archive from the URL of its zip, and names the file.
    const bool isRawFile = artifact.fileName.endsWith(u".zip") && !head.startsWith("PK");
    const bool isNamedFile = headers.contains("content-disposition");
    const bool mayBeHtml = (isRawFile && isNamedFile) || artifact.fileName.endsWith(u".html");
    if (!mayBeHtml && isHtmlPage(head))
        return DiagnosticCode::SignInPage;
    if (!artifact.sha256.isEmpty())
        return DiagnosticCode::DigestMismatch;
    return isRawFile && !isNamedFile ? std::optional(DiagnosticCode::InvalidReply) : std::nullopt;
}

} // namespace

DownloadResult<void> saveArtifact(HttpClient &client, const Artifact &artifact, const QString &path,
                                  const std::function<void(qint64)> &onProgress)
{
    QSaveFile file(path);
    QCryptographicHash digest(QCryptographicHash::Sha256);
    QByteArray head;
    const auto createWriteError = [&] {
        return std::unexpected(DownloadError{DiagnosticCode::WriteError, path, file.errorString()});
    };
    if (!file.open(QIODevice::WriteOnly))
        return createWriteError();
    const auto headers = client.fetchBody(artifact.url, [&](qint64 offset, const QByteArray &chunk) {
        if (offset == 0) {
            digest.reset();
            head.clear();
            file.seek(0);
            file.resize(0);
        }
        if (!artifact.sha256.isEmpty())
            digest.addData(chunk);
        head += chunk.left(std::max<qsizetype>(512 - head.size(), 0));
        onProgress(offset + chunk.size());
        return offset <= maxTransferBytes && writeAll(file, chunk);
    });
    if (file.error() != QFileDevice::NoError)
        return createWriteError();
    if (!headers)
        return std::unexpected(headers.error());
    if (artifact.isOptionalGzip && !head.startsWith("\x1f\x8b"))
        return std::unexpected(client.createError(DiagnosticCode::InvalidReply));
    if (const auto code = validateArtifact(artifact, head, digest.result().toHex(), *headers))
        return std::unexpected(client.createError(*code));
    if (!file.flush() || !file.commit())
        return createWriteError();
    return {};
}

DownloadResult<QString> fetchJobLog(HttpClient &client, const QUrl &url)
{
    QByteArray log;
    const auto headers = client.fetchBody(url, [&](qint64 offset, const QByteArray &chunk) {
        if (offset == 0)
            log.clear();
        if (log.append(chunk).size() > 2 * maxLogBytes)
            log = log.last(maxLogBytes);
        return offset <= maxTransferBytes;
    });
    if (!headers)
        return std::unexpected(headers.error());
    if (isHtmlPage(log) && log.left(512).trimmed().startsWith('<'))
        return std::unexpected(client.createError(DiagnosticCode::SignInPage));
    return QString::fromUtf8(log.right(maxLogBytes));
}

} // namespace assay::ci
