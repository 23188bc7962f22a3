#include "lazypane.h"

#include <algorithm>

namespace assay {

LazyPane::LazyPane(Workspace &workspace, QWidget *parent) : QWidget(parent), m_workspace(workspace)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    connect(&workspace, &Workspace::triageChanged, this, &LazyPane::onTriageChanged);
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        if (isVisible())
            syncSelection();
    });
}

void LazyPane::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (m_stale)
        onTriageChanged();
    syncSelection();
}

void LazyPane::onTriageChanged()
{
    const TriagePtr &triage = m_workspace.triage();
    const bool containsPreviousRun = triage && std::ranges::contains(triage->snapshot().runs, m_runKey, &Run::key);
    m_runKey = triage ? triage->snapshot().runs[triage->run].key : QString();
    m_stale = !isVisible();
    if (m_stale || !containsPreviousRun)
        releaseResults();
    if (!containsPreviousRun)
        resetState();
    if (!m_stale && triage)
        rebuildContent(triage);
}

} // namespace assay
