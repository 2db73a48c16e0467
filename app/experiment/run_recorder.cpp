#include "experiment/run_recorder.h"

#include "core/measures.h"

namespace gridworld::app {
namespace {

/// A run's lines are held in memory until it is their turn to be written.
constexpr qsizetype MAX_MEASURE_BYTES = qsizetype{256} * 1024 * 1024;

}  // namespace

std::optional<Color> sideOfCurves(const Plan& plan) {
    if (plan.variations.empty()) {
        return std::nullopt;
    }
    return plan.variations.front().key.side;
}

RunRecorder::RunRecorder(const Sweep& sweep, const Recording& recording, const World& start, Row& row)
    : m_sweep(sweep), m_recording(recording), m_row(row), m_lines(sweep.registry(), sweep.firstRun().countedTypes) {
    if (recording.measuresEvery && start.getSides().size() <= Row::MAX_LEADERS) {
        m_sides = start.getSides();
    }
}

void RunRecorder::record(const World& world, bool isOver) {
    if (m_recording.measuresEvery && (isOver || m_row.steps % *m_recording.measuresEvery == 0)) {
        addMeasureLines(world);
    }
    if (m_recording.hasCurve && m_row.curve.isDue(m_row.steps)) {
        m_row.curve.add(readCurve(world));
    }
    if (m_recording.hasCurve && isOver) {
        m_row.curve.lastStep = m_row.steps;
        m_row.curve.last = readCurve(world);
    }
}

void RunRecorder::addMeasureLines(const World& world) {
    QByteArrayList lines = m_lines.linesOf(world);
    for (const Color side : m_sides) {
        lines << host::MeasureLines::lineOf(world.getStep(), host::SIDE_PREFIX + side.toString(),
                                            world.countOfSide(side));
    }
    const QByteArray start = QByteArray::number(qint64{m_row.run}) + ',';
    for (const QByteArray& line : std::as_const(lines)) {
        m_row.measureLines.append(start).append(line);
    }
    if (m_row.measureLines.size() > MAX_MEASURE_BYTES) {
        throw TooManyMeasures();
    }
}

std::optional<double> RunRecorder::readCurve(const World& world) const {
    if (!m_sweep.measures().empty()) {
        return host::readMeasure(m_sweep.measures().front(), world);
    }
    if (const std::optional<Color> side = sideOfCurves(m_sweep.plan())) {
        return world.countOfSide(*side);
    }
    if (m_sweep.firstRun().sides.empty()) {
        return world.getActorCount();
    }
    const host::SeriesValues largest = host::strongestSides(world, 1);
    return largest.empty() ? 0 : largest.front().amount();
}

}  // namespace gridworld::app
