#pragma once

#include "layouts.h"

namespace assay::testing {

/// A JUnit report with one suite.
struct Report {
    const char *path = ""; ///< Report path; may refer to an archive entry, as in writeFileTree().
    const char *suite = "api";
    QByteArrayList passed;
    QByteArrayList failed;
    QByteArrayList skipped;
    const char *started = nullptr; ///< ISO 8601.
    int durationSeconds = 0;
    const char *host = nullptr;
};

using Reports = QList<Report>;

/// Two reports are byte-identical if all their fields except `path` are equal.
void writeReports(const TemporaryDirectory &directory, const Reports &reports);

} // namespace assay::testing
