#pragma once

#include <QStringList>

#include <array>

namespace assay {

enum class ExportFormat { Html, Pdf, Markdown, Json, JUnit, Csv };

/// The traits of an export format, shared by the command line and the export dialog.
struct ExportFormatInfo {
    ExportFormat format = ExportFormat::Html;
    QLatin1String name;             ///< The value of --format.
    QLatin1String extension;        ///< File extension without the dot.
    QLatin1String aliasExtension;   ///< An alternative extension for output files; may be empty.
    QLatin1String label;            ///< Untranslated label with a mnemonic.
    const char *description = "";   ///< Source text in the translation context "assay::ExportDialog".
    bool isMachineReadable = false; ///< True if the output must not depend on the user's locale.
    bool requiresGui = false;       ///< True if writeExport() cannot write the format, so the commands do not offer it.
};

/// The export formats, indexed by ExportFormat.
inline constexpr std::array<ExportFormatInfo, 6> exportFormats{{
    {.format = ExportFormat::Html,
     .name = QLatin1String("html"),
     .extension = QLatin1String("html"),
     .aliasExtension = QLatin1String("htm"),
     .label = QLatin1String("&HTML"),
     .description = QT_TRANSLATE_NOOP("assay::ExportDialog",
                                      "One page with every test and log. It works offline, in any browser.")},
    {.format = ExportFormat::Pdf,
     .name = QLatin1String("pdf"),
     .extension = QLatin1String("pdf"),
     .label = QLatin1String("&PDF"),
     .description = QT_TRANSLATE_NOOP("assay::ExportDialog", "This run's totals, causes and failures, on pages."),
     .requiresGui = true},
    {.format = ExportFormat::Markdown,
     .name = QLatin1String("markdown"),
     .extension = QLatin1String("md"),
     .label = QLatin1String("&Markdown"),
     .description = QT_TRANSLATE_NOOP("assay::ExportDialog", "A summary for a pull request or a chat.")},
    {.format = ExportFormat::Json,
     .name = QLatin1String("json"),
     .extension = QLatin1String("json"),
     .label = QLatin1String("&JSON"),
     .description = QT_TRANSLATE_NOOP("assay::ExportDialog", "Every field of every test, for scripts."),
     .isMachineReadable = true},
    {.format = ExportFormat::JUnit,
     .name = QLatin1String("junit"),
     .extension = QLatin1String("xml"),
     .label = QLatin1String("J&Unit XML"),
     .description = QT_TRANSLATE_NOOP("assay::ExportDialog", "One file that CI servers and other tools read."),
     .isMachineReadable = true},
    {.format = ExportFormat::Csv,
     .name = QLatin1String("csv"),
     .extension = QLatin1String("csv"),
     .label = QLatin1String("CS&V"),
     .description = QT_TRANSLATE_NOOP("assay::ExportDialog", "A row for each test, for a spreadsheet."),
     .isMachineReadable = true},
}};

/// Returns the format called `name`, or null.
const ExportFormatInfo *findExportFormatByName(QStringView name);

/// Returns the format that uses `extension` (lowercase, without a dot), or null.
const ExportFormatInfo *findExportFormatByExtension(QStringView extension);

/// Returns the values that `assay export --format` accepts.
QStringList listCommandLineExportFormats();

} // namespace assay
