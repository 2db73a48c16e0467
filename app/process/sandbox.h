#pragma once

#include "process/child_process.h"
#include "process/work_folder.h"

#include <QStringList>

#include <cstdint>

namespace gridworld::app {

/// The C++ compiler for others' code: the one that CXX names, or else `c++`.
/// @throws Error if there is none.
QString findCompiler();

/// Runs others' code with no network, and no sight of any file but the system's programs, the compiler and Qt.
class Sandbox {
public:
    enum class Access : std::uint8_t { ReadOnly, Writable };

    /// One that confines nothing.
    Sandbox() = default;

    /// Tries bubblewrap and then, for root, an account without privileges. If neither works, the result confines
    /// nothing, and problem() says why.
    /// @param secrets Are hidden even if they lie among the system's files. They needn't exist yet.
    static Sandbox find(const QStringList& secrets = {});

    bool confines() const { return m_method != Method::None; }

    /// Why find() found no way to confine, and the cure.
    const QString& problem() const { return m_problem; }

    /// How to run @p command in @p folder. The command may begin with words such as `NAME=value`, as in a shell.
    /// @param shared A further folder that it may read, or empty.
    Launch prepare(const QStringList& command, const WorkFolder& folder, Access access,
                   const QString& shared = {}) const;

private:
    enum class Method : std::uint8_t { None, Bubblewrap, SpareAccount };

    QStringList bubblewrapOptions(const QString& folder, Access access, const QString& shared) const;
    QStringList pathsAround(const QStringList& paths) const;
    /// @return What went wrong, or nothing if it worked.
    QString tryToRun(const QStringList& command) const;
    QString findReadableSecret(const QStringList& secrets) const;

    Method m_method = Method::None;
    QStringList m_visible;
    QStringList m_hidden;  ///< Each lies within one of m_visible.
    QString m_programFolders;
    QString m_problem;
};

}  // namespace gridworld::app
