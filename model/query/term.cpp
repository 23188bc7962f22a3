#include "term.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace assay::search {

namespace {

/// A single-pass parser for query strings.
class QueryParser {
public:
    explicit QueryParser(QStringView text) : m_rest(text) {}

    ParsedQuery parseTerms();

private:
    Field takeField();
    std::optional<QString> takeExpression();
    QString takeValue();
    std::optional<Diagnostic> readValue(Term &term, const QString &value) const;
    std::optional<Diagnostic> readConditions(Term &term, const QString &value) const;
    std::optional<Diagnostic> readDurationRange(Term &term, QStringView value) const;

    QStringView m_rest;
};

/// Parses "2s", "150ms", "1.5min" or "1h" into milliseconds. A number without a unit is in seconds.
std::optional<double> parseTimeValue(QStringView text)
{
    static constexpr std::array<std::pair<QStringView, double>, 6> units{
        {{u"ms", 1}, {u"s", 1000}, {u"min", 60'000}, {u"m", 60'000}, {u"h", 3'600'000}, {u"", 1000}}};
    const auto unit =
        std::ranges::find_if(units, [&](const auto &entry) { return text.endsWith(entry.first, Qt::CaseInsensitive); });
    if (unit == units.end())
        return {};
    bool isNumber = false;
    const double number = text.chopped(unit->first.size()).toString().replace(u',', u'.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) && number >= 0 ? std::optional(number * unit->second) : std::nullopt;
}

/// A term whose colon does not follow a field name, such as a URL or "Cart::add", is a literal.
Field QueryParser::takeField()
{
    for (const auto &[field, name] : getFieldNames()) {
        if (!m_rest.startsWith(name, Qt::CaseInsensitive))
            continue;
        const QStringView value = m_rest.sliced(name.size());
        if (value.startsWith(u':') && !value.startsWith(u"::") && !value.startsWith(u"://")) {
            m_rest = value.sliced(1);
            return field;
        }
    }
    return Field::Anywhere;
}

/// The closing slash must end the term, so that "/var/log" is a literal.
std::optional<QString> QueryParser::takeExpression()
{
    if (!m_rest.startsWith(u'/'))
        return {};
    qsizetype end = 1;
    while (end < m_rest.size() && m_rest[end] != u'/')
        end += m_rest[end] == u'\\' ? 2 : 1;
    if (end == 1 || end >= m_rest.size() || (end + 1 < m_rest.size() && !m_rest[end + 1].isSpace()))
        return {};
    QString expression = m_rest.sliced(1, end - 1).toString();
    m_rest = m_rest.sliced(end + 1);
    return expression;
}

/// An unterminated quote extends to the end of the input, as happens during typing. Inside quotes, "" is an escaped
/// quote.
QString QueryParser::takeValue()
{
    QString value;
    const bool isQuoted = m_rest.startsWith(u'"');
    qsizetype position = isQuoted ? 1 : 0;
    for (; position < m_rest.size() && (isQuoted || !m_rest[position].isSpace()); ++position) {
        if (isQuoted && m_rest[position] == u'"') {
            ++position;
            if (!m_rest.sliced(position).startsWith(u'"'))
                break;
        }
        value += m_rest[position];
    }
    m_rest = m_rest.sliced(position);
    return value;
}

std::optional<Diagnostic> QueryParser::readConditions(Term &term, const QString &value) const
{
    for (const QString &name : value.toLower().split(u',', Qt::SkipEmptyParts)) {
        QStringList known;
        const size_t countBefore = term.conditions.size();
        for (const Condition &condition : getConditions()) {
            if (condition.field != term.field)
                continue;
            known << condition.name.toString();
            if (condition.name == name)
                term.conditions.push_back(&condition);
        }
        if (term.conditions.size() == countBefore)
            return Diagnostic(DiagnosticCode::UnknownSearchValue, name, known.join(QStringLiteral(", ")));
    }
    return {};
}

std::optional<Diagnostic> QueryParser::readDurationRange(Term &term, QStringView value) const
{
    constexpr double unbounded = std::numeric_limits<double>::infinity();
    std::optional<double> minDuration = 0;
    std::optional<double> maxDuration = unbounded;
    if (const qsizetype dots = value.indexOf(u".."); dots >= 0) {
        minDuration = parseTimeValue(value.first(dots));
        maxDuration = parseTimeValue(value.sliced(dots + 2));
    } else if (value.startsWith(u'<') || value.startsWith(u'>')) {
        const bool isUpperBound = value.startsWith(u'<');
        const bool isInclusive = value.sliced(1).startsWith(u'=');
        std::optional<double> &bound = isUpperBound ? maxDuration : minDuration;
        bound = parseTimeValue(value.sliced(isInclusive ? 2 : 1));

        // Durations are converted from seconds, so equal values may differ by a rounding error.
        constexpr double nanosecond = 1e-6;
        if (bound)
            *bound += isUpperBound == isInclusive ? nanosecond : -nanosecond;
    } else {
        minDuration = parseTimeValue(value);
    }
    if (!minDuration || !maxDuration)
        return Diagnostic(DiagnosticCode::InvalidSearchDuration, value.toString());
    term.minDurationMs = *minDuration;
    term.maxDurationMs = *maxDuration;
    return {};
}

std::optional<Diagnostic> QueryParser::readValue(Term &term, const QString &value) const
{
    if (term.field == Field::Is || term.field == Field::Has)
        return readConditions(term, value);
    if (term.field == Field::Time)
        return readDurationRange(term, value);
    term.pattern = Pattern::fromLiteral(value);
    return {};
}

ParsedQuery QueryParser::parseTerms()
{
    ParsedQuery query;
    for (m_rest = m_rest.trimmed(); !m_rest.isEmpty(); m_rest = m_rest.trimmed()) {
        Term term{.isNegated = m_rest.startsWith(u'-')};
        m_rest = m_rest.sliced(term.isNegated ? 1 : 0);
        term.field = takeField();
        std::optional<Diagnostic> error;
        if (const std::optional<QString> expression = term.field > Field::Time ? takeExpression() : std::nullopt) {
            term.pattern = Pattern::fromRegularExpression(*expression);
            error = term.pattern.error();
        } else if (const QString value = takeValue(); !value.isEmpty()) {
            error = readValue(term, value);
        } else {
            continue;
        }
        if (!error)
            query.terms.push_back(std::move(term));
        else if (!query.error)
            query.error = error;
    }
    std::ranges::stable_sort(query.terms, {}, &Term::field);
    return query;
}

} // namespace

std::span<const FieldName> getFieldNames()
{
    static constexpr std::array<FieldName, 18> names{{{Field::Is, u"is"},
                                                      {Field::Has, u"has"},
                                                      {Field::Suite, u"suite"},
                                                      {Field::Class, u"class"},
                                                      {Field::Name, u"name"},
                                                      {Field::Cause, u"cause"},
                                                      {Field::Tag, u"tag"},
                                                      {Field::Owner, u"owner"},
                                                      {Field::Priority, u"priority"},
                                                      {Field::Agent, u"agent"},
                                                      {Field::File, u"file"},
                                                      {Field::Time, u"time"},
                                                      {Field::Variant, u"variant"},
                                                      {Field::Type, u"type"},
                                                      {Field::Property, u"property"},
                                                      {Field::Message, u"message"},
                                                      {Field::Trace, u"trace"},
                                                      {Field::Log, u"log"}}};
    return names;
}

ParsedQuery parseQuery(QStringView text)
{
    return QueryParser(text).parseTerms();
}

QString quoteValue(const QString &value)
{
    const bool isPlain = std::ranges::none_of(value, [](QChar c) { return c.isSpace() || c == u'"'; }) &&
                         !value.startsWith(u'/') && !value.startsWith(u':');
    return isPlain ? value : u'"' + QString(value).replace(u'"', QStringLiteral("\"\"")) + u'"';
}

} // namespace assay::search
