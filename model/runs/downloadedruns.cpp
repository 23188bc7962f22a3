#include "downloadedruns.h"

#include "inference.h"
#include "model/core/pathutils.h"
#include "model/core/textscan.h"
#include "model/results/runmanifest.h"
#include "retryfiles.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace assay {

namespace {

bool isFailedJobRecord(const Test &test)
{
    return test.className == failedJobClassName && test.detail->privateProperties.size() == 1;
}

/// The artifacts of one downloaded run.
class DownloadedRun {
public:
    DownloadedRun(const ResultFile &manifest, std::vector<ResultFilePtr> &files) : m_manifest(manifest)
    {
        const QString root = getParentPath(manifest.location.path()).toString() + u'/';
        const QString prefix = toQString(attemptDirectoryPrefix);
        for (ResultFilePtr &file : files) {
            const QString path = file ? file->location.path() : QString();
            const QString relativePath = path.startsWith(root) ? path.sliced(root.size()) : QString();
            if (const QString attempt = relativePath.section(u'/', 1, 1); attempt.startsWith(prefix))
                m_files.push_back({&file, relativePath.section(u'/', 0, 0), relativePath.section(u'/', 2),
                                   attempt.sliced(prefix.size()).toInt()});
        }
        for (const Span &job : manifest.spans)
            m_jobByGroup.insert(toQString(job.id), &job);
    }

    /// Updates the artifacts' entries in `files`, and returns the reduced manifest, or null if nothing remains of it.
    ResultFilePtr applyManifest()
    {
        ResultFilePtr report = std::make_shared<ResultFile>(m_manifest);
        mergeEarlierAttempts(report);
        for (const ArtifactFile &file : m_files)
            addArtifactFile(file.group, *file.entry);
        auto reduced = std::make_shared<ResultFile>(*report);
        reduced->spans.clear();
        std::erase_if(reduced->tests,
                      [this](const Test &test) { return !isFailedJobRecord(test) && claimOriginalRecord(test); });
        for (const Test &test : reduced->tests) {
            if (!isFailure(test.outcome) || isFailedJobRecord(test))
                continue;
            const FileSuite &suite = reduced->suites[test.suite];
            const auto job = std::ranges::find(suite.properties, jobNameProperty, &Property::name);
            m_jobByFailingGroup.try_emplace(toQString(suite.name), job == suite.properties.end() ? Text() : job->value);
        }
        removeExplainedJobs(reduced->tests);
        return reduced->tests.empty() && reduced->problems.empty() && !m_files.empty() ? nullptr : reduced;
    }

private:
    struct ArtifactFile {
        ResultFilePtr *entry;
        QString group;
        QString path; ///< Relative to the attempt's directory.
        int attempt;
    };

    /// Removes the files of earlier attempts. Their failures become attempts of the same tests in the last attempt's
    /// files, or else in `report`.
    void mergeEarlierAttempts(ResultFilePtr &report)
    {
        QHash<QString, int> lastAttempts;
        for (const ArtifactFile &file : m_files) {
            // A job that ran again may have uploaded nothing, or an artifact of another name.
            const Span *job = m_jobByGroup.value(file.group);
            int &attempt = lastAttempts[file.group];
            attempt = std::max({attempt, file.attempt, job ? scan::parseDigits(job->kind) : 0});
        }
        const auto isLast = [&](const ArtifactFile &file) { return file.attempt == lastAttempts.value(file.group); };
        const auto earlierRange = std::ranges::stable_partition(m_files, isLast);
        std::vector<ArtifactFile> earlierFiles(earlierRange.begin(), earlierRange.end());
        m_files.erase(earlierRange.begin(), earlierRange.end());
        if (earlierFiles.empty())
            return;
        std::ranges::stable_sort(earlierFiles, std::greater(), &ArtifactFile::attempt);

        std::unordered_map<quint64, std::vector<const ArtifactFile *>> filesByFailedKey;
        for (const ArtifactFile &earlier : earlierFiles) {
            for (const Test &test : (*earlier.entry)->tests) {
                if (isFailure(test.outcome))
                    filesByFailedKey.try_emplace(test.key);
            }
        }
        const ArtifactFile reportFile{&report, {}, {}, 0};
        const auto indexTests = [&](const ArtifactFile &file) {
            for (const Test &test : (*file.entry)->tests) {
                if (const auto found = filesByFailedKey.find(test.key); found != filesByFailedKey.end())
                    found->second.push_back(&file);
            }
        };
        std::ranges::for_each(m_files, indexTests);
        indexTests(reportFile);

        for (const ArtifactFile &earlier : earlierFiles) {
            const ResultFilePtr file = std::exchange(*earlier.entry, nullptr);
            const auto rankSuccessor = [&](const ArtifactFile *last) {
                const bool isSameJob = getJobName(last->group) == getJobName(earlier.group);
                const bool isSameGroup = last->group == earlier.group;
                return isSameGroup ? 3 + int(last->path == earlier.path) : isSameJob ? 2 : int(last == &reportFile);
            };
            std::map<const ArtifactFile *, std::vector<Test>> failuresBySuccessor;
            for (const Test &test : file->tests) {
                if (!isFailure(test.outcome))
                    continue;
                const std::vector<const ArtifactFile *> &candidates = filesByFailedKey[test.key];
                const auto best = std::ranges::max_element(candidates, {}, rankSuccessor);
                if (best != candidates.end() && rankSuccessor(*best) > 0)
                    failuresBySuccessor[*best].push_back(test);
            }
            for (auto &[successor, failures] : failuresBySuccessor) {
                const auto attempt = std::make_shared<ResultFile>(*file);
                attempt->tests = std::move(failures);
                attempt->problems.clear();
                *successor->entry = mergeAttemptFiles(**successor->entry, {attempt});
            }
        }
    }

