#pragma once

#include "files/formats.h"
#include "history/timeline.h"
#include "outputs/run_output.h"

#include <QStringList>

#include <vector>

// The outputs that hold a world or its numbers. The registry must outlive each of them.

namespace gridworld::app {

class SavedWorldOutput : public RunOutput {
public:
    /// @p past has the start and the edits that lead to the final world, or is empty.
    SavedWorldOutput(host::OutputFile file, const Registry& registry, std::vector<host::PastEdit> past)
        : RunOutput(std::move(file)), m_registry(registry), m_past(std::move(past)) {}

private:
    void writeEnd(const World& world, const FileObserver& observer) override;

    const Registry& m_registry;
    std::vector<host::PastEdit> m_past;
};

class ActorTableOutput : public RunOutput {
public:
    /// Excel takes a file for UTF-8 only if it begins with a byte order mark.
    enum class Reader : std::uint8_t { Any, Excel };

    ActorTableOutput(host::OutputFile file, const Registry& registry, QStringList properties,
                     Reader reader = Reader::Any)
        : RunOutput(std::move(file)), m_registry(registry), m_properties(std::move(properties)), m_reader(reader) {}

    /// For the types in @p world, lists the properties that the Inspector shows and an actor table can set.
    static QStringList allProperties(const World& world, const Registry& registry);

private:
    void writeEnd(const World& world, const FileObserver& observer) override;

    const Registry& m_registry;
    QStringList m_properties;
    Reader m_reader;
};

class GroundOutput : public RunOutput {
public:
    using RunOutput::RunOutput;

private:
    void writeEnd(const World& world, const FileObserver& observer) override;
};

/// The values of one layer as a table of numbers, with no header. A choice is written as its position.
class LayerOutput : public RunOutput {
public:
    LayerOutput(host::OutputFile file, AnyCellLayer layer) : RunOutput(std::move(file)), m_layer(std::move(layer)) {}

private:
    void writeEnd(const World& world, const FileObserver& observer) override;

    AnyCellLayer m_layer;
};

/// A table that grows with each step. @p Writer is a StatsWriter, a MeasuresWriter or a TraceWriter.
template <class Writer>
class StepTableOutput : public RunOutput {
public:
    /// The writer gets the file and @p arguments.
    template <class... Arguments>
    explicit StepTableOutput(host::OutputFile file, const Arguments&... arguments)
        : RunOutput(std::move(file)), m_writer(device(), arguments...) {}

    void record(const World& world) override { m_writer.write(world); }

private:
    Writer m_writer;
};

}  // namespace gridworld::app
