#pragma once

#include <QStringList>

namespace assay {

/// Returns the program and arguments that open `absolutePath` at `line`. Empty if `command` is empty or the path is
/// relative, because a relative path could be parsed as an option. `command` is split before {file} and {line} are
/// substituted, so the path remains one argument. Without {file}, the path is appended.
QStringList buildEditorArguments(const QString &command, const QString &absolutePath, int line);

} // namespace assay
