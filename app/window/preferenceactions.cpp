#include "preferenceactions.h"

#include "checkoutlocator.h"

#include <QFileDialog>

namespace assay {

PreferenceActions::PreferenceActions(Workspace &workspace, Settings &settings, QWidget *window)
    : QObject(window), m_workspace(workspace), m_settings(settings), m_window(window)
{
    connect(&workspace, &Workspace::preferencesRequested, this, &PreferenceActions::showPreferencesDialog);
    // Queued, because a reload during the modal dialog may delete the widget that emitted the request.
    connect(&workspace, &Workspace::checkoutRequested, this, &PreferenceActions::promptForCheckout,
            Qt::QueuedConnection);
    applyPreferences(settings.preferences());
    workspace.setCheckout(settings.preferences().checkout);
    new CheckoutLocator(workspace, settings, &workspace);
}

void PreferenceActions::showPreferencesDialog()
{
    auto *dialog = new PreferencesDialog(m_settings.preferences(), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (dialog->preferences().checkout != m_settings.preferences().checkout)
            m_workspace.setCheckout(dialog->preferences().checkout);
        m_settings.setPreferences(dialog->preferences());
        applyPreferences(dialog->preferences());
        emit preferencesChanged();
    });
    dialog->open();
}

void PreferenceActions::promptForCheckout()
{
    Preferences preferences = m_settings.preferences();
    preferences.checkout =
        QFileDialog::getExistingDirectory(m_window, tr("Choose Your Checkout"), preferences.checkout);
    if (preferences.checkout.isEmpty())
        return;
    m_settings.setPreferences(preferences);
    m_workspace.setCheckout(preferences.checkout);
}

void PreferenceActions::applyPreferences(const Preferences &preferences)
{
    applyAppearance(preferences.appearance);
    m_workspace.setEditorCommand(preferences.editorCommand);
}

} // namespace assay
