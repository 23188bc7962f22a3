#include "junitreports.h"

namespace assay::testing {

void writeReports(const TemporaryDirectory &directory, const Reports &reports)
{
    Files files;
    for (const Report &report : reports) {
        QByteArray xml = "<testsuite name='" + QByteArray(report.suite) + '\'';
        if (report.started)
            xml += " timestamp='" + QByteArray(report.started) + '\'';
        if (report.durationSeconds > 0)
            xml += " time='" + QByteArray::number(report.durationSeconds) + '\'';
        if (report.host)
            xml += " hostname='" + QByteArray(report.host) + '\'';
        xml += '>';
        const auto appendCases = [&](const QByteArrayList &names, const char *body) {
            for (const QByteArray &name : names)
                xml += "<testcase classname='" + QByteArray(report.suite) + "' name='" + name + "' time='0.25'>" +
                       body + "</testcase>";
        };
        appendCases(report.passed, "");
        appendCases(report.failed, "<failure message='expected 1'/>");
        appendCases(report.skipped, "<skipped/>");
        files.append({QString::fromUtf8(report.path), xml + "</testsuite>"});
    }
    writeFileTree(directory, files);
}

} // namespace assay::testing
