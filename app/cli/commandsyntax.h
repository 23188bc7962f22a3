#pragma once

#include <QStringList>

namespace assay {

enum class Command { Window, Summary, Export, Merge, Diff, DiffLogs, History, Download };

/// Returns the names of all commands except Command::Window, which has none.
QStringList getCommandNames();
QString getCommandName(Command command);

/// The definition of one command-line option.
struct OptionSyntax {
    QString name;
    QString shortName; ///< The single-letter form; empty if there is none.
    QString valueName; ///< Empty for a flag that takes no value.
    QString description;
    QStringList choices; ///< The allowed values; empty if any value is valid.
};

/// Returns all options that `command` accepts.
QList<OptionSyntax> getCommandOptions(Command command);

/// Returns the `--help` output for `command`.
QString formatHelpText(Command command);

} // namespace assay
