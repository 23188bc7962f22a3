#include "commandlineoptions.h"

#include "model/ci/download.h"
#include "model/export/exportformat.h"
#include "model/presentation/diagnostictext.h"
#include "model/query/query.h"

#include <QCommandLineParser>
#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <numeric>

namespace assay {

namespace {

Command parseCommandName(const QString &name)
{
    return Command(getCommandNames().indexOf(name) + 1);
}

/// Returns the Levenshtein distance between `from` and `to`.
int computeEditDistance(const QString &from, const QString &to)
{
    std::vector<int> row(to.size() + 1);
    std::ranges::iota(row, 0);
    for (const QChar character : from) {
        int diagonal = row[0]++;
        for (qsizetype index = 0; index < to.size(); ++index) {
            const int distance =
                std::min({row[index] + 1, row[index + 1] + 1, diagonal + (character == to[index] ? 0 : 1)});
            diagonal = std::exchange(row[index + 1], distance);
        }
    }
    return row.back();
}

/// Returns the element of `names` that `argument` is most likely a typo of, or an empty string if none is close.
QString findClosestName(const QString &argument, const QStringList &names)
{
    QString closestName;
    int minDistance = argument.size() > 3 ? 3 : 2;
    for (const QString &name : names) {
        if (const int distance = computeEditDistance(argument.toLower(), name); distance < minDistance) {
            minDistance = distance;
            closestName = name;
        }
    }
    return closestName;
}

/// Parses the arguments after the command name into CommandLineOptions. Each step returns an error message, or an empty
/// string on success.
class CommandLineParser {
    Q_DECLARE_TR_FUNCTIONS(CommandLineParser)

public:
    explicit CommandLineParser(CommandLineOptions &options)
        : m_result(options), m_optionSyntax(getCommandOptions(options.command))
    {
        for (const OptionSyntax &option : m_optionSyntax) {
            QStringList names{option.name, option.shortName};
            names.removeAll(QString());
            m_parser.addOption({names, option.description, option.valueName});
        }
    }

    QString parse(const QStringList &arguments)
    {
        if (!m_parser.parse(arguments))
            return formatSyntaxError();
        m_result.help = m_result.help || isSet("help");
        m_result.version = isSet("version");
        if (m_result.help || m_result.version)
            return {};
        for (const auto step :
             {&CommandLineParser::checkValues, &CommandLineParser::parseOptions, &CommandLineParser::parsePaths,
              &CommandLineParser::parseBaseRunCount, &CommandLineParser::parseFormat}) {
            if (QString error = (this->*step)(); !error.isEmpty())
                return error;
        }
        return {};
    }

private:
    const OptionSyntax *findOption(const char *name) const
    {
        const auto found = std::ranges::find(m_optionSyntax, QLatin1String(name), &OptionSyntax::name);
        return found == m_optionSyntax.end() ? nullptr : &*found;
    }
    bool isSet(const char *name) const { return findOption(name) && m_parser.isSet(QLatin1String(name)); }
    QStringList getValues(const char *name) const
    {
        return findOption(name) ? m_parser.values(QLatin1String(name)) : QStringList();
    }
    QString getValue(const char *name) const
    {
        return findOption(name) ? m_parser.value(QLatin1String(name)) : QString();
    }

    QString formatSyntaxError() const
    {
        if (QString commandError = checkMistypedCommand(); !commandError.isEmpty())
            return commandError;
        const QString unknown = m_parser.unknownOptionNames().value(0);
        if (unknown.isEmpty())
            return m_parser.errorText();
        if (unknown.size() == 1)
            return tr("There is no option %1.").arg(u'-' + unknown);
        QStringList names;
        for (const OptionSyntax &option : m_optionSyntax)
            names.append(option.name);
        const QString suggestion = findClosestName(unknown, names);
        return suggestion.isEmpty() ? tr("There is no option %1.").arg(QLatin1String("--") + unknown)
                                    : tr("There is no option --%1. Did you mean --%2?").arg(unknown, suggestion);
    }

