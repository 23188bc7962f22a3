#include "layouts.h"

#include "model/presentation/diagnostictext.h"
#include "model/session/loader.h"

#include <QMap>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace assay::testing {

namespace {

Files buildNestedArchives(const Files &files)
{
    static const QRegularExpression inArchive(QStringLiteral(R"(^(.*?\.(?:zip|tar|gz|zst|xz|7z|jar))/(.*)$)"));
    Files result;
    QMap<QString, Files> archives;
    for (const auto &[name, content] : files) {
        if (const QRegularExpressionMatch match = inArchive.match(name); match.hasMatch())
            archives[match.captured(1)].append({match.captured(2), content});
        else
            result.append({name, content});
    }
    for (auto archive = archives.cbegin(); archive != archives.cend(); ++archive)
        result.append({archive.key(), createArchive(archive.key(), buildNestedArchives(archive.value()))});
    return result;
}

} // namespace

QByteArray createArchive(const QString &name, const Files &files, const char *password)
{
    archive *writer = archive_write_new();
    if (name.contains(u".tar"))
        archive_write_set_format_pax_restricted(writer);
    else if (name.endsWith(u".7z"))
        archive_write_set_format_7zip(writer);
    else if (name.endsWith(u".gz"))
        archive_write_set_format_raw(writer);
    else
        archive_write_set_format_zip(writer);
    if (name.endsWith(u".gz"))
        archive_write_add_filter_gzip(writer);
    else if (name.endsWith(u".zst"))
        archive_write_add_filter_zstd(writer);
    else if (name.endsWith(u".xz"))
        archive_write_add_filter_xz(writer);
    if (password) {
        archive_write_set_options(writer, "zip:encryption=zipcrypt");
        archive_write_set_passphrase(writer, password);
    }
    archive_write_set_bytes_in_last_block(writer, 1);

    QByteArray bytes;
    const auto appendBytes = [](archive *, void *target, const void *data, size_t size) {
        static_cast<QByteArray *>(target)->append(static_cast<const char *>(data), qsizetype(size));
        return la_ssize_t(size);
    };
    archive_write_open(writer, &bytes, nullptr, appendBytes, nullptr);
    for (const auto &[path, content] : files) {
        archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname_utf8(entry, path.toUtf8().constData());
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        archive_entry_set_size(entry, content.size());
        if (archive_write_header(writer, entry) < ARCHIVE_WARN)
            qFatal("Could not archive %s: %s", qPrintable(path), archive_error_string(writer));
        archive_write_data(writer, content.constData(), size_t(content.size()));
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

void writeFileTree(const TemporaryDirectory &directory, const Files &files)
{
    for (const auto &[name, content] : buildNestedArchives(files))
        directory.writeFile(name, content);
}

SnapshotPtr loadTestSnapshot(const LoadOptions &options)
{
    Task task;
    return loadSnapshot(options, task);
}

QString formatSnapshotOutline(const Snapshot &snapshot)
{
    QStringList runs;
    for (const Run &run : snapshot.runs) {
        QStringList suites;
        for (const SuiteId id : run.suites) {
            const Suite &suite = snapshot.suites[id];
            suites.append(suite.label +
                          QStringLiteral(" %1/%2").arg(suite.totals.failed).arg(suite.totals.testCount()));
        }
        suites.sort();
        runs.append(suites.join(u", "));
    }
    return runs.join(u" | ");
}

QString formatSnapshotProblems(const Snapshot &snapshot, const TemporaryDirectory &directory)
{
    QStringList lines;
    for (const Problem &problem : snapshot.problems)
        lines.append(QStringLiteral("%1: %2").arg(QDir(directory.path()).relativeFilePath(problem.path),
                                                  formatDiagnostic(problem.diagnostic)));
    return lines.join(u'\n');
}

} // namespace assay::testing
