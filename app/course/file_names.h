#pragma once

// What the names of handed-in files say.

#include <QString>

#include <cstdint>
#include <optional>

namespace gridworld::app {

enum class FileType : std::uint8_t { Header, Cpp, Python, Java, Zip, Other };

/// Letter case doesn't matter, nor does the ".txt" that Notepad adds.
FileType fileTypeOf(const QString& path);

/// The file's name, without its folders and suffix.
QString stemOf(const QString& path);

/// Like stemOf(), without what a second upload or download adds, as in "pacer-1.h" and "pacer (1).h".
QString originalStemOf(const QString& path);

/// Whether two paths have the same type and original stem, but for letter case, spaces, hyphens and underscores.
bool haveSameFileName(const QString& one, const QString& other);

/// The name that Canvas or Moodle gives to a file or a folder in the export of a class.
struct ExportedName {
    QString student;
    QString id;
    bool isLate = false;
    qint64 upload = 0;  ///< Canvas's id of the file. Later uploads have higher ones.
    QString ownName{};  ///< What the student called the file. It is empty for Moodle's folders.

    static std::optional<ExportedName> parse(const QString& name);
};

}  // namespace gridworld::app
