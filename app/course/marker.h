#pragma once

#include "course/answer_build.h"
#include "course/marks.h"
#include "process/program_run.h"

namespace gridworld::app {

/// Thrown when an exercise's solution doesn't build, or fails a case. The message may have several lines.
class SolutionError : public Error {
public:
    using Error::Error;
};

/// Builds answers to an exercise, and tries them on its cases. Any thread may use it.
///
/// The solution's traces are only ever in this process's memory, so a submission can't read them.
class Marker {
public:
    /// Tries the solution, or reads the traces of a handout.
    /// @param students How many will be marked.
    /// @throws SolutionError, another Error, or Cancelled if @p cancel is set.
    Marker(const Exercise& exercise, const Sandbox& sandbox, Seconds timeLimit, std::size_t students,
           const std::atomic<bool>& cancel);

    /// @throws Error or Cancelled, but never for a fault of the student's.
    StudentMark mark(const Submission& submission) const;

    /// The plug-in of a @p submission that has an answer.
    BuiltProgram buildPlugin(const Submission& submission) const;

    /// The solution's trace for each case. It is empty for a test.
    const std::vector<QByteArray>& traces() const { return m_traces; }

private:
    /// The program for each test file. The plug-in has the empty name.
    using Programs = QMap<QString, BuiltProgram>;

    Programs build(const std::vector<SourceFile>& answer) const;
    void trySolution();
    ProgramRun run(const MarkingCase& one, const BuiltProgram& program, qsizetype maxOutput) const;
    CaseResult tryCase(std::size_t index, const BuiltProgram& program) const;

    const Exercise& m_exercise;
    Seconds m_timeLimit;
    const std::atomic<bool>& m_cancel;
    BuildKit m_kit;
    std::vector<QByteArray> m_traces;
};

}  // namespace gridworld::app
