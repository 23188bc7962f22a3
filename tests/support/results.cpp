#include "results.h"

#include "model/core/platform.h"
#include "model/session/loader.h"

#include <QFileInfo>

namespace assay::testing {

QString getFixturePath(const char *relativePath)
{
    return QStringLiteral(ASSAY_FIXTURES "/") + QString::fromUtf8(relativePath);
}

QString TemporaryDirectory::writeFile(const QString &name, const QByteArray &content) const
{
    QFile file(path(name));
    QDir().mkpath(QFileInfo(file).absolutePath());
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Could not write %s", qPrintable(file.fileName()));
    return file.fileName();
}

void TemporaryDirectory::writeScript(const QString &name, const QByteArray &shellScript,
                                     const QByteArray &batchScript) const
{
    if (platform::isWindows)
        writeFile(name + QStringLiteral(".cmd"), QByteArray("@echo off\n" + batchScript + '\n').replace("\n", "\r\n"));
    else
        QFile::setPermissions(writeFile(name, "#!/bin/sh\n" + shellScript + '\n'), QFile::ReadOwner | QFile::ExeOwner);
}

QByteArray makeJUnitXml(const QByteArray &suite, const CaseSpecs &tests)
{
    QByteArray xml = "<testsuite name='" + suite + "'>\n";
    for (const CaseSpec &test : tests) {
        const QByteArray message = test.message.isEmpty() ? test.name + " broke" : test.message;
        xml += "<testcase classname='" + suite + "' name='" + test.name + "' time='0.25'>";
        if (test.result == Failed)
            xml += "<failure type='IllegalStateException' message='" + message + "'/>";
        else if (test.result == PassedOnRetry)
            xml += "<flakyFailure type='IllegalStateException' message='" + message + "'/>";
        else if (test.result == Skipped)
            xml += "<skipped/>";
        xml += "</testcase>\n";
    }
    return xml + "</testsuite>\n";
}

TriagePtr loadTestTriage(const QString &path)
{
    Task task;
    return makeTriage(analyzeSnapshot(loadSnapshot({.paths = {path}}, task), task), task);
}

RecordId findRecordByName(const Snapshot &snapshot, Text name)
{
    RecordId found = RecordId::None;
    for (const RecordId record : snapshot.records.ids()) {
        if (snapshot.test(record).name == name)
            found = record;
    }
    return found;
}

} // namespace assay::testing
