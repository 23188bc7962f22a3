#pragma once

#include "model/readers/common/builder.h"

namespace assay {

/// Node's JUnit reporter writes a test that has subtests as a suite, and omits that test's own failure. Only the totals
/// in the closing comments, such as <!-- fail 1 -->, record it.
class NodeSummary {
public:
    /// Registers a closed <testsuite>. `name` must outlive this object.
    void addSuite(Text name, bool hasFailure);

    /// Returns true if `comment` completes the totals.
    bool readComment(Text comment);

    /// Fills `draft` and returns true if the totals count failures that `tests` and their parents do not explain.
    bool findUnreportedFailure(std::span<const Test> tests, TestDraft &draft) const;

private:
    std::vector<Text> m_passedSuiteNames; ///< Names of the first few passed suites.
    qint64 m_failedSuiteCount = 0;
    qint64 m_testCount = -1; ///< The test count, including parent tests but not describe() blocks; -1 until it is read.
    qint64 m_failureCount = 0;
    qint64 m_skipCount = 0;
};

} // namespace assay
