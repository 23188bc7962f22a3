#include "codeowners.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

/// Matches `pattern` against `input`, in which an element that satisfies `isWildcard` matches any sequence.
/// `matchElement(patternIndex, inputIndex)` returns the number of pattern elements consumed, or 0 for a mismatch.
/// Backtracks only to the last wildcard, so the time is at most the product of the sizes.
bool matchSequence(qsizetype patternSize, qsizetype inputSize, const auto &isWildcard, const auto &matchElement)
{
    qsizetype patternIndex = 0;
    qsizetype wildcardIndex = -1;
    qsizetype resumeIndex = 0;
    for (qsizetype inputIndex = 0; inputIndex < inputSize;) {
        if (patternIndex < patternSize && isWildcard(patternIndex)) {
            wildcardIndex = patternIndex++;
            resumeIndex = inputIndex;
        } else if (const qsizetype length = patternIndex < patternSize ? matchElement(patternIndex, inputIndex) : 0) {
            patternIndex += length;
            ++inputIndex;
        } else if (wildcardIndex >= 0) {
            patternIndex = wildcardIndex + 1;
            inputIndex = ++resumeIndex;
        } else {
            return false;
        }
    }
    while (patternIndex < patternSize && isWildcard(patternIndex))
        ++patternIndex;
    return patternIndex == patternSize;
}

/// Returns the length of the token at the start of `pattern` if it matches `character`, otherwise 0.
qsizetype matchCharacter(QStringView pattern, QChar character)
{
    if (pattern[0] == u'\\' && pattern.size() > 1)
        return pattern[1] == character ? 2 : 0;
    const qsizetype end = pattern[0] == u'[' ? pattern.indexOf(u']', 2) : -1;
    if (end < 0)
        return pattern[0] == u'?' || pattern[0] == character ? 1 : 0;
    const bool isNegated = pattern[1] == u'!' || pattern[1] == u'^';
    bool isMember = false;
    for (qsizetype index = isNegated ? 2 : 1; index < end; ++index) {
        const QChar first = pattern[index];
        if (index + 2 < end && pattern[index + 1] == u'-')
            index += 2;
        isMember = isMember || (character >= first && character <= pattern[index]);
    }
    return isMember != isNegated ? end + 1 : 0;
}

bool matchPath(const QStringList &segments, const QList<QStringView> &components)
{
    const auto matchSegment = [&](qsizetype segmentIndex, qsizetype componentIndex) -> qsizetype {
        const QStringView pattern = segments[segmentIndex];
        const QStringView name = components[componentIndex];
        const auto isStar = [&](qsizetype index) { return pattern[index] == u'*'; };
        const auto matchToken = [&](qsizetype index, qsizetype nameIndex) {
            return matchCharacter(pattern.sliced(index), name[nameIndex]);
        };
        return matchSequence(pattern.size(), name.size(), isStar, matchToken) ? 1 : 0;
    };
    const auto isGlobstar = [&](qsizetype index) { return segments[index] == u"**"; };
    return matchSequence(segments.size(), components.size(), isGlobstar, matchSegment);
}

QStringList compilePattern(QString pattern, CodeOwners::Dialect dialect)
{
    const bool isGitHub = dialect == CodeOwners::Dialect::GitHub;
    if (isGitHub)
        pattern.replace(u'[', QLatin1String("\\[")); // GitHub has no character ranges.
    QStringList segments = pattern.split(u'/', Qt::SkipEmptyParts);
    // As in .gitignore, an inner slash anchors a pattern on GitHub. On GitLab, only a leading slash does.
    if (!pattern.startsWith(u'/') && (!isGitHub || segments.size() == 1))
        segments.prepend(QStringLiteral("**"));
    if (pattern.endsWith(u'/'))
        return segments << QStringLiteral("*") << QStringLiteral("**");
    if (segments.last() == u"**") {
        // On GitLab, "**" is recursive only before a slash.
        segments.last() = QStringLiteral("*");
        return isGitHub ? segments << QStringLiteral("**") : segments;
    }
    // On GitHub, a pattern that names a directory includes its contents, but "docs/*" excludes subdirectories.
    return isGitHub && segments.last() != u"*" ? segments << QStringLiteral("**") : segments;
}

QStringList parseOwners(const QString &text, CodeOwners::Dialect dialect)
{
    static const QRegularExpression ownerSyntax(QStringLiteral("^(@@?[\\w./-]+|[\\w.+-]+@[\\w.-]+)$"));
    // GitLab has no inline comments: it also parses the owners after a number sign.
    const QString list = dialect == CodeOwners::Dialect::GitHub ? text.section(u'#', 0, 0) : text;
    return list.simplified().split(u' ').filter(ownerSyntax);
}

QRegularExpressionMatch matchHeading(const QString &line)
{
    static const QRegularExpression heading(QStringLiteral("^\\^?\\[([^\\]]+)\\](?:\\[\\d*\\])?(\\s.*)?$"));
    return heading.match(line);
}

} // namespace

CodeOwners::CodeOwners(const QString &text, Dialect dialect)
{
    QStringList sectionNames{QString()};
    size_t sectionIndex = 0;
    QStringList defaultOwners;
    for (const QString &rawLine : text.split(u'\n')) {
        const QString line = rawLine.trimmed();
        const bool isExclusion = line.startsWith(u'!');
        if (line.isEmpty() || line.startsWith(u'#') || (isExclusion && dialect == Dialect::GitHub))
            continue;
        if (const QRegularExpressionMatch heading = matchHeading(line); heading.hasMatch()) {
            if (dialect == Dialect::GitHub)
                continue;
            const QString name = heading.captured(1).toCaseFolded();
            if (!sectionNames.contains(name))
                sectionNames << name;
            sectionIndex = size_t(sectionNames.indexOf(name));
            defaultOwners = parseOwners(heading.captured(2), dialect);
            continue;
        }
        qsizetype end = 0;
        while (end < line.size() && !line[end].isSpace())
            end += line[end] == u'\\' ? 2 : 1;
        const QString pattern = line.left(end).mid(isExclusion ? 1 : 0);
        if (pattern.isEmpty())
            continue;
        const QStringList owners = parseOwners(line.mid(end), dialect);
        m_sections.resize(size_t(sectionNames.size()));
        m_sections[sectionIndex].push_back(
            {compilePattern(pattern, dialect), owners.isEmpty() ? defaultOwners : owners, isExclusion});
    }
}

bool CodeOwners::hasGitLabSyntax(const QString &text)
{
    return std::ranges::any_of(text.split(u'\n'), [](const QString &line) {
        return line.startsWith(u'!') || matchHeading(line.trimmed()).hasMatch();
    });
}

QStringList CodeOwners::findOwners(const QString &path) const
{
    const QList<QStringView> components = QStringView(path).split(u'/');
    const auto isMatch = [&](const Rule &rule) { return matchPath(rule.segments, components); };
    QStringList owners;
    for (const std::vector<Rule> &rules : m_sections) {
        // An exclusion applies to its entire section, regardless of the order of the rules.
        if (std::ranges::any_of(rules, [&](const Rule &rule) { return rule.isExclusion && isMatch(rule); }))
            continue;
        const auto reversed = rules | std::views::reverse;
        if (const auto rule = std::ranges::find_if(reversed, isMatch); rule != reversed.end())
            owners << rule->owners;
    }
    owners.removeDuplicates();
    return owners;
}

} // namespace assay
