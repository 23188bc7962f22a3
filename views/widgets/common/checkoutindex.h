#pragma once

#include "model/checkout/checkout.h"
#include "model/core/latesttaskrunner.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace assay {

class Workspace;

/// Maintains the file index of a workspace's checkout for all panes, and opens checkout files in the editor.
class CheckoutIndex : public QObject {
    Q_OBJECT

public:
    /// Returns the index of `workspace`, creating it on first use.
    static CheckoutIndex &getInstance(Workspace &workspace);

    /// Null if no checkout is configured or its first scan has not finished.
    const CheckoutPtr &checkout() const { return m_checkout; }

    /// Looks up `reportedPath` in the checkout, and schedules a rescan on a miss.
    QString findFile(const QString &reportedPath);

    /// Schedules a rescan of the checkout. Emits changed() only if the file list differs.
    void scheduleRescan();

    /// Starts the user's editor, or opens the preferences if none is configured.
    void openInEditor(const QString &relativePath, int line);

signals:
    void changed();

private:
    explicit CheckoutIndex(Workspace &workspace);

    void rebuildIndex();
    void scanCheckout();

    Workspace &m_workspace;
    CheckoutPtr m_checkout;
    /// Proportional to the last scan's duration, so that a large checkout is rescanned less often.
    QDeadlineTimer m_rescanCooldown;
    QTimer m_rescanTimer;
    LatestTaskRunner m_job;
};

} // namespace assay
