#include "exportdialog.h"

#include "views/widgets/common/theme.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>

namespace assay {
namespace {

constexpr int progressSteps = 1000;

/// QFormLayout positions a label lower than the first line of a tall field; these margins align them.
constexpr QMargins labelAlignmentMargins(0, 3, 0, 0);

QString getFormatExtension(ExportDialog::Format format)
{
    return u'.' + QString(exportFormats[size_t(format)].extension);
}

void setTextColor(QWidget *widget, const QColor &color)
{
    QPalette palette = widget->palette();
    palette.setColor(QPalette::WindowText, color);
    widget->setPalette(palette);
}

} // namespace

ExportDialog::ExportDialog(const ScopeCounts &counts, const QString &path, QWidget *parent)
    : QDialog(parent), m_formats(new QButtonGroup(this)), m_scopes(new QButtonGroup(this)), m_optionsPanel(new QWidget),
      m_formatDescription(new QLabel), m_path(new QLineEdit(QDir::toNativeSeparators(path))),
      m_redaction(new QCheckBox(tr("Re&dact passwords, tokens and keys"))), m_message(new QLabel),
      m_progress(new QProgressBar)
{
    setWindowTitle(tr("Export"));

    auto *form = new QFormLayout(m_optionsPanel);
    form->setContentsMargins({});
    form->setHorizontalSpacing(18);
    form->setVerticalSpacing(18);
    form->addRow(tr("Format"), createFormatSelector());
    form->addRow(tr("Tests"), createScopeSelector(counts));
    m_redaction->setChecked(true);
    form->addRow(tr("Credentials"), m_redaction);
    form->addRow(tr("Save as"), createPathSelector());

    m_message->setObjectName(QStringLiteral("message"));
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_progress->setTextVisible(false);
    m_progress->setMaximumHeight(8);
    QSizePolicy progressPolicy = m_progress->sizePolicy();
    progressPolicy.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(progressPolicy);
    m_progress->setAccessibleName(tr("Export progress"));

    auto *buttons = new QDialogButtonBox;
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_open = buttons->addButton(tr("&Open"), QDialogButtonBox::AcceptRole);
    m_showDirectory = buttons->addButton(tr("Show &Folder"), QDialogButtonBox::ActionRole);
    m_close = buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->addWidget(m_optionsPanel);
    layout->addStretch();
    layout->addWidget(m_message);
    layout->addWidget(m_progress);
    layout->addWidget(buttons);

    connect(m_formats, &QButtonGroup::idToggled, this, &ExportDialog::onFormatChanged);
    connect(m_path, &QLineEdit::textChanged, this,
            [this](const QString &text) { m_export->setEnabled(!text.trimmed().isEmpty()); });
    connect(m_export, &QPushButton::clicked, this, &ExportDialog::exportRequested);
    connect(m_open, &QPushButton::clicked, this, [this] { emit openRequested(this->path()); });
    connect(m_showDirectory, &QPushButton::clicked, this,
            [this] { emit openRequested(QFileInfo(this->path()).path()); });
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);

    onFormatChanged();
    showOptions();
}

QWidget *ExportDialog::createFormatSelector()
{
    auto *box = new QWidget;
    auto *grid = new QGridLayout(box);
    grid->setContentsMargins(labelAlignmentMargins);
    for (int index = 0; index < int(exportFormats.size()); ++index) {
        auto *button = new QRadioButton(exportFormats[index].label);
        m_formats->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    m_formats->button(int(Format::Html))->setChecked(true);
    setTextColor(m_formatDescription, Theme::fromPalette(palette()).muted);
    // Reserve the width of the longest description, so that the dialog does not resize.
    for (const ExportFormatInfo &formatInfo : exportFormats) {
        const int width = fontMetrics().horizontalAdvance(tr(formatInfo.description));
        m_formatDescription->setMinimumWidth(std::max(m_formatDescription->minimumWidth(), width));
    }
    grid->addWidget(m_formatDescription, 2, 0, 1, 3);
    return box;
}

QWidget *ExportDialog::createScopeSelector(const ScopeCounts &counts)
{
    auto *box = new QWidget;
    auto *grid = new QGridLayout(box);
    grid->setContentsMargins(labelAlignmentMargins);
    grid->setColumnStretch(0, 1);
    const auto addScopeButton = [&](Scope scope, const QString &text, int tests, bool enabled) {
        auto *button = new QRadioButton(text);
        auto *count = new QLabel(enabled ? tr("%Ln test(s)", nullptr, tests) : QString());
        button->setEnabled(enabled);
        button->setAccessibleDescription(count->text());
        setTextColor(count, Theme::fromPalette(palette()).muted);
        m_scopes->addButton(button, int(scope));
        grid->addWidget(button, int(scope), 0);
        grid->addWidget(count, int(scope), 1, Qt::AlignRight);
    };
    const auto elideAndEscape = [this](const QString &text) {
        const int width = 32 * fontMetrics().horizontalAdvance(u'0');
        return fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, width).replace(u'&', QStringLiteral("&&"));
    };
    const bool filtered = !counts.filterDescription.isEmpty();
    addScopeButton(Scope::AllRuns, tr("&All runs"), counts.allTests, true);
    addScopeButton(Scope::ThisRun, tr("This &run: %1").arg(elideAndEscape(counts.runTitle)), counts.runTests,
                   counts.runCount > 1);
    addScopeButton(Scope::Filter,
                   filtered ? tr("&Current filter: %1").arg(elideAndEscape(counts.filterDescription))
                            : tr("&Current filter"),
                   counts.filteredTests, filtered);
    // Never default to Scope::Filter, which could hide failures from the report's readers.
    m_scopes->button(int(Scope::AllRuns))->setChecked(true);
    return box;
}

