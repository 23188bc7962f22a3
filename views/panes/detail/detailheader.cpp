#include "detailheader.h"

#include "durationindicator.h"
#include "headerindicators.h"
#include "model/analysis/knownfailures.h"
#include "model/export/common/sourcelink.h"
#include "model/presentation/display.h"
#include "model/presentation/matrix/variantsummary.h"
#include "model/presentation/statustext.h"
#include "textpanel.h"
#include "views/widgets/common/workspace.h"
#include "views/widgets/log/logpane.h"

#include <QVBoxLayout>

namespace assay {
namespace {

QFont createNameFont(const QFont &font)
{
    return createBoldFont(font, 1.15);
}

/// Matches by test ID, because a flaky test is listed once, under its flakiest variant, which may not be the selected
/// one.
QString formatFlakyEvidence(const SelectedTest &selectedTest)
{
    const Snapshot &snapshot = selectedTest.snapshot();
    const TestId test = snapshot.series[snapshot.records[selectedTest.record].series].test;
    for (const FlakyTest &flaky : selectedTest.triage->analysis->flaky.tests) {
        if (snapshot.series[flaky.series].test == test)
            return describeEvidence(snapshot, flaky);
    }
    return {};
}

} // namespace

DetailHeader::DetailHeader(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_outcome(new OutcomeIndicator),
      m_name(new TextPanel(tr("Test name"), [this](TextWriter &writer) { writeName(writer); })), m_badges(new BadgeRow),
      m_history(new HistoryIndicator), m_durations(new DurationIndicator(this)),
      m_summary(new TextPanel(tr("About this result"), [this](TextWriter &writer) { writeSummary(writer); })),
      m_nameLayout(new QHBoxLayout)
{
    m_name->document()->setDocumentMargin(0);
    m_name->fitHeightToText(4);
    m_summary->document()->setDocumentMargin(0);
    m_summary->fitHeightToText(8);

    auto *top = new QHBoxLayout;
    top->setSpacing(6);
    top->addWidget(m_outcome, 0, Qt::AlignTop);
    top->addLayout(m_nameLayout, 1);
    auto *indicatorLayout = new QHBoxLayout;
    indicatorLayout->addWidget(m_badges, 0, Qt::AlignTop);
    indicatorLayout->addWidget(m_history, 0, Qt::AlignTop);
    indicatorLayout->addWidget(m_durations, 0, Qt::AlignTop);
    indicatorLayout->addStretch();
    m_nameLayout->addWidget(m_name, 1, Qt::AlignTop);
    m_nameLayout->addLayout(indicatorLayout);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 0);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_summary);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(m_history, &HistoryIndicator::recordRequested, &workspace, &Workspace::recordRequested);
    connect(&workspace.noteStore(), &NoteStore::changed, this, [this] { updateContent(true); });
}

void DetailHeader::setSelectedTest(const SelectedTest &selectedTest, bool keepViewState)
{
    m_selectedTest = selectedTest;
    m_history->setSelectedTest(selectedTest);
    m_durations->setSelectedTest(selectedTest);
    updateContent(keepViewState);
}

void DetailHeader::updateContent(bool keepViewState)
{
    if (m_selectedTest) {
        const Triage &triage = *m_selectedTest.triage;
        m_outcome->setOutcome(m_selectedTest.test().outcome);
        m_badges->setBadges(triage.isNewFailure(m_selectedTest.record), triage.isFlaky(m_selectedTest.record),
                            currentNote().has_value());
    }
    m_name->rebuildDocument(keepViewState);
    m_summary->rebuildDocument(keepViewState);
    updateIndicatorLayout();
}

void DetailHeader::resizeEvent(QResizeEvent * /*event*/)
{
    updateIndicatorLayout();
}

