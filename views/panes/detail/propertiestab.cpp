#include "propertiestab.h"

#include "fieldtable.h"
#include "model/export/common/sourcelink.h"
#include "model/presentation/display.h"
#include "model/results/runmanifest.h"
#include "views/widgets/common/checkoutindex.h"

#include <QDir>

namespace assay {
namespace {

/// Derives the commit URL from the source URL: GitHub and GitLab use "/commit/" in place of "/blob/".
QString buildCommitUrl(const SelectedTest &selectedTest)
{
    const Execution &execution = selectedTest.file()->execution;
    const QString link = execution.lineUrlTemplate.empty()
                             ? buildSourceUrl(selectedTest.snapshot(), selectedTest.record)
                             : toSingleLine(execution.lineUrlTemplate, 2000);
    const QString commit = toSingleLine(execution.commit);
    const qsizetype blob = link.indexOf(QStringLiteral("/blob/%1/").arg(commit));
    return blob < 0 || commit.isEmpty() ? QString() : link.left(blob) + QStringLiteral("/commit/") + commit;
}

} // namespace

PropertiesTab::PropertiesTab(Workspace &workspace)
    : TextPanel(tr("Properties"),
                [this](TextWriter &writer) {
                    if (!m_selectedTest)
                        return;
                    writeTestFields(writer);
                    writeRunFields(writer);
                    writeSuiteProperties(writer);
                }),
      m_workspace(workspace)
{
    document()->setDocumentMargin(6);
    connect(&CheckoutIndex::getInstance(workspace), &CheckoutIndex::changed, this, [this] { rebuildDocument(true); });
}

void PropertiesTab::setSelectedTest(const SelectedTest &selectedTest, bool keepViewState)
{
    m_selectedTest = selectedTest;
    rebuildDocument(keepViewState);
}

void PropertiesTab::writeTestFields(TextWriter &writer)
{
    const Test &test = m_selectedTest.test();
    const TestDetail &detail = m_selectedTest.detail();
    FieldTable fields(writer, m_workspace, *this, m_selectedTest.file());
    fields.addField(tr("Class"), test.className);
    writeTestFile(writer, fields);
    fields.addField(tr("Owner"), m_selectedTest.triage->getOwner(m_selectedTest.record));
    fields.addField(tr("Priority"), detail.priority);
    QStringList tags;
    for (const Text tag : detail.tags)
        tags.append(toQString(tag));
    fields.addField(tr("Tags"), tags.join(QStringLiteral(", ")));
    fields.addProperties(detail.properties);
    fields.addProperties(detail.privateProperties);
    if (test.started.isValid())
        fields.addField(tr("Started"), test.started.toDisplayString());
    else
        fields.addField(tr("Suite started"),
                        m_selectedTest.snapshot().getFileSuite(m_selectedTest.record).started.toDisplayString());
    fields.addField(tr("Duration"), formatDuration(test.durationMs));
    fields.addField(tr("Agent"), m_selectedTest.snapshot().getAgent(m_selectedTest.record));
}

void PropertiesTab::writeTestFile(TextWriter &writer, FieldTable &fields)
{
    const TestDetail &detail = m_selectedTest.detail();
    if (detail.file.empty())
        return;
    const QString file = toSingleLine(detail.file, 2000);
    fields.addField(tr("Test file"),
                    detail.line > 0 ? QStringLiteral("%1:%2").arg(file, QString::number(detail.line)) : file);
    CheckoutIndex &index = CheckoutIndex::getInstance(m_workspace);
    if (const QString path = index.findFile(file); !path.isEmpty()) {
        writer.addSeparator();
        writer.addLink(
            tr("Open in editor"), QStringLiteral("edit"),
            [&index, path, line = detail.line] { index.openInEditor(path, line); }, path);
    }
}

void PropertiesTab::writeRunFields(TextWriter &writer)
{
    const Snapshot &snapshot = m_selectedTest.snapshot();
    const ResultFile &file = *m_selectedTest.file();
    FieldTable fields(writer, m_workspace, *this, m_selectedTest.file());
    fields.addField(tr("Suite"), snapshot.getSuite(m_selectedTest.record).description);
    fields.addField(tr("Run"), snapshot.runs[snapshot.getRunId(m_selectedTest.record)].title);
    fields.addField(tr("Commit"), file.execution.commit);
    if (const QString url = buildCommitUrl(m_selectedTest); isHttpUrl(url)) {
        writer.addSeparator();
        writer.addWebLink(url);
    }
    fields.addField(tr("Branch"), file.execution.branch);
    fields.addField(tr("Pull request"), file.execution.pullRequest);
    if (const QString url = toSingleLine(file.execution.artifactUrl, 4000); isHttpUrl(url)) {
        fields.beginRow(file.execution.service == runManifestFormatId ? tr("Run page") : tr("CI artifact"));
        writer.addWebLink(url);
    }
    fields.addField(tr("Result file"),
                    QDir::toNativeSeparators(m_selectedTest.snapshot().getSourcePath(m_selectedTest.record)));
}

void PropertiesTab::writeSuiteProperties(TextWriter &writer)
{
    const std::span<const Property> properties =
        m_selectedTest.snapshot().getFileSuite(m_selectedTest.record).properties;
    const Execution &execution = m_selectedTest.file()->execution;
    const auto isRedundant = [&execution](const Property &property) {
        return !FieldTable::hasValue(property) || (property.name == "commit" && property.value == execution.commit) ||
               (property.name == "branch" && property.value == execution.branch);
    };
    if (std::ranges::all_of(properties, isRedundant))
        return;
    writer.beginParagraph(0, FieldTable::padding);
    writer.addText(tr("Properties of the suite"), writer.createTextFormat(writer.theme().muted, true));
    FieldTable(writer, m_workspace, *this, m_selectedTest.file()).addProperties(properties);
}

} // namespace assay
