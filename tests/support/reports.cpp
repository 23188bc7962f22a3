#include "reports.h"

#include <QTime>

namespace assay::testing {

QByteArray makeLcovSection(const QByteArray &path, const QList<LineHits> &lines)
{
    QByteArray text = "SF:" + path + '\n';
    for (const LineHits &line : lines)
        text += "DA:" + QByteArray::number(line.lineNumber) + ',' + QByteArray::number(line.hitCount) + '\n';
    return text + "end_of_record\n";
}

QByteArray makeTimedTrx(const TimedTests &tests)
{
    const auto formatTime = [](int milliseconds) {
        return QTime::fromMSecsSinceStartOfDay(milliseconds).toString(Qt::ISODateWithMs).toLatin1();
    };
    QByteArray xml = "<TestRun xmlns='http://microsoft.com/schemas/VisualStudio/TeamTest/2010'><Results>\n";
    for (const TimedTest &test : tests) {
        xml += "<UnitTestResult testName='" + test.name + "' testId='" + test.name + "' executionId='" + test.name +
               "' computerName='" + test.agent + "' startTime='2026-03-02T" + formatTime(test.startMs) +
               "Z' duration='" + formatTime(test.durationMs) + "' outcome='" + (test.hasFailed ? "Failed" : "Passed") +
               "'/>\n";
    }
    return xml + "</Results></TestRun>\n";
}

} // namespace assay::testing
