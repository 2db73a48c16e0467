#pragma once

#include "paint/camera.h"
#include "paint/gif_writer.h"
#include "paint/leaderboard.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace gridworld::app {

/// Records the whole map for `--gif`, in one pass. If the run has too many steps, it skips steps evenly.
///
/// If the length of the run is known, pictures are written as the run goes on. Otherwise they are kept until it ends,
/// and every second one is dropped whenever there are too many. Every function throws an Error if writing fails.
class GifRecorder {
public:
    static constexpr std::int64_t MAX_PICTURES = 200;
    /// The most pixels that the map may measure each way. At the default, pictures are skipped as needed to keep the
    /// file under 5 MB. That limit grows with the area.
    static constexpr int DEFAULT_SIZE = 620;
    static constexpr int MIN_SIZE = 200;
    static constexpr int MAX_SIZE = 4000;

    struct Options {
        MapStyle style{};
        std::optional<std::int64_t> steps{};  ///< How many steps the run will take, if that is known.
        int size = DEFAULT_SIZE;
        SideNames names{};
    };

    /// Takes the first picture, of @p world. @p registry must outlive the recorder, and so must @p totals, which the
    /// caller keeps up to date with the world. Warnings go to @p observer.
    GifRecorder(QIODevice& device, const World& world, const host::RunTotals& totals, const Registry& registry,
                Options options, FileObserver observer = {});

    /// Takes a picture if one is due at the step of @p world. Call it after each step.
    void record(const World& world);
    /// Takes the last picture, of @p world, and writes the remaining pictures. Progress goes to the observer.
    void finish(const World& world);

private:
    /// One picture that has not been painted yet.
    struct CaptionedShot {
        Shot shot;
        Leaderboard leaderboard;
    };

    /// Writes a picture that isn't the last, unless the file is already as large as it should be at this @p progress,
    /// from 0 to 1.
    void writeIfWithinBudget(const CaptionedShot& captioned, double progress);
    QImage paint(const CaptionedShot& captioned);
    std::size_t unwrittenBytes() const;
    void shoot(const World& world);
    void dropEverySecondShot();

    const host::RunTotals& m_totals;
    const Registry& m_registry;
    Options m_options;
    FileObserver m_observer;
    Camera m_camera;
    GifWriter m_gif;
    std::vector<CaptionedShot> m_unwritten;  ///< The shots not yet written, m_stride steps apart.
    std::int64_t m_firstStep;
    std::int64_t m_stride;
    int m_picturesSkipped = 0;  ///< How many pictures have been skipped since one was last written.
    std::int64_t m_lastShotStep = 0;
    std::int64_t m_nextStep = 0;
};

}  // namespace gridworld::app
