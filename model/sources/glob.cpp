#include "glob.h"

#include "braces.h"
#include "model/core/platform.h"

namespace assay {

Glob::Glob(const QString &pattern)
{
    if (pattern.size() > maxLength)
        return;
    qsizetype start = 0;
    for (; start < pattern.size() && pattern[start] == u'!'; ++start)
        m_negated = !m_negated;
    for (const QString &expanded : expandBraces(pattern.sliced(start), maxAlternatives).value_or(QStringList())) {
        Segments &segments = m_alternatives.emplace_back();
        if (expanded.startsWith(u'/'))
            segments.emplace_back(QStringView());
        if (platform::isWindows && expanded.startsWith(u"//")) // A UNC path.
            segments.emplace_back(QStringView());
        for (const QStringView name : qTokenize(expanded, u'/', Qt::SkipEmptyParts)) {
            if (name == u"**")
                segments.emplace_back();
            else if (name != u".")
                segments.emplace_back(name);
        }
    }
}

bool Glob::hasWildcard() const
{
    const auto isWildcard = [](const Segment &segment) { return !segment || !segment->literal(); };
    return m_alternatives.size() != 1 || std::ranges::any_of(m_alternatives.front(), isWildcard);
}

bool Glob::startsWithGlobstar() const
{
    return std::ranges::any_of(m_alternatives,
                               [](const Segments &segments) { return !segments.empty() && !segments.front(); });
}

/// Element n of the result is true if the first n `segments` can match all of `path`.
std::vector<bool> Glob::matchSegmentPrefixes(const Segments &segments, QStringView path)
{
    std::vector<bool> reached(segments.size() + 1);
    std::vector<bool> next;
    // A trailing `**` matches at least one path segment; any other `**` may match zero.
    const auto skipGlobstars = [&] {
        for (size_t index = 0; index + 1 < segments.size(); ++index)
            reached[index + 1] = reached[index + 1] || (reached[index] && !segments[index]);
    };
    reached[0] = true;
    skipGlobstars();
    for (const QStringView name : qTokenize(path, u'/')) {
        next.assign(reached.size(), false);
        for (size_t index = 0; index < segments.size(); ++index) {
            const Segment &segment = segments[index];
            if (!reached[index] || (segment && !segment->matches(name)))
                continue;
            next[index + 1] = true;
            next[index] = next[index] || !segment;
        }
        reached.swap(next);
        skipGlobstars();
    }
    return reached;
}

bool Glob::matches(QStringView path) const
{
    return std::ranges::any_of(
        m_alternatives, [&](const Segments &segments) { return bool(matchSegmentPrefixes(segments, path).back()); });
}

bool Glob::canMatchDescendant(QStringView directory) const
{
    return std::ranges::any_of(m_alternatives, [&](const Segments &segments) {
        const std::vector<bool> reached = matchSegmentPrefixes(segments, directory);
        return std::find(reached.begin(), reached.end() - 1, true) != reached.end() - 1;
    });
}

bool Glob::coversDirectory(QStringView directory) const
{
    return std::ranges::any_of(m_alternatives, [&](const Segments &segments) {
        if (segments.empty())
            return false;
        const std::vector<bool> reached = matchSegmentPrefixes(segments, directory);
        const Segment &last = segments.back();
        return last ? last->literal() && reached.back() : bool(reached[segments.size() - 1]);
    });
}

QString Glob::getBaseDirectory() const
{
    QString base;
    for (size_t index = 0; isValid(); ++index) {
        const auto getLiteralName = [&](const Segments &segments) -> std::optional<QString> {
            if (index + 1 >= segments.size())
                return std::nullopt;
            const Segment &segment = segments[index];
            return segment ? segment->literal() : std::nullopt;
        };
        const std::optional<QString> name = getLiteralName(m_alternatives.front());
        if (!name || !std::ranges::all_of(m_alternatives,
                                          [&](const Segments &segments) { return getLiteralName(segments) == name; }))
            break;
        base += *name + u'/';
    }
    return base;
}

} // namespace assay
