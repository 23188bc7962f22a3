#include "textpanel.h"

#include <QAbstractTextDocumentLayout>
#include <QContextMenuEvent>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QtMath>

namespace assay {

TextPanel::TextPanel(const QString &accessibleName, ContentWriter contentWriter, QWidget *parent)
    : QTextBrowser(parent), m_contentWriter(std::move(contentWriter))
{
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabStopDistance(QFontMetricsF(createCodeFont()).horizontalAdvance(u' ') * 4);
    document()->setDocumentMargin(12);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &target) {
        // Copy the action, because it may rebuild the document and clear `m_links`.
        if (const std::function<void()> action = m_links.value(target.toString()))
            action();
    });
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TextPanel::updateHeight);
}

void TextPanel::rebuildDocument(bool keepViewState)
{
    m_keepsViewState = keepViewState && (m_keepsViewState || !m_stale);
    m_stale = !isVisible();
    if (m_stale) {
        m_links.clear();
        return;
    }
    const int scrollPosition = m_keepsViewState ? verticalScrollBar()->value() : 0;
    const QString focused =
        m_keepsViewState && textCursor().hasSelection() ? textCursor().charFormat().anchorHref() : QString();
    m_links.clear();
    document()->clear();
    {
        TextWriter writer(*document(), Theme::fromPalette(palette()), m_links);
        m_contentWriter(writer);
    }
    focusLink(focused);
    // Layout is lazy, so the scroll bar's range may not include `scrollPosition` yet.
    if (scrollPosition > 0)
        verticalScrollBar()->setMaximum(qCeil(document()->size().height()) - viewport()->height());
    verticalScrollBar()->setValue(scrollPosition);
    m_maxTextSize = {};
    updateHeight();
}

std::function<void()> TextPanel::createToggleAction(const QString &key)
{
    return [this, key] {
        if (!m_toggledKeys.remove(key))
            m_toggledKeys.insert(key);
        rebuildDocument(true);
    };
}

void TextPanel::focusLink(const QString &target)
{
    QTextCursor cursor(document());
    for (QTextBlock block = document()->begin(); block.isValid() && !target.isEmpty(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment fragment = part.fragment();
            if (fragment.charFormat().anchorHref() != target)
                continue;
            if (!cursor.hasSelection())
                cursor.setPosition(fragment.position());
            cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
        }
    }
    setTextCursor(cursor);
}

void TextPanel::fitHeightToText(int maxLines)
{
    m_maxLines = maxLines;
    // Until the first layout, the size hint of a text browser would reserve a dozen lines.
    setFixedHeight(fontMetrics().height());
    updateHeight();
}

void TextPanel::setShrinksToText(bool shrinks)
{
    m_shrinksToText = shrinks;
    m_maxTextSize = {};
    if (!shrinks)
        setMaximumHeight(QWIDGETSIZE_MAX);
    updateHeight();
}

void TextPanel::updateHeight()
{
    if (m_stale || (m_maxLines == 0 && !m_shrinksToText))
        return;
    const bool overflowsWidth =
        horizontalScrollBarPolicy() != Qt::ScrollBarAlwaysOff && document()->size().width() > viewport()->width();
    const int contentHeight =
        qCeil(document()->size().height()) + (overflowsWidth ? horizontalScrollBar()->sizeHint().height() : 0);
    if (m_shrinksToText) {
        // The scroll bar narrows the text and so changes its height. If the panel tracked both heights, each resize
        // would toggle the scroll bar and cause another resize.
        if (m_maxTextSize.width() != width() || m_maxTextSize.height() < contentHeight)
            m_maxTextSize = {width(), contentHeight};
        setMaximumHeight(m_maxTextSize.height());
        emit textHeightChanged();
        return;
    }
    const int maxHeight = computeCompleteLinesHeight();
    setVerticalScrollBarPolicy(contentHeight > maxHeight ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::min(contentHeight, maxHeight));
}

/// Returns the bottom of line `m_maxLines`, or the height of the text if it has no more lines than that.
int TextPanel::computeCompleteLinesHeight() const
{
    int remainingLines = m_maxLines;
    qreal bottom = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const qreal top = document()->documentLayout()->blockBoundingRect(block).top();
        for (int line = 0; block.length() > 1 && line < block.layout()->lineCount(); ++line) {
            if (remainingLines-- == 0)
                return qCeil(bottom);
            bottom = top + block.layout()->lineAt(line).rect().bottom();
        }
    }
    return qCeil(document()->size().height());
}

void TextPanel::showEvent(QShowEvent *event)
{
    QTextBrowser::showEvent(event);
    if (m_stale)
        rebuildDocument(true);
}

bool TextPanel::event(QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QTextBrowser::event(event);
}

void TextPanel::paintEvent(QPaintEvent *event)
{
    QTextBrowser::paintEvent(event);
    // The text has no caret, so a line in the margin indicates keyboard focus.
    if (hasFocus() && document()->documentMargin() > 2)
        QPainter(viewport()).fillRect(0, 0, 2, viewport()->height(), Theme::fromPalette(palette()).accent);
}

void TextPanel::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rebuildDocument(true);
}

void TextPanel::contextMenuEvent(QContextMenuEvent *event)
{
    // The standard context menu would offer to copy a link's internal key.
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, &TextPanel::copy)->setEnabled(textCursor().hasSelection());
    menu->addAction(tr("Select &All"), QKeySequence::SelectAll, this, &TextPanel::selectAll);
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

QMimeData *TextPanel::createMimeDataFromSelection() const
{
    auto *data = new QMimeData;
    data->setText(textCursor().selection().toPlainText());
    return data;
}

} // namespace assay
