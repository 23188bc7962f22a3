#pragma once

#include "model/core/text.h"

#include <QStringList>

/// Escapes untrusted text so that Markdown renders it literally.
namespace assay::markdown {

/// Formats `text` as a single-line code span.
QString formatCode(const QString &text);

/// Returns `text` unchanged if it contains no Markdown or GitHub syntax, otherwise as a code span. Not safe at the
/// start of a line.
QString formatLabel(const QString &text);

/// Formats `text` as a fenced code block without escape sequences. Text beyond `maxCharacters` is truncated with a
/// notice.
QString formatCodeBlock(Text text, qsizetype maxCharacters);

/// Formats the Markdown `content` as a link to `url`. Returns `content` unchanged unless `url` is http or https.
QString formatLink(const QString &content, const QString &url);

/// Formats one table row. `cells` contains Markdown.
QString formatTableRow(QStringList cells);

/// Converts `document` to UTF-8, escaping step summary markers and CI log commands.
std::string finalizeDocument(QString document);

} // namespace assay::markdown
