#include "stepstab.h"

#include "fieldtable.h"
#include "model/presentation/display.h"

namespace assay {
namespace {

/// Returns the index of the innermost step of the first failure, because a failure also marks its ancestors as failed.
size_t findFailingStep(std::span<const Step> steps)
{
    std::optional<size_t> failing;
    for (size_t row = 0; row < steps.size() && (!failing || steps[row].depth > steps[*failing].depth); ++row) {
        if (isFailure(steps[row].outcome))
            failing = row;
    }
    return failing.value_or(0);
}

} // namespace

StepsTab::StepsTab(Workspace &workspace) : ListTab(tr("Steps"), tr("About the selected step")), m_workspace(workspace)
{
}

void StepsTab::setSelectedTest(const SelectedTest &selectedTest, bool keepViewState)
{
    m_selectedTest = selectedTest;
    setRows(selectedTest.detail().steps.size(), findFailingStep(selectedTest.detail().steps), keepViewState);
}

DetailRow StepsTab::createRow(size_t row) const
{
    const Step &step = m_selectedTest.detail().steps[row];
    return {.outcome = step.outcome,
            .depth = step.depth,
            .title = toSingleLine(step.name),
            .duration = formatDuration(step.durationMs)};
}

bool StepsTab::hasDetail(size_t row) const
{
    constexpr size_t maxRowNameLength = 60;
    const Step &step = m_selectedTest.detail().steps[row];
    return !step.message.empty() || step.name.size() > maxRowNameLength;
}

void StepsTab::writeDetail(TextWriter &writer, size_t row)
{
    const Step &step = m_selectedTest.detail().steps[row];
    FieldTable fields(writer, m_workspace, *this, m_selectedTest.file());
    fields.addField(tr("Message"), step.message);
    fields.addField(tr("Step"), step.name);
}

} // namespace assay
