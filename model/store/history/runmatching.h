#pragma once

#include "historydatabase.h"

#include <algorithm>
#include <optional>

namespace assay {

/// A run of loaded files, to be looked up in the history or added to it.
struct RunCandidate {
    QString title;
    Revision revision;
    Timestamp started;
    std::vector<ResultFilePtr> files;
};

/// Returns a digest of `files` that does not depend on their paths or order.
QString computeContentKey(const std::vector<ResultFilePtr> &files);

/// Returns the first value of `field` that one of `files` states, or an empty text.
Text findExecutionField(const auto &files, Text Execution::*field)
{
    const auto file =
        std::ranges::find_if(files, [&](const auto &candidate) { return !(candidate->execution.*field).empty(); });
    return file == files.end() ? Text() : (*file)->execution.*field;
}

/// True if `file` is `stored`, or a more complete version of it.
bool supersedesFile(const ResultFile &file, const ResultFile &stored, size_t storedTestCount);

/// A project with its series and runs.
struct ProjectContents {
    StoredProject project;
    SeriesTable series;
    std::vector<StoredRunInfo> runs; ///< Oldest first.
};

ProjectContents readProjectContents(HistoryDatabase &history, const StoredProject &project);

/// Returns the project with the repository of `run`, or else with most of its tests, or else with its commit.
std::optional<ProjectContents> findProject(HistoryDatabase &history, const RunCandidate &run);

/// An evenly spaced sample of a run's executed tests, to estimate its overlap with stored runs.
class TestSample {
public:
    TestSample(const std::vector<ResultFilePtr> &files, const SeriesTable &series);

    /// Returns the number of shared tests divided by the size of the smaller set, the run's or the series table.
    double computeTableOverlap() const;

    /// Returns the fraction of the sample that passed or failed in `outcomes`.
    double computeRunOverlap(const RunOutcomes &outcomes) const;

    /// Converts a shared `fraction` of the run to a fraction of the smaller of the run and a set of `otherCount` tests.
    double scaleToSmallerSet(double fraction, size_t otherCount) const;

    bool hasKnownTests() const { return !m_seriesIndexes.empty(); }

private:
    double computeFraction(const std::function<bool(quint32)> &containsSeries) const;

    size_t m_testCount = 0;
    size_t m_seriesCount = 0;
    TestKeySet m_keys;
    std::vector<std::pair<quint64, quint32>> m_seriesIndexes; ///< The series of each key in `m_keys`.
};

/// A stored run that is the same execution as a candidate.
struct RunMatch {
    const StoredRunInfo *run = nullptr;
    bool containsCandidate = false; ///< False if the candidate has a file that the stored run lacks.
};

/// Returns the stored runs that share their files with `run`, or that are other shards of its execution.
std::vector<RunMatch> findSameExecution(HistoryDatabase &history, const ProjectContents &project,
                                        const RunCandidate &run);

} // namespace assay
