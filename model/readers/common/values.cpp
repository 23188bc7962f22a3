#include "values.h"

#include "model/core/textscan.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <limits>

namespace assay {

namespace {

/// Cursor that consumes number and date tokens from the start of a string.
struct ValueCursor {
    Text rest;

    bool isAtDigit() const { return !rest.empty() && scan::isDigit(rest.front()); }

    bool skipCharacter(char c)
    {
        const bool found = rest.starts_with(c);
        rest.remove_prefix(found);
        return found;
    }

    /// Consumes up to `maxDigits` digits. Returns -1 if there is no digit.
    int readInteger(int maxDigits)
    {
        int value = isAtDigit() ? 0 : -1;
        for (; maxDigits-- > 0 && isAtDigit(); rest.remove_prefix(1))
            value = value * 10 + (rest.front() - '0');
        return value;
    }

    void skipAny(Text characters) { rest.remove_prefix(std::min(rest.find_first_not_of(characters), rest.size())); }
};

double scaleByPowerOfTen(double value, int power)
{
    static constexpr std::array exact{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    const auto magnitude = size_t(std::abs(power));
    const double factor = magnitude < exact.size() ? exact[magnitude] : std::pow(10.0, double(magnitude));
    return power < 0 ? value / factor : value * factor;
}

std::chrono::year_month_day createDate(int year, int month, int day)
{
    return {std::chrono::year(year), std::chrono::month(unsigned(month)), std::chrono::day(unsigned(day))};
}

std::chrono::year_month_day takeDate(ValueCursor &cursor)
{
    if (cursor.rest.size() > 4 && (cursor.rest[4] == '-' || cursor.rest[4] == '/') && scan::isDigit(cursor.rest[2])) {
        const int year = cursor.readInteger(4);
        cursor.skipAny("-/");
        const int month = cursor.readInteger(2);
        cursor.skipAny("-/");
        return createDate(year, month, cursor.readInteger(2));
    }
    if (cursor.rest.size() > 4 && cursor.rest[3] == ',')
        cursor.rest = trimWhitespace(cursor.rest.substr(4));
    const int day = cursor.readInteger(2);
    cursor.skipCharacter(' ');
    const size_t monthOffset = Text("JanFebMarAprMayJunJulAugSepOctNovDec").find(cursor.rest.substr(0, 3));
    if (cursor.rest.size() < 3 || monthOffset == Text::npos || monthOffset % 3 != 0)
        return createDate(0, 0, 0);
    cursor.rest = trimWhitespace(cursor.rest.substr(3));
    return createDate(cursor.readInteger(4), int(monthOffset / 3) + 1, day);
}

/// Returns the offset in minutes east of UTC. Zone abbreviations such as CST are ambiguous and yield nullopt.
std::optional<int> parseZoneOffset(ValueCursor cursor)
{
    cursor.skipCharacter(' ');
    const bool universal = cursor.rest.starts_with("GMT") || cursor.rest.starts_with("UTC");
    cursor.rest.remove_prefix(universal ? 3 : 0);
    const int sign = cursor.skipCharacter('+') ? 1 : cursor.skipCharacter('-') ? -1 : 0;
    if (sign == 0 || !cursor.isAtDigit())
        return universal || cursor.skipCharacter('Z') ? std::optional(0) : std::nullopt;
    const int hours = cursor.readInteger(2);
    cursor.skipCharacter(':');
    return sign * (hours * 60 + std::max(cursor.readInteger(2), 0));
}

} // namespace

std::optional<double> parseNumber(Text text, int powerOfTen)
{
    ValueCursor cursor{trimWhitespace(text)};
    const bool negative = cursor.skipCharacter('-');
    cursor.skipCharacter('+');
    double digits = 0;
    int digitCount = 0;
    int decimals = -1;
    char lastSeparator = 0;
    for (; !cursor.rest.empty(); cursor.rest.remove_prefix(1)) {
        const char c = cursor.rest.front();
        if (scan::isDigit(c)) {
            digits = digits * 10 + (c - '0');
            ++digitCount;
            decimals += decimals >= 0;
        } else if (c == '.' || c == ',') {
            decimals = c == lastSeparator ? -1 : 0; // A repeated separator is a digit group separator.
            lastSeparator = c;
        } else if (c != ' ' && c != '\'' && uchar(c) < 0x80) { // Some locales group digits with Unicode spaces.
            break;
        }
    }
    if (cursor.skipCharacter('e') || cursor.skipCharacter('E')) {
        const int sign = cursor.skipCharacter('-') ? -1 : 1;
        cursor.skipCharacter('+');
        powerOfTen += sign * std::max(cursor.readInteger(3), 0);
    }
    const double value = scaleByPowerOfTen(digits, powerOfTen - std::max(decimals, 0));
    if (digitCount == 0 || !cursor.rest.empty() || !std::isfinite(value))
        return std::nullopt;
    return negative ? -value : value;
}

int parseCount(Text text)
{
    constexpr int digitsInInt = std::numeric_limits<int>::digits10;
    ValueCursor cursor{trimWhitespace(text)};
    qint64 count = std::max(cursor.readInteger(digitsInInt), 0);
    const auto isAtDigitGroup = [&] {
        const Text rest = cursor.rest;
        return rest.size() >= 4 && Text(",. ").contains(rest.substr(0, 1)) &&
               std::min(rest.find_first_not_of("0123456789", 1), rest.size()) == 4;
    };
    while (count < 1'000'000 && isAtDigitGroup()) {
        cursor.rest.remove_prefix(1);
        count = count * 1000 + cursor.readInteger(3);
    }
    return int(count);
}

double validateDuration(std::optional<double> milliseconds)
{
    constexpr double centuryMs = 100 * 365.25 * 86'400'000;
    return milliseconds && *milliseconds >= 0 && *milliseconds < centuryMs ? *milliseconds : unknownDuration;
}

double parseDuration(Text text)
{
    if (const auto milliseconds = parseNumber(text, 3))
        return validateDuration(milliseconds);
    ValueCursor cursor{trimWhitespace(text)};
    if (cursor.rest.ends_with('s'))
        return validateDuration(parseNumber(cursor.rest.substr(0, cursor.rest.size() - 1 - cursor.rest.ends_with("ms")),
                                            cursor.rest.ends_with("ms") ? 0 : 3));
    double hours = cursor.readInteger(8);
    if (cursor.skipCharacter('.'))
        hours = hours * 24 + cursor.readInteger(2);
    const int minutes = cursor.skipCharacter(':') ? cursor.readInteger(2) : -1;
    const auto rest = cursor.skipCharacter(':') ? parseNumber(cursor.rest, 3) : std::nullopt;
    return hours < 0 || minutes < 0 || !rest ? unknownDuration
                                             : validateDuration((hours * 60 + minutes) * 60'000 + *rest);
}

double computeDuration(Timestamp start, Timestamp end)
{
    if (!start.isValid() || !end.isValid())
        return unknownDuration;
    return validateDuration(double(end.microseconds() - start.microseconds()) / 1000);
}

Timestamp fromEpochMilliseconds(std::optional<double> milliseconds)
{
    constexpr double year1971 = 365 * 86'400'000.0;
    constexpr double year9999 = 253'370'764'800'000.0;
    if (!milliseconds || !(*milliseconds >= year1971 && *milliseconds < year9999))
        return {};
    return {std::llround(*milliseconds * 1000), true};
}

Timestamp parseTimestamp(Text text)
{
    if (text.empty())
        return {};
    ValueCursor cursor{trimWhitespace(text)};
    const auto date = takeDate(cursor);
    if (!date.ok()) {
        constexpr double maxEpochSeconds =
            1e11; // Interpreted as milliseconds, this value is in 1973; as seconds, in the year 5138.
        const double count = parseNumber(text).value_or(0);
        return fromEpochMilliseconds(count < maxEpochSeconds ? count * 1000 : count);
    }
    if (int(date.year()) <= 1970) // Producers write the Unix epoch, or year 1 in .NET, for an unknown time.
        return {};

    cursor.skipAny("T, ");
    const int hour = std::max(cursor.readInteger(2), 0);
    const int minute = cursor.skipCharacter(':') ? cursor.readInteger(2) : 0;
    const int second = cursor.skipCharacter(':') ? cursor.readInteger(2) : 0;
    if (hour > 24 || minute < 0 || minute > 59 || second < 0 || second > 60)
        return {};
    qint64 fraction = 0;
    if (cursor.skipCharacter('.') || cursor.skipCharacter(',')) {
        for (int scale = 100'000; cursor.isAtDigit(); scale /= 10)
            fraction += qint64(cursor.readInteger(1)) * scale;
    }
    const std::optional<int> offset = parseZoneOffset(cursor);
    const qint64 days = std::chrono::sys_days(date).time_since_epoch().count();
    const qint64 seconds = ((days * 24 + hour) * 60 + minute - offset.value_or(0)) * 60 + second;
    return {seconds * 1'000'000 + fraction, offset.has_value()};
}

bool isOneOf(Text text, std::initializer_list<Text> candidates)
{
    text = trimWhitespace(text);
    return std::ranges::any_of(candidates, [text](Text candidate) {
        return text.size() == candidate.size() && equalsIgnoringCase(text, candidate);
    });
}

bool hasAnyExtension(const QString &name, std::initializer_list<Text> extensions)
{
    const std::string path = name.toStdString();
    const Text file = scan::getFileName(path);
    const size_t dot = file.rfind('.');
    return isOneOf(dot == Text::npos ? Text() : file.substr(dot + 1), extensions);
}

int computeLineNumber(Text text, size_t offset)
{
    return 1 + int(std::ranges::count(text.substr(0, offset), '\n'));
}

} // namespace assay
