#pragma once

#include "film/cards.h"
#include "film/film_plan.h"
#include "film/film_writer.h"
#include "paint/frame_maker.h"
#include "paint/map_painter.h"

#include <gridworld/files.h>

namespace gridworld::app {

/// Films a run of known length: a title over its first step, then the steps at an even pace, and an end card over its
/// last. Each frame is written as soon as it is painted.
///
/// Every function throws an Error if writing fails, and Cancelled if the observer says to stop.
class FilmRecorder {
public:
    /// @p registry must outlive the recorder. Progress and warnings go to @p observer.
    FilmRecorder(QIODevice& device, const Registry& registry, FilmPlan plan, std::int64_t steps, FileObserver observer);

    std::int64_t steps() const { return m_steps; }

    /// Call it before the first step and after each step, with the chronicle's totals and its latest entries.
    void record(const World& world, const host::RunTotals& totals, std::span<const host::ChronicleEntry> entries);

    /// Adds the end card over @p world, which is the last that was recorded.
    void finish(const World& world);

private:
    /// How many steps have been taken by the time of this frame of the run. They count from 1.
    double stepsAtFrame(std::int64_t frame) const;
    bool isNextFrameDueBy(std::int64_t stepsTaken) const;
    void shoot(const World& world, const host::RunTotals& totals);
    void writeFrame(double glide, const Card* card = nullptr, double cardOpacity = 1);
    void writeTitle(const World& world);
    double secondsWritten() const { return static_cast<double>(m_framesWritten) / m_framesPerSecond; }

    const Registry& m_registry;
    FilmPlan m_plan;
    FileObserver m_observer;
    std::unique_ptr<FilmWriter> m_writer;

    std::int64_t m_steps;
    int m_framesPerSecond;
    std::int64_t m_allFrames;
    std::int64_t m_titleFrames;
    std::int64_t m_runFrames;
    std::int64_t m_framesWritten = 0;
    std::int64_t m_stepsTaken = -1;

    // What the next frames show.
    std::optional<CellRect> m_cells;
    Viewport m_viewport;
    Frame m_frame;
    Overlays m_overlays;
    NewsQueue m_news;
    FormerCells m_formerCells;

    MapPainter m_painter;
    QImage m_canvas;
};

}  // namespace gridworld::app
