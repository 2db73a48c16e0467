#pragma once

#include "outputs/run_output.h"
#include "paint/gif_recorder.h"

#include <functional>
#include <optional>

// The outputs that are painted. The registry must outlive each of them.

namespace gridworld::app {

/// A PNG of the whole final map.
class MapPictureOutput : public RunOutput {
public:
    using NamesOfWorld = std::function<SideNames(const World& world)>;

    MapPictureOutput(host::OutputFile file, const Registry& registry, MapStyle style, NamesOfWorld names)
        : RunOutput(std::move(file)), m_registry(registry), m_style(std::move(style)), m_names(std::move(names)) {}

private:
    void writeEnd(const World& world, const FileObserver& observer) override;

    const Registry& m_registry;
    MapStyle m_style;
    NamesOfWorld m_names;
};

class GifOutput : public RunOutput {
public:
    /// See GifRecorder for @p totals and @p observer.
    GifOutput(host::OutputFile file, const Registry& registry, const host::RunTotals& totals,
              GifRecorder::Options options, FileObserver observer)
        : RunOutput(std::move(file)),
          m_registry(registry),
          m_totals(totals),
          m_options(std::move(options)),
          m_observer(std::move(observer)) {}

    bool needsChronicler() const override { return true; }
    void record(const World& world) override;

private:
    void writeEnd(const World& world, const FileObserver& observer) override;

    const Registry& m_registry;
    const host::RunTotals& m_totals;
    GifRecorder::Options m_options;
    FileObserver m_observer;
    std::optional<GifRecorder> m_recorder;
};

}  // namespace gridworld::app
