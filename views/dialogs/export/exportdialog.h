#pragma once

#include "model/export/exportformat.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace assay {

/// Prompts for the export format, scope and path, then shows progress and the result. Exporter performs the export.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    using Format = ExportFormat;
    enum class Scope { AllRuns, ThisRun, Filter };

    /// The labels and test counts of the scopes.
    struct ScopeCounts {
        int runCount = 0;
        int allTests = 0;
        QString runTitle;
        int runTests = 0;
        QString filterDescription; ///< The filter's description; empty when no filter is active.
        int filteredTests = 0;
    };

    ExportDialog(const ScopeCounts &counts, const QString &path, QWidget *parent);

    Format format() const;
    Scope scope() const;
    bool isRedactionEnabled() const;

    /// Returns the absolute path, with the format's extension appended if the user entered none.
    QString path() const;

    /// Returns to the options stage, showing `error` if the last attempt failed.
    void showOptions(const QString &error = {});

    /// `progress` ranges from 0 to 1, or is negative if indeterminate.
    void showProgress(double progress);
    void showCompletion();

signals:
    void exportRequested();
    void openRequested(const QString &path);

private:
    enum class Stage { Configuring, Exporting, Done };

    QWidget *createFormatSelector();
    QWidget *createScopeSelector(const ScopeCounts &counts);
    QWidget *createPathSelector();
    void onFormatChanged();
    void browseForPath();
    void setStage(Stage stage, const QString &message, const QColor &color);

    QButtonGroup *m_formats;
    QButtonGroup *m_scopes;
    QWidget *m_optionsPanel;
    QLabel *m_formatDescription;
    QLineEdit *m_path;
    QCheckBox *m_redaction;
    QLabel *m_message;
    QProgressBar *m_progress;
    QPushButton *m_export = nullptr;
    QPushButton *m_open = nullptr;
    QPushButton *m_showDirectory = nullptr;
    QPushButton *m_close = nullptr;
};

} // namespace assay
