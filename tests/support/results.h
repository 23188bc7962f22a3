#pragma once

#include "model/analysis/triage.h"

#include <QTemporaryDir>

namespace assay::testing {

/// Returns the absolute path of `relativePath` in tests/fixtures.
QString getFixturePath(const char *relativePath);

/// A temporary directory for result files.
class TemporaryDirectory {
public:
    QString path() const { return m_directory.path(); }
    QString path(const QString &name) const { return m_directory.filePath(name); }

    /// Writes `content` to `name`, creating missing parent directories. Returns the file's path.
    QString writeFile(const QString &name, const QByteArray &content) const;

    /// Writes the program `name`, which runs `shellScript`, or `batchScript` on Windows.
    void writeScript(const QString &name, const QByteArray &shellScript, const QByteArray &batchScript) const;

private:
    QTemporaryDir m_directory;
};

enum CaseResult { Passed, Failed, Skipped, PassedOnRetry };

/// One test case of a generated report. A name alone converts to a passed case.
struct CaseSpec {
    CaseSpec(const char *caseName) : name(caseName) {}
    CaseSpec(QByteArray caseName, CaseResult caseResult = Passed, QByteArray failureMessage = {})
        : name(std::move(caseName)), result(caseResult), message(std::move(failureMessage))
    {
    }

    QByteArray name;
    CaseResult result = Passed;
    QByteArray message; ///< If it is empty, a failure has the message "NAME broke".
};

using CaseSpecs = QList<CaseSpec>;

/// Builds a JUnit file with one suite. `suite` is also the class name of `tests`.
QByteArray makeJUnitXml(const QByteArray &suite, const CaseSpecs &tests);

/// Loads `path` and compares its newest run with the preceding run.
TriagePtr loadTestTriage(const QString &path);

/// Returns the last record whose test name is `name`, or None.
RecordId findRecordByName(const Snapshot &snapshot, Text name);

} // namespace assay::testing
