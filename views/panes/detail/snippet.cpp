#include "snippet.h"

#include "model/checkout/git/repository.h"
#include "model/presentation/attribution/suspecttext.h"

namespace assay {
namespace {

/// Removes the indentation common to all lines, so that deeply nested code fits a narrow pane.
void removeCommonIndent(Snippet &snippet)
{
    std::optional<int> commonIndent;
    for (const QString &text : std::as_const(snippet.lines)) {
        const auto indent = int(std::ranges::find_if_not(text, [](QChar c) { return c.isSpace(); }) - text.begin());
        if (indent < text.size())
            commonIndent = std::min(indent, commonIndent.value_or(indent));
    }
    const int indent = commonIndent.value_or(0);
    for (QString &text : snippet.lines)
        text.remove(0, indent);
    for (SyntaxLine &spans : snippet.syntax) {
        for (SyntaxSpan &span : spans) {
            const int start = std::max(0, span.start - indent);
            span = {start, std::max(0, span.start + span.length - indent) - start, span.role};
        }
    }
}

} // namespace

Snippet Snippet::load(const Checkout &checkout, const QString &commit, const QString &path, int line,
                      const std::stop_token &stopToken)
{
    constexpr int linesBefore = 3;
    constexpr int linesAfter = 2;
    // Enough to determine whether a line is inside a comment or a string literal.
    constexpr int contextLineCount = 3000;
    constexpr int maxLineLength = 400;
    Snippet snippet{.path = path, .line = line, .firstLine = std::max(1, line - linesBefore)};
    std::optional<QStringList> fileLines;
    if (const auto repository = GitRepository::open(isCommitId(commit) ? checkout.root() : QString(), stopToken)) {
        if (auto committedLines = repository->readLines(commit, checkout.toRepositoryPath(path)))
            fileLines = std::move(*committedLines);
    }
    snippet.version = fileLines ? tr("at %1").arg(SuspectText::abbreviateCommitId(commit)) : tr("working tree");
    if (!fileLines)
        fileLines = checkout.readLines(path);
    if (!fileLines) {
        snippet.error = tr("This file is unreadable, too large, or a link that leads out of the checkout.");
        return snippet;
    }
    if (line > fileLines->size()) {
        snippet.error = tr("This file has only %Ln line(s). The checkout may be at another commit.", nullptr,
                           int(fileLines->size()));
        return snippet;
    }
    const int start = std::max(0, line - contextLineCount);
    const QStringList context = fileLines->mid(start, line + linesAfter - start);
    const std::vector<SyntaxLine> syntax = highlightSource(path, context, stopToken);
    for (qsizetype index = snippet.firstLine - 1 - start; index < context.size(); ++index) {
        const QString &text = context[index];
        snippet.lines.append(text.size() > maxLineLength ? text.left(maxLineLength) + QStringLiteral(" …") : text);
        snippet.syntax.push_back(syntax[size_t(index)]);
    }
    removeCommonIndent(snippet);
    return snippet;
}

void Snippet::write(TextWriter &writer, const QString &key, const std::function<void()> &openInEditor) const
{
    const Theme &theme = writer.theme();
    writer.addSeparator();
    writer.addLink(tr("Open in editor"), key, openInEditor, path);
    writer.addSeparator();
    writer.addText(version, writer.createTextFormat(theme.muted));
    if (!error.isEmpty()) {
        writer.beginParagraph(2, sourceIndent);
        writer.addText(error, writer.createTextFormat(theme.flaky));
    }
    const qsizetype digits = QString::number(firstLine + lines.size() - 1).size();
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const bool isCurrent = firstLine + index == line;
        writer.beginCodeLine(sourceIndent, isCurrent ? applyOpacity(theme.failed) : theme.panel);
        writer.addText(QString::number(firstLine + index).rightJustified(digits) + QStringLiteral("  "),
                       writer.createCodeFormat(isCurrent ? theme.failed : theme.muted, isCurrent));
        writer.addHighlightedLine({lines[index], syntax[size_t(index)]}, writer.createCodeFormat());
    }
}

} // namespace assay
