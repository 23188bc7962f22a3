#include "exportedsuspects.h"

#include "credentials.h"
#include "jsonwriter.h"
#include "model/analysis/attribution.h"
#include "model/presentation/attribution/owners.h"
#include "model/presentation/attribution/suspecttext.h"
#include "model/presentation/englishtextscope.h"

namespace assay {
namespace {

void redactSuspects(CauseSuspects &suspects)
{
    const auto redact = [](QString &text) {
        if (const std::optional<std::string> redacted = redactCredentials(text.toStdString()))
            text = toQString(*redacted);
    };
    redact(suspects.error.argument);
    for (Suspect &suspect : suspects.ranking.commits) {
        redact(suspect.commit.author);
        redact(suspect.commit.subject);
        for (SuspectEvidence &evidence : suspect.evidence) {
            redact(evidence.path);
            redact(evidence.name);
        }
    }
}

/// Returns one failure of each cause: those of the triage's run first, then the last failure of each other cause.
std::vector<RecordId> selectCauseRepresentatives(const Triage &triage)
{
    const Causes &causes = triage.analysis->causes;
    const Run &run = triage.snapshot().runs[triage.run];
    std::vector<RecordId> records;
    for (const CauseId cause : findCausesInRun(causes, run))
        records.push_back(causes.all[cause].findRecordsInRun(run).front());
    for (const Cause &cause : causes.all)
        records.push_back(cause.records.back());
    return records;
}

const CauseSuspects *findAttachedSuspects(const Triage &triage, CauseId cause)
{
    if (!triage.attribution)
        return nullptr;
    const auto found = triage.attribution->suspects.find(cause);
    return found == triage.attribution->suspects.end() ? nullptr : found->second.get();
}

} // namespace

TriagePtr attachSuspects(const TriagePtr &triage, bool redactsCommits, const std::stop_token &stopToken,
                         std::span<const RecordId> failures)
{
    if (stopToken.stop_requested())
        return nullptr;
    constexpr size_t maxCauses = 200;
    if (!triage->attribution)
        return triage;
    auto attribution = std::make_shared<Attribution>(*triage->attribution);
    SuspectFinder finder(*triage, attribution->checkout->root(), stopToken);
    for (const RecordId record :
         failures.empty() ? selectCauseRepresentatives(*triage) : std::vector(failures.begin(), failures.end())) {
        const CauseId cause = triage->getCause(record);
        if (cause == CauseId::None || attribution->suspects.contains(cause))
            continue;
        auto suspects = std::make_shared<CauseSuspects>(finder.findSuspects(record));
        if (redactsCommits)
            redactSuspects(*suspects);
        attribution->suspects.emplace(cause, std::move(suspects));
        if (attribution->suspects.size() == maxCauses || stopToken.stop_requested())
            break;
    }
    auto result = std::make_shared<Triage>(*triage);
    result->attribution = std::move(attribution);
    return stopToken.stop_requested() ? nullptr : result;
}

QStringList formatAttribution(const Triage &triage, CauseId cause, std::span<const RecordId> records)
{
    constexpr size_t maxSuspects = 3;
    QStringList lines;
    if (const CauseSuspects *suspects = findAttachedSuspects(triage, cause)) {
        lines << SuspectText::formatVerdict(*suspects, triage.snapshot());
        for (const Suspect &suspect : suspects->getSuspects(suspects->ranking.hasSingleSuspect ? 1 : maxSuspects))
            lines << SuspectText::formatCommit(suspect.commit) + QLatin1String(": ") +
                         SuspectText::formatReason(suspect);
    }
    if (const QStringList owners = collectCodeOwners(triage, records); !owners.isEmpty())
        lines << SuspectText::tr("Owners: %1").arg(owners.join(u", "));
    return lines;
}

void writeAttribution(JsonWriter &json, const Triage &triage, CauseId cause, std::span<const RecordId> records)
{
    constexpr size_t maxSuspects = 10;
    if (!triage.attribution)
        return;
    if (const CauseSuspects *suspects = findAttachedSuspects(triage, cause)) {
        const EnglishTextScope english;
        json.writeObjectArray("suspects", suspects->getSuspects(maxSuspects), [&](const Suspect &suspect) {
            json.writeField("commit", suspect.commit.id).writeField("author", suspect.commit.author);
            json.writeField("subject", suspect.commit.subject).writeField("reason", SuspectText::formatReason(suspect));
        });
        json.writeField("single_suspect", suspects->ranking.hasSingleSuspect);
        json.writeField("suspects_summary", SuspectText::formatVerdict(*suspects, triage.snapshot()));
    }
    json.writeKey("owners").beginArray();
    for (const QString &owner : collectCodeOwners(triage, records))
        json.writeValue(owner);
    json.endArray();
}

} // namespace assay
