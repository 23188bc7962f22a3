#include "imageview.h"

#include "views/widgets/common/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace assay {
namespace {

constexpr int cellMargin = 6;
constexpr double minZoom = 1.0 / 64;
constexpr double maxZoom = 32;

double computeFitScale(QSize content, QSize available)
{
    return std::min({1.0, double(available.width()) / content.width(), double(available.height()) / content.height()});
}

QSize scaleSize(QSize size, double scale)
{
    return QSize(int(size.width() * scale), int(size.height() * scale)).expandedTo({1, 1});
}

} // namespace

ImageView::ImageView(QWidget *parent) : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Image"));
    setFrameShape(QFrame::NoFrame);
    horizontalScrollBar()->setSingleStep(24);
    verticalScrollBar()->setSingleStep(24);
}

void ImageView::setImages(const PreviewImages &images, bool keepViewState)
{
    m_images = images;
    m_scaledImages.clear();
    if (!keepViewState)
        m_zoom.reset();
    updateScrollBars();
}

void ImageView::setMode(Mode mode)
{
    m_mode = mode;
    updateScrollBars();
}

bool ImageView::supportsMode(Mode mode) const
{
    if (mode == Mode::Slider || mode == Mode::Expected)
        return !m_images.expected.isNull();
    return mode != Mode::Difference || !m_images.difference.isNull();
}

std::vector<ImageView::Layer> ImageView::listLayers() const
{
    const Mode current = mode();
    const bool showsBoth = current == Mode::SideBySide || current == Mode::Slider;
    std::vector<Layer> layers;
    if (showsBoth || current == Mode::Expected)
        layers.push_back({tr("Expected"), &m_images.expected});
    if (showsBoth || current == Mode::Actual)
        layers.push_back({m_images.isComparison() ? tr("Actual") : QString(), &m_images.actual});
    if (current == Mode::SideBySide || current == Mode::Difference)
        layers.push_back({tr("Difference"), &m_images.difference});
    std::erase_if(layers, [](const Layer &layer) { return layer.image->isNull(); });
    return layers;
}

QSize ImageView::computeCanvasSize() const
{
    return m_images.actual.image.size()
        .expandedTo(m_images.expected.image.size())
        .expandedTo(m_images.difference.image.size())
        .expandedTo({1, 1});
}

/// Uses the number of columns with which the images fit at the largest scale.
std::vector<QRect> ImageView::computeClipRects() const
{
    const int cellCount = mode() == Mode::SideBySide ? std::max(int(listLayers().size()), 1) : 1;
    const int labelHeight = m_images.isComparison() ? fontMetrics().height() + 2 : 0;
    const QMargins margins(cellMargin, labelHeight + 2, cellMargin, cellMargin);
    const auto computeCellSize = [&](int columnCount, QSize area) {
        return QSize(area.width() / columnCount, area.height() / ((cellCount + columnCount - 1) / columnCount));
    };
    // The choice ignores the scroll bars, which depend on it.
    const auto computeScale = [&](int columnCount) {
        return computeFitScale(computeCanvasSize(), computeCellSize(columnCount, size()).shrunkBy(margins));
    };
    int columnCount = cellCount;
    for (int candidate = cellCount - 1; candidate > 0; --candidate) {
        if (computeScale(candidate) > computeScale(columnCount))
            columnCount = candidate;
    }
    const QSize cellSize = computeCellSize(columnCount, viewport()->size());
    std::vector<QRect> rects;
    rects.reserve(size_t(cellCount));
    for (int index = 0; index < cellCount; ++index) {
        const QPoint origin(index % columnCount * cellSize.width(), index / columnCount * cellSize.height());
        rects.emplace_back(origin + QPoint(margins.left(), margins.top()),
                           cellSize.shrunkBy(margins).expandedTo({1, 1}));
    }
    return rects;
}

ImageView::Cell ImageView::computeCell(size_t index) const
{
    const QRect clipRect = computeClipRects()[index];
    const QSize canvasSize = scaleSize(computeCanvasSize(), scale());
    const int left = clipRect.left() + std::max(0, (clipRect.width() - canvasSize.width()) / 2);
    const int labelHeight = fontMetrics().height() + 2;
    return {{left, clipRect.top() - labelHeight - 1, clipRect.right() - left, labelHeight},
            clipRect,
            {QPoint(left - horizontalScrollBar()->value(), clipRect.top() - verticalScrollBar()->value()), canvasSize}};
}

ImageView::Cell ImageView::findCell(QPoint position) const
{
    const std::vector<QRect> rects = computeClipRects();
    const auto found = std::ranges::find_if(rects, [position](const QRect &rect) { return rect.contains(position); });
    return computeCell(found == rects.end() ? 0 : size_t(found - rects.begin()));
}

double ImageView::scale() const
{
    return m_zoom ? *m_zoom : computeFitScale(computeCanvasSize(), computeClipRects().front().size());
}

void ImageView::setZoom(std::optional<double> zoom)
{
    zoomAt(zoom, computeClipRects().front().center());
}

void ImageView::zoomBy(double stepCount)
{
    setZoom(scale() * std::exp2(stepCount / 2));
}

/// Sets `zoom` so that the image pixel at viewport `position` does not move.
void ImageView::zoomAt(std::optional<double> zoom, QPoint position)
{
    const Cell cell = findCell(position);
    const QPointF pixel = QPointF(position - cell.canvasRect.topLeft()) / scale();
    m_zoom = zoom.transform([](double value) { return std::clamp(value, minZoom, maxZoom); });
    updateScrollBars();
    const QPoint offset = (pixel * scale()).toPoint() - (position - cell.clipRect.topLeft());
    horizontalScrollBar()->setValue(offset.x());
    verticalScrollBar()->setValue(offset.y());
}

