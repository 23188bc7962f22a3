#include "knownissuematching.h"

#include "model/presentation/diagnostictext.h"
#include "model/query/query.h"

#include <QDir>

#include <algorithm>

namespace assay {

namespace {

/// Finds the failed records that an issue matches.
class IssueMatcher {
public:
    IssueMatcher(const Triage &triage, const std::stop_token &stopToken) : m_triage(triage), m_stopToken(stopToken) {}

    const std::vector<RecordId> &failures() const { return m_triage.snapshot().failedRecords; }

    /// Returns the records in ascending order.
    std::vector<RecordId> findMatches(const KnownIssue &issue)
    {
        std::optional<std::vector<RecordId>> matches;
        const auto intersect = [&](const std::vector<RecordId> &records) {
            std::vector<RecordId> common;
            std::ranges::set_intersection(matches ? *matches : records, records, std::back_inserter(common));
            matches = std::move(common);
        };
        if (!issue.cause.isEmpty())
            intersect(findByCause(issue.cause));
        if (!issue.test.isEmpty())
            intersect(findByTest(issue.test.toStdString()));
        if (!issue.query.isEmpty())
            intersect(Query(QStringLiteral("is:failed ") + issue.query)
                          .findMatchingRecords(m_triage, m_triage.snapshot().records.ids(), Query::Depth::FullText,
                                               m_stopToken)
                          .value_or(std::vector<RecordId>()));
        return matches.value_or(std::vector<RecordId>());
    }

private:
    std::vector<RecordId> findByCause(const QString &key)
    {
        if (m_causesByKey.isEmpty()) {
            for (const Cause &cause : m_triage.analysis->causes.all) {
                for (const QString &alternateKey : cause.alternateKeys)
                    m_causesByKey.insert(alternateKey, &cause);
            }
            for (const Cause &cause : m_triage.analysis->causes.all)
                m_causesByKey.insert(cause.key, &cause);
        }
        const Cause *cause = m_causesByKey.value(key);
        return cause ? cause->records : std::vector<RecordId>();
    }

    const std::vector<RecordId> &findByTest(const std::string &name)
    {
        if (m_failuresByName.empty()) {
            for (const RecordId record : failures())
                m_failuresByName[formatFullName(m_triage.snapshot().test(record))].push_back(record);
        }
        return m_failuresByName[name];
    }

    const Triage &m_triage;
    std::stop_token m_stopToken;
    QHash<QString, const Cause *> m_causesByKey;
    std::unordered_map<std::string, std::vector<RecordId>> m_failuresByName;
};

} // namespace

KnownIssueFile loadKnownIssues(const QString &path)
{
    KnownIssueFile file = readKnownIssues(path);
    std::erase_if(file.issues, [&](const KnownIssue &issue) {
        const Query query(issue.query);
        // An invalid term is ignored, so the query would match more failures than its author intended.
        const bool isInvalid = !issue.query.isEmpty() && (query.isEmpty() || query.error());
        if (isInvalid) {
            file.errors.emplace_back(DiagnosticCode::InvalidKnownIssueQuery, QDir::toNativeSeparators(path),
                                     issue.query, formatOptionalDiagnostic(query.error()));
        }
        return isInvalid;
    });
    return file;
}

TriagePtr applyAnnotations(const TriagePtr &triage, const FailureAnnotations &annotations,
                           const std::stop_token &stopToken)
{
    if (stopToken.stop_requested())
        return nullptr;
    if (triage->run == RunId::None || (annotations.issues.empty() && annotations.notes.isEmpty()))
        return triage;
    auto known = std::make_shared<KnownFailures>();
    IssueMatcher matcher(*triage, stopToken);
    for (const KnownIssue &issue : annotations.issues) {
        if (issue.expires.isValid() && issue.expires < annotations.today)
            continue;
        for (const RecordId record : matcher.findMatches(issue))
            known->issueIndexes.try_emplace(record, known->issues.size());
        known->issues.push_back(issue);
    }
    std::unordered_map<const Note *, size_t> noteIndexes;
    for (const RecordId record : matcher.failures()) {
        const Note *note = findNote(annotations.notes, *triage, record);
        if (!note)
            continue;
        const auto [entry, isFirst] = noteIndexes.try_emplace(note, known->issues.size());
        if (isFirst)
            known->issues.push_back({.title = note->subject,
                                     .note = note->text,
                                     .owner = note->owner,
                                     .link = note->link,
                                     .isPrivate = !annotations.sharesNotes});
        known->issueIndexes.try_emplace(record, entry->second);
    }
    auto annotated = std::make_shared<Triage>(*triage);
    annotated->knownFailures = std::move(known);
    return stopToken.stop_requested() ? nullptr : annotated;
}

} // namespace assay
