#pragma once

#include "experiment/row.h"
#include "experiment/sweep.h"
#include "files/formats.h"

#include <exception>

namespace gridworld::app {

/// The side whose actors the curves of @p plan count. It is the one that the first parameter is varied for.
std::optional<Color> sideOfCurves(const Plan& plan);

/// Thrown if the measures of one run pass the limit of 256 MiB. It is no Error, because the run itself hasn't failed.
struct TooManyMeasures : std::exception {};

/// Fills in what a Recording asks for, as one run goes on.
///
/// The curve is that of the plan's first measure. With no measure, it is the number of actors of sideOfCurves(), or
/// else of the largest side, or else of the world.
class RunRecorder {
public:
    /// @p sweep and @p row must outlive this object.
    RunRecorder(const Sweep& sweep, const Recording& recording, const World& start, Row& row);

    /// Call it before the first step and after each one, once Row::steps counts that step.
    /// @throws Error if a measure throws, and TooManyMeasures.
    void record(const World& world, bool isOver);

private:
    void addMeasureLines(const World& world);
    std::optional<double> readCurve(const World& world) const;

    const Sweep& m_sweep;
    Recording m_recording;
    Row& m_row;
    host::MeasureLines m_lines;
    std::vector<Color> m_sides;  ///< Those that get lines.
};

}  // namespace gridworld::app
