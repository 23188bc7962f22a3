#include "imagecontrols.h"

#include "imageview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QScreen>
#include <QStandardItemModel>
#include <QToolButton>

namespace assay {

ImageControls::ImageControls(ImageView &view) : m_view(view), m_modeBox(new QComboBox)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    m_modeBox->setAccessibleName(tr("Comparison mode"));
    m_modeBox->addItems({tr("Side by side"), tr("Slider"), tr("Expected"), tr("Actual"), tr("Difference")});
    layout->addWidget(m_modeBox);
    connect(m_modeBox, &QComboBox::activated, this, [this](int index) { m_view.setMode(ImageView::Mode(index)); });

    const auto addButton = [&](const QString &text, const QString &name, auto onClicked) {
        auto *button = new QToolButton;
        button->setAutoRaise(true);
        button->setText(text);
        button->setToolTip(name);
        button->setAccessibleName(name);
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, onClicked);
        return button;
    };
    addButton(QStringLiteral("−"), tr("Zoom out"), [this] { m_view.zoomBy(-1); });
    m_scaleButton = addButton({}, tr("Switch between fitted and actual size"),
                              [this] { m_view.setZoom(m_view.isFitted() ? std::optional(1.0) : std::nullopt); });
    // A constant width prevents the other buttons from moving under the pointer.
    m_scaleButton->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("0000 %")) + 8);
    addButton(QStringLiteral("+"), tr("Zoom in"), [this] { m_view.zoomBy(1); });

    connect(&view, &ImageView::viewChanged, this, &ImageControls::updateControls);
    updateControls();
}

void ImageControls::updateControls()
{
    m_modeBox->setVisible(m_view.images().isComparison());
    m_modeBox->setCurrentIndex(int(m_view.mode()));
    const auto *modes = static_cast<QStandardItemModel *>(m_modeBox->model());
    for (int index = 0; index < m_modeBox->count(); ++index)
        modes->item(index)->setEnabled(m_view.supportsMode(ImageView::Mode(index)));
    m_scaleButton->setText(tr("%L1%").arg(qRound(m_view.scale() * 100)));
}

void ImageControls::openImageWindow(const ImageView &source, const QString &title)
{
    auto *dialog = new QDialog(source.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *view = new ImageView(dialog);
    view->setImages(source.images());
    view->setMode(source.mode());
    auto *controls = new ImageControls(*view);
    controls->setContentsMargins(0, 4, 0, 0);
    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(controls, 0, Qt::AlignHCenter);
    layout->addWidget(view, 1);

    const QSize imageSize = source.images().actual.image.size();
    const int columnCount = source.images().isComparison() ? 3 : 1;
    const QSize preferredSize((imageSize.width() + 12) * columnCount,
                              imageSize.height() * (columnCount > 1 ? 2 : 1) + 80);
    dialog->resize(preferredSize.expandedTo({420, 280}).boundedTo(source.screen()->availableSize() * 0.9));
    dialog->show();
    view->setFocus();
}

} // namespace assay
