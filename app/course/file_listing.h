#pragma once

// Lists the files of a folder or a zip alike. Nothing is unpacked to the disk, so no path in a zip can lead anywhere.

#include <QString>

#include <cstdint>
#include <functional>
#include <vector>

namespace gridworld::app {

struct ListedFile {
    QString path;  ///< From the top of the listing, with slashes. A folder's ends in one.
    /// Returns the start of the file, up to that many bytes, or throws an Error with the cause. A folder has none.
    std::function<QByteArray(qint64 maxBytes)> read{};

    bool isFolder() const { return path.endsWith(u'/'); }
};

using FileListing = std::vector<ListedFile>;

/// A symbolic link that a student made could lead to the solution. Only those at the top of a class are the teacher's.
enum class Links : std::uint8_t { Skipped, FollowedAtTop };

// A listing is in order of path. It leaves out hidden files, and what tools make, such as `build` and `__MACOSX`. Each
// function throws an Error, with only the cause, if there are more than @p maxFiles or the zip can't be read.

FileListing listFolder(const QString& path, qsizetype maxFiles, Links links);
FileListing listZipFile(const QString& path, qsizetype maxFiles);
FileListing listZipBytes(const QByteArray& bytes, qsizetype maxFiles);

/// The file at @p path, under its own name.
ListedFile listOneFile(const QString& path);

}  // namespace gridworld::app
