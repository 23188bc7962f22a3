#pragma once

#include "views/widgets/style/appearance.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace assay {

/// The user's preferences, as stored in the settings.
struct Preferences {
    Appearance appearance = Appearance::System;
    QString checkout;
    QString editorCommand;
    bool recordsHistory = true;
    int historyMegabytes = 1024;
    bool sharesNotes = false; ///< True if exports and copied text include the private notes.
};

/// Edits the Preferences.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(const Preferences &preferences, QWidget *parent);

    Preferences preferences() const;

private:
    QComboBox *m_appearance;
    QLineEdit *m_checkout;
    QComboBox *m_editor;
    QCheckBox *m_recordsHistory;
    QSpinBox *m_historySize;
    QCheckBox *m_sharesNotes;
};

} // namespace assay
