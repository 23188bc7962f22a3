#include "nodesummary.h"

#include "model/readers/common/values.h"

#include <algorithm>

namespace assay {

namespace {

constexpr size_t maxListedNodeSuites = 10;

} // namespace

void NodeSummary::addSuite(Text name, bool hasFailure)
{
    if (hasFailure)
        ++m_failedSuiteCount;
    else if (m_passedSuiteNames.size() < maxListedNodeSuites)
        m_passedSuiteNames.push_back(name);
}

bool NodeSummary::readComment(Text comment)
{
    comment = trimWhitespace(comment);
    const Text key = comment.substr(0, comment.find(' '));
    const int count = parseCount(trimWhitespace(comment.substr(key.size())));
    if (key == "tests") {
        m_testCount = count;
        m_failureCount = m_skipCount = 0;
    } else if (key == "fail" || key == "cancelled") {
        m_failureCount += count;
    } else if (key == "skipped" || key == "todo") {
        m_skipCount += count;
    }
    return key == "duration_ms" && m_testCount >= 0;
}

bool NodeSummary::findUnreportedFailure(std::span<const Test> tests, TestDraft &draft) const
{
    // A skipped describe() block is written as a case, and is in none of the totals.
    const qint64 skippedBlockCount =
        std::max<qint64>(std::ranges::count_if(tests, isSkip, &Test::outcome) - m_skipCount, 0);
    const qint64 parentCount = std::max<qint64>(m_testCount - std::ssize(tests) + skippedBlockCount, 0);
    const qint64 unreportedCount = m_failureCount - std::ranges::count_if(tests, isFailure, &Test::outcome) -
                                   std::min(m_failedSuiteCount, parentCount);
    if (unreportedCount <= 0)
        return false;

    draft.outcome = Outcome::Error;
    draft.name = draft.className = m_passedSuiteNames.size() == 1 ? m_passedSuiteNames.front() : "node:test";
    draft.message =
        QStringLiteral("A parent test failed outside its subtests. Node's JUnit reporter omits the error; its TAP "
                       "reporter includes it.")
            .toStdString();
    for (const Text name : m_passedSuiteNames)
        draft.properties.push_back({"candidate", name});
    return true;
}

} // namespace assay
