#include "loglevel.h"

#include <algorithm>

namespace assay {
namespace {

struct LevelKeyword {
    Text word;
    LogLevel level;
};

constexpr LevelKeyword levelKeywords[] = {
    {"INFO", LogLevel::Info},    {"DEBUG", LogLevel::Debug},      {"WARN", LogLevel::Warning},
    {"ERROR", LogLevel::Error},  {"WARNING", LogLevel::Warning},  {"TRACE", LogLevel::Debug},
    {"FATAL", LogLevel::Error},  {"SEVERE", LogLevel::Error},     {"CRITICAL", LogLevel::Error},
    {"CRIT", LogLevel::Error},   {"PANIC", LogLevel::Error},      {"FAIL", LogLevel::Error},
    {"FAILED", LogLevel::Error}, {"ERR", LogLevel::Error},        {"FTL", LogLevel::Error},
    {"WRN", LogLevel::Warning},  {"QWARN", LogLevel::Warning},    {"INF", LogLevel::Info},
    {"NOTICE", LogLevel::Info},  {"INFORMATION", LogLevel::Info}, {"DBG", LogLevel::Debug},
    {"DBUG", LogLevel::Debug},   {"TRCE", LogLevel::Debug},       {"VERBOSE", LogLevel::Debug},
};

bool isLevelWordByte(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

LogLevel classifyLevelWord(Text before, Text word, Text after)
{
    const bool isLabel = after.starts_with(':') && !after.starts_with("::");
    const bool namesException = word.ends_with("Exception") || word.ends_with("Error");
    if ((namesException && (isLabel || after.empty())) || (word == "Traceback" && before.empty()) ||
        (word == "Exception" && after.starts_with(" in thread")) || (word == "panicked" && after.starts_with(" at")))
        return LogLevel::Error;

    const bool isUppercase = std::ranges::all_of(word, [](char c) { return c >= 'A' && c <= 'Z'; });
    const bool isField = before.ends_with("level=") || before.ends_with("level\":\"") ||
                         before.ends_with("level\": \"") ||
                         (before.ends_with('[') && trimWhitespace(after).starts_with(']'));
    // A zero count, such as "Failed: 0" in a summary, is not an error.
    if ((!isUppercase && !isLabel && !isField) || (isLabel && trimWhitespace(after.substr(1)).starts_with('0')))
        return LogLevel::None;
    for (const LevelKeyword &keyword : levelKeywords) {
        if (keyword.word.size() == word.size() && equalsIgnoringCase(keyword.word, word))
            return keyword.level;
    }
    return LogLevel::None;
}

} // namespace

LevelMatch findLevel(Text plainLine)
{
    constexpr size_t maxSearchBytes = 200;
    for (size_t start = 0; start < std::min(plainLine.size(), maxSearchBytes);) {
        size_t end = start;
        while (end < plainLine.size() && isLevelWordByte(plainLine[end]))
            ++end;
        if (end - start >= 3 && plainLine[start] > '9') {
            const LogLevel level = classifyLevelWord(plainLine.substr(0, start), plainLine.substr(start, end - start),
                                                     plainLine.substr(end));
            if (level != LogLevel::None)
                return {level, start, end - start};
        }
        start = end + 1;
    }
    return {};
}

std::optional<size_t> findErrorRow(const LogIndex &index, size_t from, const std::stop_token &stopToken)
{
    for (size_t step = 0; step < index.rowCount() && !stopToken.stop_requested(); ++step) {
        const size_t row = (from + step) % index.rowCount();
        if (!index.isContinuationRow(row) && findLevel(index.renderPlainText(row)).level == LogLevel::Error)
            return row;
    }
    return std::nullopt;
}

} // namespace assay
