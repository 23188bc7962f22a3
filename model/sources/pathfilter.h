#pragma once

#include "glob.h"
#include "model/results/resultfile.h"

namespace assay {

/// Applies --include and --exclude under one opened directory. A pattern may be absolute, or relative to that
/// directory, the working directory or an archive root.
class PathFilter {
public:
    struct Patterns {
        std::vector<Glob> include;
        std::vector<Glob> exclude;
    };

    /// `hasExplicitFiles` is true if the files in `directory` were passed individually; `**` may then match its
    /// ancestors.
    PathFilter(std::shared_ptr<const Patterns> patterns, QString directory, bool hasExplicitFiles);

    bool accepts(const Location &location) const;

    /// True if the directory or archive at `location` may contain an accepted file.
    bool shouldDescend(const Location &location) const;

private:
    using MatchFunction = bool (Glob::*)(QStringView) const;

    bool matchesGlob(const Glob &glob, MatchFunction matchFunction, const Location &location, bool excluding) const;
    bool matchesGlobList(const std::vector<Glob> &globs, MatchFunction matchFunction, const Location &location,
                         bool excluding) const;

    std::shared_ptr<const Patterns> m_patterns;
    QString m_directory;
    QString m_workingDirectory;
    bool m_hasExplicitFiles = false;
};

} // namespace assay