    /// Returns an error message for a mistyped or misplaced command, which would otherwise open a window on a
    /// nonexistent path.
    QString checkMistypedCommand() const
    {
        const QString argument = m_parser.positionalArguments().value(0);
        if (m_result.command != Command::Window || isSet("watch") || QFileInfo::exists(argument) ||
            argument.contains(u'/'))
            return {};
        const QString suggestion = findClosestName(argument, getCommandNames());
        if (suggestion.isEmpty())
            return {};
        return suggestion == argument
                   ? tr("The command comes before its options, as in \"assay %1 ...\".").arg(argument)
                   : tr("\"%1\" is neither a command nor a path. Did you mean \"%2\"?").arg(argument, suggestion);
    }

    QString checkValues()
    {
        for (const OptionSyntax &option : m_optionSyntax) {
            if (option.choices.isEmpty())
                continue;
            for (const QString &givenValue : m_parser.values(option.name)) {
                // tunit-report accepts its styles in any case.
                if (!option.choices.contains(option.name == u"style" ? givenValue.toLower() : givenValue))
                    return tr("--%1 cannot be \"%2\". It is one of: %3.")
                        .arg(option.name, givenValue, option.choices.join(u", "));
            }
        }
        for (const char *name : {"history", "known-issues"}) {
            if (isSet(name) && getValue(name).isEmpty())
                return tr("--%1 needs a file's name.").arg(QLatin1String(name));
        }
        if (isSet("checkout") && !QFileInfo(getValue("checkout")).isDir())
            return tr("There is no directory %1.").arg(getValue("checkout"));
        if (isSet("output") && getValue("output").isEmpty())
            return tr("--output needs a file's name.");
        return {};
    }

    QString parseOptions()
    {
        LoadOptions &load = m_result.load;
        if (isSet("runs"))
            load.runs = RunMode(findOption("runs")->choices.indexOf(getValue("runs")));
        load.include = getValues("include");
        load.exclude = getValues("exclude");
        load.title = getValue("title");
        load.platform = getValue("platform");
        load.configuration = getValue("configuration");
        load.addedArtifacts = getValues("artifact");
        load.watch = isSet("watch");
        load.historyPath = getValue("history");
        load.revision = {
            .branch = getValue("branch"), .commit = getValue("commit"), .baseBranch = getValue("base-branch")};
        m_result.checkout = getValue("checkout");
        m_result.knownIssuesPath = getValue("known-issues");
        m_result.failOnNewFailures = isSet("fail-on-new-failures");
        m_result.output = getValue("output");
        m_result.failOnFailures = isSet("fail-on-failures");
        m_result.redact = !isSet("no-redact");
        m_result.listAll = isSet("all");
        m_result.githubSummary = isSet("github-summary");
        m_result.collapsible = getValue("style").toLower() != u"full";

        // Repeated `--filter` options are combined with AND, like the terms of one query.
        m_result.filter = getValues("filter").join(u' ');
        const QString error = formatOptionalDiagnostic(Query(m_result.filter).error());
        return error.isEmpty() ? error : tr("--filter is wrong: %1").arg(error);
    }

    QString parsePaths()
    {
        QStringList paths = m_parser.positionalArguments();
        std::ranges::transform(paths, paths.begin(), ci::removeUrlCredentials);
        m_result.load.paths = paths;
        // An empty path, such as an unset shell variable, must not resolve to the current directory.
        if (paths.contains(QString()))
            return tr("One of the paths is empty.");
        switch (m_result.command) {
        case Command::Window: return checkMistypedCommand();
        case Command::Merge:
            return paths.isEmpty() ? parseMergeDirectory() : tr("Name the directory with -d, and nothing else.");
        case Command::Diff:
            m_result.load.runs = RunMode::Path;
            m_result.load.infersBaseRuns = true;
            return paths.size() == 2 ? QString() : tr("Name two paths: the base and the new results.");
        case Command::DiffLogs:
            return paths.size() == 2 && paths.count(u"-") < 2 ? QString()
                                                              : tr("Name two logs: the passing and the failing one.");
        case Command::Download:
            return paths.size() == 1 && isSet("output") ? QString() : tr("Name one URL, and a directory with -o.");
        case Command::History: return parseHistoryAction();
        case Command::Summary:
        case Command::Export: break;
        }
        return paths.isEmpty() ? tr("Name a result file, a directory or an archive.") : QString();
    }

