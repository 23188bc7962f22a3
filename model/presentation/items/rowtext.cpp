#include "rowtext.h"

#include "grouping.h"
#include "model/analysis/knownfailures.h"
#include "model/diagnosis/headline.h"
#include "model/presentation/display.h"
#include "model/presentation/statustext.h"

#include <QCoreApplication>

namespace assay {
namespace {

class RowStrings {
    Q_DECLARE_TR_FUNCTIONS(RowText)

public:
    static Badge makeBadge(Badge::Kind kind)
    {
        return {kind, kind == Badge::Kind::New ? tr("NEW") : kind == Badge::Kind::Flaky ? tr("FLAKY") : tr("KNOWN")};
    }

    static std::vector<Badge> collectBadges(const Listing &listing, RecordId record)
    {
        const Triage &triage = listing.triage();
        const Snapshot &snapshot = listing.snapshot();
        const bool failed = isFailure(snapshot.test(record).outcome);
        std::vector<Badge> badges;
        if (failed && triage.isNewFailure(record))
            badges.push_back(makeBadge(Badge::Kind::New));
        if (triage.isFlaky(record) && listing.request.kind != ListKind::Flaky)
            badges.push_back(makeBadge(Badge::Kind::Flaky));
        if (failed && (triage.findKnownIssue(record) || findNote(listing.request.notes, triage, record)))
            badges.push_back(makeBadge(Badge::Kind::Known));
        if (snapshot.getFile(record).isCarriedOver)
            badges.push_back({Badge::Kind::Since, tr("not re-run")});
        if (failed && badges.empty() && listing.request.kind != ListKind::Flaky) {
            if (const RunId since = triage.findFirstFailingRun(record); since != snapshot.getRunId(record))
                badges.push_back({Badge::Kind::Since, tr("since %1").arg(snapshot.runs[since].title)});
        }
        return badges;
    }

    static QString getMatchPrefix(Query::Match::Field field)
    {
        switch (field) {
        case Query::Match::Field::Message: return tr("Message:");
        case Query::Match::Field::StackTrace: return tr("Trace:");
        case Query::Match::Field::Log: break;
        }
        return tr("Log:");
    }

    static QString summarizeRecord(const Listing &listing, RecordId record)
    {
        const Snapshot &snapshot = listing.snapshot();
        const Triage &triage = listing.triage();
        const Test &test = snapshot.test(record);
        if (const auto flaky = listing.flaky.find(record); flaky != listing.flaky.end())
            return describeEvidence(snapshot, *flaky->second);
        if (listing.request.kind == ListKind::Changes && test.outcome == Outcome::Passed) {
            // A test that passed in both runs is listed only for being slower.
            const RecordId before = snapshot.findRecordInRun(snapshot.records[record].series, triage.baseline);
            if (before != RecordId::None && before != record && snapshot.test(before).outcome == Outcome::Passed)
                return tr("From %1 to %2")
                    .arg(formatDuration(snapshot.test(before).durationMs), formatDuration(test.durationMs));
        }
        QString reason = test.outcome == Outcome::Passed ? QString() : formatHeadline(test);
        if (!reason.isEmpty())
            return reason;
        return isFailure(test.outcome) ? getOutcomeLabel(test.outcome) : QString();
    }

    static QString formatGroupSize(const ListGroup &group) { return tr("%Ln test(s)", nullptr, group.size()); }
    static QString getUnnamedLabel() { return tr("(no name)"); }
};

/// Removes the package or directory from `className`, to leave space for the rest of the row.
Text shortenClassName(Text className)
{
    const size_t separator = className.find_last_of("/\\");
    if (separator != Text::npos)
        return className.substr(separator + 1);
    const Text path = className.substr(0, className.find_first_of("( <["));
    const size_t dot = path.rfind('.');
    const bool isFileExtension = dot != Text::npos && path.size() - dot <= 4;
    return dot == Text::npos || isFileExtension ? className : className.substr(dot + 1);
}

} // namespace

QString RowText::joinParts(QStringView separator) const
{
    QStringList parts = {title, context};
    for (const Badge &badge : badges)
        parts << badge.text;
    parts << summary;
    parts.removeAll(QString());
    return parts.join(separator);
}

RowText describeRow(const Listing &listing, const Query &query, RecordId record)
{
    const Snapshot &snapshot = listing.snapshot();
    const Test &test = snapshot.test(record);
    const Text name = getUnqualifiedName(test);
    RowText text{.title = name.empty() ? RowStrings::getUnnamedLabel() : toSingleLine(name)};
    QStringList context = {snapshot.variants[snapshot.getSuite(record).variant].label};
    if (test.className.empty())
        context << snapshot.getSuite(record).name;
    else if (!name.contains(test.className))
        context << toSingleLine(shortenClassName(truncateUtf8(test.className, 1000)));
    context.removeAll(QString());
    text.context = context.join(u" · ");
    text.badges = RowStrings::collectBadges(listing, record);
    if (const auto match = query.isEmpty() ? std::nullopt : query.explainMatch(snapshot, record)) {
        text.summary = RowStrings::getMatchPrefix(match->field) + u' ';
        text.matchStart = text.summary.size() + match->start;
        text.matchLength = match->length;
        text.summary += match->excerpt;
    } else {
        text.summary = RowStrings::summarizeRecord(listing, record);
    }
    return text;
}

RowText describeRow(const Listing &listing, const ListGroup &group)
{
    RowText text{
        .title = group.title, .context = RowStrings::formatGroupSize(group), .summary = summarizeGroup(listing, group)};
    if (group.cause == CauseId::None || group.symptom != SymptomId::None)
        return text;
    if (listing.triage().isNewCause(group.cause))
        text.badges.push_back(RowStrings::makeBadge(Badge::Kind::New));
    const Notes &notes = listing.request.notes;
    const Cause &cause = listing.triage().analysis->causes.all[group.cause];
    const KnownIssue *issue = listing.triage().findKnownIssue(cause.records.back());
    if ((issue && !issue->cause.isEmpty()) || notes.contains(getNoteKey(notes, cause)))
        text.badges.push_back(RowStrings::makeBadge(Badge::Kind::Known));
    return text;
}

} // namespace assay
