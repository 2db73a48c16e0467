#pragma once

#include "paint/camera.h"
#include "paint/gif_writer.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace gridworld::app {

/// An animated GIF of a run, which skips steps evenly if there are too many.
///
/// If the length of the run is known, pictures are written as it goes. Otherwise they are kept until it ends, and every
/// second one is dropped whenever there are too many. Every function throws an Error if writing fails.
class Film {
public:
    static constexpr std::int64_t MAX_PICTURES = 200;

    /// What to film.
    struct Options {
        MapStyle style{};
        std::optional<CellRect> cells{};      ///< Unset for the whole map, however far an unbounded one grows.
        std::optional<std::int64_t> steps{};  ///< How many steps the run will take, if that is known.
    };

    /// Begins with a picture of @p world. @p registry must outlive it, and @p observer hears its warnings.
    Film(QIODevice& device, const World& world, const Registry& registry, const Options& options,
         FileObserver observer = {});

    /// The next step of which it wants a picture.
    std::int64_t nextStep() const { return m_nextStep; }
    /// Takes a picture of @p world if that is at nextStep().
    void record(const World& world);
    /// Ends with a picture of @p world, and writes all that is left. It reports its progress.
    void finish(const World& world);

private:
    void shoot(const World& world);
    void dropEverySecondShot();

    const Registry& m_registry;
    Options m_options;
    FileObserver m_observer;
    Camera m_camera;
    GifWriter m_gif;
    std::vector<Shot> m_unwritten;  ///< They are m_stride steps apart.
    std::int64_t m_stride;
    std::int64_t m_lastShotStep = 0;
    std::int64_t m_nextStep = 0;
};

}  // namespace gridworld::app
