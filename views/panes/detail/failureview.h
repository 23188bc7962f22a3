#pragma once

#include "model/core/latesttaskrunner.h"
#include "selectedtest.h"
#include "textpanel.h"
#include "tracewriter.h"

namespace assay {

class CheckoutIndex;
class Workspace;

/// Shows the failure of one attempt: its message, the expected and actual values, and its stack trace with the root
/// cause and the innermost frame first.
class FailureView : public TextPanel {
    Q_OBJECT

public:
    explicit FailureView(Workspace &workspace, QWidget *parent = nullptr);

    /// `keepViewState` preserves the scroll position and the expanded sections.
    void setAttempt(const SelectedTest &selectedTest, size_t attemptIndex, bool keepViewState);

    /// Returns the height that shows everything down to the origin frame and its line of code; 0 if there is none.
    int computeOriginHeight() const;

signals:
    void logRequested();

private:
    void writeContent(TextWriter &writer);
    void writeAttemptCaption(TextWriter &writer);
    void writeFallbackMessage(TextWriter &writer);
    void writeMessage(TextWriter &writer, const QString &key, Text type, Text message, const QColor &color);
    void writeDiff(TextWriter &writer, const AssertionDiff &diff);
    void writeSection(TextWriter &writer, const OutlineSection &section, const QString &key);
    void writeFooter(TextWriter &writer);
    void addCheckoutLink(TextWriter &writer, const QString &label);
    void addMoreLink(TextWriter &writer, const QString &key, bool isTruncated,
                     const std::function<void()> &showFullText);

    Exception outermostException() const;
    std::span<const Exception> innerExceptions() const;
    void showFullTrace();
    void openOriginInEditor();

    Workspace &m_workspace;
    CheckoutIndex &m_checkoutIndex;
    SelectedTest m_selectedTest;
    size_t m_attemptIndex = 0;
    TraceOutline m_outline;
    std::shared_ptr<const void> m_outlineOwner;
    TraceWriter m_traceWriter;
    LatestTaskRunner m_outlineJob;
    LatestTaskRunner m_fullTraceJob;
};

} // namespace assay
