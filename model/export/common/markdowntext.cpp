#include "markdowntext.h"

#include "escaping.h"
#include "sourcelink.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QUrl>

namespace assay::markdown {

namespace {

/// Returns a fence longer than any backtick run in `text`. Parsers reject very long fences, so long runs in `text` are
/// split.
QString createFence(QString &text, qsizetype minLength)
{
    static const QRegularExpression longBacktickRun(QStringLiteral("(`{16})(?=`)"));
    text.replace(longBacktickRun, QStringLiteral("\\1 "));
    qsizetype run = 0;
    for (const QChar character : std::as_const(text)) {
        run = character == u'`' ? run + 1 : 0;
        minLength = std::max(minLength, run + 1);
    }
    return {minLength, u'`'};
}

} // namespace

QString formatCode(const QString &text)
{
    QString line = toSingleLine(text.toStdString(), 5000);
    if (line.isEmpty())
        return line;
    const QString fence = createFence(line, 1);
    const QString padding = fence.size() > 1 ? QStringLiteral(" ") : QString();
    return fence + padding + line + padding + fence;
}

QString formatLabel(const QString &text)
{
    static const QRegularExpression safePattern(
        QStringLiteral(R"(\A(?!.*www\.)(?:[\p{L}\p{N} .,()/+=%'"-]|(?<=[\p{L}\p{N}])_(?=[\p{L}\p{N}])|:(?= ))*\z)"),
        QRegularExpression::CaseInsensitiveOption);
    return safePattern.match(text).hasMatch() ? text.trimmed() : formatCode(text);
}

QString formatCodeBlock(Text text, qsizetype maxCharacters)
{
    // A UTF-8 character has at most 4 bytes, so this bounds the work for a large log.
    const Text start = truncateUtf8(text, size_t(maxCharacters) * 4 + 4);
    QString content = toQString(stripControlCharacters(start));
    if (content.size() > maxCharacters || start.size() < text.size()) {
        content.truncate(maxCharacters);
        if (!content.isEmpty() && content.back().isHighSurrogate())
            content.chop(1);
        content += u'\n' + QCoreApplication::translate("Markdown", "… (cut short)");
    }
    while (content.endsWith(u'\n'))
        content.chop(1);
    const QString fence = createFence(content, 3);
    return QStringLiteral("%1text\n%2\n%1\n").arg(fence, content);
}

QString formatLink(const QString &content, const QString &url)
{
    if (!isHttpUrl(url))
        return content;
    const QByteArray encoded = QUrl(url).toEncoded().replace('(', "%28").replace(')', "%29");
    return QStringLiteral("[%1](%2)").arg(content, QLatin1String(encoded));
}

QString formatTableRow(QStringList cells)
{
    // Parsers disagree on whether a backslash before an escaped pipe cancels the escape, so insert a zero-width space
    // between them.
    cells.replaceInStrings(QStringLiteral("\\|"), QStringLiteral("\\\u200B|"));
    cells.replaceInStrings(QStringLiteral("|"), QStringLiteral("\\|"));
    return QStringLiteral("| %1 |\n").arg(cells.join(u" | "));
}

std::string finalizeDocument(QString document)
{
    document.replace(QLatin1String("tunit:aggregated-summary"), QLatin1String("tunit: aggregated-summary"));
    return escapeLogCommands(document.toStdString());
}

} // namespace assay::markdown
