#pragma once

#include "model/core/latesttaskrunner.h"
#include "model/presentation/traceoutline.h"
#include "snippet.h"

namespace assay {

class CheckoutIndex;
class TextPanel;

/// Writes the frames of a trace into a TextPanel. Highlighting and source snippets load on a worker thread: writing
/// uses the cached ones and records the missing ones, and the panel is rebuilt when those are loaded.
class TraceWriter : public QObject {
    Q_OBJECT

public:
    struct CheckoutLocation {
        QString path; ///< Relative to the checkout root.
        int line = 0;
    };

    TraceWriter(TextPanel &panel, CheckoutIndex &checkoutIndex);

    void clearSnippets();

    /// Sets the commit at which snippets are read; empty for the working tree.
    void setCommit(const QString &commit);

    /// Call beginDocument() before and endDocument() after the writeParts() calls for one document.
    void beginDocument();
    void writeParts(TextWriter &writer, std::span<const TracePart> parts, const QString &key);
    void endDocument();

    /// Returns the origin frame if it is in the checkout, or else the first frame that is. Its path is empty if there
    /// is none.
    const CheckoutLocation &editorLocation() const { return m_editorLocation; }

    /// Returns the document position after the origin frame and its source; 0 if there is no origin frame.
    int originEndPosition() const { return m_originEndPosition; }

signals:
    void fullTraceRequested();

private:
    void writeCollapsedPart(TextWriter &writer, const TracePart &part, const QString &key);
    void writeEntry(TextWriter &writer, const TraceEntry &entry, const QString &key, int indent);
    void writeLabel(TextWriter &writer, const TraceEntry &entry, const QTextCharFormat &format);
    bool writeSnippet(TextWriter &writer, const CheckoutLocation &location, const QString &key);

    TextPanel &m_panel;
    CheckoutIndex &m_checkoutIndex;
    QString m_commit;
    CheckoutLocation m_editorLocation;
    int m_originEndPosition = 0;
    int m_remainingExpandedEntries = 0;
    QHash<QString, SyntaxLine> m_syntax;
    QHash<QString, Snippet> m_snippets;
    QStringList m_missingSyntax;
    QHash<QString, CheckoutLocation> m_missingSnippets;
    LatestTaskRunner m_job;
};

} // namespace assay
