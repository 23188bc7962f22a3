#include "preferencesdialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace assay {

PreferencesDialog::PreferencesDialog(const Preferences &preferences, QWidget *parent)
    : QDialog(parent), m_appearance(new QComboBox),
      m_checkout(new QLineEdit(QDir::toNativeSeparators(preferences.checkout))), m_editor(new QComboBox),
      m_recordsHistory(new QCheckBox(tr("&Record the runs that I open"))), m_historySize(new QSpinBox),
      m_sharesNotes(new QCheckBox(tr("&Include my private notes in reports and copied text")))
{
    setWindowTitle(tr("Preferences"));
    m_appearance->addItems({tr("As the system"), tr("Light"), tr("Dark")});
    m_appearance->setCurrentIndex(int(preferences.appearance));
    m_editor->setEditable(true);
    m_editor->addItems({QStringLiteral("code --goto {file}:{line}"), QStringLiteral("idea --line {line} {file}"),
                        QStringLiteral("qtcreator -client {file}:{line}"), QStringLiteral("kate --line {line} {file}"),
                        QStringLiteral("emacsclient -n +{line} {file}"), QStringLiteral("gvim +{line} {file}")});
    m_editor->setCurrentIndex(-1);
    m_editor->setEditText(preferences.editorCommand);
    m_recordsHistory->setChecked(preferences.recordsHistory);
    m_historySize->setRange(1, 1'000'000);
    m_historySize->setSuffix(tr(" MB"));
    m_historySize->setValue(preferences.historyMegabytes);
    m_sharesNotes->setChecked(preferences.sharesNotes);

    auto *browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString directory =
            QFileDialog::getExistingDirectory(this, tr("Choose Your Checkout"), m_checkout->text());
        if (!directory.isEmpty())
            m_checkout->setText(QDir::toNativeSeparators(directory));
    });
    auto *checkoutRow = new QHBoxLayout;
    checkoutRow->addWidget(m_checkout);
    checkoutRow->addWidget(browse);
    auto *checkoutLabel = new QLabel(tr("&Checkout:"));
    checkoutLabel->setBuddy(m_checkout);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *form = new QFormLayout(this);
    const auto addHintRow = [form](const QString &text) {
        auto *hint = new QLabel(text);
        hint->setWordWrap(true);
        hint->setForegroundRole(QPalette::PlaceholderText);
        form->addRow(QString(), hint);
    };
    form->setVerticalSpacing(8);
    form->addRow(tr("&Appearance:"), m_appearance);
    form->addRow(checkoutLabel, checkoutRow);
    addHintRow(tr("Your copy of the sources. Stack frames and coverage show their code from it."));
    form->addRow(tr("&Editor:"), m_editor);
    addHintRow(tr("The command that opens {file} at {line}. It runs without a shell."));
    form->addRow(tr("History:"), m_recordsHistory);
    form->addRow(tr("&Size limit:"), m_historySize);
    addHintRow(tr("The details of the oldest runs are removed first. Pinned runs are never removed."));
    form->addRow(tr("Notes:"), m_sharesNotes);
    form->addRow(buttons);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 84);
}

Preferences PreferencesDialog::preferences() const
{
    return {Appearance(m_appearance->currentIndex()),
            QDir::fromNativeSeparators(m_checkout->text().trimmed()),
            m_editor->currentText().trimmed(),
            m_recordsHistory->isChecked(),
            m_historySize->value(),
            m_sharesNotes->isChecked()};
}

} // namespace assay
