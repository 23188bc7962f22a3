#include "headline.h"

#include "description.h"

namespace assay {

QString formatHeadline(const Test &test)
{
    constexpr size_t maxBytes = 32 * 1024;
    if (test.outcome == Outcome::Passed && test.detail->message.empty())
        return {};
    const Diagnosis diagnosis(test, maxBytes);
    const Text reportedMessage = getFirstLine(truncateUtf8(test.detail->message, maxBytes));
    const QString type = toSingleLine(diagnosis.type());
    const bool isPlaceholder = isFailure(test.outcome) && isPlaceholderLine(diagnosis.summary(), test);
    const QString summary = isPlaceholder ? toSingleLine(cleanSummary(test, diagnosis)) : diagnosis.formatSummary();
    if (summary.isEmpty())
        return type.isEmpty() ? toSingleLine(reportedMessage) : type;

    // The type is omitted if the result file stores the message separately from it.
    const bool needsType = !type.isEmpty() && isFailure(test.outcome) && !diagnosis.isAssertion() &&
                           (reportedMessage.empty() || !diagnosis.summary().starts_with(reportedMessage));
    return needsType ? type + QStringLiteral(": ") + summary : summary;
}

} // namespace assay
