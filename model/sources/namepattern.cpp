#include "namepattern.h"

#include "braces.h"
#include "model/core/platform.h"

#include <QList>
#include <QVarLengthArray>

namespace assay {

namespace {

constexpr std::pair<QStringView, QStringView> namedClasses[] = {
    {u"[:alnum:]", u"09AZaz"}, {u"[:alpha:]", u"AZaz"}, {u"[:blank:]", u"\t\t  "},  {u"[:digit:]", u"09"},
    {u"[:graph:]", u"!~"},     {u"[:lower:]", u"az"},   {u"[:print:]", u" ~"},      {u"[:punct:]", u"!/:@[`{~"},
    {u"[:space:]", u"\t\r  "}, {u"[:upper:]", u"AZ"},   {u"[:word:]", u"09AZaz__"}, {u"[:xdigit:]", u"09AFaf"}};

QChar takeCharacter(QStringView &pattern)
{
    const qsizetype offset = pattern.size() > 1 && pattern[0] == u'\\' ? 1 : 0;
    const QChar character = pattern[offset];
    pattern = pattern.sliced(offset + 1);
    return character;
}

/// Removes the group at the start of `pattern` and returns its alternatives, or an empty list if there is no complete
/// group.
QList<QStringView> takeGroup(QStringView &pattern)
{
    if (pattern.size() < 3 || pattern[1] != u'(' || !QStringView(u"@?*+!").contains(pattern[0]))
        return {};
    QStringView rest = pattern.sliced(1);
    QList<QStringView> alternatives = takeAlternatives(rest, u'|', u')');
    if (!alternatives.isEmpty())
        pattern = rest;
    return alternatives;
}

} // namespace

/// Matches one name, memoizing the result for each (step, offset) pair.
class NamePattern::Matcher {
public:
    Matcher(const std::vector<Step> &steps, QStringView name)
        : m_steps(steps), m_name(name), m_memo(qsizetype(steps.size()) * (name.size() + 1))
    {
        std::ranges::fill(m_memo, Unknown);
    }

    bool matchesFrom(int step, qsizetype offset)
    {
        MatchState &state = m_memo[step * (m_name.size() + 1) + offset];
        if (state == Unknown) {
            state = No; // Terminates cycles that consume no input.
            state = matchesStep(m_steps[step], offset) ? Yes : No;
        }
        return state == Yes;
    }

private:
    enum MatchState : quint8 { Unknown, No, Yes };

    bool matchesStep(const Step &step, qsizetype offset)
    {
        const auto matchesAnyAlternative = [&] {
            return std::ranges::any_of(step.alternatives,
                                       [&](int alternative) { return matchesFrom(alternative, offset); });
        };
        switch (step.kind) {
        case Step::End: return offset == m_name.size();
        case Step::Character:
            return offset < m_name.size() && acceptsCharacter(step, m_name[offset]) &&
                   matchesFrom(step.next, offset + 1);
        case Step::Star: return matchesAtOrAfter(step.next, offset);
        case Step::Alternation: return matchesAnyAlternative();
        case Step::Negation: return !matchesAnyAlternative() && matchesAtOrAfter(step.next, offset);
        }
        return false;
    }

    bool matchesAtOrAfter(int step, qsizetype offset)
    {
        while (offset <= m_name.size() && !matchesFrom(step, offset))
            ++offset;
        return offset <= m_name.size();
    }

    static bool acceptsCharacter(const Step &step, QChar character)
    {
        for (qsizetype offset = 0; offset < step.ranges.size(); offset += 2) {
            const auto isInRange = [&](QChar c) { return c >= step.ranges[offset] && c <= step.ranges[offset + 1]; };
            if (isInRange(character) || (platform::pathCaseSensitivity == Qt::CaseInsensitive &&
                                         (isInRange(character.toLower()) || isInRange(character.toUpper()))))
                return !step.negated;
        }
        return step.negated;
    }

    const std::vector<Step> &m_steps;
    QStringView m_name;
    QVarLengthArray<MatchState, 2048> m_memo;
};

NamePattern::NamePattern(QStringView pattern) : m_steps(1)
{
    m_first = compile(pattern, 0);
    QString text;
    for (int index = m_first; index != 0; index = m_steps[index].next) {
        const Step &step = m_steps[index];
        if (step.kind != Step::Character || step.negated || step.ranges.size() != 2 || step.ranges[0] != step.ranges[1])
            return;
        text += step.ranges[0];
    }
    m_literal = text;
}

bool NamePattern::matches(QStringView name) const
{
    return m_literal ? name.compare(*m_literal, platform::pathCaseSensitivity) == 0
                     : Matcher(m_steps, name).matchesFrom(m_first, 0);
}

std::optional<NamePattern::Step> NamePattern::takeCharacterClass(QStringView &pattern)
{
    if (!pattern.startsWith(u'['))
        return std::nullopt;
    Step step{Step::Character};
    step.negated = pattern.startsWith(u"[!") || pattern.startsWith(u"[^");
    QStringView rest = pattern.sliced(step.negated ? 2 : 1);
    while (!rest.isEmpty()) {
        if (rest[0] == u']' && !step.ranges.isEmpty()) {
            pattern = rest.sliced(1);
            return step;
        }
        const auto *named =
            std::ranges::find_if(namedClasses, [&](const auto &entry) { return rest.startsWith(entry.first); });
        if (named != std::end(namedClasses)) {
            step.ranges += named->second;
            rest = rest.sliced(named->first.size());
            continue;
        }
        QChar character = takeCharacter(rest);
        step.ranges += character;
        if (rest.size() > 1 && rest[0] == u'-' && rest[1] != u']') {
            rest = rest.sliced(1);
            character = takeCharacter(rest);
        }
        step.ranges += character;
    }
    return std::nullopt;
}

int NamePattern::addStep(Step step)
{
    m_steps.push_back(std::move(step));
    return int(m_steps.size()) - 1;
}

int NamePattern::compile(QStringView pattern, int next)
{
    if (pattern.isEmpty())
        return next;
    const QChar first = pattern[0];
    if (const QList<QStringView> alternatives = takeGroup(pattern); !alternatives.isEmpty())
        return compileGroup(first, alternatives, compile(pattern, next));

    Step step{Step::Character};
    if (std::optional<Step> characterClass = takeCharacterClass(pattern)) {
        step = std::move(*characterClass);
    } else {
        const QChar character = takeCharacter(pattern);
        if (first == u'*')
            step.kind = Step::Star;
        else if (first == u'?')
            step.negated = true;
        else
            step.ranges = QString(2, character);
    }
    step.next = compile(pattern, next);
    return addStep(std::move(step));
}

int NamePattern::compileGroup(QChar kind, const QList<QStringView> &alternatives, int next)
{
    const int group = addStep({kind == u'!' ? Step::Negation : Step::Alternation, next});
    const bool repeats = kind == u'*' || kind == u'+';
    const int afterAlternative = repeats ? addStep({.kind = Step::Alternation, .alternatives = {next, group}}) : next;
    std::vector<int> starts;
    if (kind == u'?' || kind == u'*')
        starts.push_back(next);
    for (const QStringView alternative : alternatives)
        starts.push_back(compile(alternative, afterAlternative));
    m_steps[group].alternatives = std::move(starts);
    return group;
}

} // namespace assay
