#pragma once

#include "rowlist.h"

namespace assay {

class TextPanel;
class TextWriter;

/// The base class of tabs with a list above a detail panel for the selected row.
class ListTab : public QWidget {
    Q_OBJECT

public:
    ListTab(const QString &listName, const QString &detailName);

protected:
    virtual DetailRow createRow(size_t row) const = 0;
    virtual bool hasDetail(size_t row) const = 0;
    virtual void writeDetail(TextWriter &writer, size_t row) = 0;

    void setRows(size_t count, size_t current, bool keepViewState);

private:
    void showDetail(bool keepViewState);

    RowList *m_list;
    TextPanel *m_detail;
};

} // namespace assay