    /// Returns `group` if its job is unknown.
    QString getJobName(const QString &group) const
    {
        const Span *job = m_jobByGroup.value(group);
        return job ? toQString(job->name) : group;
    }

    void addArtifactFile(const QString &group, ResultFilePtr &file)
    {
        auto copy = std::make_shared<ResultFile>(*file);
        for (Text Execution::*field : {&Execution::title, &Execution::service, &Execution::runId, &Execution::attempt,
                                       &Execution::commit, &Execution::branch, &Execution::baseBranch,
                                       &Execution::pullRequest, &Execution::repository, &Execution::artifactUrl})
            copy->execution.*field = m_manifest.execution.*field;
        if (!copy->execution.started.isValid())
            copy->execution.started = m_manifest.execution.started;
        copy->storage.append_range(m_manifest.storage);
        const Span *job = m_jobByGroup.value(group);
        if (job) {
            const auto arena = std::make_shared<Arena>();
            for (FileSuite &suite : copy->suites) {
                std::vector<Property> properties(job->tags.begin(), job->tags.end());
                properties.append_range(suite.properties);
                suite.properties =
                    suite.properties.empty() ? job->tags : arena->copy(std::span<const Property>(properties));
            }
            copy->storage.push_back(arena);
        }
        if (std::ranges::any_of(copy->tests, isFailure, &Test::outcome))
            m_jobByFailingGroup.try_emplace(group, job ? job->name : Text());
        if (!std::ranges::all_of(m_manifest.tests, isFailedJobRecord)) {
            for (const Test &test : copy->tests) {
                const auto isClaimed = std::make_shared<bool>(false);
                auto &records = m_originalRecords[isFailure(test.outcome)];
                records[std::string(test.name)].push_back(isClaimed);
                records[formatFullName(test)].push_back(isClaimed);
            }
        }
        file = std::move(copy);
    }

    /// True if an original file has a record for `reported`, a test from the service's report, that is not yet claimed.
    bool claimOriginalRecord(const Test &reported)
    {
        auto &records = m_originalRecords[isFailure(reported.outcome)];
        for (const std::string &name : {formatFullName(reported), std::string(reported.name)}) {
            const auto found = records.find(name);
            while (found != records.end() && !found->second.empty()) {
                const bool wasClaimed = std::exchange(*found->second.back(), true);
                found->second.pop_back();
                if (!wasClaimed)
                    return true;
            }
        }
        return false;
    }

