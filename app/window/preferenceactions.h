#pragma once

#include "settings.h"
#include "views/widgets/common/workspace.h"

namespace assay {

/// Applies the stored preferences, and opens the preference dialogs when a pane requests them.
class PreferenceActions : public QObject {
    Q_OBJECT

public:
    PreferenceActions(Workspace &workspace, Settings &settings, QWidget *window);

signals:
    void preferencesChanged();

private:
    void showPreferencesDialog();
    void promptForCheckout();
    void applyPreferences(const Preferences &preferences);

    Workspace &m_workspace;
    Settings &m_settings;
    QWidget *m_window;
};

} // namespace assay
