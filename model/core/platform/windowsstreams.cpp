#include "model/core/platform.h"

#ifdef Q_OS_WIN

#include "model/core/largevector.h"

#include <QFile>
#include <QHash>
#include <QStringDecoder>
#include <QThread>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#include <utility>

namespace assay::platform {

namespace {

HANDLE getStandardHandle(OutputStream stream)
{
    return GetStdHandle(stream == OutputStream::StandardOutput ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// Writes UTF-8 to a console as UTF-16. Changing the console's code page instead would outlast the process.
class ConsoleDevice : public QIODevice {
public:
    explicit ConsoleDevice(HANDLE console) : m_console(console) { QIODevice::open(WriteOnly | Unbuffered); }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char * /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char *data, qint64 size) override
    {
        const QString text = m_decoder(QByteArrayView(data, size));
        DWORD writtenCount = 0;
        for (qsizetype offset = 0; offset < text.size(); offset += writtenCount) {
            if (!WriteConsoleW(m_console, text.utf16() + offset, DWORD(text.size() - offset), &writtenCount, nullptr)) {
                setErrorString(qt_error_string());
                return -1;
            }
        }
        return size;
    }

private:
    HANDLE m_console;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
};

std::optional<QByteArray> readInputBlock()
{
    QByteArray block(qsizetype(1024) * 1024, Qt::Uninitialized);
    qsizetype size = 0;
    for (DWORD count = 1; count > 0 && size < block.size(); size += count) {
        const bool succeeded =
            ReadFile(GetStdHandle(STD_INPUT_HANDLE), block.data() + size, DWORD(block.size() - size), &count, nullptr);
        if (!succeeded && GetLastError() != ERROR_BROKEN_PIPE && GetLastError() != ERROR_HANDLE_EOF)
            return std::nullopt;
    }
    block.truncate(size);
    return block;
}

/// Returns the Windows identifier of the code page with the lowercase `name`, or 0.
UINT findCodePage(const QByteArray &name)
{
    for (const auto &[prefix, base] : {std::pair("windows-", 0U), {"cp", 0U}, {"ibm", 0U}, {"iso-8859-", 28590U}}) {
        if (const UINT number = name.startsWith(prefix) ? name.sliced(qstrlen(prefix)).toUInt() : 0; number != 0)
            return base + number;
    }
    static const QHash<QByteArray, UINT> codePages{
        {"shift_jis", 932}, {"windows-31j", 932}, {"euc-jp", 20932}, {"gb2312", 936},   {"gbk", 936},
        {"gb18030", 54936}, {"big5", 950},        {"euc-kr", 949},   {"koi8-r", 20866}, {"koi8-u", 21866}};
    return codePages.value(name);
}

} // namespace

std::optional<QString> decodeCodePage(const QByteArray &encodingName, QByteArrayView bytes)
{
    const UINT codePage = findCodePage(encodingName.toLower());
    if (codePage == 0 || !std::in_range<int>(bytes.size()))
        return std::nullopt;
    // No code page produces more UTF-16 code units than it consumes bytes.
    QString text(bytes.size(), Qt::Uninitialized);
    text.truncate(MultiByteToWideChar(codePage, 0, bytes.data(), int(bytes.size()),
                                      reinterpret_cast<wchar_t *>(text.data()), int(text.size())));
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

std::optional<QByteArray> readStandardInput(const std::stop_token &stopToken)
{
    // An anonymous pipe cannot be polled, so a thread reads it. After a stop request, the next call gets its block.
    static QThread *reader = nullptr; // Not destroyed at exit, when it may still be blocked.
    static std::optional<QByteArray> block;
    if (!reader) {
        reader = QThread::create([] { block = readInputBlock(); });
        reader->start();
    }
    while (!stopToken.stop_requested()) {
        if (reader->wait(50)) {
            delete std::exchange(reader, nullptr);
            return std::exchange(block, std::nullopt);
        }
    }
    return std::nullopt;
}

std::unique_ptr<QIODevice> openOutputStream(OutputStream stream)
{
    if (DWORD mode = 0; GetConsoleMode(getStandardHandle(stream), &mode))
        return std::make_unique<ConsoleDevice>(getStandardHandle(stream));
    auto file = std::make_unique<QFile>();
    // The descriptor is negative in a program without a console.
    if (const int descriptor = _fileno(stream == OutputStream::StandardOutput ? stdout : stderr); descriptor >= 0) {
        _setmode(descriptor, _O_BINARY);
        std::ignore = file->open(descriptor, QIODevice::WriteOnly | QIODevice::Unbuffered);
    }
    return file;
}

bool enableEscapeSequences(OutputStream stream)
{
    DWORD mode = 0;
    return GetConsoleMode(getStandardHandle(stream), &mode) &&
           SetConsoleMode(getStandardHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int getTerminalWidth()
{
    CONSOLE_SCREEN_BUFFER_INFO info{};
    return GetConsoleScreenBufferInfo(getStandardHandle(OutputStream::StandardOutput), &info)
               ? info.srWindow.Right - info.srWindow.Left + 1
               : 0;
}

void ignoreWriteErrorSignals() {}

void adviseHugePages(void *, size_t) {}

void lowerThreadPriority()
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

} // namespace assay::platform

#endif
