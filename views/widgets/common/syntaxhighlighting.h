#pragma once

#include "model/core/task.h"
#include "theme.h"

#include <QStringList>

#include <vector>

namespace assay {

enum class SyntaxRole : quint8 { Plain, Keyword, Function, Type, String, Number, Comment, Error };

struct SyntaxSpan {
    int start = 0;
    int length = 0;
    SyntaxRole role = SyntaxRole::Plain;
};

/// The spans of one line in ascending order; empty for plain text. Independent of the theme.
using SyntaxLine = std::vector<SyntaxSpan>;

/// Returns one entry per element of `lines`, which start at the top of the file. Call it on a worker thread, because
/// loading a syntax definition takes longer than one frame.
std::vector<SyntaxLine> highlightSource(const QString &fileName, const QStringList &lines,
                                        const std::stop_token &stopToken);

/// Like highlightSource(), for stack trace lines in any language. Each line is highlighted independently.
std::vector<SyntaxLine> highlightTrace(const QStringList &lines, const std::stop_token &stopToken);

/// Returns an invalid color for SyntaxRole::Plain.
QColor getSyntaxColor(SyntaxRole role, const Theme &theme);

} // namespace assay
