#pragma once

#include "namepattern.h"

namespace assay {

/// A glob pattern with the semantics of minimatch with its `dot` option.
class Glob {
public:
    static constexpr qsizetype maxLength = 1024;
    static constexpr qsizetype maxAlternatives = 1024;

    explicit Glob(const QString &pattern);

    /// False if the pattern exceeds maxLength or maxAlternatives. An invalid glob matches nothing.
    bool isValid() const { return !m_alternatives.empty(); }

    /// True if the pattern is negated with `!`. The matching functions ignore negation; the caller applies it.
    bool isNegated() const { return m_negated; }

    bool hasWildcard() const;
    bool startsWithGlobstar() const;

    bool matches(QStringView path) const;

    /// True if a descendant of `directory` could match.
    bool canMatchDescendant(QStringView directory) const;

    /// True if all descendants of `directory` match, or the pattern ends with its literal name.
    bool coversDirectory(QStringView directory) const;

    /// Returns the literal directory prefix of the pattern, with a trailing slash, or an empty string for the current
    /// directory.
    QString getBaseDirectory() const;

private:
    using Segment = std::optional<NamePattern>; ///< nullopt represents `**`.
    using Segments = std::vector<Segment>;

    static std::vector<bool> matchSegmentPrefixes(const Segments &segments, QStringView path);

    std::vector<Segments> m_alternatives;
    bool m_negated = false;
};

} // namespace assay
