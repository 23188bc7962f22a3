#include "tracewriter.h"

#include "textpanel.h"
#include "views/widgets/common/checkoutindex.h"

#include <utility>

namespace assay {
namespace {

QString getExpansionMarker(bool isExpanded)
{
    return isExpanded ? QStringLiteral("▾ ") : QStringLiteral("▸ ");
}

void writePrintedSource(TextWriter &writer, const TraceEntry &entry)
{
    const Theme &theme = writer.theme();
    for (qsizetype index = 0; index < std::ssize(entry.printedSource); ++index) {
        writer.beginCodeLine(sourceIndent, index == entry.failingIndex ? applyOpacity(theme.failed) : theme.panel);
        writer.addText(toQString(entry.printedSource[size_t(index)]), writer.createCodeFormat());
    }
}

} // namespace

TraceWriter::TraceWriter(TextPanel &panel, CheckoutIndex &checkoutIndex)
    : m_panel(panel), m_checkoutIndex(checkoutIndex)
{
    connect(&checkoutIndex, &CheckoutIndex::changed, this, [this] {
        clearSnippets();
        m_panel.rebuildDocument(true);
    });
}

void TraceWriter::clearSnippets()
{
    m_job.cancel();
    m_snippets.clear();
    m_editorLocation = {};
}

void TraceWriter::setCommit(const QString &commit)
{
    if (std::exchange(m_commit, commit) != commit)
        clearSnippets();
}

void TraceWriter::beginDocument()
{
    m_editorLocation = {};
    m_originEndPosition = 0;
    m_remainingExpandedEntries = 400;
}

void TraceWriter::writeParts(TextWriter &writer, std::span<const TracePart> parts, const QString &key)
{
    for (size_t index = 0; index < parts.size(); ++index) {
        const QString partKey = QStringLiteral("%1-%2").arg(key).arg(index);
        if (parts[index].kind == TracePart::Kind::Entry)
            writeEntry(writer, parts[index].entries.front(), partKey, 0);
        else
            writeCollapsedPart(writer, parts[index], partKey);
    }
}

void TraceWriter::writeCollapsedPart(TextWriter &writer, const TracePart &part, const QString &key)
{
    const bool isExpanded = m_panel.isToggled(key) || part.kind == TracePart::Kind::Gap;
    const bool hasFrames = part.kind == TracePart::Kind::LibraryFrames;
    const int entryCount = int(part.entries.size()) + part.omittedEntries;
    if (part.kind != TracePart::Kind::Gap) {
        const QString label = hasFrames ? tr("%Ln library frame(s)", nullptr, part.frameCount)
                                        : tr("%Ln more line(s)", nullptr, entryCount);
        writer.beginCodeLine();
        writer.addText(getExpansionMarker(isExpanded) + label,
                       writer.createLinkFormat(writer.createCodeFormat(writer.theme().muted), key,
                                               m_panel.createToggleAction(key)));
    }
    if (!isExpanded)
        return;
    const int visibleCount = std::min(int(part.entries.size()), m_remainingExpandedEntries);
    m_remainingExpandedEntries -= visibleCount;
    for (int index = 0; index < visibleCount; ++index)
        writeEntry(writer, part.entries[size_t(index)], QStringLiteral("%1-%2").arg(key).arg(index),
                   hasFrames ? 14 : 0);
    if (visibleCount < entryCount) {
        writer.beginParagraph(2);
        writer.addLink(tr("… %Ln more line(s) in the full trace", nullptr, entryCount - visibleCount),
                       key + QStringLiteral("-full"), [this] { emit fullTraceRequested(); });
    }
}

void TraceWriter::writeEntry(TextWriter &writer, const TraceEntry &entry, const QString &key, int indent)
{
    const Theme &theme = writer.theme();
    const CheckoutLocation location{m_checkoutIndex.findFile(entry.getSourcePath()), entry.line};
    const bool isInCheckout = !location.path.isEmpty();
    if (isInCheckout && (entry.isOrigin || m_editorLocation.path.isEmpty()))
        m_editorLocation = location;
    // The printed source is that of the tested commit, so it takes precedence over the checkout's.
    const bool hasPrintedSource = !entry.printedSource.empty();
    const bool isExpanded = (entry.isOrigin && isInCheckout && !hasPrintedSource) != m_panel.isToggled(key);
    const bool isCompact = !entry.function.empty() || !entry.location.empty();

    isCompact ? writer.beginCodeLine(indent) : writer.beginHangingParagraph(indent);
    QTextCharFormat format = writer.createCodeFormat(entry.inLibrary ? theme.muted : QColor());
    if (hasPrintedSource || isInCheckout) {
        format = writer.createLinkFormat(format, key, m_panel.createToggleAction(key));
        writer.addText(getExpansionMarker(isExpanded), format);
    } else if (isCompact) {
        writer.addText(QStringLiteral("  "), format);
    }
    writeLabel(writer, entry, format);

    if (isExpanded && hasPrintedSource) {
        if (isInCheckout) {
            writer.addSeparator();
            writer.addLink(tr("Open in editor"), key + QStringLiteral("-edit"),
                           [this, location] { m_checkoutIndex.openInEditor(location.path, location.line); });
        }
        writePrintedSource(writer, entry);
    } else if (!(isExpanded && isInCheckout && writeSnippet(writer, location, key)) && !entry.failingLine.empty()) {
        writer.beginCodeLine(indent + sourceIndent, entry.isOrigin ? applyOpacity(theme.failed) : QColor());
        writer.addText(toQString(entry.failingLine), writer.createCodeFormat(entry.isOrigin ? QColor() : theme.muted));
    }
    if (entry.isOrigin)
        m_originEndPosition = writer.position();
}

void TraceWriter::writeLabel(TextWriter &writer, const TraceEntry &entry, const QTextCharFormat &format)
{
    const QString text = toQString(entry.text);
    if (entry.function.empty() && entry.location.empty()) {
        if (!entry.inLibrary && !m_syntax.contains(text))
            m_missingSyntax.append(text);
        writer.addHighlightedLine({text, entry.inLibrary ? SyntaxLine() : m_syntax.value(text)}, format);
        return;
    }
    QTextCharFormat locationFormat = format;
    locationFormat.setToolTip(formatPlainToolTip(text));
    QTextCharFormat functionFormat = locationFormat;
    if (!entry.inLibrary)
        functionFormat.setForeground(getSyntaxColor(SyntaxRole::Function, writer.theme()));
    if (entry.isOrigin)
        locationFormat.setFontWeight(QFont::Bold);
    // The location comes first, because a long function name would move it outside the viewport.
    writer.addText(toQString(entry.location), locationFormat);
    if (const QString function = toQString(entry.function); !function.isEmpty())
        writer.addText(entry.location.empty() ? function : u' ' + function, functionFormat);
}

/// Returns false if the snippet is not loaded yet.
bool TraceWriter::writeSnippet(TextWriter &writer, const CheckoutLocation &location, const QString &key)
{
    const auto snippet = m_snippets.constFind(key);
    if (snippet == m_snippets.constEnd() || snippet->path != location.path || snippet->line != location.line) {
        m_missingSnippets.insert(key, location);
        return false;
    }
    snippet->write(writer, key + QStringLiteral("-edit"),
                   [this, location] { m_checkoutIndex.openInEditor(location.path, location.line); });
    return true;
}

void TraceWriter::endDocument()
{
    if (m_missingSyntax.isEmpty() && m_missingSnippets.isEmpty())
        return;
    using Loaded = std::pair<std::vector<SyntaxLine>, QHash<QString, Snippet>>;
    const QStringList lines = std::exchange(m_missingSyntax, {});
    m_job.start(
        [lines, locations = std::exchange(m_missingSnippets, {}), checkout = m_checkoutIndex.checkout(),
         commit = m_commit](Task &task) {
            Loaded loaded{highlightTrace(lines, task), {}};
            for (auto location = locations.begin(); location != locations.end() && !task.isCancelled(); ++location)
                loaded.second.insert(location.key(),
                                     Snippet::load(*checkout, commit, location->path, location->line, task));
            return loaded;
        },
        [this, lines](const Loaded &loaded) {
            constexpr qsizetype maxCachedLines = 5000;
            if (m_syntax.size() > maxCachedLines)
                m_syntax.clear();
            for (qsizetype index = 0; index < lines.size(); ++index)
                m_syntax.insert(lines[index], loaded.first[size_t(index)]);
            m_snippets.insert(loaded.second);
            m_panel.rebuildDocument(true);
        });
}

} // namespace assay
