#pragma once

#include <QStringList>
#include <QTemporaryDir>

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace gridworld::app {

/// The names of the bosses, from the weakest to the strongest.
QStringList bossNames();

/// A contestant, as the user named it.
struct Entry {
    enum class Kind : std::uint8_t { Boss, Cpp, Python, Executable };

    QString name;
    Kind kind = Kind::Boss;
    QString path;  ///< The file. For a boss it is the program that comes with GridWorld.
};

/// The entries that @p words name: bosses, files, and the files in folders. A subfolder with one source file is an
/// entry too, and gives it its name. Names that occur again get a number.
/// @param warn Is told of anything in a folder that is no entry.
/// @throws Error if a word names no entry.
std::vector<Entry> findEntries(const QStringList& words, const std::function<void(const QString&)>& warn);

/// An entry that has been copied into a temporary folder, and compiled there if need be.
struct BuiltEntry {
    enum class Purpose : std::uint8_t { Playing, Debugging };

    QString name;
    QString digest{};                               ///< A hash of its file.
    QString messages{};                             ///< The compiler's first errors, or else its warnings.
    QStringList command{};                          ///< It is empty if the entry didn't build.
    std::shared_ptr<const QTemporaryDir> folder{};  ///< The command is to be started in here.
    bool hangsFromStart = false;                    ///< If this is known, its games don't wait for it.

    bool isBuilt() const { return !command.isEmpty(); }

    /// The program that was compiled from a C++ entry.
    QString programPath() const;

    /// @throws Cancelled if @p cancel is set before it is done.
    static BuiltEntry build(const Entry& entry, const std::atomic<bool>& cancel, Purpose purpose = Purpose::Playing);
};

/// Builds all of @p entries, with up to @p jobs at once. @p progress, if set, is told how many are done.
/// @throws Cancelled if @p cancel is set.
std::vector<BuiltEntry> buildEntries(const std::vector<Entry>& entries, int jobs, const std::atomic<bool>& cancel,
                                     const std::function<void(std::int64_t)>& progress = {});

}  // namespace gridworld::app
