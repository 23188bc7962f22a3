#include "coveragepane.h"

#include "coveragetreeview.h"
#include "model/presentation/display.h"
#include "model/presentation/statustext.h"
#include "sourcepanel.h"
#include "views/widgets/charts/paneheader.h"
#include "views/widgets/charts/tables.h"
#include "views/widgets/common/emptystate.h"

#include <QSplitter>
#include <QVBoxLayout>

#include <cmath>

namespace assay {

CoveragePane::CoveragePane(Workspace &workspace, QWidget *parent)
    : LazyPane(workspace, parent), m_model(new CoverageModel(this)), m_header(new PaneHeader),
      m_tree(new CoverageTreeView(*m_model)), m_source(new SourcePanel(workspace)), m_empty(new EmptyState(this))
{
    setAccessibleName(tr("Coverage"));
    setFocusProxy(m_tree);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);

    splitter->addWidget(m_tree);
    splitter->addWidget(m_source);
    splitter->setSizes({2000, 2500});

    m_source->hide();
    m_source->installGapKeyFilter(*m_tree);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(splitter, 1);
    connectSelectionHandler(*m_tree, [this](const QModelIndex &index) { showNode(m_model->getNode(index)); });
}

void CoveragePane::rebuildContent(const TriagePtr &triage)
{
    m_job.start(
        [triage](const std::stop_token &stopToken) {
            return buildCoverageTree(triage->snapshot(), triage->run, triage->baseline, stopToken);
        },
        [this](CoverageTreePtr tree) { setTree(std::move(tree)); });
}

void CoveragePane::releaseResults()
{
    m_job.cancel();
    setTree(nullptr);
}

void CoveragePane::resetState()
{
    m_tree->resetState();
}

void CoveragePane::setTree(CoverageTreePtr tree)
{
    const bool isBuilding = !tree && workspace().triage();
    m_model->setTree(std::move(tree));
    const bool hasRows = m_model->rowCount() > 0;
    m_empty->setMessage(isBuilding || hasRows ? QString() : tr("No coverage in this run"),
                        tr("Put Cobertura, JaCoCo or LCOV files beside the results, or open one on its own, to see "
                           "which lines ran."));
    if (hasRows)
        updateHeader(*m_model->tree());
    else
        m_header->setText({}, {});
    if (!isBuilding && !m_tree->selectionModel()->hasSelection())
        m_source->hide();
}

void CoveragePane::updateHeader(const CoverageTree &tree)
{
    const CoverageTree::Node &root = tree.nodes.front();
    const auto &[lines, branches] = root.totals;
    QStringList details{tr("%1 of %2 lines in %Ln file(s).", nullptr, tree.fileCount)
                            .arg(formatCount(lines.covered), formatCount(lines.total))};
    if (const std::optional<double> change = root.coverageDelta()) {
        details << (std::abs(*change) < minVisibleCoverageChange
                        ? tr("No change against %1.").arg(tree.baselineTitle)
                        : tr("%1 points against %2.").arg(formatCoverageChange(*change), tree.baselineTitle));
    }
    m_header->setText(branches.total > 0 ? tr("%1 of lines and %2 of branches covered")
                                               .arg(formatCoveragePercent(lines), formatCoveragePercent(branches))
                                         : tr("%1 of lines covered").arg(formatCoveragePercent(lines)),
                      details.join(u' '));
}

/// The previous file remains visible when a directory is selected, so that the tree does not resize during navigation.
void CoveragePane::showNode(const CoverageTree::Node &node)
{
    if (node.isFile()) {
        m_source->showFile(m_model->tree()->rootPath + node.path, node.lines);
        m_source->show();
    }
}

} // namespace assay
