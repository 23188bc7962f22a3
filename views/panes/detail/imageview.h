#pragma once

#include "preview.h"

#include <QAbstractScrollArea>

#include <optional>
#include <vector>

namespace assay {

/// Shows one image, or the images of a screenshot comparison with a shared zoom and scroll position.
class ImageView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The display mode of a comparison.
    enum class Mode { SideBySide, Slider, Expected, Actual, Difference };

    explicit ImageView(QWidget *parent = nullptr);

    const PreviewImages &images() const { return m_images; }
    void setImages(const PreviewImages &images, bool keepViewState = false);

    /// The mode last set, or Mode::SideBySide while the images that it needs are missing.
    Mode mode() const { return supportsMode(m_mode) ? m_mode : Mode::SideBySide; }
    void setMode(Mode mode);
    bool supportsMode(Mode mode) const;

    /// Returns the number of logical pixels per image pixel.
    double scale() const;
    bool isFitted() const { return !m_zoom; }

    /// With nullopt, scales the images down to fit, but never up.
    void setZoom(std::optional<double> zoom);

    /// Multiplies the scale by the square root of 2 for each of `stepCount` steps.
    void zoomBy(double stepCount);

    /// Returns the fraction of the width, from the left, that shows the expected image in Mode::Slider.
    double sliderPosition() const { return m_sliderPosition; }

signals:
    /// Emitted when the images, mode or scale change.
    void viewChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    struct Layer {
        QString label;
        const PreviewImage *image = nullptr;
    };

    /// The part of the viewport that shows one image.
    struct Cell {
        QRect labelRect;
        QRect clipRect;
        QRect canvasRect; ///< The scaled bounds of all images; may extend beyond `clipRect`.
    };

    std::vector<Layer> listLayers() const;
    QSize computeCanvasSize() const;
    std::vector<QRect> computeClipRects() const;
    Cell computeCell(size_t index) const;
    Cell findCell(QPoint position) const;
    void zoomAt(std::optional<double> zoom, QPoint position);
    void updateScrollBars();
    void setSliderPosition(double position);
    void paintImage(QPainter &painter, const PreviewImage &image, QPoint origin);
    void paintSlider(QPainter &painter, const std::vector<Layer> &layers);

    PreviewImages m_images;
    Mode m_mode = Mode::SideBySide;
    std::optional<double> m_zoom;
    double m_sliderPosition = 0.5;
    QPoint m_dragPosition;
    QHash<qint64, QImage> m_scaledImages; ///< Keyed by the cache key of the original.
};

} // namespace assay
