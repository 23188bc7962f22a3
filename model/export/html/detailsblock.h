#pragma once

#include "embeddedattachments.h"
#include "model/analysis/passinglog.h"

namespace assay {

class ReportData;

/// Returns a row count at which a block has about a megabyte of stack traces at most, so that the blocks are written in
/// parallel and the page decompresses little for one test.
size_t computeRowsPerDetailsBlock(const ReportData &reportData);

/// Writes the per-test details that the page displays for the selected test.
class DetailsBlockWriter {
    Q_DECLARE_TR_FUNCTIONS(DetailsBlockWriter)

public:
    DetailsBlockWriter(JsonWriter &json, const Triage &triage, const EmbeddedAttachments &attachments,
                       BlockStore &blocks);

    /// `firstRow` is the report row index of the first element of `records`.
    void write(std::span<const RecordId> records, size_t firstRow);

private:
    /// Labels translated once per writer instead of once per test.
    struct Labels {
        using Utf8 = std::string; ///< With a std:: qualifier, lupdate would assign these strings to the context "std".
        Utf8 source = tr("Source").toStdString();
        Utf8 owner = tr("Owner").toStdString();
        Utf8 priority = tr("Priority").toStdString();
        Utf8 agent = tr("Agent").toStdString();
        Utf8 tags = tr("Tags").toStdString();
    };

    void writeDetail(RecordId record, size_t row);
    void writeAttempt(const Attempt &attempt, Text testClass);
    void writeFailureDetails(const TestDetail &detail, Outcome outcome, Text testClass);
    void writeProperties(const TestDetail &detail);
    void writeSources(std::span<const RecordId> records);

    JsonWriter &m_json;
    const Triage &m_triage;
    const Snapshot &m_snapshot;
    const EmbeddedAttachments &m_attachments;
    BlockStore &m_blocks;
    PassingLogFinder m_passingLogs{m_snapshot};
    const Labels m_labels;
};

} // namespace assay
