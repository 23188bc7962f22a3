#include "braces.h"

#include <QRegularExpression>

#include <ranges>

namespace assay {

namespace {

struct BraceSet {
    qsizetype open = 0;
    qsizetype close = 0;
    QStringList alternatives;
};

/// Returns at most `limit` + 1 values, or an empty list if `body` is not a sequence expression.
QStringList expandBraceSequence(const QString &body, qsizetype limit)
{
    static const QRegularExpression sequencePattern(
        QStringLiteral(R"(^(?|(-?\d{1,18})\.\.(-?\d{1,18})|([a-zA-Z])\.\.([a-zA-Z]))(?:\.\.-?(\d{1,18}))?$)"));
    const QRegularExpressionMatch match = sequencePattern.match(body);
    if (!match.hasMatch())
        return {};
    const QString from = match.captured(1);
    const QString to = match.captured(2);
    const bool letters = from[0].isLetter();
    const auto parseBound = [&](const QString &bound) { return letters ? bound[0].unicode() : bound.toLongLong(); };
    const auto isPadded = [](const QString &bound) {
        return bound.startsWith(u"-0") || (bound.size() > 1 && bound[0] == u'0');
    };
    const int width = isPadded(from) || isPadded(to) ? int(std::max(from.size(), to.size())) : 0;
    const qint64 last = parseBound(to);
    const qint64 direction = parseBound(from) <= last ? 1 : -1;
    const qint64 step = direction * std::max(match.captured(3).toLongLong(), 1LL);

    QStringList values;
    for (qint64 value = parseBound(from); (last - value) * direction >= 0 && values.size() <= limit; value += step)
        values.append(letters ? QString(QChar(char16_t(value))) : QString::asprintf("%0*lld", width, value));
    return values;
}

std::optional<BraceSet> parseBraceSet(const QString &pattern, qsizetype open, qsizetype limit)
{
    QStringView rest = QStringView(pattern).sliced(open);
    QStringList alternatives;
    for (const QStringView alternative : takeAlternatives(rest, u',', u'}'))
        alternatives.append(alternative.toString());
    if (alternatives.size() == 1)
        alternatives = expandBraceSequence(alternatives.first(), limit);
    const qsizetype close = pattern.size() - rest.size() - 1;
    return alternatives.isEmpty() ? std::nullopt : std::optional(BraceSet{open, close, alternatives});
}

std::optional<BraceSet> findFirstBraceSet(const QString &pattern, qsizetype limit)
{
    for (qsizetype offset = 0; offset < pattern.size(); ++offset) {
        if (pattern[offset] == u'\\') {
            ++offset;
        } else if (pattern[offset] == u'{') {
            if (auto set = parseBraceSet(pattern, offset, limit))
                return set;
        }
    }
    return std::nullopt;
}

} // namespace

QList<QStringView> takeAlternatives(QStringView &pattern, QChar separator, QChar closingBracket)
{
    const QChar openingBracket = pattern.front();
    QList<QStringView> alternatives;
    qsizetype alternativeStart = 1;
    int depth = 0;
    for (qsizetype offset = alternativeStart; offset < pattern.size(); ++offset) {
        const QChar character = pattern[offset];
        if (character == u'\\') {
            ++offset;
        } else if (depth == 0 && (character == separator || character == closingBracket)) {
            alternatives.append(pattern.sliced(alternativeStart, offset - alternativeStart));
            alternativeStart = offset + 1;
            if (character == closingBracket) {
                pattern = pattern.sliced(alternativeStart);
                return alternatives;
            }
        } else {
            depth += int(character == openingBracket) - int(character == closingBracket);
        }
    }
    return {};
}

std::optional<QStringList> expandBraces(const QString &pattern, qsizetype limit)
{
    QStringList expanded;
    QStringList pending{pattern};
    while (!pending.isEmpty()) {
        const QString next = pending.takeLast();
        const std::optional<BraceSet> set = findFirstBraceSet(next, limit);
        if (!set) {
            expanded.append(next);
            continue;
        }
        for (const QString &alternative : set->alternatives | std::views::reverse)
            pending.append(next.first(set->open) + alternative + next.sliced(set->close + 1));
        if (expanded.size() + pending.size() > limit)
            return std::nullopt;
    }
    return expanded;
}

} // namespace assay