    QString parseBaseRunCount()
    {
        LoadOptions &load = m_result.load;
        if (!isSet("base-runs"))
            return {};
        load.baseRunCount = getValue("base-runs").toInt();
        if (load.baseRunCount < 1 || load.baseRunCount > ci::maxBaseRunCount)
            return tr("--base-runs takes a number from 1 to %1.").arg(ci::maxBaseRunCount);
        const bool hasBaseRuns = load.paths.size() == 1 && ci::isWebUrl(load.paths[0]) && load.runs == RunMode::Auto;
        return hasBaseRuns ? QString() : tr("--base-runs needs one URL as the only path, and --runs auto.");
    }

    QString parseHistoryAction()
    {
        QStringList &arguments = m_result.load.paths;
        const qsizetype action =
            QStringList{QStringLiteral("add"), QStringLiteral("list"), QStringLiteral("remove")}.indexOf(
                arguments.value(0));
        if (action < 0)
            return tr("Name an action: add, list or remove.");
        m_result.historyAction = HistoryAction(action);
        arguments.removeFirst();
        if (isSet("filter"))
            return tr("The history stores complete runs, so it takes no --filter.");
        m_result.historySizeLimit = qint64(getValue("size-limit").toInt()) * 1024 * 1024;
        if (isSet("size-limit") && (m_result.historySizeLimit <= 0 || m_result.historyAction != HistoryAction::Add))
            return tr("--size-limit takes a positive number of megabytes, and applies to \"history add\".");
        if (m_result.historyAction == HistoryAction::Add)
            return arguments.isEmpty() ? tr("Name a result file, a directory or an archive.") : QString();
        if (m_result.historyAction == HistoryAction::List)
            return arguments.isEmpty() ? QString()
                                       : tr("\"history list\" takes no path. Name the history with --history.");
        for (const QString &argument : std::as_const(arguments))
            m_result.runIds << argument.toLongLong();
        return m_result.runIds.isEmpty() || m_result.runIds.contains(0)
                   ? tr("Name the runs by the ids that \"history list\" shows.")
                   : QString();
    }

    QString parseMergeDirectory()
    {
        const QString directory = ci::removeUrlCredentials(getValue("directory"));
        const bool isUrl = ci::isWebUrl(directory);
        if (directory.isEmpty())
            return tr("Name the directory of results with -d.");
        if (!isUrl && !QFileInfo(directory).isDir())
            return tr("There is no directory %1.").arg(directory);
        m_result.load.paths = QStringList{directory};
        m_result.load.runs = RunMode::One;
        m_result.format = QStringLiteral("html");
        if (m_result.output.isEmpty())
            m_result.output = QDir(isUrl ? QString() : directory).filePath(QStringLiteral("merged-report.html"));
        return {};
    }

    QString parseFormat()
    {
        const OptionSyntax *option = findOption("format");
        if (!option)
            return {};
        const QString extension = QFileInfo(m_result.output).suffix().toLower();
        if (isSet("format"))
            m_result.format = getValue("format");
        else if (extension.isEmpty())
            m_result.format = option->choices.contains(u"text") ? QStringLiteral("text") : QStringLiteral("json");
        else if (const ExportFormatInfo *info = findExportFormatByExtension(extension))
            m_result.format = info->name;
        else
            m_result.format = extension == u"txt" ? QStringLiteral("text") : extension;
        if (option->choices.contains(m_result.format))
            return {};
        return tr("The ending of %1 names no format. Add --format with one of: %2.")
            .arg(m_result.output, option->choices.join(u", "));
    }

    CommandLineOptions &m_result;
    const QList<OptionSyntax> m_optionSyntax;
    QCommandLineParser m_parser;
};

} // namespace

CommandLineOptions parseCommandLine(QStringList arguments)
{
    CommandLineOptions options;
    options.help = arguments.value(1) == u"help";
    if (options.help)
        arguments.removeAt(1);
    options.command = parseCommandName(arguments.value(1));
    if (options.command != Command::Window)
        arguments.removeAt(1);
    options.error = CommandLineParser(options).parse(arguments);
    return options;
}

} // namespace assay
