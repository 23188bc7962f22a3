#include "paneheader.h"

#include "views/widgets/common/theme.h"

#include <QLabel>
#include <QVBoxLayout>

namespace assay {

PaneHeader::PaneHeader(QWidget *parent) : QWidget(parent), m_headline(new QLabel), m_detail(new QLabel)
{
    m_headline->setObjectName(QStringLiteral("finding"));
    m_headline->setFont(createBoldFont(font(), 1.15));
    m_detail->setObjectName(QStringLiteral("detail"));
    m_detail->setForegroundRole(QPalette::PlaceholderText);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 8);
    layout->setSpacing(2);
    for (QLabel *label : {m_headline, m_detail}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
}

void PaneHeader::setText(const QString &headline, const QString &detail)
{
    m_headline->setText(headline);
    m_detail->setText(detail);
}

} // namespace assay
