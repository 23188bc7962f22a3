#pragma once

#include "model/diagnosis/log/logindex.h"
#include "model/results/test.h"

#include <QCoreApplication>

class QWidget;

namespace assay {

class TextWriter;
class Workspace;

/// Writes a two-column table of names and values, which ends on destruction. Long values and lists are truncated, with
/// a link that opens the full text in a dialog over `parent`.
class FieldTable {
    Q_DECLARE_TR_FUNCTIONS(FieldTable)

public:
    static constexpr int padding = 6;

    /// `owner` shares ownership of every Text passed to the table.
    FieldTable(TextWriter &writer, Workspace &workspace, QWidget &parent, std::shared_ptr<const void> owner);
    ~FieldTable();
    Q_DISABLE_COPY_MOVE(FieldTable)

    /// Adds a row, unless `value` is empty.
    void addField(const QString &name, Text value);
    void addField(const QString &name, const QString &value);
    static bool hasValue(const Property &property) { return !trimWhitespace(property.value).empty(); }

    /// Omits the `properties` that have no value.
    void addProperties(std::span<const Property> properties);

    /// Begins a row whose value the caller writes.
    void beginRow(const QString &name);

private:
    void addValue(const QString &name, const OwnedText &value);
    void addFullTextLink(const QString &label, const QString &title, const std::function<OwnedText()> &text);

    TextWriter &m_writer;
    Workspace &m_workspace;
    QWidget &m_parent;
    std::shared_ptr<const void> m_owner;
};

} // namespace assay
