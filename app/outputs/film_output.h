#pragma once

#include "catalog/catalog.h"
#include "film/film_recorder.h"
#include "history/history.h"
#include "outputs/run_output.h"

// The outputs that are films. The registry and the chronicler or the history must outlive each of them.

namespace gridworld::app {

/// A film of a run whose length is known, which is written as the run goes on.
class FilmOutput : public RunOutput {
public:
    FilmOutput(host::OutputFile file, const Registry& registry, const host::Chronicler& chronicler, FilmPlan plan,
               std::int64_t steps, FileObserver observer);

    /// Takes the news up to the end of @p history from its log, which also has that of the user's edits.
    void useLogOf(const host::History& history);

    bool needsChronicler() const override { return true; }
    void record(const World& world) override;

private:
    void writeEnd(const World& world, const FileObserver& observer) override;

    const host::Chronicler& m_chronicler;
    FilmRecorder m_recorder;
    std::vector<host::ChronicleEntry> m_loggedNews;
    std::optional<std::int64_t> m_lastLoggedStep;
};

/// A film of a run whose length is not known until it ends. The run is then taken again, from a copy of its start.
class ReplayedFilmOutput : public RunOutput {
public:
    ReplayedFilmOutput(host::OutputFile file, const Registry& registry, World start, FilmPlan plan,
                       FileObserver observer);

private:
    /// @throws Error if the second run doesn't lead to @p world.
    void writeEnd(const World& world, const FileObserver& observer) override;

    const Registry& m_registry;
    World m_copy;
    FilmPlan m_plan;
    FileObserver m_observer;
};

/// A film of the past of a saved world, which is made at the end of the run.
class PastFilmOutput : public RunOutput {
public:
    PastFilmOutput(host::OutputFile file, const Registry& registry, std::unique_ptr<host::History> saved, FilmPlan plan,
                   FileObserver observer);

private:
    /// @throws Error if the past no longer leads to the world that was saved.
    void writeEnd(const World& world, const FileObserver& observer) override;

    const Registry& m_registry;
    std::unique_ptr<host::History> m_saved;
    FilmPlan m_plan;
    FileObserver m_observer;
};

/// Films the steps of @p history from @p firstStep to @p lastStep, and takes any of them that it lacks.
void filmHistory(host::OutputFile file, host::History& history, std::int64_t firstStep, std::int64_t lastStep,
                 const FilmPlan& plan, const Catalog& catalog, const FileObserver& observer);

}  // namespace gridworld::app
