#include "fieldtable.h"

#include "model/export/common/sourcelink.h"
#include "model/results/runmanifest.h"
#include "textwriter.h"
#include "views/widgets/log/logpane.h"

namespace assay {

FieldTable::FieldTable(TextWriter &writer, Workspace &workspace, QWidget &parent, std::shared_ptr<const void> owner)
    : m_writer(writer), m_workspace(workspace), m_parent(parent), m_owner(std::move(owner))
{
    writer.beginTable(0, std::min(parent.fontMetrics().horizontalAdvance(u'0') * 20, parent.width() / 3));
}

FieldTable::~FieldTable()
{
    m_writer.endTable();
}

void FieldTable::addField(const QString &name, Text value)
{
    if (!value.empty())
        addValue(name, {value, m_owner});
}

void FieldTable::addField(const QString &name, const QString &value)
{
    if (!value.isEmpty())
        addValue(name, OwnedText::fromUtf8(value.toUtf8()));
}

void FieldTable::addProperties(std::span<const Property> properties)
{
    constexpr size_t maxRows = 40;
    for (const Property &property : properties.first(std::min(properties.size(), maxRows))) {
        if (property.name == jobUrlProperty && isHttpUrl(toSingleLine(property.value, 4000))) {
            beginRow(tr("Job page"));
            m_writer.addWebLink(toSingleLine(property.value, 4000));
        } else if (hasValue(property)) {
            addValue(toSingleLine(property.name, 120), {property.value, m_owner});
        }
    }
    if (properties.size() <= maxRows)
        return;
    beginRow(QStringLiteral("…"));
    addFullTextLink(tr("Open all %Ln item(s)", nullptr, int(properties.size())), tr("Properties"),
                    [properties, owner = m_owner] {
                        QByteArray text;
                        for (const Property &property : properties)
                            text.append(QByteArrayView(property.name))
                                .append(": ")
                                .append(QByteArrayView(property.value))
                                .append('\n');
                        return OwnedText::fromUtf8(text);
                    });
}

void FieldTable::beginRow(const QString &name)
{
    m_writer.beginCell({}, 2, padding);
    m_writer.addText(name, m_writer.createTextFormat(m_writer.theme().muted));
    m_writer.beginCell({}, 2, padding);
}

void FieldTable::addValue(const QString &name, const OwnedText &value)
{
    beginRow(name);
    const Excerpt excerpt = Excerpt::fromText(value.text, 8, 500);
    m_writer.addText(excerpt.text);
    if (excerpt.isTruncated) {
        m_writer.addSeparator();
        addFullTextLink(tr("Open all of it"), name, [value] { return value; });
    }
}

void FieldTable::addFullTextLink(const QString &label, const QString &title, const std::function<OwnedText()> &text)
{
    m_writer.addLink(label, m_writer.generateLinkKey(), [&workspace = m_workspace, &parent = m_parent, title, text] {
        LogPane::showFullText(workspace, parent, title, text());
    });
}

} // namespace assay
