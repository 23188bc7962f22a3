#include "commandsyntax.h"

#include "model/export/exportformat.h"

#include <QCoreApplication>

namespace assay {

namespace {

/// The command line's options and their descriptions.
class CommandSyntax {
    Q_DECLARE_TR_FUNCTIONS(CommandSyntax)

public:
    static QList<OptionSyntax> getSpecificOptions(Command command)
    {
        const auto createOutputOption = [](const QString &description) {
            return createOption("output", "o", "FILE", description);
        };
        const OptionSyntax failOnFailuresOption =
            createOption("fail-on-failures", "", "", tr("Exit with 1 if a test failed or a file has a problem."));
        const OptionSyntax noRedact = createOption("no-redact", "", "", tr("Keep credentials in the output."));
        const QString outputDescription = tr("Write to FILE instead of standard output.");
        switch (command) {
        case Command::Window: return {createOption("watch", "", "", tr("Follow the files as they change."))};
        case Command::Summary:
            return {createOption("all", "", "", tr("List every cause, test and suite.")), failOnFailuresOption,
                    noRedact};
        case Command::Export:
            return {createOption("format", "", "FORMAT", tr("By default FILE's ending decides, or else it is json."),
                                 qPrintable(listCommandLineExportFormats().join(u' '))),
                    createOutputOption(outputDescription), failOnFailuresOption, noRedact};
        case Command::Merge:
            return {createOption("directory", "d", "DIR", tr("The directory to search for results. Required.")),
                    createOutputOption(tr("Write the report to FILE instead of DIR/merged-report.html.")),
                    createOption("github-summary", "", "",
                                 tr("Put a summary into the file that GITHUB_STEP_SUMMARY names, or else print it.")),
                    createOption("style", "", "STYLE", tr("Whether the summary's causes fold, as they do by default."),
                                 "collapsible full"),
                    failOnFailuresOption,
                    noRedact};
        case Command::Diff:
            return {createOption("format", "", "FORMAT", tr("By default FILE's ending decides, or else it is text."),
                                 "text json markdown"),
                    createOutputOption(outputDescription),
                    createOption("all", "", "", tr("List every changed test in the text.")),
                    createOption("fail-on-failures", "", "",
                                 tr("Exit with 1 if a test newly failed or a file has a problem.")),
                    noRedact};
        case Command::History:
            return {
                createOption("format", "", "FORMAT", tr("The format of the list. By default it is text."), "text json"),
                createOption("size-limit", "", "MEGABYTES", tr("Set the size limit of the history.")), noRedact};
        case Command::Download:
            return {createOption("output", "o", "DIRECTORY", tr("The directory to download into. Required.")),
                    createOption("all", "", "", tr("Also download the artifacts that do not look like results.")),
                    createArtifactOption(), createOption("help", "h", "", tr("Show this help."))};
        case Command::DiffLogs:
            return {createOption("format", "", "FORMAT", tr("By default it is text."), "text json"), noRedact,
                    createOption("help", "h", "", tr("Show this help."))};
        }
        return {};
    }

    static QList<OptionSyntax> getTriageOptions(Command command)
    {
        if (command == Command::History)
            return {};
        QList<OptionSyntax> options = {
            createOption("checkout", "", "DIRECTORY", tr("The Git working tree of the tested code.")),
            createOption("known-issues", "", "FILE", tr("Read the known issues from FILE instead of the checkout."))};
        if (command != Command::Window) {
            options << createOption(
                "fail-on-new-failures", "", "",
                tr("Exit with 1 for a new failure that is not a known issue, or if a file has a problem."));
        }
        return options;
    }

    static QList<OptionSyntax> getCommonOptions()
    {
        return {
            createOption("runs", "", "MODE",
                         tr("What makes a run: a CI execution (the default), a PATH, a file, or all."),
                         "auto path file one"),
            createOption("include", "", "GLOB", tr("Read only the files that match. May be repeated.")),
            createOption("exclude", "", "GLOB", tr("Pass over the files that match. May be repeated.")),
            createOption("title", "", "TEXT", tr("Give the run a title.")),
            createOption("platform", "", "TEXT", tr("Label the run with a platform.")),
            createOption("configuration", "", "TEXT", tr("Label the run with a configuration.")),
            createOption("history", "", "FILE", tr("The history of earlier runs to use.")),
            createOption("branch", "", "NAME", tr("The branch, if the files state none.")),
            createOption("commit", "", "ID", tr("The commit, if the files state none.")),
            createOption("base-branch", "", "NAME",
                         tr("The branch of a pull request's baseline; by default main or master.")),
            createOption("base-runs", "", "COUNT", tr("For a URL, download the base branch's last COUNT runs.")),
            createArtifactOption(),
            createOption("filter", "", "QUERY", tr("Keep only the tests that match, as in \"is:failed suite:api\".")),
            createOption("help", "h", "", tr("Show this help.")),
            createOption("version", "", "", tr("Show the version."))};
    }

