#pragma once

#include "course/sources.h"

#include <QStringList>

#include <cstdint>
#include <vector>

namespace gridworld::app {

/// The names of the bosses, from the weakest to the strongest.
QStringList bossNames();

/// Whether the name of @p path is that of source code in a language that entries can be written in.
bool isEntrySource(const QString& path);

/// A contestant, as the user named it.
struct Entry {
    enum class Kind : std::uint8_t { Boss, Cpp, Python, Java, Executable };

    QString name;
    Kind kind = Kind::Boss;
    /// The file or folder that it was found in. For a boss it is the program that comes with GridWorld.
    QString path{};
    QString id{};
    bool isLate = false;
    std::vector<SourceFile> files{};  ///< The first is the one that starts. A boss has none.
    QStringList notes{};
    QString problem{};  ///< Why the submission has nothing that could play, or empty.
};

/// What a folder or a zip stands for.
enum class FolderHolds : std::uint8_t { Class, OneEntry };

/// The entries that @p words name: bosses, files, folders and zips. Each student has one, even if it has a problem. No
/// two have the same name.
/// @param warn Is told of anything in a folder that is no student's.
/// @throws Error if a word names nothing that could be an entry.
std::vector<Entry> findEntries(const QStringList& words, FolderHolds folders, const Warn& warn);

bool areAllBosses(const std::vector<Entry>& entries);

}  // namespace gridworld::app
