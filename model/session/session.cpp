#include "session.h"

#include "incrementalloader.h"
#include "model/core/latesttaskrunner.h"
#include "model/sources/watcher.h"
#include "urlpaths.h"

#include <QElapsedTimer>
#include <QTimer>

#include <utility>

namespace assay {

namespace {

constexpr std::chrono::milliseconds minPollInterval(2000);
constexpr std::chrono::milliseconds maxPollInterval(30'000);

enum class LoadTrigger { User, FileChange, Poll };

/// The result of one load.
struct SessionLoadResult {
    std::shared_ptr<const IncrementalLoader> loader;
    AnalysisPtr analysis; ///< The new analysis; null if nothing changed.
    qint64 scanDurationMs = 0;
    ResolvedPaths paths;
};

/// Downloads the URLs in `options`. Meanwhile, if `onPartialSnapshot` is set, passes it the artifacts that have
/// arrived, which `loader` then need not read again.
ResolvedPaths downloadPaths(const LoadOptions &options, LoadTrigger trigger, IncrementalLoader &loader,
                            const IncrementalLoader::SnapshotCallback &onPartialSnapshot, Task &task)
{
    ci::DownloadOptions downloadOptions{.reusesBaseRuns = trigger == LoadTrigger::Poll};
    const auto loadPartialRun = [&](const QString &directory) {
        Task scanTask; // A separate task, so that the progress is that of the download.
        const std::stop_callback forwardCancellation(static_cast<const std::stop_token &>(task),
                                                     [&scanTask] { scanTask.cancel(); });
        const LoadOptions partial{.paths = {directory}, .include = options.include, .exclude = options.exclude};
        if (loader.scanSources(partial, {}, scanTask))
            onPartialSnapshot(loader.createSnapshot(partial, scanTask));
    };
    if (onPartialSnapshot)
        downloadOptions.onPartialRun = loadPartialRun;
    return resolveUrlPaths(options, task, downloadOptions);
}

/// A load for LoadTrigger::FileChange takes `paths` as they are. The others download the URLs in `paths.options`.
SessionLoadResult loadAndAnalyze(const IncrementalLoader &previousLoader, const ResolvedPaths &paths,
                                 LoadTrigger trigger, IncrementalLoader::SnapshotCallback onPartialSnapshot,
                                 const CauseOptions &causeOptions, Task &task)
{
    const auto loader = std::make_shared<IncrementalLoader>(previousLoader);
    SessionLoadResult load{loader, nullptr, 0,
                           trigger == LoadTrigger::FileChange
                               ? paths
                               : downloadPaths(paths.options, trigger, *loader, onPartialSnapshot, task)};
    // A partial scan would omit the files that were read during the download.
    if (!load.paths.urls.downloads.empty())
        onPartialSnapshot = {};
    const LoadOptions &options = load.paths.options;
    QElapsedTimer timer;
    timer.start();
    const bool changed = loader->scanSources(options, onPartialSnapshot, task);
    load.scanDurationMs = timer.elapsed();
    if ((changed || trigger == LoadTrigger::User) && !task.isCancelled()) {
        SnapshotPtr snapshot = loader->createSnapshot(options, task);
        if (!task.isCancelled())
            load.analysis = analyzeSnapshot(std::move(snapshot), task, causeOptions);
    }
    return load;
}

} // namespace

struct Session::State {
    explicit State(Session &session) : session(session)
    {
        rescanTimer.setSingleShot(true);
        rescanTimer.setTimerType(Qt::PreciseTimer);
        connect(&rescanTimer, &QTimer::timeout, &session, [this] { requestRescan(); });
        pollTimer.setSingleShot(true);
        connect(&pollTimer, &QTimer::timeout, &session, [this] {
            // A running task restarts the timer when it finishes.
            if (runner.isBusy())
                return;
            pollInterval = std::min(pollInterval * 3 / 2, maxPollInterval);
            startLoad(LoadTrigger::Poll);
        });
    }

    void startLoad(LoadTrigger trigger)
    {
        const bool userInitiated = trigger == LoadTrigger::User;
        rescanPending = false;
        if (userInitiated) {
            pollTimer.stop();
            pollInterval = minPollInterval;
        }
        runner.start(
            [this, earlier = loader, trigger, causeOptions = makeCauseOptions(),
             requested = trigger == LoadTrigger::FileChange ? committedPaths : ResolvedPaths{options, {}},
             opening = userInitiated && !sharesPathWithLastLoad()](Task &task) {
                const auto publishPartialSnapshot = [&](SnapshotPtr snapshot) {
                    if (!task.isCancelled())
                        runner.postToOwnerThread(
                            [this, partial = analyzeSnapshot(std::move(snapshot), task, causeOptions)] {
                                publishAnalysis(partial);
                            });
                };
                return loadAndAnalyze(*earlier, requested, trigger,
                                      opening ? publishPartialSnapshot : IncrementalLoader::SnapshotCallback(),
                                      causeOptions, task);
            },
            [this](SessionLoadResult result) { finishLoad(std::move(result)); });
        if (userInitiated && !std::exchange(loading, true))
            emit session.loadingChanged(true);
    }

    CauseOptions makeCauseOptions() const
    {
        return {causeEdits, committedAnalysis ? committedAnalysis->causes.fingerprintCache : nullptr};
    }

