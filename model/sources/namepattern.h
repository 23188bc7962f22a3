#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace assay {

/// Matches one path segment of a glob: `*`, `?`, `[a-z]`, `[!x]`, `[[:digit:]]`, escapes, and the groups `@(a|b)`,
/// `?(…)`, `*(…)`, `+(…)` and `!(…)`. Each (step, offset) pair is evaluated once, so there is no exponential
/// backtracking.
class NamePattern {
public:
    explicit NamePattern(QStringView pattern);

    bool matches(QStringView name) const;

    /// Returns the literal name if the pattern has no wildcards, otherwise nullopt.
    const std::optional<QString> &literal() const { return m_literal; }

private:
    struct Step {
        enum Kind { End, Character, Star, Alternation, Negation };
        Kind kind = End;
        int next = 0;
        bool negated = false;
        QString ranges;                ///< For Character: pairs of inclusive range bounds.
        std::vector<int> alternatives; ///< Step indexes, for Alternation and Negation.
    };
    class Matcher;

    static std::optional<Step> takeCharacterClass(QStringView &pattern);
    int addStep(Step step);
    int compile(QStringView pattern, int next);
    int compileGroup(QChar kind, const QList<QStringView> &alternatives, int next);

    std::vector<Step> m_steps;
    int m_first = 0;
    std::optional<QString> m_literal;
};

} // namespace assay
