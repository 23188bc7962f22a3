#pragma once

#include "model/readers/reading.h"

namespace assay::testing {

/// Detects the format of `bytes` and parses them as the loader does. Returns null if they are not a result file.
ResultFilePtr readBytes(const QByteArray &bytes, const QString &name = QStringLiteral("results.xml"));

/// Returns the content of file `name` in tests/fixtures/readers.
QByteArray loadReaderFixture(const QString &name);

/// Formats `file` as "adds syncs+2 totals:failed !": test names, non-passing outcomes, earlier attempt counts, and "!"
/// if there are problems. Returns "none" if `file` is null.
QByteArray formatFileOutline(const ResultFilePtr &file);

/// Formats every non-empty field of the last test called `name` as semicolon-delimited "field=value" pairs.
QByteArray formatTestFields(const ResultFile &file, Text name);

} // namespace assay::testing
