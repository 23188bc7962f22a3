#include "causetext.h"
#include "model/core/textscan.h"
#include "model/diagnosis/diagnosis.h"
#include "model/diagnosis/messagetemplate.h"

#include <QCoreApplication>
#include <QLocale>

namespace assay {

namespace {

constexpr size_t maxComparedMembers = 100;
constexpr size_t bytesComparedPerMember = 16 * 1024;

/// The values of one message token across the members of a cause.
struct VaryingPart {
    QString label;
    std::vector<std::string> values; ///< Unique values.

    void addValue(Text value)
    {
        if (!std::ranges::contains(values, value))
            values.emplace_back(value);
    }
};

bool isAddressWithPort(Text value)
{
    const Text port = scan::sliceAfterLast(value, ":");
    return port.size() > 2 && port.size() < value.size() && std::ranges::all_of(port, scan::isDigit);
}

/// Sets the label of `part` from the format of its values: port, path, time, number or value.
void labelPart(VaryingPart &part)
{
    const std::string first = part.values.front();
    const auto hasFirstHost = [&](Text value) {
        return isAddressWithPort(value) && value.starts_with(Text(first).substr(0, first.rfind(':') + 1));
    };
    if (std::ranges::all_of(part.values, hasFirstHost)) {
        part.label = QCoreApplication::translate("Causes", "port");
        for (std::string &value : part.values)
            value.erase(0, value.rfind(':') + 1);
    } else if (scan::containsAny(first, {"/", "\\"})) {
        part.label = QCoreApplication::translate("Causes", "path");
    } else if (std::ranges::count(first, ':') >= 2) {
        part.label = QCoreApplication::translate("Causes", "time");
    } else if (first.find_first_not_of("0123456789.,-") == std::string::npos) {
        part.label = QCoreApplication::translate("Causes", "number");
    } else {
        part.label = QCoreApplication::translate("Causes", "value");
    }
}

QString describePart(VaryingPart part, bool isSample)
{
    constexpr size_t maxValueLength = 40;
    if (part.label.isEmpty())
        labelPart(part);
    std::ranges::sort(part.values, {}, [](const std::string &value) { return std::pair(value.size(), Text(value)); });
    const QString first = toSingleLine(part.values[0], maxValueLength);
    const QString second = toSingleLine(part.values[1], maxValueLength);
    const int remainingCount = int(part.values.size()) - 2;
    if (remainingCount == 0)
        return QCoreApplication::translate("Causes", "%1: %2 and %3").arg(part.label, first, second);
    if (isSample)
        return QCoreApplication::translate("Causes", "%1: %2, %3 and others").arg(part.label, first, second);
    return QCoreApplication::translate("Causes", "%1: %2, %3 and %4 more")
        .arg(part.label, first, second, QLocale().toString(remainingCount));
}

} // namespace

QString describeVariation(const Snapshot &snapshot, std::span<const RecordId> members)
{
    VaryingPart expected{.label = QCoreApplication::translate("Causes", "expected")};
    VaryingPart actual{.label = QCoreApplication::translate("Causes", "actual")};
    std::vector<VaryingPart> parts;
    for (const RecordId record : members.first(std::min(members.size(), maxComparedMembers))) {
        const Diagnosis diagnosis(snapshot, record, bytesComparedPerMember);
        if (const std::optional<Comparison> &values = diagnosis.comparison()) {
            expected.addValue(values->expected);
            actual.addValue(values->actual);
            continue;
        }
        const std::vector<grouping::Token> tokens = grouping::tokenizeMessage(diagnosis.summary());
        const std::span<const grouping::Token> core = grouping::findCoreTokens(tokens);
        if (parts.empty())
            parts.resize(core.size());
        for (size_t index = 0; index < core.size() && core.size() == parts.size(); ++index)
            parts[index].addValue(core[index].text);
    }
    parts.insert(parts.begin(), {expected, actual});

    constexpr qsizetype maxDisplayedParts = 2;
    QStringList descriptions;
    for (const VaryingPart &part : parts) {
        if (part.values.size() > 1 && descriptions.size() < maxDisplayedParts)
            descriptions << describePart(part, members.size() > maxComparedMembers);
    }
    return descriptions.join(QStringLiteral("; "));
}

} // namespace assay
