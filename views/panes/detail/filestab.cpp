#include "filestab.h"

#include "model/presentation/display.h"
#include "previewpanel.h"
#include "rowlist.h"
#include "views/widgets/common/theme.h"

#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

#include <algorithm>

namespace assay {

FilesTab::FilesTab(Workspace &workspace)
    : m_failedStep(new QLabel), m_list(new RowList(tr("Files"), [this](size_t row) { return createRow(row); })),
      m_preview(new PreviewPanel(workspace))
{
    m_failedStep->setTextFormat(Qt::PlainText);
    m_failedStep->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_failedStep->setContentsMargins(12, 6, 12, 6);
    m_failedStep->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(m_preview);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({3400, 6600});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_failedStep);
    layout->addWidget(splitter, 1);
    setFocusProxy(m_list);

    m_list->addActions(m_preview->fileActions());
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_list, &RowList::rowSelected, this, [this] { showCurrentRow(false); });
    connect(m_list, &RowList::activated, m_preview, &PreviewPanel::openFile);
}

void FilesTab::setSelectedTest(const SelectedTest &selectedTest, size_t attemptIndex, bool keepViewState)
{
    const bool isSameRun = selectedTest.triage == m_selectedTest.triage && selectedTest.run() == m_selectedTest.run();
    m_selectedTest = selectedTest;
    m_items = groupAttachments(selectedTest.detail().attachments, selectedTest.lastAttemptIndex());
    m_rows.clear();
    const bool hasHeadings = !m_items.empty() && m_items.front().attemptIndex < selectedTest.lastAttemptIndex();
    for (size_t index = 0; index < m_items.size(); ++index) {
        const size_t attempt = m_items[index].attemptIndex;
        if (hasHeadings && (index == 0 || m_items[index - 1].attemptIndex != attempt))
            m_rows.push_back({findEvidence(m_items, attempt).value_or(index), true});
        m_rows.push_back({index, false});
    }
    if (!isSameRun)
        m_runAttachments.clear();
    if (!isSameRun && selectedTest.run() != RunId::None) {
        const Snapshot &snapshot = selectedTest.snapshot();
        for (const quint32 file : snapshot.runs[selectedTest.run()].files) {
            for (const Attachment &attachment : snapshot.files[file]->attachments)
                m_runAttachments.push_back({file, &attachment});
        }
    }
    resetRows(attemptIndex, keepViewState);
}

void FilesTab::selectAttempt(size_t attemptIndex)
{
    resetRows(attemptIndex, false);
}

bool FilesTab::hasEvidence(size_t attemptIndex) const
{
    return m_selectedTest && isFailure(m_selectedTest.getAttempt(attemptIndex).outcome) &&
           findEvidence(m_items, attemptIndex);
}

void FilesTab::resetRows(size_t attemptIndex, bool keepViewState)
{
    const auto first = std::ranges::find(m_items, attemptIndex, &AttachmentItem::attemptIndex);
    const std::optional<size_t> evidence =
        hasEvidence(attemptIndex) ? findEvidence(m_items, attemptIndex) : std::nullopt;
    const size_t itemIndex = evidence.value_or(first == m_items.end() ? 0 : size_t(first - m_items.begin()));
    const auto row = std::ranges::find(m_rows, Row{itemIndex, false});
    m_list->setRows(m_rows.size() + m_runAttachments.size(), size_t(row - m_rows.begin()), keepViewState);
    showCurrentRow(keepViewState);
}

/// The row of an attempt's heading refers to that attempt's evidence.
AttachedFile FilesTab::getAttachedFile(size_t row) const
{
    const SnapshotPtr &snapshot = m_selectedTest.triage->analysis->snapshot;
    if (row < m_rows.size())
        return {snapshot, m_selectedTest.file(), m_items[m_rows[row].itemIndex]};
    const RunAttachment &runAttachment = m_runAttachments[row - m_rows.size()];
    return {snapshot, snapshot->files[runAttachment.file], {runAttachment.attachment}};
}

DetailRow FilesTab::createRow(size_t row) const
{
    const AttachmentItem item = getAttachedFile(row).item;
    const bool isOfTest = row < m_rows.size();
    if (isOfTest && m_rows[row].isHeading) {
        return {.outcome = m_selectedTest.getAttempt(item.attemptIndex).outcome,
                .title = tr("Attempt %1").arg(formatCount(qint64(item.attemptIndex) + 1))};
    }
    const QString title = formatItemTitle(item);
    const QString fileName = formatAttachmentFileName(*item.attachment);
    return {.depth = isOfTest && m_rows.front().isHeading ? 1 : 0,
            .title = title.isEmpty() ? tr("(no name)") : title,
            .note = !isOfTest                    ? tr("of the run")
                    : item.isComparison()        ? tr("comparison")
                    : fileName.startsWith(title) ? QString()
                                                 : fileName};
}

void FilesTab::showCurrentRow(bool keepViewState)
{
    const std::optional<size_t> row = m_list->currentRow();
    m_preview->setFile(row ? std::optional(getAttachedFile(*row)) : std::nullopt, keepViewState);

    QString step;
    if (row && *row < m_rows.size()) {
        if (const Attempt attempt = m_selectedTest.getAttempt(getAttachedFile(*row).item.attemptIndex);
            isFailure(attempt.outcome))
            step = formatFailedStep(attempt.steps);
    }
    m_failedStep->setText(step.isEmpty() ? step : tr("Failed step: %1").arg(step));
    m_failedStep->setToolTip(formatPlainToolTip(step));
    m_failedStep->setVisible(!step.isEmpty());
}

} // namespace assay
