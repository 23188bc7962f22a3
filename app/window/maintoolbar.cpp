#include "maintoolbar.h"

#include "fileactions.h"
#include "navigator.h"
#include "views/panes/sidebar/runselector.h"
#include "views/widgets/common/menutext.h"

#include <QMenu>
#include <QToolButton>

namespace assay {

MainToolBar::MainToolBar(Workspace &workspace, const FileActions &files, Navigator &navigator,
                         const QList<QAction *> &historyActions, QWidget *parent)
    : QToolBar(tr("Tools"), parent)
{
    setMovable(false);
    toggleViewAction()->setVisible(false);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QAction *action : historyActions)
        addButton(action)->setToolButtonStyle(Qt::ToolButtonIconOnly);
    addSeparator();
    addButton(files.openMenu()->menuAction());
    addButton(files.watchAction());
    addButton(files.exportAction());

    auto *runs = new RunSelector(workspace, this);
    runs->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(runs, &RunSelector::baselineRequested, &navigator, &Navigator::setBaseline);
    addWidget(runs);
}

QAction *MainToolBar::addSearchBox(QWidget *search)
{
    search->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 20);
    search->setMaximumWidth(fontMetrics().horizontalAdvance(u'0') * 72);
    return addWidget(search);
}

QToolButton *MainToolBar::addButton(QAction *action)
{
    const QString name = stripMenuMarkup(action->text());
    if (action->toolTip() == action->iconText())
        action->setToolTip(name);
    action->setIconText(name);
    addAction(action);
    auto *button = qobject_cast<QToolButton *>(widgetForAction(action));
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace assay
