#include "shellquoting.h"

#include "model/core/platform.h"

namespace assay {

Shell getNativeShell()
{
    return platform::isWindows ? Shell::PowerShell : Shell::Posix;
}

std::string quoteArgument(Shell shell, Text text)
{
    QString quoted = QStringLiteral("'");
    for (const QChar c : toQString(stripControlCharacters(text))) {
        if (c < u' ' || c == u'\x7F')
            continue;
        quoted += c;
        if (shell == Shell::Posix && c == u'\'')
            quoted += u"\\''";
        // PowerShell also ends a string at a typographic single quote.
        else if (shell == Shell::PowerShell && QStringView(u"'\u2018\u2019\u201A\u201B").contains(c))
            quoted += c;
    }
    return quoted.toStdString() + '\'';
}

std::string quoteOption(Shell shell, Text option, Text value)
{
    // PowerShell splits an unquoted argument that starts with a dash at its first dot.
    if (shell == Shell::PowerShell)
        return quoteArgument(shell, std::string(option).append(value));
    return std::string(option) + (value.empty() ? "" : quoteArgument(shell, value));
}

bool canPassToProgram(Shell shell, Text argument)
{
    return shell == Shell::Posix || !argument.contains('"');
}

bool canPassToBatchFile(Shell shell, Text argument)
{
    return shell == Shell::Posix || argument.find_first_of("\"%!^&|<>") == Text::npos;
}

Text getUnquotableCharacters(Shell shell)
{
    return shell == Shell::PowerShell ? "\"%!" : "";
}

} // namespace assay
