#include "workspace.h"

#include "model/core/latesttaskrunner.h"
#include "model/presentation/history/knownissuestore.h"

#include <utility>

namespace assay {

Workspace::Workspace(const QString &notesPath, QObject *parent)
    : QObject(parent), m_noteStore(notesPath), m_knownIssueStore(new KnownIssueStore(this))
{
    connect(this, &Workspace::checkoutChanged, m_knownIssueStore,
            [this] { m_knownIssueStore->setCheckout(m_checkout); });
}

void Workspace::setTriage(TriagePtr triage, RecordId current)
{
    TriagePtr old = std::exchange(m_triage, std::move(triage));
    m_currentRecord = current;
    emit triageChanged();
    emit currentChanged();
    releaseInBackground(std::move(old));
}

void Workspace::setCurrentRecord(RecordId record)
{
    if (std::exchange(m_currentRecord, record) != record)
        emit currentChanged();
}

void Workspace::setCheckout(const QString &directory)
{
    if (std::exchange(m_checkout, directory) != directory)
        emit checkoutChanged();
}

} // namespace assay
