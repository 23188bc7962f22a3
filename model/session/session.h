#pragma once

#include "model/analysis/analysis.h"
#include "model/sources/loadoptions.h"

#include <QObject>

namespace assay {

struct UrlDownloads;

/// The results open in one window. Loads and analyzes them in the background, and in watch mode reloads on file
/// changes and polls unfinished CI runs.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject *parent = nullptr);
    ~Session() override;

    const LoadOptions &options() const;

    /// Loads `options.paths`, reading only new or modified files. An empty path list closes all results.
    void setOptions(const LoadOptions &options);

    /// Regroups the causes in the background, without reading any file. `edits` also apply to later loads.
    void setCauseEdits(const CauseEdits &edits);

    /// Rescans the current paths.
    void reload();

    /// Cancels the current load and restores the previous options and results.
    void cancel();

    /// True during a user-initiated load. False during reloads triggered by the file watcher.
    bool isLoading() const;

    /// Returns the load progress from 0 to 1, or a negative value if it is unknown.
    double progress() const;

    /// Returns null if no results are open.
    AnalysisPtr analysis() const;

    /// The downloads of the last completed load.
    const UrlDownloads &urlDownloads() const;

signals:
    /// May be emitted with partial results while isLoading() is true. Always emitted again with the complete results
    /// after isLoading() becomes false.
    void changed();
    void loadingChanged(bool loading);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace assay
