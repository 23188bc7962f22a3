#pragma once

#include "text.h"

#include <QStringView>

#include <span>

namespace assay {

/// Returns the last segment of `path`. All paths in this header use forward slashes and may point into archives.
inline QStringView getLastPathSegment(QStringView path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

/// Returns the parent of `path` without a trailing slash; empty for a top-level entry.
inline QStringView getParentPath(QStringView path)
{
    return path.first(std::max<qsizetype>(path.lastIndexOf(u'/'), 0));
}

/// True if `path` equals `directory` or is a descendant of it.
bool isSubpath(QStringView path, QStringView directory);

/// Returns the longest common prefix of `left` and `right` that consists of complete path segments.
QStringView findCommonPrefixPath(QStringView left, QStringView right);

/// Natural sort order: compares digit sequences numerically, and sorts "a.zip" before "a (1).zip".
bool isNaturallyLess(QStringView left, QStringView right);

/// Returns the length of the first of `extensions` that `name` ends with, ignoring case, or 0.
qsizetype matchExtensionLength(QStringView name, std::span<const Text> extensions);

/// Removes all archive extensions and then one of `resultExtensions` from `name`: "junit.xml.gz" becomes "junit".
QStringView stripExtensions(QStringView name, std::span<const Text> resultExtensions);

bool hasArchiveExtension(QStringView name);

/// True for zip-based package and document formats, such as .jar. These are opened only if passed explicitly.
bool hasPackageExtension(QStringView name);

/// True if `path` is absolute on POSIX or Windows.
bool isAbsoluteOnAnyPlatform(Text path);

} // namespace assay
