#include "toolbutton.h"

#include "views/widgets/common/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace assay {

QAction *addToolButton(QBoxLayout &layout, QWidget &scope, const QString &icon, const QString &name,
                       const QKeySequence &shortcut)
{
    auto *action = new QAction(createSymbolIcon(icon), name, &scope);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(QStringLiteral("%1 (%2)").arg(name, shortcut.toString(QKeySequence::NativeText)));
    scope.addAction(action);

    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({16, 16});
    button->setAccessibleName(name);
    layout.addWidget(button);
    return action;
}

} // namespace assay