    /// Each group with a failed test explains one failed job: its own if that is known, else the only one or the one
    /// with the most similar name. A job that no group explains retains its record.
    void removeExplainedJobs(std::vector<Test> &tests) const
    {
        std::vector<const Test *> jobs;
        for (const Test &test : tests) {
            if (isFailedJobRecord(test))
                jobs.push_back(&test);
        }
        QSet<const TestDetail *> explainedJobs;
        for (const auto &[group, jobName] : m_jobByFailingGroup) {
            if (!jobName.empty()) {
                const auto isOwnJob = [&](const Test *job) {
                    return job->name == jobName && !explainedJobs.contains(job->detail);
                };
                if (const auto own = std::ranges::find_if(jobs, isOwnJob); own != jobs.end())
                    explainedJobs.insert((*own)->detail);
                continue;
            }
            const QSet<QString> groupWords = splitJobNameWords(group + QStringLiteral(" test"));
            const auto scoreJob = [&](const Test *job) {
                const bool isOwnJob =
                    toQString(job->detail->privateProperties[0].value) == group || toQString(job->name) == group;
                const qsizetype sharedWordCount = (splitJobNameWords(toQString(job->name)) & groupWords).size();
                return std::tuple(isOwnJob, sharedWordCount, !explainedJobs.contains(job->detail));
            };
            const auto best = std::ranges::max_element(jobs, {}, scoreJob);
            if (best != jobs.end() && (jobs.size() == 1 || scoreJob(*best) > std::tuple(false, qsizetype(0), true)))
                explainedJobs.insert((*best)->detail);
        }
        // The record of a failed run without a failed job has no group, and any failed test explains it.
        std::erase_if(tests, [&](const Test &test) {
            return isFailedJobRecord(test) &&
                   (explainedJobs.contains(test.detail) ||
                    (test.detail->privateProperties[0].value.empty() && !m_jobByFailingGroup.empty()));
        });
    }

    const ResultFile &m_manifest;
    std::vector<ArtifactFile> m_files;
    QHash<QString, const Span *> m_jobByGroup;
    std::map<QString, Text> m_jobByFailingGroup; ///< The job's name is empty if it is unknown.
    /// For other outcomes and for failures: the claimed flag of each original record, by its name and its full name.
    std::array<std::unordered_map<std::string, std::vector<std::shared_ptr<bool>>>, 2> m_originalRecords;
};

/// Inference only contributes the path tokens that name the run's variants.
RunGroup createDownloadedRunGroup(const std::vector<ResultFilePtr> &files, const TestIndex &index,
                                  const std::stop_token &stopToken)
{
    RunGroup run{.reason = {GroupingReason::Code::RunId, toQString(files.front()->execution.runId)}, .files = files};
    const RunTitleTemplates templates{.numbered = QStringLiteral("%1")};
    const std::vector<RunGroup> parts = inferRuns(files, index, templates, stopToken);
    for (const RunGroup &part : parts) {
        run.matrixValuesByPath.insert(part.matrixValuesByPath);
        for (const ResultFilePtr &file : part.files) {
            if (parts.size() > 1 && !part.discriminators.isEmpty())
                run.matrixValuesByPath[file->location.path()] += part.discriminators;
        }
    }
    return run;
}

} // namespace

std::vector<ResultFilePtr> applyRunManifests(std::vector<ResultFilePtr> files)
{
    for (ResultFilePtr &file : files) {
        if (file && file->format == runManifestFormatId) {
            const ResultFilePtr manifest = std::exchange(file, nullptr);
            file = DownloadedRun(*manifest, files).applyManifest();
        }
    }
    std::erase(files, nullptr);
    return files;
}

std::vector<RunGroup> extractDownloadedRuns(std::vector<ResultFilePtr> &files, const TestIndex &index,
                                            const std::stop_token &stopToken)
{
    std::map<std::pair<Text, Text>, std::vector<ResultFilePtr>> filesByRun;
    std::erase_if(files, [&](const ResultFilePtr &file) {
        const Execution &execution = file->execution;
        const bool isDownloaded = execution.service == runManifestFormatId;
        if (isDownloaded)
            filesByRun[{execution.runId, execution.attempt}].push_back(file);
        return isDownloaded;
    });
    std::vector<RunGroup> runs;
    for (const std::vector<ResultFilePtr> &runFiles : filesByRun | std::views::values)
        runs.push_back(createDownloadedRunGroup(runFiles, index, stopToken));
    return runs;
}

void moveBaseRunsFirst(std::vector<RunGroup> &runs, const QStringList &baseRunPaths)
{
    if (baseRunPaths.isEmpty())
        return;
    std::ranges::stable_sort(runs, {}, [&](const RunGroup &run) {
        const QString &diskPath = run.files.front()->location.diskPath;
        return std::ranges::find_if(baseRunPaths, [&](const QString &path) { return isSubpath(diskPath, path); });
    });
}

} // namespace assay