QWidget *ExportDialog::createPathSelector()
{
    auto *box = new QWidget;
    auto *row = new QHBoxLayout(box);
    auto *button = new QPushButton(tr("&Browse…"));
    button->setAutoDefault(false);
    m_path->setAccessibleName(tr("Save as"));
    row->setContentsMargins({});
    row->addWidget(m_path);
    row->addWidget(button);
    connect(button, &QPushButton::clicked, this, &ExportDialog::browseForPath);
    return box;
}

ExportDialog::Format ExportDialog::format() const
{
    return Format(m_formats->checkedId());
}

bool ExportDialog::isRedactionEnabled() const
{
    return m_redaction->isChecked();
}

ExportDialog::Scope ExportDialog::scope() const
{
    return Scope(m_scopes->checkedId());
}

QString ExportDialog::path() const
{
    QString enteredPath = QDir::fromNativeSeparators(m_path->text().trimmed());
    if (enteredPath.startsWith(u"~/"))
        enteredPath.remove(0, 2);
    const QFileInfo file(QDir::home(), enteredPath);
    return file.absoluteFilePath() + (file.suffix().isEmpty() ? getFormatExtension(format()) : QString());
}

void ExportDialog::onFormatChanged()
{
    m_formatDescription->setText(tr(exportFormats[size_t(format())].description));
    const QString enteredPath = m_path->text();
    for (const ExportFormatInfo &formatInfo : exportFormats) {
        const QString extension = getFormatExtension(formatInfo.format);
        if (enteredPath.endsWith(extension, Qt::CaseInsensitive))
            m_path->setText(enteredPath.chopped(extension.size()) + getFormatExtension(format()));
    }
}

void ExportDialog::browseForPath()
{
    // Overwriting is confirmed at export time, for both typed and browsed paths.
    const QString selectedPath = QFileDialog::getSaveFileName(
        this, tr("Save As"), path(), u'*' + getFormatExtension(format()), nullptr, QFileDialog::DontConfirmOverwrite);
    if (!selectedPath.isEmpty())
        m_path->setText(QDir::toNativeSeparators(selectedPath));
}

void ExportDialog::showOptions(const QString &error)
{
    setStage(Stage::Configuring, error, Theme::fromPalette(palette()).failed);
    m_export->setDefault(true);
    m_formats->checkedButton()->setFocus();
}

void ExportDialog::showProgress(double progress)
{
    setStage(Stage::Exporting, tr("Writing %1…").arg(QFileInfo(path()).fileName()),
             Theme::fromPalette(palette()).muted);
    m_progress->setRange(0, progress < 0 ? 0 : progressSteps);
    m_progress->setValue(int(progress * progressSteps));
}

void ExportDialog::showCompletion()
{
    const QFileInfo file(path());
    const QString size = locale().formattedDataSize(file.size(), 1, QLocale::DataSizeSIFormat);
    setStage(Stage::Done, tr("Saved %1 (%2).").arg(file.fileName(), size), Theme::fromPalette(palette()).passed);
    m_open->setDefault(true);
    m_open->setFocus();
}

void ExportDialog::setStage(Stage stage, const QString &message, const QColor &color)
{
    m_optionsPanel->setEnabled(stage == Stage::Configuring);
    m_message->setText(message);
    setTextColor(m_message, color);
    m_progress->setVisible(stage == Stage::Exporting);
    m_export->setVisible(stage == Stage::Configuring);
    m_open->setVisible(stage == Stage::Done);
    m_showDirectory->setVisible(stage == Stage::Done);
    m_close->setText(stage == Stage::Done ? tr("Close") : tr("Cancel"));
}

} // namespace assay
