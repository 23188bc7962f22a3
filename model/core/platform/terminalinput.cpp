#include "model/core/terminalinput.h"

#include "model/core/platform.h"

#include <QScopeGuard>

#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#include <termios.h>
#include <unistd.h>
#endif

namespace assay::platform {

namespace {

#ifdef Q_OS_WIN
void setTerminalEcho(bool isEnabled)
{
    const HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(console, &mode))
        SetConsoleMode(console, isEnabled ? mode | ENABLE_ECHO_INPUT : mode & ~DWORD(ENABLE_ECHO_INPUT));
}
#else
void setTerminalEcho(bool isEnabled)
{
    if (termios settings{}; tcgetattr(STDIN_FILENO, &settings) == 0) {
        settings.c_lflag = isEnabled ? settings.c_lflag | ECHO : (settings.c_lflag & ~tcflag_t(ECHO)) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    }
    // Ctrl+C must not leave the terminal without echo.
    const auto restoreAndTerminate = [](int signalNumber) {
        setTerminalEcho(true);
        std::raise(signalNumber);
    };
    std::signal(SIGINT, isEnabled ? SIG_DFL : +restoreAndTerminate);
}
#endif

} // namespace

bool isInteractive()
{
#ifdef Q_OS_WIN
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) &&
           GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
#else
    return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0;
#endif
}

QString readTerminalLine(const QString &prompt, bool isEchoed)
{
    setTerminalEcho(isEchoed);
    const auto restoreEcho = qScopeGuard([] { setTerminalEcho(true); });
    openOutputStream(OutputStream::StandardError)->write(prompt.toUtf8());
    QByteArray line;
    for (int character = std::getchar(); character != EOF && character != '\n'; character = std::getchar())
        line += char(character);
    return QString::fromLocal8Bit(line).trimmed();
}

} // namespace assay::platform
