#include "pathfilter.h"

#include "model/core/platform.h"
#include "paths.h"

#include <QDir>

namespace assay {

PathFilter::PathFilter(std::shared_ptr<const Patterns> patterns, QString directory, bool hasExplicitFiles)
    : m_patterns(std::move(patterns)), m_directory(std::move(directory)), m_hasExplicitFiles(hasExplicitFiles)
{
    if (!m_patterns->include.empty() || !m_patterns->exclude.empty())
        m_workingDirectory = platform::makeAbsolutePath(QDir::currentPath());
}

bool PathFilter::accepts(const Location &location) const
{
    const auto &[include, exclude] = *m_patterns;
    if (!exclude.empty() && matchesGlobList(exclude, &Glob::matches, location, true))
        return false;
    return include.empty() || matchesGlobList(include, &Glob::matches, location, false);
}

bool PathFilter::shouldDescend(const Location &location) const
{
    const std::vector<Glob> &exclude = m_patterns->exclude;
    if (exclude.empty() || std::ranges::any_of(exclude, &Glob::isNegated))
        return true;
    const bool archive = hasArchiveExtension(location.path());
    return !matchesGlobList(exclude, &Glob::coversDirectory, location, true) &&
           !(archive && matchesGlobList(exclude, &Glob::matches, location, true));
}

bool PathFilter::matchesGlob(const Glob &glob, MatchFunction matchFunction, const Location &location,
                             bool excluding) const
{
    const QString fullPath = location.path();
    const auto matchesRelativeTo = [&](QStringView directory) {
        const qsizetype start = directory.size() + (directory.endsWith(u'/') ? 0 : 1);
        return start < fullPath.size() && isSubpath(fullPath, directory) &&
               (glob.*matchFunction)(QStringView(fullPath).sliced(start));
    };
    if (matchesRelativeTo(m_directory))
        return true;
    qsizetype archiveEnd = location.diskPath.size();
    for (const QString &entry : location.entries) {
        if (matchesRelativeTo(QStringView(fullPath).first(archiveEnd)))
            return true;
        archiveEnd += 1 + entry.size();
    }
    // Otherwise "**/build/**" would exclude an entire opened directory that has an ancestor named "build".
    if (excluding && glob.startsWithGlobstar())
        return m_hasExplicitFiles && matchesRelativeTo(findCommonPrefixPath(m_workingDirectory, fullPath));
    return matchesRelativeTo(m_workingDirectory) || (glob.*matchFunction)(fullPath);
}

/// True if `location` matches a positive glob (or none exists) and no negated glob. A match on an archive applies to
/// all its entries.
bool PathFilter::matchesGlobList(const std::vector<Glob> &globs, MatchFunction matchFunction, const Location &location,
                                 bool excluding) const
{
    bool selected = std::ranges::all_of(globs, &Glob::isNegated);
    for (const Glob &glob : globs) {
        const bool isExclusion = excluding != glob.isNegated();
        Location container = location;
        bool matched = matchesGlob(glob, matchFunction, container, isExclusion);
        while (!matched && !container.entries.isEmpty()) {
            container.entries.removeLast();
            matched = matchesGlob(glob, &Glob::matches, container, isExclusion);
        }
        if (matched && glob.isNegated())
            return false;
        selected = selected || matched;
    }
    return selected;
}

} // namespace assay
