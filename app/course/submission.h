#pragma once

// The one reader of what students hand in, for marking and for tournaments.

#include <QStringList>

#include <functional>
#include <vector>

namespace gridworld::app {

struct SubmittedFile {
    QString path;            ///< Within the submission. A zip in it counts as a folder.
    QByteArray bytes{};      ///< It is read only for source code and programs.
    bool isProgram = false;  ///< Programs are looked for only in a submission that has no source code.
};

/// All that one student handed in.
struct Submission {
    QString name;
    QString id{};  ///< From Canvas or Moodle.
    bool isLate = false;
    QString location{};  ///< The file or folder that it came from, or the first of them.
    std::vector<SubmittedFile> files{};
    QStringList notes{};  ///< Says which files were left out, and why.
};

using Warn = std::function<void(const QString& warning)>;

/// Reads a class from a folder or a zip, and groups its files by student. A fault in one student's files only adds to
/// that student's notes.
/// @param warn Is told of each file that belongs to no student.
/// @throws Error if @p path can't be read, or is past a limit.
std::vector<Submission> readClass(const QString& path, const Warn& warn);

/// Reads a folder, a zip or another file as one student's.
/// @throws Error if there is nothing at @p path.
Submission readSubmission(const QString& path);

}  // namespace gridworld::app
