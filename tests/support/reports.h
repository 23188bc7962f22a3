#pragma once

#include <QByteArrayList>

namespace assay::testing {

struct LineHits {
    int lineNumber = 0;
    int hitCount = 0;
};

/// Builds the LCOV section of the source file at `path`.
QByteArray makeLcovSection(const QByteArray &path, const QList<LineHits> &lines);

struct TimedTest {
    QByteArray name;
    QByteArray agent = "ci";
    int startMs = 0; ///< Milliseconds since midnight.
    int durationMs = 0;
    bool hasFailed = false;
};

using TimedTests = QList<TimedTest>;

QByteArray makeTimedTrx(const TimedTests &tests);

} // namespace assay::testing
