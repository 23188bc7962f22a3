#include "spanstab.h"

#include "fieldtable.h"
#include "model/core/runtask.h"
#include "model/presentation/display.h"

namespace assay {

SpansTab::SpansTab(Workspace &workspace) : ListTab(tr("Spans"), tr("About the selected span")), m_workspace(workspace)
{
}

void SpansTab::setSelectedTest(const SelectedTest &selectedTest, bool keepViewState)
{
    constexpr size_t maxSynchronousSpans = 10'000;
    const std::span<const Text> traceIds = selectedTest.detail().traceIds;
    m_job.cancel();
    if (!keepViewState || traceIds.empty())
        setWaterfall({}, nullptr, false);
    if (traceIds.empty())
        return;
    const ResultFilePtr &file = selectedTest.file();
    runTask(
        m_job, file->spans.size() <= maxSynchronousSpans,
        [file, traceIds](Task &) { return Waterfall::fromSpans(file->spans, traceIds); },
        [this, file, keepViewState](Waterfall waterfall) {
            setWaterfall(std::move(waterfall), file, keepViewState);
            emit countChanged();
        });
}

void SpansTab::setWaterfall(Waterfall waterfall, ResultFilePtr file, bool keepViewState)
{
    m_waterfall = std::move(waterfall);
    m_file = std::move(file);
    setRows(spanCount(), 0, keepViewState);
}

DetailRow SpansTab::createRow(size_t row) const
{
    const Span &span = *m_waterfall.rows[row].span;
    const auto computeFraction = [totalMs = m_waterfall.durationMs](double time) {
        return totalMs > 0 ? time / totalMs : 0;
    };
    return {.outcome = span.failed ? std::optional(Outcome::Failed) : std::nullopt,
            .depth = m_waterfall.rows[row].depth,
            .title = toSingleLine(span.name),
            .duration = formatDuration(span.durationMs),
            .bar =
                DetailRow::Bar{computeFraction(span.startMs - m_waterfall.startMs), computeFraction(span.durationMs)}};
}

void SpansTab::writeDetail(TextWriter &writer, size_t row)
{
    const Span &span = *m_waterfall.rows[row].span;
    FieldTable fields(writer, m_workspace, *this, m_file);
    fields.addField(span.failed ? tr("Error") : tr("Status"), span.statusMessage);
    fields.addProperties(span.tags);
    fields.addField(tr("Span"), span.name);
    fields.addField(tr("Starts after"), formatDuration(span.startMs - m_waterfall.startMs));
    fields.addField(tr("Kind"), span.kind);
}

} // namespace assay
