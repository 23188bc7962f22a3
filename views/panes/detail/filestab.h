#pragma once

#include "preview.h"
#include "selectedtest.h"

#include <QWidget>

class QLabel;

namespace assay {

class PreviewPanel;
class RowList;
class Workspace;
struct DetailRow;

/// Lists the attachments of a test by attempt, then those of its run, with a preview panel. It opens on the evidence of
/// the current attempt: the failed step and the screenshot or screenshot comparison.
class FilesTab : public QWidget {
    Q_OBJECT

public:
    explicit FilesTab(Workspace &workspace);

    void setSelectedTest(const SelectedTest &selectedTest, size_t attemptIndex, bool keepViewState);

    /// Selects the evidence, or else the first attachment, of attempt `attemptIndex`.
    void selectAttempt(size_t attemptIndex);

    /// Counts each image of a comparison.
    size_t fileCount() const { return m_selectedTest.detail().attachments.size() + m_runAttachments.size(); }

    /// True if attempt `attemptIndex` failed and has a screenshot.
    bool hasEvidence(size_t attemptIndex) const;

private:
    /// A row for an element of `m_items`, or the heading of an attempt.
    struct Row {
        size_t itemIndex = 0;
        bool isHeading = false;

        bool operator==(const Row &) const = default;
    };

    struct RunAttachment {
        quint32 file = 0;
        const Attachment *attachment = nullptr;
    };

    void resetRows(size_t attemptIndex, bool keepViewState);
    AttachedFile getAttachedFile(size_t row) const;
    DetailRow createRow(size_t row) const;
    void showCurrentRow(bool keepViewState);

    SelectedTest m_selectedTest;
    std::vector<AttachmentItem> m_items;
    std::vector<Row> m_rows; ///< The rows of `m_runAttachments` follow these.
    std::vector<RunAttachment> m_runAttachments;
    QLabel *m_failedStep;
    RowList *m_list;
    PreviewPanel *m_preview;
};

} // namespace assay
