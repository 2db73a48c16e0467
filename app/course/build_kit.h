#pragma once

#include "course/build_folder.h"
#include "course/sources.h"

namespace gridworld::app {

/// A copy of GridWorld's headers, libraries and command line, with which answers are built and run. A sandbox can see
/// it without seeing where GridWorld is installed, which may be in the teacher's home. Any thread may use it.
class BuildKit {
public:
    /// @param hasTests Whether Qt Test is needed.
    BuildKit(Sandbox sandbox, bool hasTests, const std::atomic<bool>& cancel);

    /// Compiles the common headers once, which repays its time from about the third build on.
    void precompileHeaders() const;

    BuildFolder::Outcome runMoc(const BuildFolder& folder, const QString& source, const QString& output) const;

    /// Runs the compiler in @p folder, with the usual options and then @p arguments.
    BuildFolder::Outcome compile(const BuildFolder& folder, const QStringList& arguments) const;

    /// The last arguments of a compile() that links.
    QStringList linkArguments() const;

    /// How to run @p command in @p folder, with GridWorld's libraries.
    Launch prepare(const QStringList& command, const WorkFolder& folder) const;

    QString commandLinePath() const;

private:
    QStringList compilerCommand() const;

    Sandbox m_sandbox;
    bool m_hasTests;
    const std::atomic<bool>& m_cancel;
    QString m_compiler = findCompiler();
    BuildFolder m_folder;
    QStringList m_libraries;
};

}  // namespace gridworld::app
