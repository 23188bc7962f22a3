#include "previewpanel.h"

#include "imagecontrols.h"
#include "imageview.h"
#include "textpanel.h"
#include "views/widgets/common/workspace.h"
#include "views/widgets/log/logpane.h"
#include "views/widgets/log/logview.h"
#include "views/widgets/log/saveas.h"
#include "views/widgets/log/toolbutton.h"

#include <QAction>
#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>

#include <limits>

namespace assay {

PreviewPanel::PreviewPanel(Workspace &workspace)
    : m_workspace(workspace), m_caption(new QLabel), m_pages(new QStackedWidget), m_image(new ImageView),
      m_imageControls(new ImageControls(*m_image)), m_text(new LogView),
      m_message(new TextPanel(tr("About the file"), [this](TextWriter &writer) { writeMessage(writer); }))
{
    m_caption->setTextFormat(Qt::PlainText);
    m_caption->setForegroundRole(QPalette::PlaceholderText);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_text->setAccessibleName(tr("Text of the file"));
    m_pages->addWidget(createMessagePage());
    m_pages->addWidget(m_image);
    m_pages->addWidget(m_text);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto *bar = new QHBoxLayout;
    layout->addLayout(bar);
    layout->addWidget(m_pages, 1);
    bar->setContentsMargins(12, 3, 4, 3);
    bar->setSpacing(1);
    bar->addWidget(m_caption, 1);
    bar->addWidget(m_imageControls);
    m_openWindowAction = addToolButton(*bar, *this, QStringLiteral("enlarge"), tr("Open in a window"));
    m_openDirectoryAction = addToolButton(*bar, *this, QStringLiteral("reveal"), tr("Show its directory"));
    m_saveAction = addToolButton(*bar, *this, QStringLiteral("save"), tr("Save as…"), QKeySequence::Save);
    connect(m_openWindowAction, &QAction::triggered, this, &PreviewPanel::openFile);
    connect(m_openDirectoryAction, &QAction::triggered, this, &PreviewPanel::openContainingDirectory);
    connect(m_saveAction, &QAction::triggered, this, &PreviewPanel::saveFile);
    showPreview({}, false);
}

QWidget *PreviewPanel::createMessagePage()
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    auto *buttons = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(buttons);
    layout->addWidget(m_message, 1);
    buttons->setContentsMargins(12, 0, 12, 0);
    buttons->setSpacing(6);
    const auto addButton = [&](const QString &text, auto onClicked) {
        auto *button = new QPushButton(text);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, onClicked);
        return button;
    };
    m_playButton = addButton(tr("Play Video"), [this] { openFile(); });
    m_saveTraceButton = addButton(tr("Save Trace…"), [this] { saveFile(); });
    m_copyCommandButton = addButton(tr("Copy Command"), [this] {
        QGuiApplication::clipboard()->setText(m_preview.traceCommand);
        emit m_workspace.messageRequested(tr("Copied the command."));
    });
    buttons->addStretch();
    return page;
}

void PreviewPanel::setFile(std::optional<AttachedFile> file, bool keepViewState)
{
    m_file = std::move(file);
    loadPreview(keepViewState);
}

void PreviewPanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (m_isStale)
        loadPreview(true);
}

void PreviewPanel::loadPreview(bool keepViewState)
{
    m_previewTask.cancel();
    if (!keepViewState || !m_file)
        showPreview({}, false);
    m_isStale = !isVisible();
    if (m_file && !m_isStale) {
        m_previewTask.start([file = *m_file](Task &task) { return Preview::load(file, task); },
                            [this, keepViewState](Preview preview) { showPreview(std::move(preview), keepViewState); });
    }
}

