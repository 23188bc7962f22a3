#include "readfile.h"

#include "results.h"

#include <QFile>

namespace assay::testing {

namespace {

QByteArray copyToByteArray(Text text)
{
    return {text.data(), qsizetype(text.size())};
}

} // namespace

ResultFilePtr readBytes(const QByteArray &bytes, const QString &name)
{
    const std::string_view view(bytes.constData(), size_t(bytes.size()));
    if (!sniffFormat(view.substr(0, sniffBytes), name).isCandidate)
        return nullptr;
    return readResults(view, {QStringLiteral("/results/") + name, {}}, std::stop_token());
}

QByteArray loadReaderFixture(const QString &name)
{
    QFile file(getFixturePath("readers/") + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Could not read %s", qPrintable(file.fileName()));
    return file.readAll();
}

QByteArray formatFileOutline(const ResultFilePtr &file)
{
    if (!file)
        return "none";
    QByteArrayList entries;
    for (const Test &test : file->tests) {
        entries += copyToByteArray(test.name);
        if (test.outcome != Outcome::Passed)
            entries.last() += ':' + copyToByteArray(getOutcomeKey(test.outcome));
        if (!test.detail->attempts.empty())
            entries.last() += '+' + QByteArray::number(qsizetype(test.detail->attempts.size()));
    }
    if (!file->problems.empty())
        entries += "!";
    return entries.join(' ');
}

QByteArray formatTestFields(const ResultFile &file, Text name)
{
    const auto test = std::ranges::find_last(file.tests, name, &Test::name).begin();
    if (test == file.tests.end())
        return "no such test";
    QByteArray fields = ";";
    const auto addField = [&](const char *field, Text value) {
        if (!value.empty())
            fields += field + ('=' + copyToByteArray(value)) + ';';
    };
    const FileSuite &suite = file.suites.at(test->suite);
    addField("format", file.format);
    addField("commit", file.execution.commit);
    addField("suite", suite.name);
    addField("runtime", suite.runtime);
    addField("system", suite.operatingSystem);
    addField("machine", suite.machine);
    addField("suite-log", suite.standardOutput);
    addField("class", test->className);
    addField("started", test->started.toIso());
    addField("ms", test->durationMs < 0 ? "" : QByteArray::number(test->durationMs, 'g', 12).toStdString());

    const TestDetail &detail = *test->detail;
    addField("type", detail.type);
    addField("message", detail.message);
    addField("trace", detail.stackTrace);
    addField("out", detail.standardOutput);
    addField("err", detail.standardError);
    addField("owner", detail.owner);
    addField("priority", detail.priority);
    addField("agent", detail.agent);
    addField("file", detail.file);
    addField("line", detail.line == 0 ? "" : std::to_string(detail.line));
    for (const Exception &inner : detail.innerExceptions)
        addField("inner", inner.message);
    for (const Text tag : detail.tags)
        addField("tag", tag);
    for (const Property &property : detail.properties)
        addField("property", std::string(property.name).append(":").append(property.value));
    for (const Attachment &attachment : detail.attachments)
        addField("attachment", attachment.content.empty() ? attachment.path : attachment.content);
    for (const Attempt &attempt : detail.attempts)
        addField("try", attempt.message);
    for (const Step &step : detail.steps)
        addField(
            "step",
            std::string(size_t(step.depth), '>').append(step.name).append(":").append(getOutcomeKey(step.outcome)));
    for (const Text id : detail.traceIds)
        addField("trace-id", id);
    return fields;
}

} // namespace assay::testing
