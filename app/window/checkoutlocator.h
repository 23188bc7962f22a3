#pragma once

#include "model/core/latesttaskrunner.h"

#include <optional>

namespace assay {

class Settings;
class Workspace;

/// Selects the workspace's checkout for the open results, and stores the user's selection for each project.
class CheckoutLocator : public QObject {
    Q_OBJECT

public:
    CheckoutLocator(Workspace &workspace, Settings &settings, QObject *parent);

private:
    void onCheckoutChanged();
    void onTriageChanged();

    Workspace &m_workspace;
    Settings &m_settings;
    QString m_projectKey;                   ///< The current project's key; empty while no results are open.
    std::optional<QString> m_pendingChoice; ///< A checkout that the user selected before the project was known.
    bool m_isSelecting = false;
    LatestTaskRunner m_job;
};

} // namespace assay
