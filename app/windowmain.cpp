#include "windowmain.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/language.h"
#include "app/window/window.h"

#include <QApplication>

namespace {

QtMessageHandler defaultMessageHandler = nullptr;

/// Replaces Qt's fatal message for a missing display, which aborts and advises reinstalling the program.
void handleMissingDisplay(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    if (type != QtFatalMsg) {
        defaultMessageHandler(type, context, message);
        return;
    }
    assay::printNotice(QCoreApplication::translate(
        "Main", "The window cannot be opened, since no display was found. \"assay summary PATH\" needs none, and "
                "\"assay --help\" lists the other commands."));
    std::_Exit(assay::ExitError);
}

} // namespace

Q_DECL_EXPORT int runWindowMain(char **argv, const assay::CommandLineOptions &options)
{
    // Pass only argv[0], because Qt would consume `--title` and `--platform`.
    int qtArgumentCount = 1;
    defaultMessageHandler = qInstallMessageHandler(handleMissingDisplay);
    const QApplication application(qtArgumentCount, argv);
    qInstallMessageHandler(defaultMessageHandler);
    assay::applyLocale(QLocale::system());
    return assay::runWindow(options);
}
