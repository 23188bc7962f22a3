#include "clocktimes.h"

#include "model/core/textscan.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>

namespace assay {

namespace {

using namespace scan;

constexpr double secondsPerDay = 86400;
/// Covers any difference of time zones, and the time between test collection and execution.
constexpr double maxClockOffsetSeconds = 15 * 3600;
/// For a time with sub-second precision, which may be an offset from the clock, such as an expiry time.
constexpr double maxPreciseOffsetSeconds = 400 * secondsPerDay;

constexpr Text monthNames[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};

struct DateTime {
    int year = 0;
    int month = 0;
    int day = 0;
    bool hasAmbiguousOrder = false; ///< True if `month` and `day` may be swapped.
    std::optional<int> secondOfDay;
    bool hasFraction = false; ///< True if the time has three or more decimals, other than all zeros or all nines.
};

bool skipAnyCharacter(Text &text, Text characters)
{
    const bool found = !text.empty() && characters.contains(text.front());
    text.remove_prefix(found ? 1 : 0);
    return found;
}

bool takeNumber(Text &text, size_t minDigits, size_t maxDigits, int &value)
{
    Text rest = text.substr(0, maxDigits);
    const Text digits = takeWhile(rest, isDigit);
    if (digits.size() < minDigits)
        return false;
    text.remove_prefix(digits.size());
    value = parseDigits(digits);
    return true;
}

bool takeMonthName(Text &text, int &month)
{
    const auto *const found = std::ranges::find(monthNames, text.substr(0, 3));
    if (found == std::end(monthNames))
        return false;
    month = int(found - std::begin(monthNames)) + 1;
    takeWhile(text, isLetter);
    return true;
}

bool isIrregularFraction(Text digits)
{
    return digits.size() >= 3 && digits.find_first_not_of('0') != Text::npos && !digits.starts_with("999");
}

/// Reads "21:12", "21:12:22.705", "9:12:22 PM" or, after a date, "21-12-22" and "211222".
bool takeTime(Text &text, DateTime &time, Text separators)
{
    Text rest = text;
    int hour = 0;
    int minute = 0;
    int second = 0;
    if (!takeNumber(rest, 1, 2, hour) || (!skipAnyCharacter(rest, separators) && separators.size() == 1) ||
        !takeNumber(rest, 2, 2, minute) || hour > 23 || minute > 59)
        return false;
    text = rest;
    skipAnyCharacter(rest, separators);
    if (takeNumber(rest, 2, 2, second)) {
        text = rest;
        if (skipAnyCharacter(rest, ".,") && !rest.empty() && isDigit(rest.front())) {
            time.hasFraction = isIrregularFraction(takeWhile(rest, isDigit));
            text = rest;
        }
    }
    if (skipAnyPrefix(text, {" AM", "\u202fAM"}))
        hour %= 12;
    else if (skipAnyPrefix(text, {" PM", "\u202fPM"}))
        hour = (hour % 12) + 12;
    time.secondOfDay = (hour * 3600) + (minute * 60) + second;
    return true;
}

void takeTimeAfterDate(Text &text, DateTime &time)
{
    Text rest = text;
    skipPrefix(rest, ",");
    if (skipAnyCharacter(rest, "T _-") && takeTime(rest, time, ":-_."))
        text = rest;
}

/// Parses "2027-01-07" or "20270107".
bool takeIsoDate(Text &text, DateTime &time)
{
    if (!takeNumber(text, 4, 4, time.year))
        return false;
    const bool hasSeparators = skipAnyCharacter(text, "-/._");
    if (!takeNumber(text, 2, 2, time.month) || (hasSeparators && !skipAnyCharacter(text, "-/._")) ||
        !takeNumber(text, 2, 2, time.day))
        return false;
    if (hasSeparators || !takeTime(text, time, ":-_."))
        takeTimeAfterDate(text, time);
    return text.empty() || !isDigit(text.front());
}

/// Parses "1/7/2027" or "07.01.2027".
bool takeLocalDate(Text &text, DateTime &time)
{
    if (!takeNumber(text, 1, 2, time.month) || !skipAnyCharacter(text, "/.-") || !takeNumber(text, 1, 2, time.day) ||
        !skipAnyCharacter(text, "/.-") || !takeNumber(text, 4, 4, time.year))
        return false;
    time.hasAmbiguousOrder = true;
    takeTimeAfterDate(text, time);
    return true;
}

/// Parses "Thu Jan 07 2027 21:12:22", "Thu, 07 Jan 2027 21:12:22" or "Thu Jan 07 21:12:22 UTC 2027".
bool takeTextDate(Text &text, DateTime &time)
{
    const auto skipSeparators = [&] { return !takeWhile(text, [](char c) { return c == ' ' || c == ','; }).empty(); };
    if (skipAnyPrefix(text, {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"}) && !skipSeparators())
        return false;
    const bool hasDate = takeMonthName(text, time.month)
                             ? skipSeparators() && takeNumber(text, 1, 2, time.day)
                             : takeNumber(text, 1, 2, time.day) && skipSeparators() && takeMonthName(text, time.month);
    if (!hasDate || !skipSeparators())
        return false;
    if (takeTime(text, time, ":")) {
        skipSeparators();
        takeWhile(text, isUpper);
        skipSeparators();
        return takeNumber(text, 4, 4, time.year);
    }
    if (!takeNumber(text, 4, 4, time.year))
        return false;
    takeTimeAfterDate(text, time);
    return true;
}

/// Parses the arguments of Python's "datetime(2027, 1, 7, 21, 12, 22, 705392)".
bool takeArgumentList(Text &text, DateTime &time)
{
    const auto takeArgument = [&](int &value) {
        Text rest = text;
        if (!skipPrefix(rest, ", ") || !takeNumber(rest, 1, 6, value))
            return false;
        text = rest;
        return true;
    };
    if (!takeNumber(text, 4, 4, time.year) || !takeArgument(time.month) || !takeArgument(time.day))
        return false;
    int hour = 0;
    int minute = 0;
    int second = 0;
    int microsecond = 0;
    if (takeArgument(hour) && takeArgument(minute) && hour < 24) {
        time.hasFraction = takeArgument(second) && takeArgument(microsecond) && microsecond % 1000 != 0;
        time.secondOfDay = (hour * 3600) + (minute * 60) + second;
    }
    return true;
}

/// Returns infinity for an invalid date. A date without a time counts as its noon.
double computeOffsetSeconds(const DateTime &time, int month, int day, Timestamp runTime)
{
    const auto date = std::chrono::year(time.year) / month / day;
    if (month > 12 || day > 31 || !date.ok())
        return INFINITY;
    const double seconds = (double(std::chrono::sys_days(date).time_since_epoch().count()) * secondsPerDay) +
                           time.secondOfDay.value_or(12 * 3600);
    return std::abs(seconds - (runTime.milliseconds() / 1000));
}

Volatility classifyDateTime(const DateTime &time, Timestamp runTime)
{
    if (!runTime.isValid())
        return time.hasFraction ? Volatility::Possible : Volatility::None;
    double offset = computeOffsetSeconds(time, time.month, time.day, runTime);
    if (time.hasAmbiguousOrder)
        offset = std::min(offset, computeOffsetSeconds(time, time.day, time.month, runTime));
    if (offset <= maxClockOffsetSeconds)
        return time.hasFraction || time.secondOfDay.value_or(0) % 60 != 0 ? Volatility::Certain : Volatility::Possible;
    return time.hasFraction && offset <= maxPreciseOffsetSeconds ? Volatility::Possible : Volatility::None;
}

/// Matches seconds, milliseconds, microseconds or nanoseconds since 1970.
VolatileToken matchUnixTime(Text text, Timestamp runTime)
{
    Text rest = text;
    const Text digits = takeWhile(rest, isDigit);
    if (digits.size() < 10 || digits.size() > 19 || digits.size() % 3 != 1 || !runTime.isValid())
        return {};
    const double seconds = (parseDigits(digits.substr(0, 5)) * 1e5) + parseDigits(digits.substr(5, 5));
    if (std::abs(seconds - (runTime.milliseconds() / 1000)) > maxClockOffsetSeconds)
        return {};
    if (rest.size() > 1 && rest[0] == '.' && isDigit(rest[1]) && skipPrefix(rest, "."))
        takeWhile(rest, isDigit);
    return {text.size() - rest.size(), Volatility::Certain};
}

/// Rejects most numbers by their length and the next character.
bool mayStartClockTime(Text text)
{
    if (text.size() < Text("20270107").size())
        return false;
    const Text digits = takeWhile(text, isDigit);
    if (digits.size() <= 2) {
        const char separator = digits.empty() ? ':' : text[0];
        return separator == ':' || (separator == ' ' && isUpper(text[1])) ||
               (isDigit(text[1]) && (text[2] == separator || text[3] == separator));
    }
    return digits.size() >= 8 || (digits.size() == 4 && digits[0] <= '2');
}

} // namespace

VolatileToken matchClockTime(Text text, Timestamp runTime)
{
    if (!mayStartClockTime(text))
        return {};
    if (const VolatileToken token = matchUnixTime(text, runTime); token.length > 0)
        return token;
    for (const auto takeDate : {takeIsoDate, takeLocalDate, takeTextDate, takeArgumentList}) {
        Text rest = text;
        if (DateTime time;
            takeDate(rest, time) && time.year >= 1900 && time.year < 2200 && time.month <= 31 && time.day <= 31)
            return {text.size() - rest.size(), classifyDateTime(time, runTime)};
    }
    Text rest = text;
    if (DateTime time;
        takeTime(rest, time, ":") && time.hasFraction && text.size() - rest.size() >= Text("0:00:00.000000").size())
        return {text.size() - rest.size(), Volatility::Possible};
    return {};
}

} // namespace assay
