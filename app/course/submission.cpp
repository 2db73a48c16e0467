#include "course/submission.h"

#include "course/file_listing.h"
#include "course/file_names.h"
#include "text/numbers.h"

#include <gridworld/error.h>

#include <QDir>
#include <QHash>
#include <QSet>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr qint64 MEGABYTE = 1024 * 1024;
constexpr qint64 MAX_SOURCE_BYTES = MEGABYTE;
constexpr qint64 MAX_BYTES_OF_STUDENT = 128 * MEGABYTE;
constexpr qint64 MAX_BYTES_OF_CLASS = 1024 * MEGABYTE;
constexpr qsizetype MAX_FILES_OF_STUDENT = 10'000;
constexpr qsizetype MAX_FILES_OF_CLASS = 200'000;
constexpr int MAX_ZIP_DEPTH = 3;
constexpr qsizetype MAX_NOTES = 10;

/// Reads one student's files into a Submission, within the limits for a student.
class SubmissionLoader {
public:
    explicit SubmissionLoader(Submission& submission) : m_submission(submission) {}

    void load(const FileListing& files) {
        addAll(files, {}, 0);
        const bool hasSource = m_others.size() < m_submission.files.size();
        if (hasSource) {
            return;
        }
        for (std::size_t index = 0; index < m_others.size(); ++index) {
            noteFailure(m_submission.files[index].path,
                        [&] { loadProgram(m_others[index], m_submission.files[index]); });
        }
    }

private:
    void addAll(const FileListing& files, const QString& prefix, int depth) {
        for (const ListedFile& file : files) {
            if (!file.isFolder()) {
                noteFailure(prefix + file.path, [&] { add(file, prefix + file.path, depth); });
            }
        }
    }

    void add(const ListedFile& file, const QString& path, int depth) {
        --m_filesLeft;
        if (m_filesLeft < 0) {
            throw Error(QStringLiteral("there are more than %1 files").arg(host::formatCount(MAX_FILES_OF_STUDENT)));
        }
        const FileType type = fileTypeOf(path);
        if (type == FileType::Other) {
            m_submission.files.push_back({path});
            m_others.push_back(file);
        } else if (type != FileType::Zip) {
            m_submission.files.push_back({path, read(file, MAX_SOURCE_BYTES)});
        } else if (depth < MAX_ZIP_DEPTH) {
            addAll(listZipBytes(read(file, MAX_BYTES_OF_STUDENT), MAX_FILES_OF_STUDENT), path + u'/', depth + 1);
        } else {
            throw Error(QStringLiteral("zips are opened only %1 deep").arg(MAX_ZIP_DEPTH));
        }
    }

    /// Permissions don't survive an upload or a memory stick, so the first bytes tell a program.
    void loadProgram(const ListedFile& listed, SubmittedFile& file) {
        const QByteArray start = listed.read(4);
        if (start.startsWith("#!") || start == "\177ELF" || start == "\xcf\xfa\xed\xfe") {
            file.bytes = read(listed, MAX_BYTES_OF_STUDENT);
            file.isProgram = true;
        }
    }

    QByteArray read(const ListedFile& file, qint64 maxBytes) {
        QByteArray bytes = file.read(std::clamp<qint64>(m_bytesLeft, 0, maxBytes) + 1);
        m_bytesLeft -= bytes.size();
        if (bytes.size() > maxBytes) {
            throw Error(QStringLiteral("it is larger than %1 MB").arg(maxBytes / MEGABYTE));
        }
        if (m_bytesLeft < 0) {
            throw Error(QStringLiteral("the files add up to more than %1 MB").arg(MAX_BYTES_OF_STUDENT / MEGABYTE));
        }
        return bytes;
    }

    void noteFailure(const QString& path, const std::function<void()>& attempt) {
        try {
            attempt();
        } catch (const Error& error) {
            if (m_submission.notes.size() < MAX_NOTES) {
                m_submission.notes << QStringLiteral("%1 was left out: %2").arg(path, error.getMessage());
            }
        }
    }

    Submission& m_submission;
    FileListing m_others;  ///< The files that are neither source code nor zips.
    qint64 m_bytesLeft = MAX_BYTES_OF_STUDENT;
    qsizetype m_filesLeft = MAX_FILES_OF_STUDENT;
};

QString topNameOf(const ListedFile& file) {
    return file.path.section(u'/', 0, 0);
}

bool isAtTop(const ListedFile& file) {
    return !file.path.contains(u'/');
}

/// @p files as if the folder at the top of each path weren't there.
FileListing withoutTopFolders(const FileListing& files) {
    FileListing inner;
    for (const ListedFile& file : files) {
        const QString path = file.path.section(u'/', 1);
        if (!path.isEmpty()) {
            inner.push_back({path, file.read});
        }
    }
    return inner;
}

/// Whether @p files are all in one folder that holds the class, as when somebody has zipped that folder.
bool isWrapped(const FileListing& files, bool isZip) {
    const auto isInFirstFolder = [&](const ListedFile& file) {
        return !isAtTop(file) && topNameOf(file) == topNameOf(files.front());
    };
    if (files.empty() || !std::ranges::all_of(files, isInFirstFolder) ||
        ExportedName::parse(topNameOf(files.front()))) {
        return false;
    }
    QSet<QString> students;
    for (const ListedFile& file : withoutTopFolders(files)) {
        if (ExportedName::parse(topNameOf(file))) {
            return true;
        }
        students << stemOf(topNameOf(file));
    }
    return isZip && students.size() > 1;
}

/// Whether a loose file is more likely the teacher's than a student's.
bool isTeachersFile(const QString& name) {
    static const QStringList suffixes{"csv", "html", "json", "md", "txt", "xlsx"};
    return fileTypeOf(name) == FileType::Other && suffixes.contains(QFileInfo(name).suffix().toLower());
}

