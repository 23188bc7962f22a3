#pragma once

#include "commits.h"

#include <optional>
#include <utility>

/// Language-independent heuristics on source text.
namespace assay::sourcetext {

/// Returns the distinct identifiers in `text` that have at least three characters.
QStringList findIdentifiers(QStringView text);

/// Returns the identifiers in `text` that precede an opening parenthesis.
QStringList findCalledNames(QStringView text);

/// Returns the identifiers in `message` that are quoted or spelled as code, as opposed to the words of a sentence.
QStringList findCodeNames(QStringView message);

/// Returns the first and last line of the definition of `function` around `line`, by indentation. Lines are one-based.
std::optional<std::pair<int, int>> findFunctionLines(const QStringList &lines, int line, const QString &function);

/// True if `file` changes only whitespace and comments.
bool isCosmeticChange(const FileDiff &file);

bool isDocumentation(const QString &path);

/// Returns the lowercase file name of `path` without extensions.
QString getFileStem(const QString &path);

/// Returns "cart" for test_cart.py, CartTest.java and cart.spec.ts.
QString getTestedStem(const QString &testPath);

} // namespace assay::sourcetext
