#include "model/export/common/credentials.h"
#include "model/export/export.h"
#include "model/export/redaction.h"
#include "tests/support/layouts.h"
#include "tests/support/results.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QTest>

using namespace assay;
using namespace assay::testing;

class RedactionTest : public QObject {
    Q_OBJECT

private slots:
    void replacesOnlyTheCredential_data()
    {
        QTest::addColumn<QByteArray>("prefix");
        QTest::addColumn<QByteArray>("credential");
        QTest::addColumn<QByteArray>("suffix");
        const auto addRow = [](const char *prefix, const QByteArray &credential, const char *suffix) {
            QTest::addRow("%s%s", prefix, credential.left(5).constData())
                << QByteArray(prefix) << credential << QByteArray(suffix);
        };
        const QByteArray random = QByteArray("a1B2c3D4e5").repeated(4);
        addRow("Authorization: Bearer ", "abcdefgh", "\nnext line");
        addRow("{\"authorization\": \"Basic ", "dXNlcjpwYXNz", "\"}");
        addRow("curl -H 'Proxy-Authorization: ", random, "' https://host");
        addRow("\x1B[1mAuthorization\x1B[0m: token ", "abc", "");
        addRow("Headers(Authorization=[Bearer ", "abc.def", "])");
        addRow("X-Api-Key: ", "k-3f9a", "\r\n");
        addRow("Ocp-Apim-Subscription-Key: ", "0123abcd", " sent");
        addRow("Set-Cookie: sid=", "abc; theme=dark", "\n");
        addRow("cannot reach postgres://app:", "p@ss:word", "@db/shop");
        addRow("redis://:", "hunter", "@cache:6379");
        addRow("git clone https://", random, "@host/repo");
        addRow("Server=db;User Id=sa;Password=", "Str0ng!", ";Encrypt=true");
        addRow("Uid=sa;Pwd=", "hunter", ";");
        addRow("AccountName=a;AccountKey=", "bXlrZXk+/Q==", ";EndpointSuffix=net");
        addRow("jdbc:mysql://db/shop?user=a&password=", "hunter", "&ssl=true");
        addRow("https://host/blob?sv=2024&sig=", "Zm9v%2Fb4r%3D", "&se=1");
        addRow("https://host/o?X-Amz-Signature=", random, "");
        addRow("-----BEGIN RSA PRIVATE KEY-----\n", "MIIEow\nAAAA==", "\n-----END RSA PRIVATE KEY-----");
        addRow("-----BEGIN PRIVATE KEY-----\n", "MIIEow\nAAAA", "\n... truncated");
        addRow("using ", "ghp_" + random, ".");
        addRow("id ", "AKIA" + QByteArray(16, 'Q'), " denied");
        addRow("got '", "eyJ" + random + ".eyJ" + random + '.' + random, "'");
        addRow("export DEPLOY_TOKEN=", "plain", " && run");
        addRow("SECRET_KEY_BASE=", random, "");
        addRow("DB_PASS=", "a&b(1)", "\n");
        addRow("  password: ", "hunter", "\n  user: me");
        addRow("login(user='a', password='", "two words", "')");
        addRow("{\\\"client_secret\\\":\\\"", "abc", "\\\"}");
        addRow("<password>", "hunter", "</password>");
        addRow("<add key=\"ApiKey\" value=\"", "abc", "\"/>");
        addRow("tool --password ", "hunter2", " --verbose");
        addRow("token=", "9f8e7d6c5b", "");
    }

    void replacesOnlyTheCredential()
    {
        QFETCH(QByteArray, prefix);
        QFETCH(QByteArray, credential);
        QFETCH(QByteArray, suffix);
        const std::string redacted = redactCredentials((prefix + credential + suffix).toStdString()).value_or("");
        QCOMPARE(QByteArray::fromStdString(redacted),
                 prefix + "[REDACTED]" + QByteArray(credential.count('\n'), '\n') + suffix);
        QVERIFY(!redactCredentials(redacted));
    }