/// Positions the indicators beside the name, or below it if the name would otherwise wrap.
void DetailHeader::updateIndicatorLayout()
{
    constexpr int horizontalMargins = 64;
    const int availableWidth = width() - horizontalMargins;
    const int nameWidth =
        m_selectedTest
            ? QFontMetrics(createNameFont(font())).horizontalAdvance(toSingleLine(m_selectedTest.test().name))
            : 0;
    const bool overflows = nameWidth + m_nameLayout->itemAt(1)->minimumSize().width() > availableWidth;
    m_nameLayout->setDirection(overflows ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

std::optional<Note> DetailHeader::currentNote() const
{
    if (const KnownIssue *issue = m_selectedTest.triage->findSharedIssue(m_selectedTest.record))
        return Note{.text = issue->note, .owner = issue->owner, .link = issue->link};
    const Note *note = findNote(m_workspace.noteStore().notes(), *m_selectedTest.triage, m_selectedTest.record);
    return note ? std::optional(*note) : std::nullopt;
}

void DetailHeader::writeName(TextWriter &writer)
{
    if (!m_selectedTest)
        return;
    const Excerpt name = Excerpt::fromText(m_selectedTest.test().name, 20, 2000);
    // The panel is a tab stop only if it contains a link.
    m_name->setFocusPolicy(name.isTruncated ? Qt::StrongFocus : Qt::ClickFocus);
    QTextCharFormat format;
    format.setFont(createNameFont(font()));
    writer.addText(name.text.isEmpty() ? tr("(no name)") : name.text, format);
    if (name.isTruncated) {
        writer.beginParagraph();
        writer.addLink(tr("Open the full name"), QStringLiteral("name"), [this] {
            LogPane::showFullText(m_workspace, *this, tr("Test name"),
                                  m_selectedTest.createOwnedText(m_selectedTest.test().name));
        });
    }
}

void DetailHeader::writeSummary(TextWriter &writer)
{
    if (!m_selectedTest)
        return;
    const Theme &theme = writer.theme();
    const Test &test = m_selectedTest.test();
    const Suite &suite = m_selectedTest.snapshot().getSuite(m_selectedTest.record);
    const auto addMutedText = [&](const QString &text, const QString &toolTip = {}) {
        if (text.isEmpty())
            return;
        QTextCharFormat format = writer.createTextFormat(theme.muted);
        format.setToolTip(formatPlainToolTip(toolTip));
        writer.addSeparator();
        writer.addText(text, format);
    };
    writer.addText(getOutcomeLabel(test.outcome), writer.createTextFormat(theme.getOutcomeColor(test.outcome)));
    addMutedText(formatDuration(test.durationMs));
    const QString className = toSingleLine(test.className, 200);
    if (!suite.label.startsWith(className + QStringLiteral(" (")) && suite.label != className &&
        !test.name.starts_with(test.className))
        addMutedText(className);
    addMutedText(toSingleLine(suite.label.left(200).toStdString(), 160), suite.description);

    writer.beginParagraph(3);
    writeHistory(writer);
    if (const QString variants = describeVariants(*m_selectedTest.triage, m_selectedTest.record); !variants.isEmpty()) {
        writer.addSeparator();
        writer.addText(variants);
    }
    writeCause(writer);
    if (const QString url = buildSourceUrl(m_selectedTest.snapshot(), m_selectedTest.record); isHttpUrl(url)) {
        writer.addSeparator();
        writer.addWebLink(url, tr("Source on %1"));
    }
    const std::optional<Note> note = currentNote();
    if (!note && isFailure(test.outcome)) {
        writer.addSeparator();
        writer.addLink(tr("Mark as known…"), QStringLiteral("note"),
                       [this] { emit m_workspace.noteRequested(m_selectedTest.record); });
    }
    if (m_selectedTest.triage->isFlaky(m_selectedTest.record)) {
        writer.beginParagraph(3);
        writer.addText(formatFlakyEvidence(m_selectedTest), writer.createTextFormat(theme.flaky));
    }
    if (note)
        writeNote(writer, *note);
}

void DetailHeader::writeHistory(TextWriter &writer)
{
    const Snapshot &snapshot = m_selectedTest.snapshot();
    const Triage &triage = *m_selectedTest.triage;
    const RecordId record = m_selectedTest.record;
    const auto formatRunTitle = [&snapshot](RunId run) {
        return toSingleLine(snapshot.runs[run].title.left(100).toStdString(), 60);
    };
    if (snapshot.getRunId(record) != triage.run)
        writer.addText(tr("This result is from %1").arg(formatRunTitle(snapshot.getRunId(record))),
                       writer.createTextFormat({}, true));
    const RunId since = triage.findFirstFailingRun(record);
    if (since != RunId::None && since != snapshot.getRunId(record)) {
        writer.addSeparator();
        const RecordId first = snapshot.findRecordInRun(snapshot.records[record].series, since);
        writer.addLink(tr("Failing since %1").arg(formatRunTitle(since)), QStringLiteral("since"),
                       [this, first] { emit m_workspace.recordRequested(first); });
    }
    if (std::ranges::binary_search(triage.changes.causeChanged, record)) {
        writer.addSeparator();
        writer.addText(tr("The cause has changed"));
    } else if (std::ranges::binary_search(triage.changes.fixed, record)) {
        writer.addSeparator();
        writer.addText(tr("Fixed since %1").arg(formatRunTitle(triage.baseline)));
    }
}

void DetailHeader::writeCause(TextWriter &writer)
{
    const CauseId id = m_selectedTest.triage->getCause(m_selectedTest.record);
    if (id == CauseId::None)
        return;
    const Snapshot &snapshot = m_selectedTest.snapshot();
    const Cause &cause = m_selectedTest.triage->analysis->causes.all[id];
    const int others = int(cause.findRecordsInRun(snapshot.runs[snapshot.getRunId(m_selectedTest.record)]).size()) - 1;
    if (others > 0) {
        writer.addSeparator();
        writer.addLink(
            tr("Same cause as %Ln other(s)", nullptr, others), QStringLiteral("cause"),
            [this, id] { emit m_workspace.causeRequested(id); }, cause.title);
    }
}

void DetailHeader::writeNote(TextWriter &writer, const Note &note)
{
    const Theme &theme = writer.theme();
    writer.beginTable(6);
    writer.beginCell(applyOpacity(theme.accent, 0.08), 5);
    writer.addText(tr("Known failure"), writer.createTextFormat({}, true));
    if (!note.owner.isEmpty()) {
        writer.addSeparator();
        writer.addText(tr("Owner: %1").arg(toSingleLine(note.owner.toStdString(), 100)));
    }
    if (isHttpUrl(note.link)) {
        writer.addSeparator();
        writer.addWebLink(note.link);
    } else if (!note.link.isEmpty()) {
        writer.addSeparator();
        writer.addText(toSingleLine(note.link.toStdString(), 100));
    }
    writer.addSeparator();
    writer.addLink(tr("Edit…"), QStringLiteral("note"),
                   [this] { emit m_workspace.noteRequested(m_selectedTest.record); });
    if (!note.text.isEmpty()) {
        writer.beginParagraph(2);
        writer.addText(Excerpt::fromText(note.text.toStdString(), 20, 2000).text);
    }
    writer.endTable();
}

} // namespace assay
