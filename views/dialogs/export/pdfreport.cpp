#include "pdfreport.h"

#include "model/core/atomicfile.h"
#include "model/diagnosis/headline.h"
#include "model/export/common/runsummary.h"
#include "model/presentation/display.h"
#include "model/presentation/statustext.h"
#include "pageflow.h"
#include "views/widgets/common/indicators.h"

#include <QBuffer>
#include <QPdfWriter>

namespace assay {
namespace {

/// Returns a light theme for the white page, regardless of the window's theme.
Theme createPrintTheme()
{
    QPalette palette;
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::Text, Qt::black);
    return Theme::fromPalette(palette);
}

QFont createPrintFont(qreal points, bool bold = false, QFont font = {})
{
    font.setPointSizeF(points);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

class PdfReport {
    Q_DECLARE_TR_FUNCTIONS(PdfReport)

public:
    PdfReport(QPdfWriter &writer, const RunSummary &summary, Task &task)
        : m_summary(summary), m_snapshot(summary.view.snapshot()), m_task(task),
          m_flow(writer, {createPrintFont(8), m_theme.muted},
                 [&summary](int page) { return tr("%1, page %2").arg(summary.title, formatCount(page)); })
    {
    }

    void write()
    {
        writeHeader();
        writeSection(tr("Problems"), m_summary.problems,
                     [this](const Problem &problem) { writeEntry(ReportStrings::formatProblem(problem), {}); });
        m_task.addTotal(qint64(m_summary.causes.shownCount));
        writeSection(tr("Failures by cause"), m_summary.causes,
                     [this](const CauseSummary &cause) { writeCause(cause); });
        writeSection(tr("Flaky tests"), m_summary.flaky, [this](const FlakyTest &test) {
            writeEntry(m_summary.formatTestLabel(test.record), describeEvidence(m_snapshot, test));
        });
        writeSection(tr("Suites"), m_summary.suites, [this](const TotalsSummary &suite) { writeSuite(suite); });
    }

private:
    static constexpr qreal entryIndent = 20;
    static constexpr qreal tableRowHeight = 22;

    template <typename Item, typename WriteItem>
    void writeLimitedItems(const SummarySection<Item> &items, qreal indent, const WriteItem &writeItem)
    {
        for (size_t index = 0; index < items.shownCount && !m_task.isCancelled(); ++index)
            writeItem(items.all[index]);
        if (const int omittedCount = int(items.omitted().size()); omittedCount > 0) {
            m_flow.allocateRect(4);
            m_flow.writeText(tr("Left out here: %Ln more. The HTML report lists them all.", nullptr, omittedCount),
                             {createPrintFont(9), m_theme.muted, indent});
        }
    }

    template <typename Item, typename WriteItem>
    void writeSection(const QString &title, const SummarySection<Item> &items, const WriteItem &writeItem)
    {
        if (items.empty())
            return;
        m_flow.allocateRect(22);
        m_flow.reserveRect(140); // Prevents an orphaned heading at the bottom of a page.
        m_flow.writeText(title, {createPrintFont(13, true)});
        m_flow.allocateRect(4);
        m_flow.painter().fillRect(m_flow.allocateRect(1), m_theme.border);
        writeLimitedItems(items, 0, writeItem);
    }

    void writeHeader()
    {
        m_flow.writeText(m_summary.formatDescription(), {createPrintFont(10), m_theme.muted});
        m_flow.writeText(m_summary.verdict, {createPrintFont(24, true), m_theme.statusColor(m_summary.status)});
        for (const QString &note : m_summary.verdictNotes)
            m_flow.writeText(note, {createPrintFont(10, true), m_theme.flaky});
        m_flow.allocateRect(6);
        paintTotalsBar(m_flow.painter(), m_flow.allocateRect(8), m_summary.totals, m_theme, m_summary.status);
        m_flow.allocateRect(10);
        m_flow.writeText(m_summary.formatCounts(), {createPrintFont(11)});
        for (const QString &notice : m_summary.formatNotices()) {
            m_flow.allocateRect(4);
            m_flow.writeText(notice, {createPrintFont(10)});
        }
    }

    void writeCause(const CauseSummary &cause)
    {
        const int size = cause.tests.count();
        m_flow.allocateRect(14);
        m_flow.reserveRect(100);
        m_flow.writeText(cause.isNew ? tr("%Ln test(s), new cause", nullptr, size) : tr("%Ln test(s)", nullptr, size),
                         {createPrintFont(9, true), m_theme.failed});
        m_flow.writeText(cause.title, {createPrintFont(10.5, true)});
        if (const QString excerpt = formatFailureExcerpt(m_snapshot.test(cause.tests.all.front()));
            !excerpt.isEmpty()) {
            m_flow.allocateRect(6);
            m_flow.writeText(excerpt, {createPrintFont(7.5, false, createCodeFont()), Qt::black, 0, m_theme.panel});
        }
        writeLimitedItems(cause.tests, entryIndent, [&](RecordId record) {
            const Test &test = m_snapshot.test(record);
            writeEntry(m_summary.formatFailureLabel(record), formatHeadline(test), test.outcome);
        });
        m_task.addProgress(1);
    }

    void writeEntry(const QString &title, const QString &note, std::optional<Outcome> outcome = {})
    {
        const qreal indent = outcome ? entryIndent : 0;
        m_flow.allocateRect(6);
        const QRectF rect = m_flow.reserveRect(36);
        if (outcome)
            paintOutcome(m_flow.painter(), QRectF(0, rect.top() + 2, 13, 13), *outcome, m_theme);
        m_flow.writeText(title, {createPrintFont(9), Qt::black, indent});
        if (!note.isEmpty())
            m_flow.writeText(note, {createPrintFont(8), m_theme.muted, indent});
    }

    void writeSuite(const TotalsSummary &part)
    {
        if (&part == &m_summary.suites.all.front() || m_flow.reserveRect(tableRowHeight).top() == 0)
            writeTableRow({}, {tr("Failed"), tr("Skipped"), tr("Passed"), tr("Duration")}, m_theme.muted);
        const Totals &totals = part.totals;
        writeTableRow(part.label,
                      {formatCount(totals.failed), formatCount(totals.skipped), formatCount(totals.passed),
                       formatDuration(part.durationMs)},
                      totals.failed > 0 ? m_theme.failed : QColor(Qt::black));
    }

    void writeTableRow(const QString &label, const QStringList &values, const QColor &color)
    {
        constexpr qreal columnWidth = 80;
        QPainter &painter = m_flow.painter();
        QRectF cell = m_flow.allocateRect(tableRowHeight);
        painter.fillRect(QRectF(0, cell.bottom(), cell.width(), 0.5), m_theme.border);
        painter.setFont(createPrintFont(9));
        painter.setPen(color);
        cell.setWidth(cell.width() - columnWidth * qreal(values.size()));
        painter.drawText(cell, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(label, Qt::ElideMiddle, int(cell.width())));
        for (const QString &value : values) {
            cell = QRectF(cell.right(), cell.top(), columnWidth, cell.height());
            painter.drawText(cell, Qt::AlignVCenter | Qt::AlignRight, value);
        }
    }

    const RunSummary &m_summary;
    const Snapshot &m_snapshot;
    Task &m_task;
    const Theme m_theme = createPrintTheme();
    PageFlow m_flow;
};

} // namespace

bool writePdf(QIODevice &device, const ExportScope &scope, Task &task)
{
    const ReportData view(scope);
    const RunSummary summary(view, pdfLimits, task);

    // Write to a buffer first, because QPdfWriter does not report device errors.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    const bool usesLetter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    writer.setPageSize(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins(QMarginsF(18, 18, 18, 12), QPageLayout::Millimeter);
    writer.setResolution(96);
    writer.setTitle(summary.title);
    writer.setCreator(QStringLiteral("Assay"));
    PdfReport(writer, summary, task).write();
    return !task.isCancelled() && writeAll(device, buffer.data());
}

} // namespace assay
