#include "window.h"

#include "mainwindow.h"
#include "model/presentation/history/knownissuestore.h"
#include "model/store/history/historydatabase.h"
#include "popuppositioner.h"
#include "windowgeometry.h"

#include <QApplication>
#include <QDir>

namespace assay {

int runWindow(const CommandLineOptions &options)
{
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/assay.svg")));
    QApplication::setDesktopFileName(QStringLiteral("assay"));
    PopupPositioner popupPositioner;
    if (isWayland())
        QApplication::instance()->installEventFilter(&popupPositioner);
    MainWindow window(Settings::getDefaultPath(), NoteStore::getDefaultPath());
    window.setHistoryPath(options.load.historyPath.isEmpty() ? HistoryDatabase::getDefaultPath()
                                                             : options.load.historyPath);
    if (!options.checkout.isEmpty())
        window.workspace().setCheckout(QDir(options.checkout).absolutePath());
    window.workspace().knownIssueStore().setExplicitPath(options.knownIssuesPath);
    window.open(options.load, options.filter);
    window.show();
    return QApplication::exec();
}

} // namespace assay
