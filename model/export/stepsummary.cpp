#include "stepsummary.h"

#include "model/core/atomicfile.h"
#include "model/presentation/diagnostictext.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace assay {

namespace {

/// Overwrites the file at `path` without replacing its inode. Truncates last, so a failed write frees no blocks.
bool overwriteFile(const QString &path, const QByteArray &content)
{
    QFile file(path);
    return file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered) &&
           writeAll(file, content) && file.resize(content.size());
}

} // namespace

QByteArray insertSummaryBlock(const QByteArray &document, const QByteArray &block)
{
    const QByteArray startMarker = "<!-- tunit:aggregated-summary:start -->";
    const QByteArray endMarker = "<!-- tunit:aggregated-summary:end -->";
    const QByteArray delimitedBlock = startMarker + '\n' + block + (block.endsWith('\n') ? "" : "\n") + endMarker;

    // Ignore an end marker without a preceding start marker; otherwise every call would append another block.
    const qsizetype firstStart = document.indexOf(startMarker);
    const qsizetype end = firstStart < 0 ? -1 : document.indexOf(endMarker, firstStart);
    if (end < 0)
        return document + (document.isEmpty() || document.endsWith('\n') ? "" : "\n") + delimitedBlock + '\n';
    return document.first(document.lastIndexOf(startMarker, end)) + delimitedBlock +
           document.sliced(end + endMarker.size());
}

QString updateStepSummary(const QString &path, const QByteArray &block)
{
    constexpr qsizetype limit = 1024 * 1024;
    QFile file(path);
    if (!QFileInfo(path).isFile())
        return QCoreApplication::translate("StepSummary", "The summary was not written: there is no file %1.")
            .arg(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return QCoreApplication::translate("StepSummary", "The summary was not written: %1 cannot be read: %2")
            .arg(path, file.errorString());
    }
    const QByteArray document = file.readAll();
    file.close();

    QString warning;
    QByteArray updated = insertSummaryBlock(document, block);
    if (updated.size() > limit) {
        warning = QCoreApplication::translate(
            "StepSummary", "The test summary is left out, since it would take the page past GitHub's limit of 1 MiB.");
        // Retain the heading, because it shows whether the run passed or failed.
        updated = insertSummaryBlock(document, block.left(block.indexOf('\n')) + "\n\n" + warning.toUtf8());
        if (updated.size() > limit)
            return warning;
    }
    QString error = formatWriteError(
        path, writeAtomically(path, [&updated](QIODevice &device) { return writeAll(device, updated); }));
    // A rename cannot replace a bind mount, which is how a container receives the file.
    if (error.isEmpty() || overwriteFile(path, updated))
        return warning;
    overwriteFile(path, document);
    return error;
}

} // namespace assay