/// A student's files, before they are read.
struct StudentsFiles {
    struct Upload {
        qint64 number;
        ListedFile file;
    };

    Submission submission;
    std::vector<Upload> uploads{};

    /// Of the files that Canvas got under one name, only the latest counts.
    FileListing takeLatest() {
        std::ranges::stable_sort(uploads, std::greater(), &Upload::number);
        QHash<QString, QString> latestByName;
        FileListing files;
        for (const auto& [number, file] : uploads) {
            const QString name = originalStemOf(file.path) + u'.' + QFileInfo(file.path).suffix();
            if (number == 0 || !isAtTop(file)) {
                files.push_back(file);
            } else if (latestByName.contains(name)) {
                submission.notes
                    << QStringLiteral("%1 was left out: %2 is a later upload of it").arg(file.path, latestByName[name]);
            } else {
                latestByName.insert(name, file.path);
                files.push_back(file);
            }
        }
        return files;
    }
};

/// Says whose a file of a class is.
struct Owner {
    QString key;  ///< It is the same for all of one student's files.
    ExportedName name;
    QString path;  ///< The file's path within the submission.

    static Owner of(const ListedFile& file) {
        const QString top = topNameOf(file);
        const QString below = file.path.section(u'/', 1);
        if (const std::optional<ExportedName> name = ExportedName::parse(top)) {
            QStringList parts{name->ownName, below};
            parts.removeAll(QString());
            return {name->student + u'/' + name->id, *name, parts.join(u'/')};
        }
        if (!isAtTop(file)) {
            return {top, {.student = top, .id = {}}, below};
        }
        // A header and its .cpp are one answer, but two programs are not.
        const FileType type = fileTypeOf(top);
        const bool standsAlone = type == FileType::Python || type == FileType::Java;
        return {standsAlone ? top : stemOf(top), {.student = stemOf(top), .id = {}}, top};
    }
};

std::vector<StudentsFiles> groupByStudent(const FileListing& files, const QString& location, const Warn& warn) {
    std::vector<StudentsFiles> students;
    QHash<QString, std::size_t> positions;
    for (const ListedFile& file : files) {
        const Owner owner = Owner::of(file);
        const QString ownLocation = QDir(location).filePath(topNameOf(file));
        if (owner.name.id.isEmpty() && isAtTop(file) && isTeachersFile(file.path)) {
            warn(ownLocation + " is no source code or zip, so it is left out");
            continue;
        }
        if (!positions.contains(owner.key)) {
            positions.insert(owner.key, students.size());
            students.push_back({{.name = owner.name.student, .id = owner.name.id, .location = ownLocation}});
        }
        StudentsFiles& student = students[positions[owner.key]];
        if (owner.name.isLate) {
            student.submission.isLate = true;
        }
        if (!file.isFolder()) {
            student.uploads.push_back({owner.name.upload, {owner.path, file.read}});
        }
    }
    return students;
}

FileListing listClass(const QString& path) {
    try {
        const bool isZip = !QFileInfo(path).isDir();
        FileListing files =
            isZip ? listZipFile(path, MAX_FILES_OF_CLASS) : listFolder(path, MAX_FILES_OF_CLASS, Links::FollowedAtTop);
        for (int depth = 0; depth < MAX_ZIP_DEPTH && isWrapped(files, isZip); ++depth) {
            files = withoutTopFolders(files);
        }
        return files;
    } catch (const Error& error) {
        throw Error(QStringLiteral("can't read the submissions in %1: %2").arg(path, error.getMessage()));
    }
}

void requireExisting(const QString& path) {
    if (!QFileInfo(path).isReadable()) {
        throw Error(QStringLiteral("%1 doesn't exist, or can't be read").arg(path));
    }
}

}  // namespace

std::vector<Submission> readClass(const QString& path, const Warn& warn) {
    requireExisting(path);
    std::vector<Submission> submissions;
    qint64 bytes = 0;
    for (StudentsFiles& student : groupByStudent(listClass(path), path, warn)) {
        SubmissionLoader(student.submission).load(student.takeLatest());
        for (const SubmittedFile& file : student.submission.files) {
            bytes += file.bytes.size();
        }
        if (bytes > MAX_BYTES_OF_CLASS) {
            throw Error(QStringLiteral("the code in %1 adds up to more than %2 MB; split the class")
                            .arg(path, host::formatCount(MAX_BYTES_OF_CLASS / MEGABYTE)));
        }
        submissions.push_back(std::move(student.submission));
    }
    return submissions;
}

Submission readSubmission(const QString& path) {
    requireExisting(path);
    const QFileInfo given(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    Submission submission{.name = given.isDir() ? given.fileName() : stemOf(given.fileName()), .location = path};
    FileListing files{listOneFile(path)};
    std::optional<ExportedName> exported = ExportedName::parse(given.fileName());
    if (exported && !exported->ownName.isEmpty()) {
        files.front().path = exported->ownName;
    }
    for (QFileInfo folder(given.path()); !exported && !folder.isRoot(); folder.setFile(folder.path())) {
        if (folder.fileName().contains(u"_assignsubmission_")) {
            exported = ExportedName::parse(folder.fileName());
        }
    }
    if (exported) {
        submission.name = exported->student;
        submission.id = exported->id;
        submission.isLate = exported->isLate;
    }
    try {
        if (given.isDir()) {
            files = listFolder(path, MAX_FILES_OF_STUDENT, Links::Skipped);
        }
        SubmissionLoader(submission).load(files);
    } catch (const Error& error) {
        submission.notes << QStringLiteral("%1 was left out: %2").arg(given.fileName(), error.getMessage());
    }
    return submission;
}

}  // namespace gridworld::app
