#include "listtab.h"

#include "textpanel.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace assay {

ListTab::ListTab(const QString &listName, const QString &detailName)
    : m_list(new RowList(listName, [this](size_t row) { return createRow(row); })),
      m_detail(new TextPanel(detailName, [this](TextWriter &writer) {
          if (const std::optional<size_t> row = m_list->currentRow())
              writeDetail(writer, *row);
      }))
{
    m_detail->document()->setDocumentMargin(6);
    m_detail->viewport()->setBackgroundRole(QPalette::Window);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_list, m_detail})
        widget->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_list, 3);
    layout->addWidget(m_detail, 2);
    setFocusProxy(m_list);
    connect(m_list, &RowList::rowSelected, this, [this] { showDetail(false); });
}

void ListTab::setRows(size_t count, size_t current, bool keepViewState)
{
    m_list->setRows(count, current, keepViewState);
    showDetail(keepViewState);
}

void ListTab::showDetail(bool keepViewState)
{
    const std::optional<size_t> row = m_list->currentRow();
    const bool showsDetail = row && hasDetail(*row);
    // Limit a short list to its content height, so that the remaining height is allocated to the detail panel.
    const int listHeight = std::min(m_list->verticalHeader()->length(), QWIDGETSIZE_MAX);
    m_list->setMaximumHeight(showsDetail ? listHeight : QWIDGETSIZE_MAX);
    m_detail->setVisible(showsDetail);
    m_detail->rebuildDocument(keepViewState);
    layout()->activate();
    if (!keepViewState && isVisible())
        m_list->scrollTo(m_list->currentIndex());
}

} // namespace assay
