#include "completion.h"

#include "term.h"
#include "values.h"

#include <QSet>

namespace assay {

namespace {

constexpr qsizetype maxCompletions = 50;

/// Collects the distinct values that contain the input text.
class CompletionCollector {
public:
    explicit CompletionCollector(const QString &input) : m_input(input) {}

    bool isFull() const { return m_values.size() >= maxCompletions * 4; }

    void addCandidate(const QString &value)
    {
        constexpr qsizetype maxValueLength = 300;
        if (!value.isEmpty() && value.size() <= maxValueLength && !value.contains(u'\n') &&
            value.contains(m_input, Qt::CaseInsensitive))
            m_values.insert(value);
    }

    /// Values that start with the input text are sorted first.
    QStringList getSortedValues() const
    {
        QStringList values(m_values.begin(), m_values.end());
        std::ranges::sort(values, {}, [&](const QString &value) {
            return std::tuple(!value.startsWith(m_input, Qt::CaseInsensitive), value.toCaseFolded(), value);
        });
        return values.mid(0, maxCompletions);
    }

private:
    QString m_input;
    QSet<QString> m_values;
};

QStringList collectRunValues(const Triage &triage, search::Field field, const QString &input,
                             const std::stop_token &stopToken)
{
    using search::Field;
    if (triage.run == RunId::None || field >= Field::Anywhere)
        return {};
    const Snapshot &snapshot = triage.snapshot();
    const Run &run = snapshot.runs[triage.run];
    CompletionCollector found(input);
    if (field == Field::Suite || field == Field::Variant) {
        for (const SuiteId id : run.suites) {
            const Suite &suite = snapshot.suites[id];
            if (field == Field::Suite || suite.variant != VariantId::None)
                found.addCandidate(field == Field::Suite ? suite.label : snapshot.variants[suite.variant].label);
        }
    } else if (field == Field::Cause) {
        for (const CauseId cause : findCausesInRun(triage.analysis->causes, run))
            found.addCandidate(triage.analysis->causes.all[cause].title);
    } else {
        const search::Pattern pattern = search::Pattern::fromLiteral(input);
        std::string previous;
        for (const RecordId record : run.records) {
            if (found.isFull() || stopToken.stop_requested())
                break;
            search::matchesAnyValue(triage, record, field, [&](Text value) {
                if (value != previous && pattern.matchesSubstring(value, stopToken))
                    found.addCandidate(toQString(value));
                previous = value;
                return false;
            });
        }
    }
    return found.getSortedValues();
}

QStringList collectFieldValues(const Triage &triage, search::Field field, const QString &input,
                               const std::stop_token &stopToken)
{
    QStringList values;
    if (field == search::Field::Time)
        values = QStringList{QStringLiteral(">1s"), QStringLiteral(">10s"), QStringLiteral(">1min"),
                             QStringLiteral("<100ms")};
    for (const search::Condition &condition : search::getConditions()) {
        if (condition.field == field)
            values << condition.name.toString();
    }
    if (values.isEmpty())
        return collectRunValues(triage, field, input, stopToken);
    values.removeIf([&](const QString &value) { return !value.startsWith(input, Qt::CaseInsensitive); });
    return values;
}

} // namespace

Cancellable<QStringList> findCompletions(const Triage &triage, const QString &term, const std::stop_token &stopToken)
{
    const QString negationPrefix = term.startsWith(u'-') ? term.first(1) : QString();
    QStringList terms;
    for (const auto &[field, name] : search::getFieldNames()) {
        const QString start = negationPrefix + name.toString() + u':';
        if (term.startsWith(start, Qt::CaseInsensitive)) {
            for (const QString &value :
                 collectFieldValues(triage, field, term.sliced(start.size()).remove(u'"'), stopToken))
                terms << start + search::quoteValue(value);
        } else if (start.startsWith(term, Qt::CaseInsensitive)) {
            terms << start;
        }
    }
    return discardIfCancelled(std::move(terms), stopToken);
}

} // namespace assay
