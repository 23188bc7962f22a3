#pragma once

#include <QWidget>

class QComboBox;
class QToolButton;

namespace assay {

class ImageView;

/// The comparison mode selector and the zoom buttons of an ImageView.
class ImageControls : public QWidget {
    Q_OBJECT

public:
    explicit ImageControls(ImageView &view);

    /// Opens a window with the images and mode of `source`, at full size if the screen allows.
    static void openImageWindow(const ImageView &source, const QString &title);

private:
    void updateControls();

    ImageView &m_view;
    QComboBox *m_modeBox;
    QToolButton *m_scaleButton = nullptr;
};

} // namespace assay
