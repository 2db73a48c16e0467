#include "film/film_recorder.h"

#include "core/reporting.h"
#include "paint/colors.h"

#include <algorithm>

namespace gridworld::app {
namespace {

// Each card takes this long, or this part of a short film.
constexpr int TITLE_SECONDS = 2;
constexpr int END_SECONDS = 4;
constexpr int FRAMES_PER_TITLE_FRAME = 8;
constexpr int FRAMES_PER_END_FRAME = 5;
constexpr double FADING_SECONDS = 0.4;

/// Text and icons have their usual size in a film of this height.
constexpr double USUAL_HEIGHT = 760;

}  // namespace

FilmRecorder::FilmRecorder(QIODevice& device, const Registry& registry, FilmPlan plan, std::int64_t steps,
                           FileObserver observer)
    : m_registry(registry),
      m_plan(std::move(plan)),
      m_observer(std::move(observer)),
      m_writer(makeFilmWriter(m_plan.format, m_plan.size, device)),
      m_steps(steps),
      m_framesPerSecond(framesPerSecondOf(m_plan.format)),
      m_allFrames(std::int64_t{m_plan.seconds.value_or(defaultSecondsFor(steps))} * m_framesPerSecond),
      m_titleFrames(std::min(std::int64_t{TITLE_SECONDS} * m_framesPerSecond, m_allFrames / FRAMES_PER_TITLE_FRAME)),
      m_runFrames(m_allFrames - m_titleFrames -
                  std::min(std::int64_t{END_SECONDS} * m_framesPerSecond, m_allFrames / FRAMES_PER_END_FRAME)),
      m_canvas(m_plan.size, QImage::Format_RGB32) {
    if (m_canvas.isNull()) {
        throw std::bad_alloc();
    }
    m_viewport.resize(m_plan.size);
    m_overlays.seconds = 1.0 / m_framesPerSecond;
}

double FilmRecorder::stepsAtFrame(std::int64_t frame) const {
    return static_cast<double>(m_steps) * static_cast<double>(frame) / static_cast<double>(m_runFrames);
}

bool FilmRecorder::isNextFrameDueBy(std::int64_t stepsTaken) const {
    const std::int64_t next = m_framesWritten - m_titleFrames + 1;
    return next <= m_runFrames && stepsAtFrame(next) <= static_cast<double>(stepsTaken);
}

void FilmRecorder::record(const World& world, const host::RunTotals& totals,
                          std::span<const host::ChronicleEntry> entries) {
    ++m_stepsTaken;
    m_plan.names.origins = host::sideOrigins(world);
    if (m_stepsTaken == 0 || isNextFrameDueBy(m_stepsTaken)) {
        shoot(world, totals);
    }
    if (m_stepsTaken == 0) {
        writeTitle(world);
    } else {
        m_news.add(newsAt(world.getStep(), entries, m_plan.names), secondsWritten());
    }
    while (isNextFrameDueBy(m_stepsTaken)) {
        const double stepsAhead = static_cast<double>(m_stepsTaken) - stepsAtFrame(m_framesWritten - m_titleFrames + 1);
        writeFrame(1 - stepsAhead);
    }

    m_formerCells.clear();
    if (isNextFrameDueBy(m_stepsTaken + 1) && m_viewport.cellSize() >= FrameRequest::MIN_MARK_SIZE) {
        const CellRect near = m_viewport.visibleCells().intersected(CellRect::allOf(world.getGrid().getShape()));
        for (const Actor* actor : world.getGrid().getActorsIn(near.topLeft(), near.bottomRight())) {
            m_formerCells.insert(actor, actor->getLocation());
        }
    }
}

void FilmRecorder::finish(const World& world) {
    m_formerCells.clear();
    shoot(world, {});
    const Card card = endCardOf(world, m_registry, m_stepsTaken, m_plan.names);
    const std::int64_t endFrames = m_allFrames - m_titleFrames - m_runFrames;
    for (std::int64_t frame = 1; frame <= endFrames; ++frame) {
        const double fadingFrames = std::min(FADING_SECONDS * m_framesPerSecond, static_cast<double>(endFrames) / 2);
        writeFrame(1, &card, std::min(static_cast<double>(frame) / fadingFrames, 1.0));
    }
    m_writer->finish();
}

void FilmRecorder::writeTitle(const World& world) {
    const Card card = titleCardOf(world, m_plan.title, m_plan.names);
    const double fadingFrames = std::min(FADING_SECONDS * m_framesPerSecond, static_cast<double>(m_titleFrames) / 2);
    for (std::int64_t left = m_titleFrames; left > 0; --left) {
        writeFrame(1, &card, std::min(static_cast<double>(left) / fadingFrames, 1.0));
    }
}

void FilmRecorder::shoot(const World& world, const host::RunTotals& totals) {
    CellRect cells = m_plan.cells.value_or(wholeMap(world));
    if (m_cells) {
        // On an unbounded grid, the view zooms out as the actors spread, and never back in.
        cells = cells.united(*m_cells);
    } else {
        m_overlays.layout = layOutScreen(m_plan.size, cells, !world.getSides().empty());
    }
    m_cells = cells;
    m_viewport.fitInto(cells, m_overlays.layout.map);

    const double pixelRatio = std::max(std::min(m_plan.size.width(), m_plan.size.height()) / USUAL_HEIGHT, 0.85);
    const FrameRequest request{m_viewport.visibleCells(), m_viewport.cellSize(), pixelRatio, m_plan.style};
    m_frame = makeFrame(world, m_registry, request, {&m_plan.names, &totals, &m_formerCells});
    const host::Ranking ranking = host::rankSides(world, m_registry, Leaderboard::MAX_ROWS);
    m_overlays.leaderboard = leaderboardOf(world.getStep(), ranking, m_plan.names);
}

void FilmRecorder::writeFrame(double glide, const Card* card, double cardOpacity) {
    host::reportProgress(m_observer, static_cast<double>(m_framesWritten) / static_cast<double>(m_allFrames));
    m_overlays.glide = glide;
    m_overlays.news = m_news.take(secondsWritten());
    m_canvas.fill(BACKDROP);
    m_painter.paint(m_canvas, m_frame, m_viewport, m_overlays);
    if (card != nullptr) {
        paintCard(m_canvas, *card, m_overlays.layout.map, cardOpacity);
    }
    for (const QString& warning : m_painter.sprites().takeWarnings()) {
        host::reportWarning(m_observer, warning);
    }
    m_writer->add(m_canvas);
    ++m_framesWritten;
}

}  // namespace gridworld::app
