#include "sourcetext.h"

#include <algorithm>

namespace assay::sourcetext {
namespace {

/// Returns the distinct identifiers for which `accepts(previousCharacter, identifier, nextCharacter)` is true.
QStringList collectIdentifiers(QStringView text, const auto &accepts)
{
    QStringList names;
    for (qsizetype start = 0; start < text.size(); ++start) {
        qsizetype end = start;
        while (end < text.size() && (text[end].isLetterOrNumber() || text[end] == u'_'))
            ++end;
        const QStringView name = text.sliced(start, end - start);
        if (name.size() >= 3 && !name[0].isDigit() &&
            accepts(start > 0 ? text[start - 1] : QChar(), name, end < text.size() ? text[end] : QChar()))
            names << name.toString();
        start = end;
    }
    names.removeDuplicates();
    return names;
}

/// Returns -1 for a blank line.
qsizetype measureIndent(const QString &line)
{
    const auto first = std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); });
    return first == line.end() ? -1 : first - line.begin();
}

bool isComment(QStringView code)
{
    return code == u"#" || code == u"*" ||
           std::ranges::any_of(std::initializer_list<QStringView>{u"# ", u"//", u"/*", u"* ", u"*/"},
                               [code](QStringView prefix) { return code.startsWith(prefix); });
}

} // namespace

QStringList findIdentifiers(QStringView text)
{
    return collectIdentifiers(text, [](QChar, QStringView, QChar) { return true; });
}

QStringList findCalledNames(QStringView text)
{
    return collectIdentifiers(text, [](QChar, QStringView, QChar next) { return next == u'('; });
}

QStringList findCodeNames(QStringView message)
{
    return collectIdentifiers(message, [](QChar previous, QStringView name, QChar next) {
        if (name.endsWith(u"Error") || name.endsWith(u"Exception"))
            return false;
        const bool isQuoted = previous == next && QStringView(u"'\"`").contains(next);
        return isQuoted || std::ranges::any_of(name.sliced(1), [](QChar c) { return c == u'_' || c.isUpper(); });
    });
}

std::optional<std::pair<int, int>> findFunctionLines(const QStringList &lines, int line, const QString &function)
{
    if (function.isEmpty() || line < 1 || line > lines.size())
        return std::nullopt;
    // The definition is one of the enclosing lines, each of which is indented less than the one before.
    qsizetype indent = measureIndent(lines[line - 1]);
    const auto continuesSignature = [&](int index) {
        const QString code = lines[index].trimmed();
        return code.startsWith(u'{') || code.startsWith(u')');
    };
    for (int first = line - 2; first >= 0; --first) {
        const qsizetype firstIndent = measureIndent(lines[first]);
        if (firstIndent < 0 || firstIndent >= indent || continuesSignature(first) || isComment(lines[first].trimmed()))
            continue;
        indent = firstIndent;
        if (!lines[first].contains(function))
            continue;
        int last = line;
        for (int index = line; index < lines.size(); ++index) {
            const qsizetype bodyIndent = measureIndent(lines[index]);
            if (bodyIndent >= 0 && bodyIndent <= indent)
                break;
            if (bodyIndent >= 0)
                last = index + 1;
        }
        return std::pair(first + 1, last);
    }
    return std::nullopt;
}

bool isCosmeticChange(const FileDiff &file)
{
    return std::ranges::all_of(file.hunks, [](const Hunk &hunk) {
        QString added;
        QString removed;
        for (const QString &line : hunk.lines) {
            if (QString code = line.sliced(1).simplified(); !isComment(code))
                (line.startsWith(u'+') ? added : removed) += code.remove(u' ');
        }
        return added == removed;
    });
}

bool isDocumentation(const QString &path)
{
    return path.endsWith(u".md") || path.endsWith(u".rst") || path.endsWith(u".adoc");
}

QString getFileStem(const QString &path)
{
    return path.section(u'/', -1).section(u'.', 0, 0).toLower();
}

QString getTestedStem(const QString &testPath)
{
    QString stem = getFileStem(testPath);
    for (const QStringView affix : std::initializer_list<QStringView>{u"tests", u"test", u"tst", u"spec"}) {
        if (stem.startsWith(affix))
            return stem.sliced(affix.size() + (stem.sliced(affix.size()).startsWith(u'_') ? 1 : 0));
        if (stem.endsWith(affix))
            return stem.chopped(affix.size() + (stem.chopped(affix.size()).endsWith(u'_') ? 1 : 0));
    }
    return stem;
}

} // namespace assay::sourcetext
