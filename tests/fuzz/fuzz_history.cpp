#include "fuzzing.h"
#include "model/results/historyerror.h"
#include "model/store/history/runcodec.h"

using namespace assay;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const std::string bytes(reinterpret_cast<const char *>(data), size);
    const SeriesTable series(16);
    try {
        if (size % 2 == 0) {
            runcodec::decodeSubset(bytes, series);
            return 0;
        }
        const runcodec::FileList list = runcodec::decodeFileList(bytes);
        runcodec::decodeRecords(list, bytes.substr(size / 2), Text(bytes).substr(size / 4 * 3), series);
    } catch (const HistoryError &error) {
        fuzzing::checkInvariant(error.code == HistoryError::Code::Damaged, "invalid bytes are reported as damage");
    }
    return 0;
}