    /// Analyzes the committed snapshot again if `causeEdits` changed. A running load calls this when it finishes.
    void applyCauseEdits()
    {
        if (runner.isBusy() || !committedAnalysis || committedAnalysis->causes.edits == causeEdits)
            return;
        runner.start([snapshot = committedAnalysis->snapshot, causeOptions = makeCauseOptions()](
                         Task &task) { return analyzeSnapshot(snapshot, task, causeOptions); },
                     [this](AnalysisPtr analysis) {
                         releaseInBackground(std::exchange(committedAnalysis, std::move(analysis)));
                         applyCommittedState();
                     });
    }

    /// Partial snapshots contain only newly read files, so they must not replace results already loaded from the same
    /// paths.
    bool sharesPathWithLastLoad() const
    {
        return !committedPaths.options.paths.isEmpty() && std::ranges::any_of(options.paths, [&](const QString &path) {
            return committedOptions.paths.contains(path);
        });
    }

    void finishLoad(SessionLoadResult result)
    {
        releaseInBackground(std::exchange(loader, std::move(result.loader)));
        committedOptions = options;
        committedPaths = std::move(result.paths);
        if (result.analysis)
            releaseInBackground(std::exchange(committedAnalysis, std::move(result.analysis)));
        else
            scanDurationMs = result.scanDurationMs;
        applyCommittedState();
    }

    /// Publishes the last complete analysis and, if `options.watch` is set, resumes watching.
    void applyCommittedState()
    {
        const bool wasLoading = std::exchange(loading, false);
        updateWatcher();
        if (!options.watch || !committedPaths.urls.mayChange)
            pollTimer.stop();
        else if (!pollTimer.isActive())
            pollTimer.start(pollInterval);
        if (currentAnalysis != committedAnalysis)
            publishAnalysis(committedAnalysis);
        if (wasLoading && !loading)
            emit session.loadingChanged(false);
        applyCauseEdits();
    }

    void publishAnalysis(AnalysisPtr analysis)
    {
        AnalysisPtr old = std::exchange(currentAnalysis, std::move(analysis));
        emit session.changed();
        releaseInBackground(std::move(old));
    }

    void updateWatcher()
    {
        rescanTimer.stop();
        if (!options.watch || !loader->tree()) {
            watcher.reset();
            return;
        }
        if (!watcher) {
            watcher = std::make_unique<Watcher>();
            connect(watcher.get(), &Watcher::changeDetected, &session, [this] { requestRescan(); });
        }
        watcher->watchTree(loader->tree(), scanDurationMs);
        if (rescanPending)
            rescanTimer.start(0);
        else if (const QDeadlineTimer next = loader->nextScanDeadline(); !next.isForever())
            rescanTimer.start(int(next.remainingTime()) + 1);
    }

    /// Defers the rescan if a load is running; cancelling it would starve a continuously changing directory.
    void requestRescan()
    {
        rescanPending = true;
        if (watcher && !runner.isBusy())
            startLoad(LoadTrigger::FileChange);
    }

    void closeResults()
    {
        runner.cancel();
        releaseInBackground(std::exchange(loader, std::make_shared<IncrementalLoader>()));
        releaseInBackground(std::exchange(committedAnalysis, nullptr));
        committedOptions = options;
        committedPaths = {};
        applyCommittedState();
    }

    Session &session;
    LoadOptions options;
    CauseEdits causeEdits;
    AnalysisPtr currentAnalysis;
    bool loading = false;

    // State of the last completed load:
    LoadOptions committedOptions;
    ResolvedPaths committedPaths; ///< The local paths for rescans, so that a file change starts no download.
    AnalysisPtr committedAnalysis;
    std::shared_ptr<const IncrementalLoader> loader = std::make_shared<IncrementalLoader>();

    std::unique_ptr<Watcher> watcher;
    QTimer rescanTimer;
    QTimer pollTimer;
    std::chrono::milliseconds pollInterval = minPollInterval;
    bool rescanPending = false;
    qint64 scanDurationMs = 0;
    LatestTaskRunner runner;
};

Session::Session(QObject *parent) : QObject(parent), m_state(std::make_unique<State>(*this)) {}

Session::~Session() = default;

const LoadOptions &Session::options() const
{
    return m_state->options;
}

void Session::setOptions(const LoadOptions &options)
{
    m_state->options = options;
    reload();
}

void Session::setCauseEdits(const CauseEdits &edits)
{
    m_state->causeEdits = edits;
    m_state->applyCauseEdits();
}

void Session::reload()
{
    if (!m_state->options.hasInput())
        m_state->closeResults();
    else
        m_state->startLoad(LoadTrigger::User);
}

void Session::cancel()
{
    if (!m_state->loading)
        return;
    m_state->runner.cancel();
    m_state->options = m_state->committedOptions;
    m_state->rescanPending = true;
    m_state->applyCommittedState();
}

bool Session::isLoading() const
{
    return m_state->loading;
}

double Session::progress() const
{
    return m_state->runner.progress();
}

const UrlDownloads &Session::urlDownloads() const
{
    return m_state->committedPaths.urls;
}

AnalysisPtr Session::analysis() const
{
    return m_state->currentAnalysis;
}

} // namespace assay
