#pragma once

#include <QString>

#include <string>

namespace assay {

/// An optional timestamp from a result file. QDateTime is too slow and too large to store per test.
class Timestamp {
public:
    Timestamp() = default;

    /// If `withTimeZone` is false, `microseconds` is relative to 1970 in the producer's local time.
    Timestamp(qint64 microseconds, bool withTimeZone)
        : m_microseconds(microseconds), m_valid(true), m_hasTimeZone(withTimeZone)
    {
    }

    bool isValid() const { return m_valid; }
    bool hasTimeZone() const { return m_hasTimeZone; }
    qint64 microseconds() const { return m_microseconds; }
    double milliseconds() const { return double(m_microseconds) / 1000; }

    /// Returns this timestamp plus `milliseconds`. The result is invalid if this timestamp is invalid or the offset is
    /// 100 years or more.
    Timestamp addMilliseconds(double milliseconds) const;

    /// Formats as ISO 8601, with a Z suffix if hasTimeZone(). Independent of locale and time zone; empty if the
    /// timestamp is invalid.
    std::string toIso() const;

    /// Formats in the user's locale and, if hasTimeZone(), in the local time zone.
    QString toDisplayString() const;

private:
    qint64 m_microseconds : 62 = 0;
    quint64 m_valid : 1 = false;
    quint64 m_hasTimeZone : 1 = false;
};

} // namespace assay
