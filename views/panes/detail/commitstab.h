#pragma once

#include "model/core/latesttaskrunner.h"
#include "selectedtest.h"
#include "textpanel.h"

namespace assay {

class Workspace;
struct CauseSuspects;
struct Suspect;

/// Lists the commits that may have introduced the selected failure, each with its evidence and an expandable diff.
/// Runs Git on a worker thread, and only while it is visible.
class CommitsTab : public TextPanel {
    Q_OBJECT

public:
    explicit CommitsTab(Workspace &workspace);

    void setSelectedTest(const SelectedTest &selectedTest, bool keepViewState);

    /// True for a failure whose run states its commit.
    bool isAvailable() const;

private:
    struct HighlightedDiff;

    void clearResults();
    void writeContent(TextWriter &writer);
    void writeCommit(TextWriter &writer, const Suspect &suspect, bool isExpandedByDefault);
    void loadSuspects();
    void loadDiff(const Suspect &suspect);

    Workspace &m_workspace;
    SelectedTest m_selectedTest;
    std::shared_ptr<const CauseSuspects> m_suspects;
    QHash<QString, std::shared_ptr<const HighlightedDiff>> m_diffs; ///< Keyed by commit id.
    LatestTaskRunner m_job;
};

} // namespace assay
