#include "timewindow.h"

#include <algorithm>
#include <cmath>

namespace assay {

constexpr double minWindowMs = 1;

void TimeWindow::setLength(double length)
{
    const bool wasFullRange = isFullRange();
    m_length = std::max(length, minWindowMs);
    m_span = wasFullRange ? m_length : std::min(m_span, m_length);
    pan(0);
}

void TimeWindow::resetToFullRange()
{
    m_from = 0;
    m_span = m_length;
}

void TimeWindow::zoom(double factor, double anchor)
{
    const double fraction = (anchor - m_from) / m_span;
    m_span = std::clamp(m_span / factor, minWindowMs, m_length);
    pan(anchor - fraction * m_span - m_from);
}

void TimeWindow::pan(double deltaMs)
{
    m_from = std::clamp(m_from + deltaMs, 0.0, m_length - m_span);
}

double TimeWindow::computeTickStep(double minStep)
{
    constexpr double second = 1000;
    constexpr double minute = 60 * second;
    constexpr double hour = 60 * minute;
    for (const double step : {15 * second, 30 * second, minute, 2 * minute, 5 * minute, 10 * minute, 30 * minute}) {
        if (minStep > 10 * second && step >= minStep)
            return step;
    }
    const double unit = minStep > 10 * second ? hour : 1;
    const double decade = unit * std::pow(10, std::floor(std::log10(minStep / unit)));
    const double multiple = minStep / decade;
    return decade * (multiple <= 1 ? 1 : multiple <= 2 ? 2 : multiple <= 5 ? 5 : 10);
}

} // namespace assay
