#include "checkoutlocator.h"

#include "model/checkout/checkout.h"
#include "model/checkout/git/repository.h"
#include "model/core/hashing.h"
#include "settings.h"
#include "views/widgets/common/workspace.h"

#include <QDir>
#include <QScopedValueRollback>

#include <utility>

namespace assay {
namespace {

/// Identifies the project of `run` by its repository, or else by its first test class.
QString computeProjectKey(const Snapshot &snapshot, const Run &run)
{
    if (run.records.size() == 0)
        return {};
    const RecordId record = run.records.first;
    const Text repository = snapshot.getFile(record).execution.repository;
    const Text className = snapshot.test(record).className;
    return QString::number(grouping::hashText(!repository.empty()  ? repository
                                              : !className.empty() ? className
                                                                   : snapshot.test(record).name),
                           16);
}

struct CheckoutCandidates {
    QString remembered; ///< The checkout directory selected for this project.
    QString resultPath;
    QString preference;
    QStringList others; ///< The checkout directories selected for all projects.
};

QString selectCheckout(const CheckoutCandidates &candidates, const QString &commit, const std::stop_token &stopToken)
{
    if (!candidates.remembered.isEmpty() && QFileInfo(candidates.remembered).isDir())
        return candidates.remembered;
    QString enclosing = findWorkingTree(candidates.resultPath);
    // A repository of configuration files in the home directory contains all downloads.
    if (enclosing == QDir::home().canonicalPath())
        enclosing.clear();
    QStringList directories = QStringList{enclosing, candidates.preference} + candidates.others;
    directories.removeAll(QString());
    directories.removeDuplicates();
    for (const QString &directory : isCommitId(commit) ? directories : QStringList()) {
        if (const auto repository = GitRepository::open(directory, stopToken);
            repository && repository->resolveCommit(commit))
            return directory;
    }
    return enclosing.isEmpty() || candidates.preference.startsWith(enclosing + u'/') ? candidates.preference
                                                                                     : enclosing;
}

} // namespace

CheckoutLocator::CheckoutLocator(Workspace &workspace, Settings &settings, QObject *parent)
    : QObject(parent), m_workspace(workspace), m_settings(settings)
{
    connect(&workspace, &Workspace::checkoutChanged, this, &CheckoutLocator::onCheckoutChanged);
    connect(&workspace, &Workspace::triageChanged, this, &CheckoutLocator::onTriageChanged);
}

void CheckoutLocator::onCheckoutChanged()
{
    if (m_isSelecting)
        return;
    m_job.cancel();
    if (m_projectKey.isEmpty())
        m_pendingChoice = m_workspace.checkout();
    else
        m_settings.setProjectCheckout(m_projectKey, m_workspace.checkout());
}

void CheckoutLocator::onTriageChanged()
{
    const TriagePtr &triage = m_workspace.triage();
    if (!triage) {
        m_projectKey.clear();
        m_job.cancel();
        return;
    }
    const Snapshot &snapshot = triage->snapshot();
    const Run &run = snapshot.runs[snapshot.newestRun()];
    const QString key = computeProjectKey(snapshot, run);
    if (std::exchange(m_projectKey, key) == key || key.isEmpty())
        return;
    if (const std::optional<QString> choice = std::exchange(m_pendingChoice, std::nullopt)) {
        m_settings.setProjectCheckout(key, *choice);
        return;
    }
    const QMap<QString, QString> checkouts = m_settings.projectCheckouts();
    const CheckoutCandidates candidates{checkouts.value(key), snapshot.getFile(run.records.first).location.diskPath,
                                        m_settings.preferences().checkout, checkouts.values()};
    m_job.start([candidates, commit = run.commit](Task &task) { return selectCheckout(candidates, commit, task); },
                [this](const QString &directory) {
                    const QScopedValueRollback selecting(m_isSelecting, true);
                    m_workspace.setCheckout(directory);
                });
}

} // namespace assay
