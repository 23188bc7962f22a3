#pragma once

#include "model/core/latesttaskrunner.h"
#include "model/presentation/coveragemodel.h"
#include "views/widgets/charts/lazypane.h"

namespace assay {

class CoverageTreeView;
class EmptyState;
class PaneHeader;
class SourcePanel;

/// Shows the current run's coverage by directory and file, compared with the baseline, above the selected file's
/// source.
class CoveragePane : public LazyPane {
    Q_OBJECT

public:
    explicit CoveragePane(Workspace &workspace, QWidget *parent = nullptr);

protected:
    void rebuildContent(const TriagePtr &triage) override;
    void releaseResults() override;
    void resetState() override;

private:
    void setTree(CoverageTreePtr tree);
    void updateHeader(const CoverageTree &tree);
    void showNode(const CoverageTree::Node &node);

    CoverageModel *m_model;
    PaneHeader *m_header;
    CoverageTreeView *m_tree;
    SourcePanel *m_source;
    EmptyState *m_empty;
    LatestTaskRunner m_job;
};

} // namespace assay
