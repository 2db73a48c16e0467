#pragma once

// Picks the files to build out of a submission.

#include "course/submission.h"

#include <gridworld/error.h>

namespace gridworld::app {

/// Thrown when a submission has no answer, or more than one. The message says which.
class NoAnswer : public Error {
public:
    using Error::Error;
};

/// A file as it is written into the folder of a build.
struct SourceFile {
    QString name;
    QByteArray text;
    QString origin;           ///< Its path in the submission.
    bool isIncluded = false;  ///< Whether another of the files includes it.

    /// @p file under @p name, in UTF-8 if a byte order mark says that it is in another form of Unicode.
    static SourceFile from(const SubmittedFile& file, const QString& name);
};

using Candidates = std::vector<const SubmittedFile*>;

Candidates filesWhere(const Submission& submission, const std::function<bool(const SubmittedFile&)>& isWanted);

/// The paths of the first few @p files, as in "a.h, b.h and c.h".
QString listPaths(const Candidates& files, QStringView conjunction);

/// The one of @p candidates. Copies with the same bytes count as one.
/// @param wanted Names what was looked for, such as "pacer.h".
/// @throws NoAnswer if there is none, or if there are several.
const SubmittedFile& chooseOnly(const Candidates& candidates, QStringView wanted, const Submission& submission);

/// @p sources, and then every file of @p submission that they include, and the .cpp of each header. All go into one
/// folder, so each `#include` is changed to the name that its file has there.
/// @throws NoAnswer if two files could be the same helper.
std::vector<SourceFile> withHelpers(std::vector<SourceFile> sources, const Submission& submission);

/// The names of those of @p sources that the compiler is to be given.
QStringList translationUnitsOf(const std::vector<SourceFile>& sources);

QStringList originsOf(const std::vector<SourceFile>& sources);

}  // namespace gridworld::app
