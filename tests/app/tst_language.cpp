#include "app/cli/language.h"
#include "model/core/platform.h"
#include "model/export/export.h"
#include "model/store/notes.h"
#include "views/widgets/common/menutext.h"
#include "windowdriver.h"

#include <QBuffer>
#include <QMenuBar>
#include <QProcess>
#include <QToolButton>
#include <QXmlStreamReader>

using namespace assay;
using namespace assay::testing;
using namespace Qt::StringLiterals;

namespace {

struct Message {
    QString context;
    QString source;
    QString comment;
    QStringList forms;
    bool isPlural = false;
};

/// Returns the translated messages in the catalog for `language`. translations/check reports untranslated ones.
QList<Message> readCatalog(const QString &language)
{
    QFile file(getFixturePath("../../translations/assay_") + language + u".ts"_s);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QList<Message> messages;
    QString context;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"message")
            messages.append({.context = context, .isPlural = xml.attributes().hasAttribute(u"numerus"_s)});
        else if (xml.name() == u"source")
            messages.last().source = xml.readElementText();
        else if (xml.name() == u"comment")
            messages.last().comment = xml.readElementText();
        else if (xml.name() == u"numerusform" || (xml.name() == u"translation" && !messages.last().isPlural))
            messages.last().forms << xml.readElementText();
    }
    messages.removeIf([](const Message &message) { return message.forms.value(0).isEmpty(); });
    return messages;
}

QStringList extractPlaceholders(const QString &text)
{
    static const QRegularExpression placeholder(uR"(%L?[0-9n]|\{\w+\}|&)"_s);
    QStringList found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

/// Returns the texts of `actions` and their submenus whose mnemonic duplicates that of an earlier sibling.
QStringList findMnemonicCollisions(const QList<QAction *> &actions)
{
    QStringList collisions;
    QList<QKeySequence> usedMnemonics;
    for (const QAction *action : actions) {
        const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
        if (!mnemonic.isEmpty() && usedMnemonics.contains(mnemonic))
            collisions << action->text();
        usedMnemonics << mnemonic;
        if (const QMenu *menu = action->menu())
            collisions += findMnemonicCollisions(menu->actions());
    }
    return collisions;
}

/// Returns the keys under which notes and run edits are stored, in record order.
QStringList collectPersistentKeys(const Triage &triage)
{
    QStringList keys;
    for (const Run &run : triage.snapshot().runs) {
        keys << run.key;
        for (const RecordId record : run.records) {
            keys << getNoteKey(triage.snapshot().test(record));
            if (const CauseId cause = triage.getCause(record); cause != CauseId::None)
                keys << getNoteKey(triage.analysis->causes.all[cause])
                     << triage.analysis->causes.all[cause].alternateKeys;
        }
    }
    return keys;
}

} // namespace

/// Tests the translation catalogs and which output depends on the language.
class TestLanguage : public QObject {
    Q_OBJECT

    /// Runs the executable and returns its standard output. LANGUAGE is unset if `languages` is empty.
    QByteArray captureOutput(const QString &commandLine, const QString &locale, const QString &languages = {},
                             const QString &timeZone = u"UTC"_s) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove(u"LANGUAGE"_s);
        if (!languages.isEmpty())
            environment.insert(u"LANGUAGE"_s, languages);
        environment.insert(u"LC_ALL"_s, locale);
        environment.insert(u"TZ"_s, timeZone);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_directory.path());
        process.start(QStringLiteral(ASSAY_PROGRAM), commandLine.split(u' '));
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    static void addLanguageRows()
    {
        QTest::addColumn<QString>("language");
        for (const char *language : {"en", "de", "ja"})
            QTest::newRow(language) << QString::fromLatin1(language);
    }

    TemporaryDirectory m_directory;

