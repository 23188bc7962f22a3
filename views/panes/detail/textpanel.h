#pragma once

#include "textwriter.h"

#include <QSet>
#include <QTextBrowser>

namespace assay {

/// Selectable, wrapping text with keyboard-accessible links. The document is rebuilt on palette changes, and rebuilding
/// is deferred while hidden.
class TextPanel : public QTextBrowser {
    Q_OBJECT

public:
    using ContentWriter = std::function<void(TextWriter &)>;

    TextPanel(const QString &accessibleName, ContentWriter contentWriter, QWidget *parent = nullptr);

    /// `keepViewState` preserves the scroll position and the focused link.
    void rebuildDocument(bool keepViewState);

    /// Fixes the height to that of the text, up to `maxLines` complete lines.
    void fitHeightToText(int maxLines);

    /// If `shrinks` is true, the layout controls the height, but the text height is the maximum.
    void setShrinksToText(bool shrinks);

    /// True if the user has expanded or collapsed the section `key` an odd number of times.
    bool isToggled(const QString &key) const { return m_toggledKeys.contains(key); }
    std::function<void()> createToggleAction(const QString &key);
    void clearToggles() { m_toggledKeys.clear(); }

signals:
    void textHeightChanged();

protected:
    void showEvent(QShowEvent *event) override;
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;

private:
    void focusLink(const QString &target);
    void updateHeight();
    int computeCompleteLinesHeight() const;

    ContentWriter m_contentWriter;
    LinkActions m_links;
    QSet<QString> m_toggledKeys;
    int m_maxLines = 0;
    QSize m_maxTextSize; ///< The panel's width, and the maximum height that the current text has had at that width.
    bool m_shrinksToText = false;
    bool m_stale = true;
    bool m_keepsViewState = false;
};

} // namespace assay
