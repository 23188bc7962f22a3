#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "windowmain.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLibrary>

namespace {

/// The module is next to the program in a build directory, and in lib/assay in an installation.
QString findWindowModule(char **argv)
{
    int argumentCount = 1;
    const QCoreApplication application(argumentCount, argv);
    const QString directory = QCoreApplication::applicationDirPath();
    const QString name = QStringLiteral("/libassay-window.so");
    return QFileInfo::exists(directory + name) ? directory + name : directory + QStringLiteral("/../lib/assay") + name;
}

} // namespace

int runWindowMain(char **argv, const assay::CommandLineOptions &options)
{
    QLibrary library(findWindowModule(argv));
    if (const QFunctionPointer function = library.resolve("runWindowMain"))
        return reinterpret_cast<decltype(&runWindowMain)>(function)(argv, options);
    assay::printNotice(library.errorString());
    return assay::ExitError;
}
