#pragma once

#include "model/core/latesttaskrunner.h"
#include "preview.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace assay {

class ImageControls;
class ImageView;
class LogView;
class TextPanel;
class TextWriter;
class Workspace;

/// Previews one attachment or screenshot comparison, and offers to enlarge, save or play it. Nothing is ever executed.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPanel(Workspace &workspace);

    /// Loads `file` in the background once the panel is visible.
    void setFile(std::optional<AttachedFile> file, bool keepViewState);

    /// Returns the actions of the toolbar, for a context menu.
    QList<QAction *> fileActions() const { return {m_openWindowAction, m_openDirectoryAction, m_saveAction}; }

    /// Plays a video, or opens an image or text in a window.
    void openFile();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *createMessagePage();
    void loadPreview(bool keepViewState);
    void showPreview(Preview preview, bool keepViewState);
    void writeMessage(TextWriter &writer) const;
    void saveFile();
    void openContainingDirectory();

    Workspace &m_workspace;
    std::optional<AttachedFile> m_file;
    QLabel *m_caption;
    QStackedWidget *m_pages;
    ImageView *m_image;
    ImageControls *m_imageControls;
    LogView *m_text;
    TextPanel *m_message;
    QPushButton *m_playButton = nullptr;
    QPushButton *m_saveTraceButton = nullptr;
    QPushButton *m_copyCommandButton = nullptr;
    QAction *m_openWindowAction = nullptr;
    QAction *m_openDirectoryAction = nullptr;
    QAction *m_saveAction = nullptr;
    Preview m_preview;
    bool m_isStale = false;
    LatestTaskRunner m_previewTask;
    LatestTaskRunner m_videoTask;
};

} // namespace assay
