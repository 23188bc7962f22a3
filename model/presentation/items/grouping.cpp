#include "grouping.h"

#include "model/presentation/causetext.h"
#include "model/presentation/display.h"
#include "model/presentation/statustext.h"

#include <QCoreApplication>

#include <algorithm>
#include <numeric>
#include <set>

namespace assay {
namespace {

/// Assigns records to groups, creating the groups on demand.
class Grouper {
    Q_DECLARE_TR_FUNCTIONS(Grouping)

public:
    struct Member {
        quint32 group;
        RecordId record;
    };

    Grouper(const Triage &triage, GroupBy groupBy) : m_triage(triage), m_groupBy(groupBy) {}

    void addRecord(RecordId record)
    {
        const Snapshot &snapshot = m_triage.snapshot();
        const Test &test = snapshot.test(record);
        switch (m_groupBy) {
        case GroupBy::Cause: addByCause(record); break;
        case GroupBy::Suite:
            addByNumber(record, quint32(snapshot.records[record].suite),
                        [&] { return snapshot.getSuite(record).label; });
            break;
        case GroupBy::Outcome:
            addByNumber(record, quint32(test.outcome), [&] { return getOutcomeLabel(test.outcome); });
            break;
        case GroupBy::Class: addByText(record, test.className); break;
        case GroupBy::File: addByText(record, test.detail->file); break;
        case GroupBy::Owner: addByText(record, m_triage.getOwner(record)); break;
        case GroupBy::Tag:
            for (const Text tag : std::set(test.detail->tags.begin(), test.detail->tags.end()))
                addByText(record, tag);
            if (test.detail->tags.empty())
                addByText(record, {});
            break;
        case GroupBy::None: break;
        }
    }

    /// Returns the labels of `suites` if they fit within `maxCharacters`; otherwise their count.
    static QString describeSuites(const Snapshot &snapshot, const std::set<SuiteId> &suites)
    {
        constexpr size_t maxNamedSuites = 4;
        constexpr qsizetype maxCharacters = 44;
        const Suite &first = snapshot.suites[*suites.begin()];
        if (suites.size() == 1)
            return first.label;
        QString count = tr("%Ln suite(s)", nullptr, int(suites.size()));
        if (suites.size() > maxNamedSuites)
            return count;
        QStringList labels;
        QStringList variants;
        for (const SuiteId id : suites) {
            const Suite &suite = snapshot.suites[id];
            labels << suite.label;
            if (const QString &variant = snapshot.variants[suite.variant].label;
                suite.name == first.name && !variant.isEmpty())
                variants << variant;
        }
        const QString names = variants.size() == labels.size()
                                  ? QStringLiteral("%1 (%2)").arg(first.name, variants.join(u", "))
                                  : labels.join(u", ");
        return names.size() <= maxCharacters ? names : count;
    }

    static QString describeCause(const Listing &listing, const ListGroup &group)
    {
        const Snapshot &snapshot = listing.snapshot();
        const std::span<const RecordId> members = listing.getGroupRecords(group);
        const Causes &causes = listing.triage().analysis->causes;
        if (group.symptom != SymptomId::None)
            return formatEvidence(causes.symptoms[group.symptom].evidence);
        std::set<SuiteId> suites;
        for (const RecordId record : members)
            suites.insert(snapshot.records[record].suite);
        QStringList parts;
        if (snapshot.runs[listing.triage().run].suites.size() > 1)
            parts << describeSuites(snapshot, suites);
        if (snapshot.runs.size() > 1) {
            const RecordId first = causes.all[group.cause].records.front();
            parts << tr("first in %1").arg(snapshot.runs[snapshot.getRunId(first)].title);
        }
        parts << toSingleLine(listing.triage().getOwner(members.front()), 100);
        if (const size_t symptomCount = splitBySymptom(causes, group.cause, members).size(); symptomCount > 1)
            parts.prepend(tr("%Ln symptom(s)", nullptr, int(symptomCount)));
        else
            parts << describeVariation(snapshot, members);
        parts.removeAll(QString());
        return parts.join(u" · ");
    }

    static QString describeTotals(const Totals &totals)
    {
        QStringList parts;
        if (totals.failed > 0)
            parts << tr("%1 failed").arg(formatCount(totals.failed));
        if (totals.passed > 0)
            parts << tr("%1 passed").arg(formatCount(totals.passed));
        if (totals.skipped > 0)
            parts << tr("%1 skipped").arg(formatCount(totals.skipped));
        return parts.join(u" · ");
    }

