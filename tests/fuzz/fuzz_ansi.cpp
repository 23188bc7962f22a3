#include "fuzzing.h"
#include "model/diagnosis/log/loglevel.h"
#include "model/diagnosis/log/logsearch.h"

using namespace assay;
using namespace assay::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const std::string text = makeValidUtf8(data, size);
    checkInvariant(!stripControlCharacters(text).contains("\x1b"), "plain text has no escapes");
    AnsiStyle style;
    for (Text rest = text; !rest.empty();) {
        const AnsiLine line = renderAnsiLine(takeLine(rest), style);
        checkInvariant(!line.text.contains("\x1b") && isValidText(line.text), "a rendered line is plain UTF-8");
        for (const AnsiLine::Run &run : line.runs)
            checkInvariant(run.start + run.length <= line.text.size(), "style run is within the line bounds");
    }
    const Task task;
    const LogIndex index(OwnedText::fromUtf8(QByteArray::fromStdString(text)), task);
    for (size_t row = 0; row < index.rowCount(); ++row) {
        const std::string plain = index.renderRow(row).text;
        const LevelMatch levelMatch = findLevel(plain);
        checkInvariant(levelMatch.start + levelMatch.length <= plain.size(), "level match is within the row bounds");
    }
    const LogMatchesPtr matches = searchLog(index, {QStringLiteral("at")}, task);
    for (const LogMatch &match : matches->all)
        checkInvariant(size_t(match.start) + match.length <= index.renderPlainText(match.row).size(),
                       "search match is within the row bounds");
    return 0;
}
