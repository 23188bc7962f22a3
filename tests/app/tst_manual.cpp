#include "app/cli/commandsyntax.h"
#include "tests/support/platformskips.h"
#include "tests/support/results.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace assay;

namespace {

QString getProjectFilePath(const char *name)
{
    return QDir::cleanPath(testing::getFixturePath("../../") + QLatin1String(name));
}

QString readProjectFile(const char *name)
{
    QFile file(getProjectFilePath(name));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Returns the substring of `text` between `start` and the next `end`.
QString extractBetween(const QString &text, const QString &start, const char *end)
{
    return text.section(start, 1).section(QLatin1String(end), 0, 0);
}

QStringList extractOptionNames(const QString &text)
{
    static const QRegularExpression option(QStringLiteral("--[a-z][a-z-]+"));
    QStringList found;
    for (const QRegularExpressionMatch &match : option.globalMatch(text))
        found.append(match.captured());
    found.removeDuplicates();
    found.sort();
    return found;
}

/// Returns bash's completions for `words`, whose last element is the word being completed.
QStringList getBashCompletions(QStringList words)
{
    words.removeAll(QString());
    const QString script = QStringLiteral("source \"$0\"; COMP_WORDS=(assay \"${@/#_/}\"); COMP_CWORD=$#; _assay; "
                                          "echo \"${COMPREPLY[@]}\"");
    QProcess bash;
    const QTemporaryDir empty;
    bash.setWorkingDirectory(empty.path());
    bash.start(QStringLiteral("bash"),
               QStringList{QStringLiteral("-c"), script, getProjectFilePath("packaging/completions/assay.bash")} +
                   words);
    bash.waitForFinished();
    return QString::fromUtf8(bash.readAllStandardOutput()).simplified().split(u' ');
}

} // namespace

/// Verifies that the man page, the manual and the shell completions match `--help`.
class TestManual : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("number");
        for (int number = 0; number <= getCommandNames().size(); ++number)
            QTest::newRow(qPrintable(number == 0 ? QStringLiteral("window") : getCommandName(Command(number))))
                << number;
    }

    void init()
    {
        QFETCH_GLOBAL(int, number);
        m_command = Command(number);
        m_name = getCommandName(m_command);
        m_options =
            extractOptionNames(extractBetween(formatHelpText(m_command), QStringLiteral("Options:"), "Exit status"));
        QCOMPARE(m_options.size(), getCommandOptions(m_command).size());
    }

    void manPageListsAllOptions()
    {
        const QString page = readProjectFile("packaging/assay.1").replace(QLatin1String("\\-"), QLatin1String("-"));
        const QString heading = QStringLiteral(".SS assay %1").arg(m_name).trimmed() + u'\n';
        const QString text =
            extractBetween(page, heading, "\n.S") +
            (hasCommonOptions() ? extractBetween(page, QStringLiteral(".SH OPTIONS"), "\n.S") : QString());
        QCOMPARE(extractOptionNames(text), m_options);
        for (const OptionSyntax &option : getCommandOptions(m_command))
            QVERIFY2(text.contains(option.choices.join(u'|')), qPrintable(option.name));
    }

    void manualListsAllOptions()
    {
        const QStringList documented = extractOptionNames(readProjectFile("docs/commands.md"));
        for (const QString &option : m_options)
            QVERIFY2(documented.contains(option), qPrintable(option));
    }

    void bashCompletesAllOptions()
    {
        SKIP_ON_WINDOWS("requires bash");
        // The script replaces an underscore with an empty word.
        const QString emptyWord = QStringLiteral("_");
        QCOMPARE(getBashCompletions({emptyWord}), getCommandNames());
        QCOMPARE(extractOptionNames(getBashCompletions({m_name, QStringLiteral("--")}).join(u' ')), m_options);
        for (const OptionSyntax &option : getCommandOptions(m_command)) {
            if (!option.choices.isEmpty())
                QCOMPARE(getBashCompletions({m_name, QLatin1String("--") + option.name, emptyWord}), option.choices);
        }
    }

    void zshCompletesAllOptions()
    {
        const QString script = readProjectFile("packaging/completions/_assay");
        const QString branch = QStringLiteral("\n(%1)").arg(m_name.isEmpty() ? QStringLiteral("*") : m_name);
        const QString text =
            (hasCommonOptions() ? extractBetween(script, QStringLiteral("common=("), "\n)") : QString()) +
            extractBetween(script, branch, ";;");
        QCOMPARE(extractOptionNames(text), m_options);
        for (const OptionSyntax &option : getCommandOptions(m_command))
            QVERIFY2(text.contains(option.choices.join(u' ')), qPrintable(option.name));
    }

private:
    bool hasCommonOptions() const { return m_options.contains(u"--runs"); }

    Command m_command = Command::Window;
    QString m_name;
    QStringList m_options;
};

QTEST_GUILESS_MAIN(TestManual)
#include "tst_manual.moc"
