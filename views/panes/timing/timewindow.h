#pragma once

namespace assay {

/// The visible range of a timeline, in milliseconds. Always clamped to the timeline's length.
class TimeWindow {
public:
    double from() const { return m_from; }
    double to() const { return m_from + m_span; }
    double span() const { return m_span; }
    bool isFullRange() const { return m_span >= m_length; }

    /// Sets the timeline's length. A full-range window stays full range; any other retains its position.
    void setLength(double length);
    void resetToFullRange();

    /// Zooms by `factor`, keeping the time `anchor` at the same screen position. A `factor` above 1 zooms in.
    void zoom(double factor, double anchor);
    void pan(double deltaMs);

    /// Returns the smallest round tick interval that is at least `minStep`.
    static double computeTickStep(double minStep);

private:
    double m_length = 1;
    double m_from = 0;
    double m_span = 1;
};

} // namespace assay
