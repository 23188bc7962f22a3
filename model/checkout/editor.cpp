#include "editor.h"

#include <QDir>
#include <QProcess>

namespace assay {

QStringList buildEditorArguments(const QString &command, const QString &absolutePath, int line)
{
    QStringList arguments = QProcess::splitCommand(command);
    if (arguments.isEmpty() || !QDir::isAbsolutePath(absolutePath))
        return {};
    const QString filePlaceholder = QStringLiteral("{file}");
    if (arguments.mid(1).filter(filePlaceholder).isEmpty())
        arguments.append(filePlaceholder);
    // Placeholders in the program name are not expanded. The path is substituted last, so that placeholders inside it
    // are not expanded.
    for (qsizetype index = 1; index < arguments.size(); ++index) {
        arguments[index].replace(QStringLiteral("{line}"), QString::number(std::max(1, line)));
        arguments[index].replace(filePlaceholder, QDir::toNativeSeparators(absolutePath));
    }
    return arguments;
}

} // namespace assay
