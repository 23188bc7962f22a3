#include "html.h"

#include "detailsblock.h"
#include "indexblock.h"
#include "namesblock.h"
#include "page.h"
#include "plainsummary.h"

namespace assay {

bool writeHtml(QIODevice &device, const ExportScope &scope, Task &task)
{
    const ReportData reportData(scope);
    const RunSummary summary(reportData, plainSummaryLimits, task);
    BlockStore blocks;
    const EmbeddedAttachments attachments(reportData, blocks, task);

    std::vector<std::function<void()>> work;
    const auto addBlock = [&](std::string id, std::function<void(JsonWriter &)> write, BlockStore::Priority priority) {
        blocks.reserveBlock(id, priority);
        work.emplace_back([&blocks, id = std::move(id), write = std::move(write)] { blocks.addJson(id, write); });
    };
    // The script starts before the file is fully loaded, so the blocks of the initially selected test are written
    // first.
    const RecordId initialRecord = summary.causes.empty()
                                       ? reportData.snapshot().runs[reportData.primaryRun().id].records.first
                                       : summary.causes.all.front().tests.all.front();
    const auto addRowBlocks = [&](const std::string &prefix, size_t rowsPerBlock, const auto &write) {
        for (size_t first = 0; first < reportData.records().size(); first += rowsPerBlock) {
            const auto rows = takePrefix(reportData.records().subspan(first), rowsPerBlock);
            const bool containsInitialRecord = rows.front() <= initialRecord && initialRecord <= rows.back();
            addBlock(
                prefix + std::to_string(first / rowsPerBlock), [=](JsonWriter &json) { write(json, rows, first); },
                containsInitialRecord ? BlockStore::Priority::High : BlockStore::Priority::Normal);
        }
    };
    addBlock(
        "index", [&](JsonWriter &json) { writeIndexBlock(json, summary, attachments, task); },
        BlockStore::Priority::High);
    addRowBlocks("names-", rowsPerNamesBlock, [&](JsonWriter &json, std::span<const RecordId> rows, size_t) {
        writeNamesBlock(json, reportData.snapshot(), rows);
    });
    addRowBlocks("details-", computeRowsPerDetailsBlock(reportData),
                 [&](JsonWriter &json, std::span<const RecordId> rows, size_t first) {
                     DetailsBlockWriter(json, reportData.triage(), attachments, blocks).write(rows, first);
                 });

    task.addTotal(qint64(work.size()));
    parallelFor(work.size(), task, [&](size_t index) {
        work[index]();
        task.addProgress(1);
    });
    if (task.isCancelled())
        return false;

    BufferedWriter out(device, task);
    writePage(out, summary.title + QStringLiteral(": ") + summary.verdict, renderPlainSummary(summary), blocks);
    return out.flush();
}

} // namespace assay