private slots:
    void initTestCase()
    {
        CaseSpecs tests{{"broken", Failed}};
        for (int number = 1; number < 1234; ++number)
            tests << "test" + QByteArray::number(number);
        m_directory.writeFile(u"many.xml"_s, makeJUnitXml("Many", tests));

        // Assay generates the titles of these causes. The timestamp has no time zone, and the last file is truncated.
        m_directory.writeFile(u"runs/run-1/results.xml"_s,
                              makeJUnitXml("Cart", {"sums", "silent", "late", {"gone", Failed, "boom"}}));
        m_directory.writeFile(u"runs/run-2/results.xml"_s, R"(<testsuite name="Cart" timestamp="2024-03-31T02:30:00">
            <testcase classname="Cart" name="sums" time="1234.5"><failure type="AssertionError"
                message="expected:&lt;1000&gt; but was:&lt;1001&gt;">at shop.Cart.sums(Cart.java:7)</failure></testcase>
            <testcase classname="Cart" name="silent"><failure/></testcase>
            <testcase classname="Cart" name="late"><error type="java.io.IOException"
                message="closed">at shop.Pool.open(Pool.java:9)</error></testcase></testsuite>)");
        m_directory.writeFile(u"runs/run-2/cut.xml"_s,
                              makeJUnitXml("Cut", {"first", {"second", Failed, "boom"}, "third"}).chopped(30));
    }

    void cleanup() { applyLocale(QLocale::c()); }

    void summaryIsLocalized_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("languages");
        QTest::addColumn<QStringList>("phrases");
        QTest::newRow("LANGUAGE=de") << "en_US.UTF-8" << u"fi:de_DE"_s << QStringList{u"1 Ursache\n"_s};
        QTest::newRow("LANGUAGE=ja") << "en_US.UTF-8" << u"ja"_s << QStringList{u"原因 1 件\n"_s};
        if (platform::isWindows) // The locale is a user setting there, and LC_ALL has no effect.
            return;
        const QStringList english = {u"1 failed of 1,234 tests"_s, u"1 cause\n"_s};
        const QStringList german = {u"1 von 1.234 Tests fehlgeschlagen"_s, u"1 Ursache\n"_s};
        QTest::newRow("English") << "en_US.UTF-8" << QString() << english;
        QTest::newRow("German") << "de_DE.UTF-8" << QString() << german;
        QTest::newRow("Japanese") << "ja_JP.UTF-8" << QString()
                                  << QStringList{u"テスト 1,234 件中 1 件が失敗"_s, u"原因 1 件\n"_s};
        QTest::newRow("fallback language") << "de_DE.UTF-8" << u"fi:de"_s << german;
        QTest::newRow("English text, German number format")
            << "de_DE.UTF-8" << u"en"_s << QStringList{u"1 failed of 1.234 tests"_s};
        QTest::newRow("no catalog") << "ko_KR.UTF-8" << QString() << english;
    }

    void summaryIsLocalized()
    {
        QFETCH(QString, locale);
        QFETCH(QString, languages);
        QFETCH(QStringList, phrases);
        const QString summary = QString::fromUtf8(captureOutput(u"summary many.xml"_s, locale, languages));
        for (const QString &phrase : phrases)
            QVERIFY2(summary.contains(phrase), qPrintable(phrase + u" is not in\n"_s + summary));
    }

    void machineOutputIgnoresLocaleAndTimeZone_data()
    {
        QTest::addColumn<QString>("commandLine");
        QTest::addColumn<QByteArray>("generatedText");
        QTest::newRow("JSON") << "export runs many.xml --format json" << QByteArray("truncated");
        QTest::newRow("JUnit XML") << "export runs --format junit" << QByteArray("truncated");
        QTest::newRow("CSV") << "export runs --format csv" << QByteArray("Failed without a message");
        QTest::newRow("diff") << "diff runs/run-1 runs/run-2 --format json" << QByteArray("Failed without a message");
        QTest::newRow("no format named") << "export runs" << QByteArray("truncated");
    }

    void machineOutputIgnoresLocaleAndTimeZone()
    {
        QFETCH(QString, commandLine);
        QFETCH(QByteArray, generatedText);
        const QByteArray plain = captureOutput(commandLine, u"C"_s);
        QVERIFY2(plain.contains(generatedText), plain.left(2000).constData());
        QCOMPARE(captureOutput(commandLine, u"de_DE.UTF-8"_s, u"de"_s, u"CET-1CEST,M3.5.0,M10.5.0/3"_s), plain);
        QCOMPARE(captureOutput(commandLine, u"ja_JP.UTF-8"_s, u"ja"_s, u"JST-9"_s), plain);
        QCOMPARE(captureOutput(commandLine, u"ar_EG.UTF-8"_s, {}, u"HST10"_s), plain);
    }

    void translationsPreservePlaceholders_data() { addLanguageRows(); }

    void translationsPreservePlaceholders()
    {
        QFETCH(QString, language);
        const QList<Message> messages = readCatalog(language);
        QVERIFY(!messages.isEmpty());
        for (const Message &message : messages) {
            for (const QString &form : message.forms) {
                QVERIFY2(extractPlaceholders(form) == extractPlaceholders(message.source), qPrintable(message.source));
                QVERIFY2(!form.contains(u"(s)") && !form.contains(u"(es)"), qPrintable(form));
            }
        }
    }

    void executableEmbedsAllTranslations_data() { addLanguageRows(); }

    void executableEmbedsAllTranslations()
    {
        QFETCH(QString, language);
        applyLocale(QLocale(language));
        for (const Message &message : readCatalog(language)) {
            const auto translateMessage = [&message](int count) {
                return QCoreApplication::translate(message.context.toUtf8().constData(),
                                                   message.source.toUtf8().constData(),
                                                   message.comment.toUtf8().constData(), count);
            };
            QCOMPARE(translateMessage(message.isPlural ? 1 : -1),
                     QString(message.forms.first()).replace(u"%Ln"_s, u"1"_s));
            if (message.isPlural)
                QCOMPARE(translateMessage(2), QString(message.forms.last()).replace(u"%Ln"_s, u"2"_s));
        }
    }

    void machineReadableExportsIgnoreTheWindowLanguage()
    {
        const auto exportInLanguage = [](const QString &language, const QString &path, ExportFormat format) {
            applyLocale(QLocale(language));
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            Task task;
            writeExport(buffer, format, {.triage = loadTestTriage(path)}, task);
            return buffer.data();
        };
        for (const QString &path : {m_directory.path(u"runs"_s), getFixturePath("../../resources/sample")}) {
            for (const ExportFormat format : {ExportFormat::Json, ExportFormat::JUnit, ExportFormat::Csv}) {
                const QByteArray english = exportInLanguage(u"en"_s, path, format);
                QVERIFY(!english.isEmpty());
                QCOMPARE(exportInLanguage(u"de"_s, path, format), english);
            }
        }
    }

    void keysAndGroupsAreLanguageIndependent()
    {
        for (const QString &path :
             {m_directory.path(u"runs"_s), getFixturePath("readers"), getFixturePath("../../resources/sample")}) {
            applyLocale(QLocale(u"en"_s));
            const TriagePtr english = loadTestTriage(path);
            QVERIFY(!english->analysis->causes.all.empty());
            for (const QString &language : {u"de"_s, u"ja"_s}) {
                applyLocale(QLocale(language));
                QCOMPARE(collectPersistentKeys(*loadTestTriage(path)), collectPersistentKeys(*english));
            }
        }
    }

    void mnemonicsAreUniqueAndAbsentFromToolButtons_data() { addLanguageRows(); }

    void mnemonicsAreUniqueAndAbsentFromToolButtons()
    {
        QFETCH(QString, language);
        applyLocale(QLocale(language));
        const TemporaryDirectory configDirectory;
        WindowDriver driver(configDirectory);
        driver.dropPaths({m_directory.path(u"runs"_s)});
        QCOMPARE(findMnemonicCollisions(driver.window.menuBar()->actions()), QStringList());
        static const QRegularExpression mnemonicSuffix(uR"(\S\([A-Z]\))"_s);
        for (const QToolButton *button : driver.window.findChildren<QToolButton *>())
            QVERIFY2(!(button->text() + button->toolTip()).contains(mnemonicSuffix), qPrintable(button->text()));
        QCOMPARE(stripMenuMarkup(u"設定(&P)…"_s), u"設定"_s);
    }
};

QTEST_MAIN(TestLanguage)
#include "tst_language.moc"