    static QString formatHelp(Command command)
    {
        QString text = tr("Usage: %1").arg(getUsage(command)) + QLatin1String("\n\n") + getDescription(command) + u'\n';
        if (command == Command::Window) {
            text += u'\n' + tr("Commands, which need no display:") + u'\n';
            for (const Command other : {Command::Summary, Command::Export, Command::Merge, Command::Diff,
                                        Command::DiffLogs, Command::History, Command::Download})
                text += QStringLiteral("  %1  %2\n").arg(getCommandName(other).leftJustified(9), getDescription(other));
            text += u'\n' + tr("\"assay COMMAND --help\" shows the options of a command.") + u'\n';
        }
        if (command != Command::Merge && command != Command::DiffLogs && command != Command::Download)
            text += u'\n' +
                    tr("A path is a result file, a directory, an archive, a glob, a CI run's URL, or - for standard "
                       "input.") +
                    u'\n';
        text += u'\n' + tr("Options:") + u'\n';
        for (const OptionSyntax &option : getCommandOptions(command))
            text += formatOptionHelp(option);
        return text + u'\n' + tr("Exit status:") + QLatin1String("\n  0  ") + tr("Done.") + QLatin1String("\n  1  ") +
               tr("A failure or a problem, with --fail-on-failures or --fail-on-new-failures.") +
               QLatin1String("\n  2  ") + tr("A wrong call, no results found, or the output could not be written.") +
               u'\n';
    }

private:
    static OptionSyntax createOption(const char *name, const char *shortName, const char *valueName,
                                     const QString &description, const char *choices = "")
    {
        return {QLatin1String(name), QLatin1String(shortName), QLatin1String(valueName), description,
                QString::fromLatin1(choices).split(u' ', Qt::SkipEmptyParts)};
    }

    static OptionSyntax createArtifactOption()
    {
        return createOption("artifact", "", "NAME", tr("For a URL, add the skipped artifact NAME. May be repeated."));
    }

    static QString getUsage(Command command)
    {
        switch (command) {
        case Command::Window: return QStringLiteral("assay [PATH...] [OPTION...]");
        case Command::Summary: return QStringLiteral("assay summary PATH... [OPTION...]");
        case Command::Export: return QStringLiteral("assay export PATH... [--format FORMAT] [-o FILE] [OPTION...]");
        case Command::Merge: return QStringLiteral("assay merge -d DIR [-o FILE] [OPTION...]");
        case Command::Diff: return QStringLiteral("assay diff BASE NEW [--format FORMAT] [OPTION...]");
        case Command::History: return QStringLiteral("assay history add PATH... | list | remove ID... [OPTION...]");
        case Command::Download: return QStringLiteral("assay download URL -o DIRECTORY [OPTION...]");
        case Command::DiffLogs: return QStringLiteral("assay diff-logs PASSING FAILING [--format FORMAT] [OPTION...]");
        }
        return {};
    }

    static QString getDescription(Command command)
    {
        switch (command) {
        case Command::Window: return tr("Open test results in a window, to see what broke and why.");
        case Command::Summary: return tr("Print totals, causes, flaky tests, changes and suites.");
        case Command::Export: return tr("Write results as HTML, JSON, Markdown, JUnit XML or CSV.");
        case Command::Merge: return tr("Make one report of a directory, as \"tunit-report merge\" does.");
        case Command::Diff: return tr("Show what newly fails, and what else changed, between two runs.");
        case Command::History: return tr("Store runs for later comparison, list them or remove them.");
        case Command::Download: return tr("Save the results of a CI run, to open them offline.");
        case Command::DiffLogs: return tr("Show the lines of a failing log that explain the failure.");
        }
        return {};
    }

    static QString formatOptionHelp(const OptionSyntax &option)
    {
        QString signature = (option.shortName.isEmpty() ? QString() : u'-' + option.shortName + QLatin1String(", ")) +
                            QLatin1String("--") + option.name;
        if (!option.valueName.isEmpty())
            signature += u' ' + (option.choices.isEmpty() ? option.valueName : option.choices.join(u'|'));
        return QStringLiteral("  %1\n      %2\n").arg(signature, option.description);
    }
};

} // namespace

QStringList getCommandNames()
{
    return {QStringLiteral("summary"),   QStringLiteral("export"),  QStringLiteral("merge"),   QStringLiteral("diff"),
            QStringLiteral("diff-logs"), QStringLiteral("history"), QStringLiteral("download")};
}

QString getCommandName(Command command)
{
    return getCommandNames().value(int(command) - 1);
}

QList<OptionSyntax> getCommandOptions(Command command)
{
    if (command == Command::DiffLogs || command == Command::Download)
        return CommandSyntax::getSpecificOptions(command);
    return CommandSyntax::getSpecificOptions(command) + CommandSyntax::getTriageOptions(command) +
           CommandSyntax::getCommonOptions();
}

QString formatHelpText(Command command)
{
    return CommandSyntax::formatHelp(command);
}

} // namespace assay
