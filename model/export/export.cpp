#include "export.h"

#include "csv.h"
#include "json.h"
#include "junit.h"
#include "markdown.h"
#include "model/core/atomicfile.h"
#include "model/export/html/html.h"
#include "model/presentation/diagnostictext.h"
#include "model/sources/attachments.h"

#include <QCoreApplication>
#include <QDir>

namespace assay {

bool writeExport(QIODevice &device, ExportFormat format, const ExportScope &scope, Task &task)
{
    const auto runExporter = [&](const auto &write) {
        BufferedWriter out(device, task);
        write(out, ReportData(scope), task);
        return out.flush();
    };
    switch (format) {
    case ExportFormat::Html: return writeHtml(device, scope, task);
    case ExportFormat::Json: return runExporter(writeJson);
    case ExportFormat::JUnit: return runExporter(writeJUnit);
    case ExportFormat::Csv: return runExporter(writeCsv);
    case ExportFormat::Markdown:
        return runExporter([](BufferedWriter &out, const ReportData &view, const std::stop_token &stopToken) {
            out << renderMarkdownSummary(view, MarkdownStyle::Collapsible, stopToken);
        });
    case ExportFormat::Pdf: break;
    }
    return false;
}

QString exportToFile(const QString &path, ExportFormat format, const ExportScope &scope, Task &task)
{
    if (QString error = checkOutputPath(scope.triage->snapshot(), path); !error.isEmpty())
        return error;
    return formatWriteError(
        path, writeAtomically(path, [&](QIODevice &device) { return writeExport(device, format, scope, task); }));
}

QString checkOutputPath(const Snapshot &snapshot, const QString &path)
{
    if (!isInputFile(snapshot, path))
        return {};
    return QCoreApplication::translate("Export", "%1 is one of the files that were read, so it was not overwritten.")
        .arg(QDir::toNativeSeparators(path));
}

} // namespace assay
