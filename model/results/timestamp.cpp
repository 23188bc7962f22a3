#include "timestamp.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

#include <array>
#include <chrono>
#include <cmath>

namespace assay {

Timestamp Timestamp::addMilliseconds(double milliseconds) const
{
    constexpr double centuryMs = 100 * 365.25 * 86'400'000;
    if (!isValid() || !(std::abs(milliseconds) < centuryMs))
        return {};
    return {microseconds() + std::llround(milliseconds * 1000), hasTimeZone()};
}

std::string Timestamp::toIso() const
{
    namespace chrono = std::chrono;
    if (!isValid())
        return {};
    const chrono::sys_time<chrono::microseconds> timePoint{chrono::microseconds(microseconds())};
    const auto midnight = chrono::floor<chrono::days>(timePoint);
    const chrono::year_month_day date(midnight);
    const chrono::hh_mm_ss time(chrono::floor<chrono::milliseconds>(timePoint - midnight));

    std::array<char, sizeof "yyyy-mm-ddThh:mm:ss.mmm"> iso{};
    size_t size = 0;
    const auto appendField = [&](qint64 value, size_t digitCount, char separator) {
        for (size_t digit = digitCount; digit-- > 0; value /= 10)
            iso[size + digit] = char('0' + std::abs(value % 10));
        size += digitCount;
        iso[size++] = separator;
    };
    appendField(int(date.year()), 4, '-');
    appendField(unsigned(date.month()), 2, '-');
    appendField(unsigned(date.day()), 2, 'T');
    appendField(time.hours().count(), 2, ':');
    appendField(time.minutes().count(), 2, ':');
    appendField(time.seconds().count(), 2, '.');
    if (time.subseconds().count() != 0)
        appendField(time.subseconds().count(), 3, '.');
    iso[size - 1] = 'Z';
    return {iso.data(), hasTimeZone() ? size : size - 1};
}

QString Timestamp::toDisplayString() const
{
    if (!isValid())
        return {};
    const QDateTime timePoint = QDateTime::fromMSecsSinceEpoch(microseconds() / 1000, QTimeZone::utc());
    return QLocale().toString(hasTimeZone() ? timePoint.toLocalTime() : timePoint, QLocale::ShortFormat);
}

} // namespace assay
