#pragma once

#include "results.h"

#include <QDateTime>

namespace assay::testing {

/// A JUnit report that states its start time and revision.
struct DatedReport {
    int day = 0; ///< Days after 2026-01-01; also determines the default commit.
    CaseSpecs tests;
    QByteArray branch = "main";
    QByteArray suite = "Cart";
    QByteArray commit = {};

    QByteArray toXml() const
    {
        const QByteArray started = QDate(2026, 1, 1).addDays(day).toString(Qt::ISODate).toUtf8() + "T02:00:00Z";
        const QByteArray commitId =
            commit.isEmpty() ? QByteArray::number(day).rightJustified(8, 'c').repeated(5) : commit;
        QByteArray xml = makeJUnitXml(suite, tests);
        return xml.replace(xml.indexOf('>'), 1,
                           " timestamp='" + started + "'><properties><property name='branch' value='" + branch +
                               "'/><property name='commit' value='" + commitId + "'/></properties>");
    }
};

/// Writes `report` to the subdirectory `name`, and returns the path of that subdirectory.
inline QString writeDatedRun(const TemporaryDirectory &directory, const QString &name, const DatedReport &report)
{
    directory.writeFile(name + u'/' + QString::fromUtf8(report.suite) + QStringLiteral(".xml"), report.toXml());
    return directory.path(name);
}

/// Writes run-1 to run-5 of `main` into "nightly" and returns its path. `broken` fails from run-2 on, and `racy` in
/// run-2 and run-4.
inline QString writeNightlies(const TemporaryDirectory &directory)
{
    for (int day = 1; day <= 5; ++day) {
        const CaseSpec broken{"broken", day >= 2 ? Failed : Passed, "no database"};
        const CaseSpec racy{"racy", day % 2 == 0 ? Failed : Passed, "lock was lost"};
        writeDatedRun(directory, QStringLiteral("nightly/run-%1").arg(day), {day, {"adds", "ships", broken, racy}});
    }
    return directory.path(QStringLiteral("nightly"));
}

/// Writes a pull request after writeNightlies(), with one new, one preexisting and one flaky failure.
inline QString writePullRequest(const TemporaryDirectory &directory)
{
    return writeDatedRun(directory, QStringLiteral("pr-7"),
                         {6,
                          {{"adds", Failed, "wrong sum in cart"},
                           "ships",
                           {"broken", Failed, "no database"},
                           {"racy", Failed, "lock was lost"}},
                          "pr-7"});
}

} // namespace assay::testing
