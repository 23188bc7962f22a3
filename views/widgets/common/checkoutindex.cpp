#include "checkoutindex.h"

#include "model/checkout/editor.h"
#include "workspace.h"

#include <QElapsedTimer>
#include <QProcess>

#include <utility>

namespace assay {

CheckoutIndex &CheckoutIndex::getInstance(Workspace &workspace)
{
    auto *index = workspace.findChild<CheckoutIndex *>(QString(), Qt::FindDirectChildrenOnly);
    return index ? *index : *new CheckoutIndex(workspace);
}

CheckoutIndex::CheckoutIndex(Workspace &workspace) : QObject(&workspace), m_workspace(workspace)
{
    connect(&workspace, &Workspace::checkoutChanged, this, &CheckoutIndex::rebuildIndex);
    connect(&workspace, &Workspace::triageChanged, this, &CheckoutIndex::scheduleRescan);
    m_rescanTimer.setSingleShot(true);
    connect(&m_rescanTimer, &QTimer::timeout, this, &CheckoutIndex::scanCheckout);
    rebuildIndex();
}

void CheckoutIndex::rebuildIndex()
{
    m_job.cancel();
    m_rescanTimer.stop();
    releaseInBackground(std::exchange(m_checkout, nullptr));
    emit changed();
    if (!m_workspace.checkout().isEmpty())
        scanCheckout();
}

void CheckoutIndex::scanCheckout()
{
    QElapsedTimer elapsedTimer;
    elapsedTimer.start();
    m_job.start(
        [root = m_workspace.checkout(), old = m_checkout](Task &task) {
            const CheckoutPtr scanned = std::make_shared<Checkout>(root, task);
            return old && *old == *scanned ? old : scanned;
        },
        [this, elapsedTimer](const CheckoutPtr &checkout) {
            constexpr qint64 cooldownFactor = 10;
            m_rescanCooldown.setRemainingTime(cooldownFactor * elapsedTimer.elapsed());
            if (checkout == m_checkout)
                return;
            releaseInBackground(std::exchange(m_checkout, checkout));
            emit changed();
        });
}

void CheckoutIndex::scheduleRescan()
{
    if (m_checkout && !m_job.isBusy())
        m_rescanTimer.start(int(m_rescanCooldown.remainingTime()));
}

QString CheckoutIndex::findFile(const QString &reportedPath)
{
    if (!m_checkout || reportedPath.isEmpty())
        return {};
    QString path = m_checkout->findFile(reportedPath);
    if (path.isEmpty())
        scheduleRescan();
    return path;
}

void CheckoutIndex::openInEditor(const QString &relativePath, int line)
{
    const QString path = m_checkout ? m_checkout->resolvePath(relativePath) : QString();
    if (path.isEmpty()) {
        emit m_workspace.messageRequested(tr("%1 is not a file inside the checkout.").arg(relativePath));
        return;
    }
    const QStringList arguments = buildEditorArguments(m_workspace.editorCommand(), path, line);
    if (arguments.isEmpty()) {
        emit m_workspace.messageRequested(tr("Set an editor command to open files at their line."));
        emit m_workspace.preferencesRequested();
    } else if (!QProcess::startDetached(arguments.first(), arguments.mid(1))) {
        emit m_workspace.messageRequested(tr("Could not start the editor %1.").arg(arguments.first()));
    }
}

} // namespace assay
