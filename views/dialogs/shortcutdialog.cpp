#include "shortcutdialog.h"

#include "views/widgets/common/menutext.h"
#include "views/widgets/common/theme.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>

namespace assay {
namespace {

struct ShortcutEntry {
    QList<QKeySequence> keys;
    QString description;
};

struct ShortcutSection {
    QString title;
    QList<ShortcutEntry> lines;
};

QList<ShortcutSection> collectMenuShortcuts(const QMenuBar &menus)
{
    QList<ShortcutSection> sections;
    for (const QAction *menu : menus.actions()) {
        ShortcutSection section{stripMenuMarkup(menu->text())};
        for (const QAction *action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                section.lines.append({action->shortcuts().mid(0, 2), stripMenuMarkup(action->text())});
        }
        if (section.lines.size() > 1)
            sections << section;
    }
    return sections;
}

} // namespace

ShortcutDialog::ShortcutDialog(const QMenuBar &menus, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    QList<ShortcutSection> sections = collectMenuShortcuts(menus);
    sections.append({tr("In a list"),
                     {{{Qt::Key_Left, Qt::Key_Right}, tr("Close or open a group")},
                      {{Qt::Key_Enter}, tr("Read the test")},
                      {{Qt::Key_Escape}, tr("Clear the search and the filters")},
                      {{Qt::Key_Menu}, tr("Context menu")}}});
    sections.append(
        {tr("In a stack trace"),
         {{{Qt::Key_Tab, Qt::Key_Enter}, tr("Choose and follow a link")}, {{Qt::Key_Escape}, tr("Back to the list")}}});
    sections.append({tr("In a log"),
                     {{{QKeySequence::Find}, tr("Find")},
                      {{Qt::Key_F3, Qt::SHIFT | Qt::Key_F3}, tr("Next or previous match")},
                      {{Qt::ALT | Qt::Key_C, Qt::ALT | Qt::Key_X}, tr("Match case, regular expression")},
                      {{Qt::ALT | Qt::Key_M}, tr("Only matching lines")},
                      {{Qt::ALT | Qt::Key_J}, tr("First error, then the next")},
                      {{Qt::ALT | Qt::Key_Z}, tr("Wrap lines")},
                      {{QKeySequence::Save}, tr("Save")}}});
    sections.append({tr("In a chart"),
                     {{{Qt::Key_Left, Qt::Key_Right}, tr("Choose a bar")},
                      {{Qt::Key_Enter}, tr("Show its tests")},
                      {{Qt::Key_Plus, Qt::Key_Minus, Qt::Key_0}, tr("Zoom the timeline")}}});

    qsizetype totalRows = 0;
    for (const ShortcutSection &section : sections)
        totalRows += section.lines.size() + 2;
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    int row = 0;
    int column = 0;
    for (const ShortcutSection &section : sections) {
        if (column < 6 && row + section.lines.size() / 2 > totalRows / 3) {
            grid->setColumnMinimumWidth(column + 2, 12);
            row = 0;
            column += 3;
        }
        auto *title = new QLabel(section.title);
        title->setFont(createBoldFont(font()));
        grid->addWidget(title, row++, column, 1, 2);
        for (const ShortcutEntry &line : section.lines) {
            QStringList names;
            for (const QKeySequence &keys : line.keys)
                names << keys.toString(QKeySequence::NativeText);
            auto *keys = new QLabel(names.join(u", "));
            keys->setForegroundRole(QPalette::Link);
            grid->addWidget(new QLabel(line.description), row, column);
            grid->addWidget(keys, row++, column + 1);
        }
        grid->setRowMinimumHeight(row++, fontMetrics().height());
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 12);
    layout->addLayout(grid);
    layout->addWidget(buttons);
}

} // namespace assay
