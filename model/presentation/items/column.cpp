#include "column.h"

#include <QCoreApplication>

namespace assay {
namespace {

constexpr std::array<const char *, listColumnCount> columnNames = {
    QT_TRANSLATE_NOOP("Column", "Outcome"),   QT_TRANSLATE_NOOP("Column", "Test"),
    QT_TRANSLATE_NOOP("Column", "Class"),     QT_TRANSLATE_NOOP("Column", "Suite"),
    QT_TRANSLATE_NOOP("Column", "Owner"),     QT_TRANSLATE_NOOP("Column", "Priority"),
    QT_TRANSLATE_NOOP("Column", "Agent"),     QT_TRANSLATE_NOOP("Column", "File"),
    QT_TRANSLATE_NOOP("Column", "Tags"),      QT_TRANSLATE_NOOP("Column", "Started"),
    QT_TRANSLATE_NOOP("Column", "History"),   QT_TRANSLATE_NOOP("Column", "Fails"),
    QT_TRANSLATE_NOOP("Column", "Time lost"), QT_TRANSLATE_NOOP("Column", "Duration")};

} // namespace

QString getColumnTitle(Column column)
{
    return QCoreApplication::translate("Column", columnNames[size_t(column)]);
}

QString getColumnKey(Column column)
{
    return QString::fromLatin1(columnNames[size_t(column)]).toLower();
}

Text getColumnField(const Triage &triage, RecordId record, Column column)
{
    const Snapshot &snapshot = triage.snapshot();
    const Test &test = snapshot.test(record);
    switch (column) {
    case Column::Name: return test.name;
    case Column::Class: return test.className;
    case Column::Owner: return triage.getOwner(record);
    case Column::Priority: return test.detail->priority;
    case Column::Agent: return snapshot.getAgent(record);
    case Column::File: return test.detail->file;
    case Column::Tags: return test.detail->tags.empty() ? Text() : test.detail->tags.front();
    default: return {};
    }
}

} // namespace assay
