#include "difflogs.h"

#include "commandlineoptions.h"
#include "destination.h"
#include "model/core/platform.h"
#include "model/diagnosis/log/logindex.h"
#include "model/export/common/credentials.h"
#include "model/export/common/escaping.h"
#include "model/export/common/jsonwriter.h"
#include "model/export/common/logexcerpt.h"
#include "model/readers/common/decoding.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

#include <expected>

namespace assay {
namespace {

std::optional<QByteArray> readAllStandardInput()
{
    QByteArray bytes;
    while (const std::optional<QByteArray> block = platform::readStandardInput({})) {
        if (block->isEmpty())
            return bytes;
        bytes.append(QByteArrayView(*block));
    }
    return std::nullopt;
}

/// Reads the file or pipe at `path`, or standard input for "-", as UTF-8.
std::expected<OwnedText, QString> readLog(const QString &path)
{
    QFile file(path);
    const std::optional<QByteArray> bytes = path == u"-"                     ? readAllStandardInput()
                                            : file.open(QIODevice::ReadOnly) ? std::optional(file.readAll())
                                                                             : std::nullopt;
    if (!bytes || file.error() != QFile::NoError)
        return std::unexpected(QCoreApplication::translate("DiffLogs", "Could not read %1: %2")
                                   .arg(QDir::toNativeSeparators(path), file.errorString()));
    OwnedText log = OwnedText::fromUtf8(*bytes);
    if (log.text.starts_with("\x1f\x8b") || log.text.starts_with("PK\x03\x04"))
        return std::unexpected(QCoreApplication::translate("DiffLogs", "%1 is compressed. Extract the log first.")
                                   .arg(QDir::toNativeSeparators(path)));
    const auto storage = std::make_shared<std::string>();
    log.text = decodeFile(log.text, *storage);
    if (!storage->empty())
        log.owner = storage;
    return log;
}

void writeLogDiffJson(BufferedWriter &out, const LogDiff &diff)
{
    JsonWriter json(out);
    json.beginObject().writeField("line_count", diff.lineCount).writeKey("relevant_lines").beginArray();
    for (const quint32 lineNumber : diff.relevantLines)
        json.writeValue(lineNumber);
    json.endArray().endObject();
    out << '\n';
}

void writeLogDiffText(BufferedWriter &out, const LogDiff &diff, Text failing, bool redact)
{
    // The entire log is redacted, because the relevant lines may contain only the middle of a private key.
    const std::optional<std::string> redacted = redact ? redactCredentials(failing) : std::nullopt;
    std::string storage;
    const std::string excerpt = formatLogExcerpt(redacted ? *redacted : failing, diff.relevantLines);
    out << Text(escapeLogCommands(sanitizeUtf8(excerpt, storage)));
    out << QCoreApplication::translate("DiffLogs", "Relevant lines: %L1 of %L2")
               .arg(diff.relevantLines.size())
               .arg(diff.lineCount)
        << '\n';
}

} // namespace

QString runDiffLogs(const CommandLineOptions &options)
{
    const auto passing = readLog(options.load.paths[0]);
    if (!passing)
        return passing.error();
    const auto failing = readLog(options.load.paths[1]);
    if (!failing)
        return failing.error();
    return writeToStandardOutput([&](QIODevice &device, Task &task) {
        const std::optional<LogDiff> diff = compareLogs(passing->text, failing->text, task);
        if (!diff)
            return false;
        BufferedWriter out(device, task);
        if (options.format == u"json")
            writeLogDiffJson(out, *diff);
        else
            writeLogDiffText(out, *diff, failing->text, options.redact);
        return out.flush();
    });
}

} // namespace assay
