#include "knownissuefile.h"

#include "jsonfile.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <expected>

namespace assay {

namespace {

constexpr int knownIssuesVersion = 1;

constexpr std::array<std::pair<QStringView, QString KnownIssue::*>, 7> knownIssueFields{{{u"cause", &KnownIssue::cause},
                                                                                         {u"test", &KnownIssue::test},
                                                                                         {u"query", &KnownIssue::query},
                                                                                         {u"title", &KnownIssue::title},
                                                                                         {u"note", &KnownIssue::note},
                                                                                         {u"owner", &KnownIssue::owner},
                                                                                         {u"link", &KnownIssue::link}}};

std::expected<QJsonObject, Diagnostic> readKnownIssuesJson(const QString &path)
{
    if (!QFileInfo::exists(path))
        return QJsonObject{{QStringLiteral("version"), knownIssuesVersion}};
    auto root = readJsonFile(path, knownIssuesVersion);
    if (root && !root->value(u"issues").isArray())
        return std::unexpected(Diagnostic(DiagnosticCode::MissingKnownIssueArray, QDir::toNativeSeparators(path)));
    return root;
}

KnownIssue parseKnownIssue(const QJsonObject &json)
{
    KnownIssue issue{.expires = QDate::fromString(json.value(u"expires").toString(), Qt::ISODate)};
    for (const auto &[name, field] : knownIssueFields)
        issue.*field = json.value(name).toString().trimmed();
    return issue;
}

void setOptionalField(QJsonObject &json, QStringView name, const QString &value)
{
    if (value.isEmpty())
        json.remove(name);
    else
        json.insert(name, value);
}

} // namespace

QString getKnownIssuesPath(const QString &checkout)
{
    return checkout.isEmpty() ? QString() : QDir(checkout).filePath(QStringLiteral(".assay/known-issues.json"));
}

KnownIssueFile readKnownIssues(const QString &path)
{
    const auto root = readKnownIssuesJson(path);
    if (!root)
        return {.errors = {root.error()}};
    KnownIssueFile file;
    const QJsonArray entries = root->value(u"issues").toArray();
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const QJsonObject json = entries[index].toObject();
        KnownIssue issue = parseKnownIssue(json);
        const QJsonValue expires = json.value(u"expires");
        if (issue.hasSameCriteria({}))
            file.errors.emplace_back(DiagnosticCode::KnownIssueWithoutCriteria, QDir::toNativeSeparators(path),
                                     index + 1);
        else if (!expires.isUndefined() && !expires.isNull() && !issue.expires.isValid())
            file.errors.emplace_back(DiagnosticCode::InvalidKnownIssueExpiry, QDir::toNativeSeparators(path),
                                     index + 1);
        else
            file.issues.push_back(std::move(issue));
    }
    return file;
}

std::expected<void, Diagnostic> updateKnownIssues(const QString &path, const std::vector<KnownIssue> &removed,
                                                  const std::vector<KnownIssue> &added)
{
    auto root = readKnownIssuesJson(path);
    if (!root)
        return std::unexpected(root.error());
    std::vector<std::pair<KnownIssue, QJsonObject>> entries;
    for (const QJsonValueRef entry : root->value(u"issues").toArray())
        entries.emplace_back(parseKnownIssue(entry.toObject()), entry.toObject());
    const auto matchesCriteria = [](const KnownIssue &issue) {
        return [&issue](const auto &entry) { return entry.first.hasSameCriteria(issue); };
    };
    for (const KnownIssue &issue : removed) {
        if (std::ranges::none_of(added, [&](const KnownIssue &other) { return other.hasSameCriteria(issue); }))
            std::erase_if(entries, matchesCriteria(issue));
    }
    for (const KnownIssue &issue : added) {
        const auto existing = std::ranges::find_if(entries, matchesCriteria(issue));
        QJsonObject &json = (existing == entries.end() ? entries.emplace_back(issue, QJsonObject()) : *existing).second;
        for (const auto &[name, field] : knownIssueFields)
            setOptionalField(json, name, issue.*field);
        setOptionalField(json, u"expires", issue.expires.toString(Qt::ISODate));
    }
    std::ranges::stable_sort(entries, {}, [](const auto &entry) {
        return std::tie(entry.first.query, entry.first.test, entry.first.cause);
    });
    QJsonArray array;
    for (const auto &entry : entries)
        array.append(entry.second);
    root->insert(u"issues", array);
    return writeJsonFile(path, *root);
}

} // namespace assay
