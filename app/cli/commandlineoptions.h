#pragma once

#include "commandsyntax.h"
#include "model/sources/loadoptions.h"

namespace assay {

enum class HistoryAction { Add, List, Remove };

/// The parsed command line.
struct CommandLineOptions {
    Command command = Command::Window;
    QString error; ///< The usage error. If it is not empty, `command` is the only other valid field.
    bool help = false;
    bool version = false;
    LoadOptions load;
    QString filter;
    /// One of the command's `--format` choices, given explicitly or derived from the extension of `output`.
    QString format;
    QString output; ///< The output path; empty for standard output.
    QString checkout;
    QString knownIssuesPath; ///< Path of the known-issues file; empty selects the file in `checkout`.
    HistoryAction historyAction = HistoryAction::List;
    QList<qint64> runIds;        ///< The run ids for HistoryAction::Remove.
    qint64 historySizeLimit = 0; ///< History size limit in bytes; 0 leaves the limit unchanged.
    bool failOnFailures = false;
    bool failOnNewFailures = false;
    bool redact = true;
    bool listAll = false;
    bool githubSummary = false;
    bool collapsible = true;
};

/// Parses `arguments`, whose first element is the program name.
CommandLineOptions parseCommandLine(QStringList arguments);

} // namespace assay
