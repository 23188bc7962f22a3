#include "listing.h"

#include "grouping.h"
#include "model/analysis/slowdown.h"
#include "model/presentation/changecategory.h"
#include "model/presentation/comparisontext.h"

#include <QCoreApplication>

#include <algorithm>

namespace assay {
namespace {

/// Populates a Listing according to its ListKind.
class ListingBuilder {
    Q_DECLARE_TR_FUNCTIONS(Listing)

public:
    ListingBuilder(Listing &listing, Query::Depth depth, const std::stop_token &stopToken)
        : m_listing(listing), m_triage(listing.triage()), m_depth(depth), m_stopToken(stopToken)
    {
    }

    void listTests(SortCache &orderings)
    {
        m_listing.records =
            filterRecords(orderings.getSortedRecords(m_listing.request.triage, m_listing.request.order, m_stopToken));
        groupRecords(m_listing, m_listing.request.groupBy, m_stopToken);
    }

    void listCauses()
    {
        std::vector<RecordId> failures;
        for (const RecordId record : m_triage.snapshot().runs[m_triage.run].records) {
            if (m_triage.getCause(record) != CauseId::None)
                failures.push_back(record);
        }
        m_listing.records = filterRecords(failures);
        groupRecords(m_listing, GroupBy::Cause, m_stopToken);
        groupBySymptom(m_listing, m_stopToken);
        // Long lists start collapsed, so that all causes are visible rather than only the members of the largest.
        constexpr size_t maxExpandedRows = 12;
        const bool fits = m_listing.records.size() + m_listing.groups.size() <= maxExpandedRows;
        for (ListGroup &group : m_listing.groups)
            group.isInitiallyExpanded = fits || m_listing.groups.size() == 1;
    }

    void listFlakyTests()
    {
        std::vector<RecordId> records;
        for (const FlakyTest &test : m_triage.analysis->flaky.tests) {
            records.push_back(test.record);
            m_listing.flaky.emplace(test.record, &test);
        }
        m_listing.records = filterRecords(records);
    }

    void listChanges()
    {
        Changes changes = m_triage.changes;
        changes.stillFailing.clear();
        std::ranges::set_difference(m_triage.changes.stillFailing, changes.causeChanged,
                                    std::back_inserter(changes.stillFailing));

        const std::optional<Slowdown> slowdown = detectSlowdown(pairDurations(m_triage));
        std::vector<RecordId> changed = slowdown ? slowdown->slowerRecords : std::vector<RecordId>();
        for (const ChangeCategory &category : changeCategories)
            changed.append_range(changes.*category.records);
        std::ranges::sort(changed);
        changed.erase(std::ranges::unique(changed).begin(), changed.end());
        const std::vector<RecordId> visibleRecords = filterRecords(changed);

        for (const ChangeCategory &category : changeCategories) {
            std::vector<RecordId> records;
            std::ranges::set_intersection(changes.*category.records, visibleRecords, std::back_inserter(records));
            addChangeGroup(category.title(), category.formatDescription(), records);
            if (category.kind == ChangeCategory::Slower && slowdown) {
                records = slowdown->slowerRecords;
                std::erase_if(records, [&](RecordId id) { return !std::ranges::binary_search(visibleRecords, id); });
                addChangeGroup(tr("Broad slowdown"), describeSlowdown(*slowdown), records);
            }
        }
    }

private:
    void addChangeGroup(const QString &title, const QString &summary, std::span<const RecordId> records)
    {
        if (records.empty())
            return;
        ListGroup group{.key = title, .title = title, .summary = summary};
        group.first = int(m_listing.records.size());
        m_listing.records.append_range(records);
        for (const RecordId record : records)
            group.totals.add(m_triage.snapshot().records[record].outcome);
        group.isInitiallyExpanded = m_listing.groups.empty() || group.size() <= 20;
        m_listing.groups.push_back(std::move(group));
    }

    std::vector<RecordId> filterRecords(std::span<const RecordId> records)
    {
        const ListRequest &request = m_listing.request;
        std::vector<RecordId> retained =
            applyFilter(m_triage, records, request.filter, m_listing.query, request.notes, m_depth, m_stopToken);
        m_listing.unfilteredCount = records.size();
        m_listing.matchedCount = retained.size();
        return retained;
    }

    Listing &m_listing;
    const Triage &m_triage;
    Query::Depth m_depth;
    std::stop_token m_stopToken;
};

} // namespace

std::vector<RecordId> collectUniqueRecords(const Listing &listing)
{
    std::vector<bool> isListed(listing.snapshot().records.size());
    for (const RecordId record : listing.records)
        isListed[size_t(record)] = true;
    std::vector<RecordId> records;
    records.reserve(listing.matchedCount);
    for (const RecordId record : listing.snapshot().records.ids()) {
        if (isListed[size_t(record)])
            records.push_back(record);
    }
    return records;
}

QString describeListing(const Listing &listing)
{
    if (listing.records.empty())
        return {};
    const ListKind kind = listing.request.kind;
    ListFilter filter = listing.request.filter;
    if (kind == ListKind::Causes || kind == ListKind::Flaky)
        filter.outcomes = kind == ListKind::Causes ? OutcomeFilter::Failed : OutcomeFilter::Flaky;
    QStringList parts = {describeFilter(filter)};
    if (kind == ListKind::Changes && listing.triage().baseline != RunId::None) {
        const QString &baseline = listing.snapshot().runs[listing.triage().baseline].title;
        parts.prepend(QCoreApplication::translate("Filter", "changes against %1").arg(baseline));
    }
    parts.removeAll(QString());
    return parts.join(u" · ");
}

ListingPtr makeListing(const ListRequest &request, Query::Depth depth, SortCache &orderings,
                       const std::stop_token &stopToken)
{
    auto listing = std::make_shared<Listing>();
    listing->request = request;
    listing->query = Query(request.filter.query);
    ListingBuilder builder(*listing, depth, stopToken);
    switch (request.kind) {
    case ListKind::Tests: builder.listTests(orderings); break;
    case ListKind::Causes: builder.listCauses(); break;
    case ListKind::Flaky: builder.listFlakyTests(); break;
    case ListKind::Changes: builder.listChanges(); break;
    }
    return stopToken.stop_requested() ? nullptr : listing;
}

} // namespace assay