void PreviewPanel::showPreview(Preview preview, bool keepViewState)
{
    m_preview = std::move(preview);
    const AttachmentLookup &lookup = m_preview.lookup;
    const QImage &image = m_preview.images.actual.image;
    const bool hasImage = !m_preview.images.isEmpty();
    const bool hasText = !hasImage && !m_preview.text.text.empty();
    QString caption = lookup.found ? QLocale().formattedDataSize(lookup.size, 1) : QString();
    if (!image.isNull())
        caption = tr("%1, %2 × %3 pixels").arg(caption).arg(image.width()).arg(image.height());
    if (m_preview.images.isComparison())
        caption.clear(); // The mode selector replaces the caption.
    const bool hasWarning = hasImage && !m_preview.warning.isEmpty();
    m_caption->setText(hasWarning ? m_preview.warning : caption);
    m_caption->setToolTip(
        formatPlainToolTip(hasWarning ? m_preview.warning : QDir::toNativeSeparators(lookup.location.path())));

    m_image->setImages(m_preview.images, keepViewState);
    m_imageControls->setVisible(hasImage);
    m_text->setLog(m_preview.text, keepViewState);
    m_message->rebuildDocument(keepViewState);
    m_pages->setCurrentIndex(hasImage ? m_pages->indexOf(m_image) : hasText ? m_pages->indexOf(m_text) : 0);
    m_playButton->setVisible(m_preview.isVideo);
    m_saveTraceButton->setVisible(!m_preview.traceCommand.isEmpty());
    m_copyCommandButton->setVisible(!m_preview.traceCommand.isEmpty());
    m_openWindowAction->setEnabled(hasImage || hasText);
    m_saveAction->setEnabled(lookup.found);
    m_openDirectoryAction->setEnabled(lookup.found && !lookup.location.diskPath.isEmpty());
}

void PreviewPanel::writeMessage(TextWriter &writer) const
{
    writer.addText(m_preview.message);
    if (!m_preview.traceCommand.isEmpty()) {
        writer.beginParagraph(6);
        writer.addText(m_preview.traceCommand, writer.createCodeFormat());
    }
    if (m_preview.lookup.found || m_preview.lookup.searchedPaths.isEmpty())
        return;
    writer.beginParagraph(6);
    writer.addText(tr("Assay looked here:"), writer.createTextFormat(writer.theme().muted));
    for (const QString &candidatePath : m_preview.lookup.searchedPaths) {
        writer.beginHangingParagraph();
        writer.addText(toSingleLine(QDir::toNativeSeparators(candidatePath.left(1000)).toStdString(), 800),
                       writer.createCodeFormat());
    }
}

void PreviewPanel::openFile()
{
    if (!m_file)
        return;
    if (m_preview.isVideo) {
        m_videoTask.start([file = *m_file](Task &task) { return createVideoCopy(file, task); },
                          [this](const QString &path) {
                              if (path.isEmpty())
                                  emit m_workspace.messageRequested(tr("This file could not be read as a video."));
                              else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
                                  emit m_workspace.messageRequested(
                                      tr("No video player is configured on this system."));
                          });
    } else if (!m_preview.images.isEmpty()) {
        ImageControls::openImageWindow(*m_image, formatItemTitle(m_file->item));
    } else if (!m_preview.text.text.empty()) {
        LogPane::showFullText(m_workspace, *this, formatItemTitle(m_file->item), m_preview.text);
    }
}

void PreviewPanel::saveFile()
{
    if (!m_file)
        return;
    // For a comparison, saves the only displayed image, or else the actual image.
    const AttachmentItem &item = m_file->item;
    const Attachment *attachment = m_image->mode() == ImageView::Mode::Expected     ? item.expected
                                   : m_image->mode() == ImageView::Mode::Difference ? item.difference
                                                                                    : nullptr;
    const AttachedFile file{m_file->snapshot, m_file->file, {attachment ? attachment : item.attachment}};
    promptAndSaveFile(m_workspace, *this, suggestSaveName(*file.item.attachment),
                      [file](const std::stop_token &stopToken) {
                          return file.readContent(std::numeric_limits<int>::max(), stopToken);
                      });
}

void PreviewPanel::openContainingDirectory()
{
    // Opening a macOS bundle directory would execute it, so use its nearest non-bundle ancestor.
    QFileInfo directory(QFileInfo(m_preview.lookup.location.diskPath).absolutePath());
    while (directory.isBundle())
        directory = QFileInfo(directory.absolutePath());
    if (directory.isDir())
        QDesktopServices::openUrl(QUrl::fromLocalFile(directory.absoluteFilePath()));
}

} // namespace assay
