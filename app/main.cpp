#include "app/cli/commands.h"
#include "app/cli/language.h"
#include "model/export/exportformat.h"
#include "windowmain.h"

#include <QCoreApplication>

namespace {

/// Parses the command line and runs its command. Returns only if the main window is requested.
assay::CommandLineOptions runHeadlessCommand(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    assay::applyLocale(QLocale::system());
    assay::CommandLineOptions options = assay::parseCommandLine(QCoreApplication::arguments());
    // Machine-readable output must not depend on the user's locale.
    if (const auto *info = assay::findExportFormatByName(options.format); info && info->isMachineReadable)
        assay::applyLocale(QLocale(QLocale::English, QLocale::UnitedStates));
    if (!assay::shouldOpenWindow(options))
        assay::runCommand(options);
    return options;
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName(QStringLiteral("assay"));
    QCoreApplication::setApplicationVersion(QStringLiteral(ASSAY_VERSION));
    return runWindowMain(argv, runHeadlessCommand(argc, argv));
}
