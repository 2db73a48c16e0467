#pragma once

#include "files/output_file.h"

#include <gridworld/files.h>
#include <gridworld/world.h>

namespace gridworld::app {

/// One file that is written from a run, by `gridworld-cli run` or by the window's Export menu. Every function throws
/// an Error if writing fails.
class RunOutput {
public:
    explicit RunOutput(host::OutputFile file) : m_file(std::move(file)) {}
    RunOutput(const RunOutput&) = delete;
    RunOutput& operator=(const RunOutput&) = delete;
    virtual ~RunOutput() = default;

    /// Whether the output uses the run's Chronicler, which is otherwise left idle because it slows the run.
    virtual bool needsChronicler() const { return false; }

    /// Called before the first step and after each step.
    virtual void record(const World& /*world*/) {}

    /// Completes the file with the final @p world.
    /// @throws Cancelled if @p observer says to stop. A file that is written whole then stays as it was.
    void finish(const World& world, const FileObserver& observer) {
        writeEnd(world, observer);
        m_file.commit();
    }

protected:
    QIODevice& device() { return m_file.device(); }

private:
    virtual void writeEnd(const World& /*world*/, const FileObserver& /*observer*/) {}

    host::OutputFile m_file;
};

}  // namespace gridworld::app