    void preservesOrdinaryText_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char *text : {"unexpected token: RBRACE",
                                 "Invalid password: too short",
                                 "token = lexer.next_token()",
                                 "login(user=user, password=password)",
                                 "def login(password: str)",
                                 "assert password == other",
                                 "--- PASS: TestCart1 (0.01s)",
                                 "PWD=/home/ci/shop",
                                 "TOKEN_FILE=/run/token",
                                 "GITHUB_TOKEN=***",
                                 "KeyError: 'key'",
                                 "cache key: 3d15b935c2a14e0f9b7d6c5a4e3f2b1a0c9d8e7f",
                                 "token_count=12345678",
                                 "http://localhost:8080/users/a@example.com",
                                 "ssh://git@host/repo",
                                 "npm_config_user_agent_version",
                                 "task-0123456789abcdef0123",
                                 "Authorization: denied for this role",
                                 "at Auth::Token::parse(token.cpp:12)",
                                 "Token(type=NAME, token='(')",
                                 "tests/test_password.py:12: AssertionError",
                                 "signature: (int, int) -> int",
                                 "test_login[password-1]",
                                 "bypass=true1234",
                                 "-----BEGIN CERTIFICATE-----\nMIIE\n-----END CERTIFICATE-----"})
            QTest::newRow(text) << QByteArray(text);
    }

    void preservesOrdinaryText()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(QByteArray::fromStdString(redactCredentials(text.toStdString()).value_or("unchanged")), "unchanged");
    }

    void classifiesPropertiesByName()
    {
        QCOMPARE(redactPropertyValue("db.password", "hunter").value_or(""), std::string(redactionMarker));
        QCOMPARE(redactPropertyValue("url", "amqp://a:b@mq").value_or(""), std::string("amqp://a:[REDACTED]@mq"));
        QVERIFY(!redactPropertyValue("browser", "firefox"));
    }

    void shuffledFragmentsNeverExposeAPrefixedToken()
    {
        const QByteArrayList fragments{"password", "=", ":",   "\"",    "\\", " ", "\n",
                                       "://",      "@", "key", "\x1B[", "<",  ">"};
        const QByteArray token = "ghp_" + QByteArray("a1B2c3D4e5").repeated(4);
        QRandomGenerator random(12);
        for (int iteration = 0; iteration < 2000; ++iteration) {
            QByteArray text;
            for (int count = random.bounded(12); count > 0; --count)
                text += fragments[random.bounded(int(fragments.size()))];
            text += '\n' + token;
            QVERIFY2(!redactCredentials(text.toStdString()).value_or("a1B2").contains("a1B2"), text.constData());
        }
    }

    void exportsOmitCredentialsAndTheOriginalPreservesThem()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("TEST-api.xml"),
                            "<testsuite name='api'>"
                            "<testcase classname='Api' name='connects[amqp://a:hunter1@mq]'>"
                            "<failure message='expected:&lt;password=hunter2&gt; but was:&lt;password=hunter3&gt;'/>"
                            "<properties><property name='apiKey' value='hunter4'/></properties>"
                            "<system-out>step 2 TOKEN=hunter5</system-out>"
                            "</testcase></testsuite>");
        const TriagePtr original = loadTestTriage(directory.path());
        Task task;
        const ExportScope scope{.triage = redactTriage(original, RedactionDepth::AllText, task)};
        for (const ExportFormat format :
             {ExportFormat::Html, ExportFormat::Json, ExportFormat::Markdown, ExportFormat::JUnit, ExportFormat::Csv}) {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            QVERIFY(writeExport(buffer, format, scope, task));
            QVERIFY(buffer.data().contains("REDACTED"));
            QVERIFY(!buffer.data().contains("hunter"));
        }
        QVERIFY(formatFailureAsMarkdown(*scope.triage, RecordId(0)).contains(u"step 2 TOKEN=[REDACTED]"));
        QVERIFY(original->snapshot().detail(RecordId(0)).standardOutput.contains("hunter5"));
    }

    void cachedSummaryRedactionDoesNotExposeLogs()
    {
        const TemporaryDirectory directory;
        directory.writeFile(QStringLiteral("TEST-api.xml"),
                            "<testsuite name='api'><testcase name='connects[amqp://a:hunter1@mq]'>"
                            "<system-out>TOKEN=hunter2</system-out></testcase></testsuite>");
        const SnapshotPtr original = loadTestSnapshot({.paths = {directory.path()}});
        redactInBackground(original->files, RedactionDepth::SummaryText);
        const SnapshotPtr summary = redactSnapshot(original, RedactionDepth::SummaryText, {});
        QCOMPARE(toQString(summary->test(RecordId(0)).name), u"connects[amqp://a:[REDACTED]@mq]");
        QCOMPARE(redactSnapshot(original, RedactionDepth::SummaryText, {})->files, summary->files);
        const SnapshotPtr full = redactSnapshot(original, RedactionDepth::AllText, {});
        QCOMPARE(toQString(full->detail(RecordId(0)).standardOutput), u"TOKEN=[REDACTED]");
    }

    void resultsWithoutCredentialsAreNotCopied()
    {
        const TriagePtr original = loadTestTriage(getFixturePath("readers/junit.xml"));
        QVERIFY(redactTriage(original, RedactionDepth::AllText, std::stop_token()) == original);
    }
};

QTEST_GUILESS_MAIN(RedactionTest)
#include "tst_redaction.moc"
