#include "jsonfile.h"

#include "model/core/atomicfile.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

namespace assay {

constexpr qint64 maxJsonFileBytes = 16 << 20;

std::expected<QJsonObject, Diagnostic> readJsonFile(const QString &path, int maxVersion)
{
    const auto createError = [&](DiagnosticCode code, const auto &...arguments) {
        return std::unexpected(Diagnostic(code, QDir::toNativeSeparators(path), arguments...));
    };
    if (const QFileInfo info(path); info.exists() && (!info.isFile() || info.size() > maxJsonFileBytes))
        return createError(DiagnosticCode::StoreFileSizeLimit);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return createError(DiagnosticCode::UnreadableStoreFile, file.errorString());
    const QByteArray bytes = file.readAll();
    QJsonParseError error;
    QJsonObject root = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        return createError(DiagnosticCode::InvalidStoreJson, bytes.left(error.offset).count('\n') + 1,
                           error.errorString());
    if (root.value(u"version").toDouble() > maxVersion)
        return createError(DiagnosticCode::NewerStoreFile);
    return root;
}

std::expected<void, Diagnostic> writeJsonFile(const QString &path, const QJsonObject &root)
{
    const QString nativePath = QDir::toNativeSeparators(path);
    const QByteArray bytes = QJsonDocument(root).toJson();
    if (bytes.size() > maxJsonFileBytes)
        return std::unexpected(Diagnostic(DiagnosticCode::StoreWriteSizeLimit, nativePath));
    return writeAtomically(path, [&](QIODevice &device) { return writeAll(device, bytes); })
        .transform_error(
            [&](const QString &reason) { return Diagnostic(DiagnosticCode::WriteError, nativePath, reason); });
}

} // namespace assay