void ImageView::updateScrollBars()
{
    const QSize visibleSize = computeClipRects().front().size();
    const QSize excess =
        m_zoom ? (scaleSize(computeCanvasSize(), *m_zoom) - visibleSize).expandedTo({0, 0}) : QSize(0, 0);
    horizontalScrollBar()->setPageStep(visibleSize.width());
    verticalScrollBar()->setPageStep(visibleSize.height());
    horizontalScrollBar()->setRange(0, excess.width());
    verticalScrollBar()->setRange(0, excess.height());
    viewport()->setCursor(mode() == Mode::Slider ? Qt::SplitHCursor
                          : excess.isNull()      ? Qt::ArrowCursor
                                                 : Qt::OpenHandCursor);
    viewport()->update();
    emit viewChanged();
}

void ImageView::setSliderPosition(double position)
{
    m_sliderPosition = std::clamp(position, 0.0, 1.0);
    viewport()->update();
}

void ImageView::paintImage(QPainter &painter, const PreviewImage &image, QPoint origin)
{
    const QRect target(origin, scaleSize(image.image.size(), scale()));
    const QSize pixelSize = target.size() * devicePixelRatio();
    if (pixelSize.width() < image.thumbnail.width()) {
        // QPainter's downscaling drops pixels, which aliases the text in screenshots.
        QImage &scaled = m_scaledImages[image.image.cacheKey()];
        if (scaled.size() != pixelSize)
            scaled = image.thumbnail.scaled(pixelSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        painter.drawImage(target, scaled);
    } else {
        // Magnified pixels are not smoothed, so that a difference of one pixel is visible.
        painter.setRenderHint(QPainter::SmoothPixmapTransform, pixelSize.width() < image.image.width());
        painter.drawImage(target, image.image);
    }
}

void ImageView::paintSlider(QPainter &painter, const std::vector<Layer> &layers)
{
    const Cell cell = computeCell(0);
    const QRect visible = cell.canvasRect & cell.clipRect;
    const int dividerX = visible.left() + int(visible.width() * m_sliderPosition);
    const QRect labelRect(visible.left(), cell.labelRect.top(), visible.width(), cell.labelRect.height());
    painter.drawText(labelRect, Qt::AlignLeft | Qt::AlignVCenter, layers.front().label);
    painter.drawText(labelRect, Qt::AlignRight | Qt::AlignVCenter, layers.back().label);
    painter.setClipRect(QRect(visible.topLeft(), QPoint(dividerX - 1, visible.bottom())));
    paintImage(painter, *layers.front().image, cell.canvasRect.topLeft());
    painter.setClipRect(QRect(QPoint(dividerX, visible.top()), visible.bottomRight()));
    paintImage(painter, *layers.back().image, cell.canvasRect.topLeft());
    painter.setClipping(false);

    const Theme theme = Theme::fromPalette(palette());
    painter.setPen(theme.border);
    painter.drawRect(visible.adjusted(-1, -1, 0, 0));
    painter.fillRect(dividerX - 1, visible.top(), 2, visible.height(), theme.accent);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(dividerX, visible.center().y()), 7, 7);
}

void ImageView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    const Theme theme = Theme::fromPalette(palette());
    const std::vector<Layer> layers = listLayers();
    painter.setPen(theme.muted);
    if (mode() == Mode::Slider) {
        paintSlider(painter, layers);
        return;
    }
    for (size_t index = 0; index < layers.size(); ++index) {
        const Cell cell = computeCell(index);
        painter.setPen(theme.muted);
        painter.drawText(cell.labelRect, Qt::AlignLeft | Qt::AlignVCenter, layers[index].label);
        painter.setClipRect(cell.clipRect);
        paintImage(painter, *layers[index].image, cell.canvasRect.topLeft());
        painter.setClipping(false);
        painter.setPen(theme.border);
        painter.drawRect((cell.canvasRect & cell.clipRect).adjusted(-1, -1, 0, 0));
    }
}

void ImageView::resizeEvent(QResizeEvent * /*event*/)
{
    updateScrollBars();
}

void ImageView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomAt(scale() * std::exp2(event->angleDelta().y() / 240.0), event->position().toPoint());
    else
        QAbstractScrollArea::wheelEvent(event);
}

void ImageView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Minus ? -1 : 1);
    else if (key == Qt::Key_0 || key == Qt::Key_1)
        setZoom(key == Qt::Key_1 ? std::optional(1.0) : std::nullopt);
    else if (mode() == Mode::Slider && (key == Qt::Key_Left || key == Qt::Key_Right) &&
             !event->modifiers().testFlag(Qt::ShiftModifier))
        setSliderPosition(m_sliderPosition + (key == Qt::Key_Left ? -0.05 : 0.05));
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void ImageView::mousePressEvent(QMouseEvent *event)
{
    m_dragPosition = event->position().toPoint();
    mouseMoveEvent(event);
}

void ImageView::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint position = event->position().toPoint();
    if (mode() == Mode::Slider && event->buttons().testFlag(Qt::LeftButton)) {
        const Cell cell = computeCell(0);
        const QRect visible = cell.canvasRect & cell.clipRect;
        setSliderPosition(double(position.x() - visible.left()) / std::max(visible.width(), 1));
    } else if (event->buttons() != Qt::NoButton) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + m_dragPosition.x() - position.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + m_dragPosition.y() - position.y());
    }
    m_dragPosition = position;
}

void ImageView::mouseDoubleClickEvent(QMouseEvent *event)
{
    zoomAt(m_zoom ? std::nullopt : std::optional(scale() < 1 ? 1.0 : 2.0), event->position().toPoint());
}

} // namespace assay
