#include "owners.h"

#include "causesuspects.h"
#include "model/analysis/attribution.h"
#include "model/core/task.h"

#include <map>
#include <set>
#include <utility>

namespace assay {
namespace {

/// Assigns owner lists to records, matching each distinct path once.
class OwnerResolver {
public:
    OwnerResolver(const Checkout &checkout, Attribution &attribution) : m_checkout(checkout), m_attribution(attribution)
    {
    }

    quint32 resolveOwnerList(const QString &framePath, Text testPath, Text className)
    {
        const QString &testFile = findTestFile(testPath, className);
        const auto [entry, isNew] =
            m_listIndexes.try_emplace({framePath, testFile}, quint32(m_attribution.ownerLists.size()));
        if (isNew) {
            QStringList owners = findOwners(framePath) + findOwners(testFile);
            owners.removeDuplicates();
            Attribution::OwnerList &list = m_attribution.ownerLists.emplace_back();
            list.text = owners.join(u", ").toStdString();
            for (const QString &owner : std::as_const(owners))
                list.names.push_back(owner.toStdString());
        }
        return entry->second;
    }

private:
    const QString &findTestFile(Text testPath, Text className)
    {
        // Consecutive tests usually have the same class, for which the hint saves the search.
        const size_t oldSize = m_testFiles.size();
        m_lastTestFile = m_testFiles.try_emplace(m_lastTestFile, {testPath, className});
        if (m_testFiles.size() > oldSize)
            m_lastTestFile->second = m_checkout.paths().findTestFile(toQString(testPath), toQString(className));
        return m_lastTestFile->second;
    }

    QStringList findOwners(const QString &path)
    {
        if (!path.isEmpty() && !m_ownersByPath.contains(path))
            m_ownersByPath.insert(path, m_checkout.codeOwners().findOwners(m_checkout.toRepositoryPath(path)));
        return m_ownersByPath.value(path);
    }

    const Checkout &m_checkout;
    Attribution &m_attribution;
    std::map<std::pair<Text, Text>, QString> m_testFiles; ///< The checkout's file for a reported path and a class.
    decltype(m_testFiles)::iterator m_lastTestFile = m_testFiles.end();
    std::map<std::pair<QString, QString>, quint32> m_listIndexes;
    QHash<QString, QStringList> m_ownersByPath;
};

/// Returns the checkout's file of the frame in which `record` failed, or an empty string.
QString findFailingFile(const Snapshot &snapshot, RecordId record, const Checkout &checkout)
{
    for (const FailureContext::Location &frame : extractFailureContext(snapshot, record).frames) {
        if (QString path = checkout.paths().findFile(frame.path, frame.isInProject ? 1 : 2);
            !path.isEmpty() && (frame.isOrigin || !frame.isInProject))
            return path;
    }
    return {};
}

} // namespace

TriagePtr attachCheckout(const TriagePtr &triage, const CheckoutPtr &checkout, const std::stop_token &stopToken)
{
    if (stopToken.stop_requested())
        return nullptr;
    if (!checkout)
        return triage;
    auto attribution = std::make_shared<Attribution>();
    attribution->checkout = checkout;
    if (!checkout->codeOwners().isEmpty()) {
        const Snapshot &snapshot = triage->snapshot();
        std::vector<QString> failingFiles(snapshot.failedRecords.size());
        parallelFor(failingFiles.size(), stopToken, [&](size_t index) {
            failingFiles[index] = findFailingFile(snapshot, snapshot.failedRecords[index], *checkout);
        });
        auto nextFailingFile = failingFiles.begin();
        OwnerResolver resolver(*checkout, *attribution);
        attribution->ownerListIndexes.reserve(snapshot.records.size());
        for (const RecordId record : snapshot.records.ids()) {
            if (stopToken.stop_requested())
                return nullptr;
            const Test &test = snapshot.test(record);
            attribution->ownerListIndexes.push_back(
                resolver.resolveOwnerList(isFailure(snapshot.records[record].outcome) ? *nextFailingFile++ : QString(),
                                          getTestSourcePath(snapshot, record), test.className));
        }
    }
    auto result = std::make_shared<Triage>(*triage);
    result->attribution = std::move(attribution);
    return stopToken.stop_requested() ? nullptr : result;
}

QStringList collectCodeOwners(const Triage &triage, std::span<const RecordId> records)
{
    QStringList owners;
    if (!triage.attribution || triage.attribution->ownerListIndexes.empty())
        return owners;
    std::set<Text> seenNames;
    for (const RecordId record : records) {
        for (const std::string &name :
             triage.attribution->ownerLists[triage.attribution->ownerListIndexes[record]].names) {
            if (seenNames.insert(name).second)
                owners << toQString(name);
        }
    }
    return owners;
}

} // namespace assay
