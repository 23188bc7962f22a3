#include "title.h"

#include "model/core/textscan.h"
#include "model/diagnosis/messagetemplate.h"

#include <algorithm>

namespace assay::grouping {

namespace {

/// Returns the token count of the common suffix of `first` and `second`, in complete clauses. A clause may differ in
/// one token.
size_t countCommonSuffixTokens(std::span<const Token> first, std::span<const Token> second)
{
    const size_t coreSize = findCoreTokens(first).size();
    size_t commonCount = 0;
    int differences = 0;
    for (size_t count = 1; count <= std::min(first.size(), second.size()); ++count) {
        const auto startsClause = [&](std::span<const Token> tokens) {
            return count == tokens.size() || tokens[tokens.size() - count - 1].endsClause;
        };
        differences +=
            count > coreSize && first.last(count).front().normalized != second.last(count).front().normalized;
        if (startsClause(first) != startsClause(second) || differences > 1)
            break;
        if (startsClause(first)) {
            commonCount = count;
            differences = 0;
        }
    }
    return commonCount;
}

/// Returns the first example's type and summary, with an ellipsis for each token that differs in another example, and
/// without a wrapper prefix that another example lacks.
std::string buildCommonMessage(std::span<const FailureProfile *const> examples)
{
    const std::string &type = examples.front()->type;
    Text summary = examples.front()->summary;
    const bool isCompared = examples.size() > 1 && !examples.front()->isAssertion;
    const std::vector<Token> tokens = isCompared ? tokenizeMessage(summary) : std::vector<Token>();
    std::vector<bool> varies(tokens.size());
    std::vector<bool> nameVaries(tokens.size());
    size_t firstShared = 0;
    for (const FailureProfile *other : examples.subspan(1)) {
        const std::vector<Token> otherTokens = tokenizeMessage(other->summary);
        const size_t commonCount = countCommonSuffixTokens(tokens, otherTokens);
        if (commonCount > 0 && (commonCount >= findCoreTokens(tokens).size() || commonCount == otherTokens.size()))
            firstShared = std::max(firstShared, tokens.size() - commonCount);
        for (size_t fromEnd = 1; fromEnd <= commonCount; ++fromEnd) {
            const size_t index = tokens.size() - fromEnd;
            const Token &counterpart = otherTokens[otherTokens.size() - fromEnd];
            varies[index] = varies[index] || tokens[index].text != counterpart.text;
            nameVaries[index] = nameVaries[index] || tokens[index].normalized != counterpart.normalized;
        }
    }

    std::string shared;
    if (firstShared > 0) {
        summary = scan::sliceAfterPart(summary, tokens[firstShared - 1].text);
        const Text gap = scan::sliceBeforePart(summary, tokens[firstShared].text);
        summary = trimWhitespace(summary.substr(gap.contains("：") ? gap.size() : gap.find_first_of(":=.") + 1));
    } else if (!type.empty()) {
        shared.append(type).append(summary.empty() ? "" : ": ");
    }
    for (size_t index = firstShared; index < tokens.size(); ++index) {
        if (!varies[index])
            continue;
        const Token &token = tokens[index];
        shared.append(scan::sliceBeforePart(summary, token.text));
        summary = scan::sliceAfterPart(summary, token.text);

        // A file name is retained if only its directory varies, and a host if only the port or path varies.
        if (nameVaries[index] || token.normalized.empty())
            shared.append("…");
        else if (token.text.ends_with(token.normalized))
            shared.append("…/").append(token.normalized);
        else
            shared
                .append(scan::mergeSlices(token.text, scan::sliceAfterPart(token.text, token.normalized).substr(0, 1)))
                .append("…");
    }
    return shared.append(summary);
}

QString getFallbackTitle(Outcome outcome)
{
    if (outcome == Outcome::Timeout || outcome == Outcome::Cancelled)
        return outcome == Outcome::Timeout ? QStringLiteral("Timed out") : QStringLiteral("Cancelled");
    return QStringLiteral("Failed without a message");
}

/// Returns `text` as one line of at most `maxLength` UTF-16 code units, including the ellipsis that marks a truncation.
QString elideText(Text text, qsizetype maxLength)
{
    constexpr size_t maxBytes = 1000;
    QString line = toSingleLine(text, maxBytes);
    if (line.size() > maxLength) {
        line.truncate(line.at(maxLength - 2).isHighSurrogate() ? maxLength - 2 : maxLength - 1);
        line += u'…';
    }
    return line;
}

} // namespace

QString formatSymptomTitle(std::span<const FailureProfile *const> examples, bool hasSingleLocation, Outcome outcome)
{
    constexpr qsizetype maxTargetLength = 84;
    constexpr qsizetype maxLocationLength = 48;
    const FailureProfile &first = *examples.front();
    QString suffix;
    if (!first.target.empty())
        suffix = QStringLiteral(", on ") + elideText(first.target, maxTargetLength);
    else if (hasSingleLocation && !first.location.empty())
        suffix = QStringLiteral(", in ") + elideText(first.location, maxLocationLength);

    QString message = elideText(buildCommonMessage(examples), maxTitleLength - suffix.size());
    if (message.isEmpty())
        message = getFallbackTitle(outcome);
    if (!suffix.isEmpty() && message.endsWith(u'.') && !message.endsWith(u".."))
        message.chop(1);
    return message + suffix;
}

} // namespace assay::grouping
