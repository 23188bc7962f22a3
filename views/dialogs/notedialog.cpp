#include "notedialog.h"

#include "model/export/common/credentials.h"
#include "model/presentation/diagnostictext.h"
#include "model/presentation/history/knownissuestore.h"
#include "model/query/query.h"
#include "views/widgets/common/theme.h"
#include "views/widgets/common/workspace.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDateEdit>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QShortcut>

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace assay {

NoteDialog::NoteDialog(Workspace &workspace, std::span<const RecordId> records, const QString &query, QWidget *parent)
    : QDialog(parent), m_notes(workspace.noteStore()), m_knownIssues(workspace.knownIssueStore()),
      m_scope(new QButtonGroup(this)), m_targetLabel(new QLabel), m_text(new QPlainTextEdit), m_owner(new QLineEdit),
      m_link(new QLineEdit), m_isShared(new QCheckBox(tr("S&hare with the team, in known-issues.json"))),
      m_hasExpiry(new QCheckBox(tr("&Expires after"))), m_expiry(new QDateEdit(QDate::currentDate().addDays(30))),
      m_error(new QLabel)
{
    const KnownIssue *issue = workspace.triage()->findKnownIssue(records.front());
    const QString issueQuery = issue ? issue->query : QString();
    collectTargets(*workspace.triage(), records, issueQuery.isEmpty() ? query : issueQuery);
    createForm();
    const bool hasTestMark = !m_targets[TestScope].empty() && findExistingMark(m_targets[TestScope].front());
    m_scope
        ->button(!issueQuery.isEmpty() && !m_targets[QueryScope].empty() ? QueryScope
                 : hasTestMark                                           ? TestScope
                                                                         : CauseScope)
        ->setChecked(true);
    showExistingMark();
    m_error->setText(formatOptionalDiagnostic(m_notes.error()));
    m_error->setVisible(m_notes.error().has_value());
    m_text->setFocus();
    connect(m_scope, &QButtonGroup::idClicked, this, &NoteDialog::showExistingMark);
    connect(m_isShared, &QCheckBox::toggled, this, &NoteDialog::updateSharingFields);
    connect(m_hasExpiry, &QCheckBox::toggled, this, &NoteDialog::updateSharingFields);
}

void NoteDialog::collectTargets(const Triage &triage, std::span<const RecordId> records, const QString &query)
{
    constexpr size_t maxMarkedTests = 1000;
    std::unordered_set<CauseId> causes;
    std::unordered_set<quint64> tests;
    for (const RecordId record : records) {
        if (const CauseId id = triage.getCause(record); causes.insert(id).second) {
            const Cause &cause = triage.analysis->causes.all[id];
            Target target{getNoteKey(m_notes.notes(), cause), {.cause = cause.key, .title = cause.title}, cause.title};
            if (const KnownIssue *issue = triage.findKnownIssue(record);
                issue && cause.alternateKeys.contains(issue->cause))
                target.criteria.cause = issue->cause;
            m_targets[CauseScope].push_back(std::move(target));
        }
        if (const Test &test = triage.snapshot().test(record);
            records.size() <= maxMarkedTests && tests.insert(test.key).second) {
            const std::string name = formatFullName(test);
            m_targets[TestScope].push_back(
                {getNoteKey(m_notes.notes(), test), {.test = toQString(name)}, toSingleLine(name)});
        }
    }
    if (const Query parsed(query); !parsed.isEmpty() && !parsed.error() && !m_knownIssues.path().isEmpty())
        m_targets[QueryScope].push_back({{}, {.query = query.trimmed()}, query});
}

void NoteDialog::createForm()
{
    setWindowTitle(tr("Mark as Known"));
    const auto causeCount = int(m_targets[CauseScope].size());
    const auto testCount = int(m_targets[TestScope].size());
    const std::array scopeLabels{causeCount == 1 ? tr("Every failure with this &cause")
                                                 : tr("Every failure with these %Ln &cause(s)", nullptr, causeCount),
                                 testCount == 1 ? tr("Only this &test")
                                                : tr("Only these %Ln &test(s)", nullptr, testCount),
                                 tr("Every failure that matches the se&arch")};
    auto *hint = new QLabel(tr("The mark returns in later runs. Known failures still count as failed."));
    if (m_knownIssues.path().isEmpty())
        hint->setText(hint->text() + u' ' + tr("To share marks, choose your checkout in the preferences."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    for (QLabel *label : {m_targetLabel, m_error, hint}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    m_targetLabel->setFont(createBoldFont(font()));
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(fontMetrics().height() * 6);
    m_link->setPlaceholderText(tr("The web address of a bug report"));
    m_expiry->setAccessibleName(tr("Expiry date"));
    m_expiry->setDisplayFormat(QStringLiteral("yyyy-MM-dd"));
    auto *expiryRow = new QHBoxLayout;
    expiryRow->addWidget(m_hasExpiry);
    expiryRow->addWidget(m_expiry);
    expiryRow->addStretch();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    // Ctrl+Enter saves, because Enter inserts a line break in the note field.
    auto *save = new QShortcut(this);
    connect(save, &QShortcut::activated, buttons->button(QDialogButtonBox::Save), &QPushButton::click);
    save->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    m_remove = buttons->addButton(tr("&Remove Mark"), QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { saveMarks(false); });
    connect(m_remove, &QPushButton::clicked, this, [this] { saveMarks(true); });

    auto *form = new QFormLayout(this);
    form->setVerticalSpacing(8);
    form->addRow(m_targetLabel);
    for (const Scope scope : {CauseScope, TestScope, QueryScope}) {
        if (m_targets[scope].empty())
            continue;
        m_scope->addButton(new QRadioButton(scopeLabels[scope]), scope);
        form->addRow(scope == CauseScope ? tr("Mark:") : QString(), m_scope->button(scope));
    }
    form->addRow(tr("&Note:"), m_text);
    form->addRow(tr("&Owner:"), m_owner);
    form->addRow(tr("&Link:"), m_link);
    form->addRow(QString(), m_isShared);
    form->addRow(QString(), expiryRow);
    form->addRow(hint);
    form->addRow(m_error);
    form->addRow(buttons);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 76);
}

const std::vector<NoteDialog::Target> &NoteDialog::selectedTargets() const
{
    return m_targets[size_t(m_scope->checkedId())];
}

std::optional<KnownIssue> NoteDialog::findExistingMark(const Target &target) const
{
    for (const KnownIssue &issue : m_knownIssues.file().issues) {
        if (issue.hasSameCriteria(target.criteria))
            return issue;
    }
    const auto note = m_notes.notes().constFind(target.noteKey);
    if (note == m_notes.notes().constEnd())
        return std::nullopt;
    return KnownIssue{.note = note->text, .owner = note->owner, .link = note->link, .isPrivate = true};
}

void NoteDialog::showExistingMark()
{
    constexpr size_t maxListedTargets = 5;
    const std::vector<Target> &targets = selectedTargets();
    QStringList titles;
    for (const Target &target : targets | std::views::take(maxListedTargets))
        titles << target.title;
    if (targets.size() > maxListedTargets)
        titles << tr("… and %Ln more", nullptr, int(targets.size() - maxListedTargets));
    m_targetLabel->setText(titles.join(u'\n'));

    std::optional<KnownIssue> mark;
    for (auto target = targets.begin(); !mark && target != targets.end(); ++target)
        mark = findExistingMark(*target);
    m_remove->setVisible(mark.has_value());
    if (mark) {
        m_text->setPlainText(mark->note);
        m_owner->setText(mark->owner);
        m_link->setText(mark->link);
        m_isShared->setChecked(!mark->isPrivate);
        m_hasExpiry->setChecked(mark->expires.isValid());
        m_expiry->setDate(mark->expires);
    }
    updateSharingFields();
}

void NoteDialog::updateSharingFields()
{
    const bool isQuery = m_scope->checkedId() == QueryScope;
    if (isQuery)
        m_isShared->setChecked(true);
    m_isShared->setEnabled(!isQuery && !m_knownIssues.path().isEmpty());
    m_hasExpiry->setEnabled(m_isShared->isChecked());
    m_expiry->setEnabled(m_isShared->isChecked() && m_hasExpiry->isChecked());
}

void NoteDialog::saveMarks(bool isRemoving)
{
    const Note note{
        .text = m_text->toPlainText().trimmed(), .owner = m_owner->text().trimmed(), .link = m_link->text().trimmed()};
    Notes addedNotes;
    QStringList removedNotes;
    std::vector<KnownIssue> addedIssues;
    std::vector<KnownIssue> removedIssues;
    for (const Target &target : selectedTargets()) {
        // Only the displayed mark is replaced; a private note that coexists with a shared issue is retained.
        const std::optional<KnownIssue> existing = findExistingMark(target);
        if (existing && !existing->isPrivate)
            removedIssues.push_back(*existing);
        else if (existing && (isRemoving || m_isShared->isChecked()))
            removedNotes << target.noteKey;
        if (isRemoving)
            continue;
        if (!m_isShared->isChecked()) {
            addedNotes.insert(target.noteKey, note)->subject = target.title;
            continue;
        }
        KnownIssue &issue = addedIssues.emplace_back(target.criteria);
        issue.title = toQString(redactCredentials(issue.title.toStdString()).value_or(issue.title.toStdString()));
        issue.note = note.text;
        issue.owner = note.owner;
        issue.link = note.link;
        issue.expires = m_hasExpiry->isChecked() ? m_expiry->date() : QDate();
    }
    // A mark that moves between the two files is written before it is removed.
    std::expected<void, Diagnostic> result;
    if (!addedNotes.isEmpty())
        result = m_notes.updateNotes({}, addedNotes);
    if (result && !(addedIssues.empty() && removedIssues.empty()))
        result = m_knownIssues.updateIssues(removedIssues, addedIssues);
    if (result && !removedNotes.isEmpty())
        result = m_notes.updateNotes(removedNotes, {});
    m_error->setText(formatErrorMessage(result));
    m_error->setVisible(!result);
    if (result)
        accept();
}

} // namespace assay
