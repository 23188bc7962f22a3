#include "failureview.h"

#include "difftable.h"
#include "model/core/runtask.h"
#include "model/diagnosis/headline.h"
#include "model/diagnosis/traces/traceblocks.h"
#include "model/presentation/display.h"
#include "model/presentation/statustext.h"
#include "views/widgets/common/checkoutindex.h"
#include "views/widgets/common/workspace.h"
#include "views/widgets/log/logpane.h"

#include <QAbstractTextDocumentLayout>
#include <QAction>
#include <QScrollBar>
#include <QTextBlock>
#include <QtMath>

#include <algorithm>
#include <utility>

namespace assay {

FailureView::FailureView(Workspace &workspace, QWidget *parent)
    : TextPanel(
          tr("Message and stack trace"), [this](TextWriter &writer) { writeContent(writer); }, parent),
      m_workspace(workspace), m_checkoutIndex(CheckoutIndex::getInstance(workspace)),
      m_traceWriter(*this, m_checkoutIndex)
{
    document()->setDocumentMargin(10);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setShrinksToText(true);
    connect(&m_traceWriter, &TraceWriter::fullTraceRequested, this, &FailureView::showFullTrace);
    addAction(tr("Open in &Editor"), Qt::CTRL | Qt::Key_Return, this, &FailureView::openOriginInEditor);
    addAction(tr("Show Full &Trace"), this, &FailureView::showFullTrace);
}

void FailureView::setAttempt(const SelectedTest &selectedTest, size_t attemptIndex, bool keepViewState)
{
    m_selectedTest = selectedTest;
    m_attemptIndex = attemptIndex;
    m_outlineJob.cancel();
    if (!keepViewState || !selectedTest) {
        clearToggles();
        m_traceWriter.clearSnippets();
        m_outline = {};
        m_outlineOwner = selectedTest ? selectedTest.file() : nullptr;
    }
    if (!selectedTest) {
        rebuildDocument(false);
        return;
    }
    m_traceWriter.setCommit(selectedTest.snapshot().runs[selectedTest.run()].commit);

    constexpr size_t maxSynchronousBytes = 64 * 1024;
    const Exception exception = outermostException();
    size_t bytes = exception.message.size() + exception.stackTrace.size();
    for (const Exception &inner : innerExceptions())
        bytes += inner.message.size() + inner.stackTrace.size() + 1;
    if (bytes > maxSynchronousBytes && !keepViewState)
        m_outline = {exception.type, exception.message};
    runTask(
        m_outlineJob, bytes <= maxSynchronousBytes,
        [exception, inner = innerExceptions(), testClass = selectedTest.test().className,
         owner = selectedTest.file()](Task &) { return buildTraceOutline(exception, inner, testClass); },
        [this, keepViewState](TraceOutline outline) {
            m_outline = std::move(outline);
            m_outlineOwner = m_selectedTest.file();
            rebuildDocument(keepViewState);
        });
}

Exception FailureView::outermostException() const
{
    const Attempt attempt = m_selectedTest.getAttempt(m_attemptIndex);
    return {attempt.type, attempt.message, attempt.stackTrace};
}

std::span<const Exception> FailureView::innerExceptions() const
{
    return m_attemptIndex == m_selectedTest.lastAttemptIndex() ? m_selectedTest.detail().innerExceptions
                                                               : std::span<const Exception>();
}

int FailureView::computeOriginHeight() const
{
    const QTextBlock block = document()->findBlock(m_traceWriter.originEndPosition());
    if (m_traceWriter.originEndPosition() == 0 || !block.isValid())
        return 0;
    return qCeil(document()->documentLayout()->blockBoundingRect(block).bottom() + document()->documentMargin()) +
           horizontalScrollBar()->sizeHint().height();
}

void FailureView::writeContent(TextWriter &writer)
{
    if (!m_selectedTest)
        return;
    m_traceWriter.beginDocument();
    const Outcome outcome = m_selectedTest.getAttempt(m_attemptIndex).outcome;
    if (m_selectedTest.lastAttemptIndex() > 0)
        writeAttemptCaption(writer);

    const Text message = trimWhitespace(m_outline.message);
    const bool isUninformative =
        isFailure(outcome) && m_outline.type.empty() && (message.empty() || equalsIgnoringCase(message, "failed"));
    if (isUninformative)
        writeFallbackMessage(writer);
    else if (!m_outline.type.empty() || !message.empty())
        writeMessage(writer, QStringLiteral("message"), m_outline.type, m_outline.message,
                     writer.theme().getOutcomeColor(outcome));
    if (m_outline.diff)
        writeDiff(writer, *m_outline.diff);
    for (size_t section = 0; section < m_outline.sections.size(); ++section)
        writeSection(writer, m_outline.sections[section], QStringLiteral("section%1").arg(section));
    writeFooter(writer);
    m_traceWriter.endDocument();
}

void FailureView::writeAttemptCaption(TextWriter &writer)
{
    const Attempt attempt = m_selectedTest.getAttempt(m_attemptIndex);
    writer.beginParagraph();
    writer.addText(tr("Attempt %1 of %2: %3")
                       .arg(formatCount(qint64(m_attemptIndex) + 1),
                            formatCount(qint64(m_selectedTest.lastAttemptIndex()) + 1),
                            getOutcomeLabel(attempt.outcome)),
                   writer.createTextFormat(writer.theme().getOutcomeColor(attempt.outcome), true));
    if (!attempt.standardOutput.empty() || !attempt.standardError.empty()) {
        writer.addSeparator();
        writer.addLink(tr("Show its log"), QStringLiteral("log"), [this] { emit logRequested(); });
    }
}

void FailureView::writeFallbackMessage(TextWriter &writer)
{
    if (m_outline.diff || m_outlineJob.isBusy())
        return;
    const QString line =
        m_attemptIndex == m_selectedTest.lastAttemptIndex() ? formatHeadline(m_selectedTest.test()) : QString();
    if (!line.isEmpty() && line != toSingleLine(m_outline.message)) {
        writer.beginTable(0);
        writer.beginCell(applyOpacity(writer.theme().failed, 0.08), 6);
        writer.addText(outermostException().stackTrace.empty() ? tr("From the log:") : tr("From the details below:"),
                       writer.createTextFormat(writer.theme().muted));
        writer.beginParagraph(2);
        writer.addText(line, writer.createCodeFormat());
        writer.endTable();
    } else if (!m_outline.hasTrace()) {
        writer.beginParagraph(4);
        writer.addText(tr("The result file gives no reason and no stack trace."),
                       writer.createTextFormat(writer.theme().muted));
    }
}

void FailureView::writeMessage(TextWriter &writer, const QString &key, Text type, Text message, const QColor &color)
{
    const Excerpt excerpt = isToggled(key) ? Excerpt::fromText(message, 100, 6000) : Excerpt::fromText(message, 6, 500);
    writer.beginTable(m_selectedTest.lastAttemptIndex() > 0 || key != u"message" ? 4 : 0);
    writer.beginCell(applyOpacity(color, 0.08), 6);
    if (!type.empty()) {
        writer.beginParagraph();
        writer.addText(toSingleLine(type), writer.createCodeFormat(color, true));
    }
    if (!excerpt.text.isEmpty()) {
        writer.beginParagraph(type.empty() ? 0 : 3);
        writer.addText(excerpt.text, writer.createCodeFormat());
    }
    addMoreLink(writer, key, excerpt.isTruncated, [this, text = OwnedText{message, m_outlineOwner}] {
        LogPane::showFullText(m_workspace, *this, tr("Message"), text);
    });
    writer.endTable();
}

void FailureView::writeDiff(TextWriter &writer, const AssertionDiff &diff)
{
    const QString key = QStringLiteral("diff");
    const bool isTruncated = writeDiffTable(writer, diff, isToggled(key) ? 4000 : 240);
    addMoreLink(writer, key, isTruncated, [this, diff] {
        const QString text = tr("Expected:\n%1\n\nActual:\n%2").arg(diff.expected.text, diff.actual.text);
        LogPane::showFullText(m_workspace, *this, tr("Expected and actual"), OwnedText::fromUtf8(text.toUtf8()));
    });
}

void FailureView::addMoreLink(TextWriter &writer, const QString &key, bool isTruncated,
                              const std::function<void()> &showFullText)
{
    if (!isTruncated && !isToggled(key))
        return;
    writer.beginParagraph(2);
    writer.addLink(isToggled(key) ? tr("Show less") : tr("Show more"), key, createToggleAction(key));
    if (isTruncated) {
        writer.addSeparator();
        writer.addLink(tr("Open all of it"), key + QStringLiteral("-full"), showFullText);
    }
}

void FailureView::writeSection(TextWriter &writer, const OutlineSection &section, const QString &key)
{
    const Theme &theme = writer.theme();
    const bool isRoot = &section == &m_outline.sections.front();
    const bool isChain = m_outline.sections.size() > 1;
    if (section.parts.empty() && section.repeatsHeadline)
        return;
    const bool hasFrames =
        std::ranges::any_of(section.parts, [](const TracePart &part) { return part.frameCount > 0; });
    writer.beginParagraph(isRoot ? 2 : 8);
    writer.addText(!isChain ? (hasFrames ? tr("Stack trace") : tr("Details"))
                   : isRoot ? tr("Root cause")
                            : tr("Which led to"),
                   writer.createTextFormat(theme.muted, true));
    if (isRoot) {
        writer.addSeparator();
        writer.addLink(
            tr("Original"), QStringLiteral("original"), [this] { showFullTrace(); },
            tr("Show the trace as the test runner printed it"));
    }
    if (isRoot && m_outline.hasSourcePaths && m_workspace.checkout().isEmpty()) {
        writer.addSeparator();
        addCheckoutLink(writer, tr("Choose your checkout…"));
    }
    if (isChain && section.repeatsHeadline)
        writer.addText(QStringLiteral("  ") + toSingleLine(section.type), writer.createCodeFormat());
    else if (isChain && (!section.type.empty() || !section.message.empty()))
        writeMessage(writer, key, section.type, section.message, isRoot ? theme.failed : theme.skipped);

    m_traceWriter.writeParts(writer, section.parts, key);
}

void FailureView::writeFooter(TextWriter &writer)
{
    const QTextCharFormat mutedFormat = writer.createTextFormat(writer.theme().muted);
    if (m_outline.isTruncated) {
        writer.beginParagraph(8);
        writer.addText(tr("This trace is shortened.") + u' ', mutedFormat);
        writer.addLink(tr("Open all of it"), QStringLiteral("trace-full"), [this] { showFullTrace(); });
    }
    if (m_outline.hasSourcePaths && m_checkoutIndex.checkout() && m_traceWriter.editorLocation().path.isEmpty()) {
        writer.beginParagraph(8);
        writer.addText(tr("Assay could not find these files in your checkout.") + u' ', mutedFormat);
        addCheckoutLink(writer, tr("Choose another…"));
    }
}

void FailureView::addCheckoutLink(TextWriter &writer, const QString &label)
{
    writer.addLink(label, QStringLiteral("checkout"), [this] { emit m_workspace.checkoutRequested(); });
}

void FailureView::showFullTrace()
{
    if (!m_selectedTest)
        return;
    m_fullTraceJob.start(
        [exception = outermostException(), inner = innerExceptions(), owner = m_selectedTest.file()](Task &) {
            std::string storage;
            return OwnedText::fromUtf8(
                QByteArrayView(formatFullTrace(exception.stackTrace, inner, storage)).toByteArray());
        },
        [this](const OwnedText &text) { LogPane::showFullText(m_workspace, *this, tr("Stack trace"), text); });
}

void FailureView::openOriginInEditor()
{
    if (m_workspace.checkout().isEmpty()) {
        emit m_workspace.checkoutRequested();
        return;
    }
    TraceWriter::CheckoutLocation location = m_traceWriter.editorLocation();
    if (location.path.isEmpty())
        location = {m_checkoutIndex.findFile(toSingleLine(m_selectedTest.detail().file, 2000)),
                    m_selectedTest.detail().line};
    if (location.path.isEmpty())
        emit m_workspace.messageRequested(tr("None of this test's files is in your checkout."));
    else
        m_checkoutIndex.openInEditor(location.path, location.line);
}

} // namespace assay
