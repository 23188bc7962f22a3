#include "injection.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

namespace assay::testing {

void addInjectionRows()
{
    QTest::addColumn<QString>("text");
    const auto addRow = [](const char *name, const QByteArray &text) {
        QTest::newRow(name) << QString::fromUtf8(text);
    };
    addRow("colors", "a\x1b[31mred\x1b[0m \x1b]0;title\a \x1b[2J");
    addRow("controls", QByteArray("a\0b\a\b\x7f \xc2\x9b"
                                  "31m\rover",
                                  16));
    addRow("non-characters", "a\xEF\xBF\xBE b\xEF\xBF\xBF");
    addRow("workflow command", "::error::x\n::add-mask::y\n  ::stop-commands::z");
    addRow("pipeline command", "a ##vso[task.complete result=Succeeded] ##[error]b ##teamcity[c] ###vso[d]");
    addRow("split command", "a #\x01#vso[task.x]\n:\x1b[0m:error::b");
    addRow("html", "<img src=x onerror=alert(1)></code></summary></details><script>x</script> &amp; ]]>");
    addRow("markdown", "**b** _i_ ~~s~~ [l](javascript:x) ![i](http://a.test/i.png) www.a.test a@b.test # h");
    addRow("table", "a | b \\| c \\\\| d |");
    addRow("backticks", "`a` ``b\n```\n# out\n" + QByteArray(200, '`') + " [l](ftp://a.test)`");
    addRow("marker", "a\n<!-- tunit:aggregated-summary:end -->\n<!-- tunit:aggregated-summary:start -->\nb");
    addRow("formula", "=HYPERLINK(\"http://a.test\",\"x\")");
    addRow("hidden formula", "\x1b[0m \t@SUM(1;2)");
    addRow("placeholders", "%1 %2 %n %L1 %Ln");
}

QByteArray makeSidecarWithText(const QString &text)
{
    const auto makeObject = [](std::initializer_list<std::pair<const char *, QJsonValue>> members) {
        QJsonObject result;
        for (const auto &[key, value] : members)
            result.insert(QLatin1String(key), value);
        return result;
    };
    const QString failed = QStringLiteral("failed");
    const QString passed = QStringLiteral("passed");
    const QJsonObject exception = makeObject({{"type", text}, {"message", text}, {"stackTrace", text}});
    const QJsonArray attempts{makeObject({{"status", failed}, {"exceptionMessage", text}}),
                              makeObject({{"status", passed}})};
    const QJsonArray tests{
        makeObject({{"displayName", text},
                    {"className", text},
                    {"status", failed},
                    {"exception", exception},
                    {"output", text},
                    {"categories", QJsonArray{text}}}),
        makeObject(
            {{"displayName", QString(text + u'2')}, {"status", passed}, {"retryAttempt", 1}, {"attempts", attempts}})};
    return QJsonDocument(makeObject({{"schemaVersion", 1},
                                     {"assemblyName", text},
                                     {"branch", text},
                                     {"artifactUrl", QStringLiteral("javascript:alert(1)")},
                                     {"groups", QJsonArray{makeObject({{"className", text}, {"tests", tests}})}}}))
        .toJson();
}

QByteArray findControlSequence(const QByteArray &output)
{
    static const QRegularExpression command(
        QStringLiteral(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x{9F}]|\r(?!\n)|##\w*\[|^\s*::)"),
        QRegularExpression::MultilineOption);
    return command.match(QString::fromUtf8(output)).captured().toUtf8().toPercentEncoding();
}

} // namespace assay::testing