    std::vector<ListGroup> groups;
    std::vector<Member> members;

private:
    void addByCause(RecordId record)
    {
        const CauseId cause = m_triage.getCause(record);
        const auto &causes = m_triage.analysis->causes.all;
        const auto getTitle = [&] { return cause == CauseId::None ? tr("Did not fail") : causes[cause].title; };
        ListGroup &group = addByNumber(record, quint32(cause), getTitle);
        if (cause != CauseId::None && group.size() == 1) {
            group.cause = cause;
            group.key = causes[cause].key;
        }
    }

    template <typename Title>
    ListGroup &addByNumber(RecordId record, quint32 number, Title title)
    {
        return addToGroup(m_byNumber.try_emplace(number, groups.size()).first->second, record, title);
    }

    void addByText(RecordId record, Text text)
    {
        addToGroup(m_byText.try_emplace(text, groups.size()).first->second, record,
                   [&] { return text.empty() ? tr("(not given)") : toSingleLine(text); });
    }

    template <typename Title>
    ListGroup &addToGroup(quint32 index, RecordId record, Title title)
    {
        if (index == groups.size()) {
            const QString text = title();
            groups.push_back({.key = text, .title = text});
        }
        groups[index].totals.add(m_triage.snapshot().records[record].outcome);
        members.push_back({index, record});
        return groups[index];
    }

    const Triage &m_triage;
    GroupBy m_groupBy;
    std::unordered_map<quint32, quint32> m_byNumber;
    std::unordered_map<Text, quint32> m_byText;
};

} // namespace

void groupRecords(Listing &listing, GroupBy groupBy, const std::stop_token &stopToken)
{
    if (groupBy == GroupBy::None)
        return;
    Grouper grouper(listing.triage(), groupBy);
    grouper.members.reserve(listing.records.size());
    for (const RecordId record : listing.records) {
        if (stopToken.stop_requested())
            return;
        grouper.addRecord(record);
    }

    std::vector<quint32> order(grouper.groups.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), [&](quint32 index) { return grouper.groups[index].totals.failed; });
    std::vector<int> next(order.size());
    int first = 0;
    for (const quint32 index : order) {
        ListGroup &group = listing.groups.emplace_back(std::move(grouper.groups[index]));
        group.first = next[index] = first;
        group.isInitiallyExpanded = order.size() == 1 || (group.totals.failed > 0 && group.size() <= 20);
        first += group.size();
    }
    listing.records.resize(grouper.members.size());
    for (const Grouper::Member &member : grouper.members)
        listing.records[size_t(next[member.group]++)] = member.record;

    // Small groups are summarized lazily when painted; summarizing a large one would block the UI thread.
    parallelFor(listing.groups.size(), stopToken, [&](size_t index) {
        if (ListGroup &group = listing.groups[index]; group.size() > 16)
            group.summary = summarizeGroup(listing, group);
    });
}

void groupBySymptom(Listing &listing, const std::stop_token &stopToken)
{
    if (stopToken.stop_requested())
        return;
    const Causes &causes = listing.triage().analysis->causes;
    for (ListGroup &group : listing.groups) {
        const std::vector<SymptomRecords> parts = splitBySymptom(causes, group.cause, listing.getGroupRecords(group));
        int first = group.first;
        for (const SymptomRecords &part : parts) {
            std::ranges::copy(part.records, listing.records.begin() + first);
            if (parts.size() == 1)
                break;
            const Symptom &symptom = causes.symptoms[part.id];
            constexpr int maxExpandedTestCount = 4;
            ListGroup &subgroup =
                group.subgroups.emplace_back(ListGroup{.key = QStringLiteral("symptom:") + symptom.key,
                                                       .title = symptom.title,
                                                       .cause = group.cause,
                                                       .first = first,
                                                       .isInitiallyExpanded = group.size() <= maxExpandedTestCount,
                                                       .symptom = part.id});
            for (const RecordId record : part.records)
                subgroup.totals.add(listing.snapshot().records[record].outcome);
            first += subgroup.size();
        }
    }
}

QString summarizeGroup(const Listing &listing, const ListGroup &group)
{
    if (!group.summary.isEmpty())
        return group.summary;
    return group.cause == CauseId::None ? Grouper::describeTotals(group.totals)
                                        : Grouper::describeCause(listing, group);
}

} // namespace assay
