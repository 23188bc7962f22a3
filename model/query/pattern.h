#pragma once

#include "model/core/task.h"
#include "model/core/text.h"
#include "model/results/diagnostic.h"

#include <QRegularExpression>

#include <memory>
#include <optional>

namespace assay::search {

/// A case-insensitive literal or regular expression. Thread-safe.
class Pattern {
public:
    struct Span {
        qsizetype start = 0;
        qsizetype length = 0;
    };

    Pattern() = default;
    static Pattern fromLiteral(const QString &text);
    static Pattern fromRegularExpression(const QString &expression);

    bool isLiteral() const { return !m_abortedMatchCount; }
    bool hasStartAnchor() const { return !isLiteral() && (m_text.contains(u'^') || m_text.contains(u"\\A")); }
    Text foldedText() const { return m_folded; }

    /// Returns a diagnostic if the expression is invalid or has exceeded the backtracking limit.
    std::optional<Diagnostic> error() const;

    /// Returns the chunk of `text`, at most a few kilobytes, that contains the first match.
    std::optional<Text> findMatchingChunk(Text text, const std::stop_token &stopToken) const;

    bool matchesSubstring(Text text, const std::stop_token &stopToken) const
    {
        return findMatchingChunk(text, stopToken).has_value();
    }

    /// Like matchesSubstring(), but a literal must equal all of `text`.
    bool matchesExactly(Text text, const std::stop_token &stopToken) const;

    std::optional<Span> findMatch(const QString &text) const;

private:
    QString m_text;
    std::string m_folded;
    QRegularExpression m_expression;
    std::shared_ptr<std::atomic<int>> m_abortedMatchCount;
};

} // namespace assay::search
