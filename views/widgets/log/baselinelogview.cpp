#include "baselinelogview.h"

#include "model/core/runtask.h"

#include <QScopedValueRollback>

namespace assay {

BaselineLogView::BaselineLogView(LogView &comparedView) : m_comparedView(comparedView)
{
    setAccessibleName(tr("Baseline log"));
    connect(this, &LogView::scrolled, this, [this] { synchronizeScrolling(*this, m_comparedView); });
    connect(&comparedView, &LogView::scrolled, this, [this] { synchronizeScrolling(m_comparedView, *this); });
    connect(this, &LogView::indexed, this, [this] { synchronizeScrolling(m_comparedView, *this); });
}

void BaselineLogView::setLogs(const OwnedText &baseline, const OwnedText &comparedLog)
{
    {
        const QScopedValueRollback guard(m_isSynchronizing, true);
        setLog(baseline);
    }
    runTask(
        m_diffJob, baseline.text.size() + comparedLog.text.size() <= maxSynchronousBytes,
        [baseline, comparedLog](const std::stop_token &stopToken) {
            return std::make_shared<const LineNumbers>(
                compareLogs(comparedLog.text, baseline.text, stopToken).value_or(LogDiff()).differingLines);
        },
        [this](LineNumbersPtr lines) {
            setMarkedLines(std::move(lines), LineMark::Removed);
            synchronizeScrolling(m_comparedView, *this);
        });
}

void BaselineLogView::synchronizeScrolling(const LogView &source, LogView &target)
{
    const LogIndexPtr sourceIndex = source.index();
    const LogIndexPtr targetIndex = target.index();
    if (m_isSynchronizing || !sourceIndex || !targetIndex)
        return;
    const QScopedValueRollback guard(m_isSynchronizing, true);
    const auto topLine = quint32(sourceIndex->lineNumber(source.topRow()));
    target.scrollToRow(findRowOfLine(*targetIndex, mapLineNumber(topLine, source.markedLines(), target.markedLines())));
}

} // namespace assay
