#include "arena/entry.h"

#include "course/file_names.h"
#include "plugins/project.h"
#include "text/names.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace gridworld::app {
namespace {

/// Whether @p file looks like where a program starts, and not like a helper.
bool startsProgram(const SubmittedFile& file, const Candidates& all) {
    static const QRegularExpression mainFunction(R"(\b(int|auto|void)\s+main\s*\()");
    if (fileTypeOf(file.path) != FileType::Python) {
        return QString::fromUtf8(SourceFile::from(file, {}).text).contains(mainFunction);
    }
    const QString module = QRegularExpression::escape(originalStemOf(file.path));
    const QRegularExpression importing(QStringLiteral(R"((?m)^\s*(from|import) [\w, ]*\b%1\b)").arg(module));
    const auto imports = [&](const SubmittedFile* other) {
        return QString::fromUtf8(other->bytes).contains(importing);
    };
    return !file.bytes.isEmpty() && std::ranges::none_of(all, imports);
}

/// Java insists on the name of the public class, whatever an upload has done to the file's.
QString javaFileNameOf(const SubmittedFile& file) {
    static const QRegularExpression publicType(R"((?m)^public (?:\w+ )*?(?:class|enum|interface|record) (\w+))");
    const QString type = publicType.match(QString::fromUtf8(file.bytes)).captured(1);
    return (type.isEmpty() ? stemOf(file.path) : type) + ".java";
}

/// @p start, and then the other files of its language that lie beside it.
std::vector<SourceFile> withSiblings(const SubmittedFile& start, const Submission& submission) {
    const FileType type = fileTypeOf(start.path);
    std::vector<SourceFile> files;
    const auto add = [&](const SubmittedFile& file) {
        const QString name = type == FileType::Java ? javaFileNameOf(file) : originalStemOf(file.path) + ".py";
        if (std::ranges::count(files, name, &SourceFile::name) == 0) {
            files.push_back(SourceFile::from(file, name));
        }
    };
    add(start);
    for (const SubmittedFile& file : submission.files) {
        if (fileTypeOf(file.path) == type && QFileInfo(file.path).path() == QFileInfo(start.path).path()) {
            add(file);
        }
    }
    return files;
}

/// Sets the kind and the files of @p entry. @throws NoAnswer if @p submission has no program, or several.
void findProgram(const Submission& submission, Entry& entry) {
    constexpr std::size_t MAX_COMPARED_FILES = 100;
    Candidates candidates =
        filesWhere(submission, [](const SubmittedFile& file) { return file.isProgram || isEntrySource(file.path); });
    if (candidates.size() > 1 && candidates.size() <= MAX_COMPARED_FILES) {
        Candidates starts = candidates;
        std::erase_if(starts, [&](const SubmittedFile* file) { return !startsProgram(*file, candidates); });
        if (!starts.empty()) {
            candidates = starts;
        }
    }
    const SubmittedFile& start = chooseOnly(candidates, u"program", submission);
    const FileType type = fileTypeOf(start.path);
    if (start.isProgram) {
        entry.files = {{"program", start.bytes, start.path}};
    } else if (type == FileType::Cpp) {
        entry.kind = Entry::Kind::Cpp;
        entry.files = withHelpers({SourceFile::from(start, stemOf(start.path) + ".cpp")}, submission);
    } else {
        entry.kind = type == FileType::Python ? Entry::Kind::Python : Entry::Kind::Java;
        entry.files = withSiblings(start, submission);
    }
}

Entry entryOf(const Submission& submission) {
    Entry entry{.name = submission.name,
                .kind = Entry::Kind::Executable,
                .path = QFileInfo(submission.location).absoluteFilePath(),
                .id = submission.id,
                .isLate = submission.isLate,
                .notes = submission.notes};
    try {
        findProgram(submission, entry);
    } catch (const NoAnswer& reason) {
        entry.problem = reason.getMessage();
    }
    return entry;
}

/// A file that is named by itself brings its student's other files from Canvas, or else the headers that it includes.
Entry entryOfFile(const QString& path) {
    Submission submission = readSubmission(path);
    Entry entry = entryOf(submission);
    if (!entry.problem.isEmpty()) {
        const QString cause = submission.notes.value(0, path + " is no .cpp, .py or .java file, and no executable");
        throw Error(cause);
    }
    const QFileInfo file(path);
    if (ExportedName::parse(file.fileName())) {
        const std::vector<Submission> classmates = readClass(file.path(), [](const QString& /*warning*/) {});
        const auto own = std::ranges::find(classmates, entry.id, &Submission::id);
        if (own != classmates.end() && entryOf(*own).problem.isEmpty()) {
            return entryOf(*own);
        }
    } else if (entry.kind == Entry::Kind::Cpp) {
        for (const QFileInfo& header : file.dir().entryInfoList({"*.h", "*.hpp"}, QDir::Files | QDir::NoSymLinks)) {
            std::ranges::copy(readSubmission(header.filePath()).files, std::back_inserter(submission.files));
        }
        entry = entryOf(submission);
    }
    return entry;
}

bool isFolderOrZip(const QString& word) {
    const QFileInfo file(word);
    return !bossNames().contains(word.toLower()) &&
           (file.isDir() || (file.isFile() && fileTypeOf(word) == FileType::Zip));
}

void addEntriesOf(const QString& word, FolderHolds folders, std::vector<Entry>& entries, const Warn& warn) {
    if (bossNames().contains(word.toLower())) {
        entries.push_back({word.toLower(), Entry::Kind::Boss,
                           QDir::cleanPath(packageFolder() + "/../../gridworld/" + word.toLower())});
        return;
    }
    const QFileInfo given(word);
    if (!given.exists()) {
        throw Error(QStringLiteral("there is no file or boss called %1; the bosses are %2")
                        .arg(host::quoted(word), host::listOf(bossNames(), u"and")));
    }
    if (!isFolderOrZip(word)) {
        entries.push_back(entryOfFile(word));
    } else if (folders == FolderHolds::OneEntry || ExportedName::parse(QDir(word).dirName())) {
        entries.push_back(entryOf(readSubmission(word)));
    } else {
        std::ranges::transform(readClass(word, warn), std::back_inserter(entries), entryOf);
    }
}

/// Gives entries that share a name their ids or, where everybody handed in a `mine.cpp`, the names of their folders.
void tellApart(std::vector<Entry>& entries) {
    const auto folderOf = [](const Entry& entry) { return QFileInfo(entry.path).dir().dirName(); };
    const std::vector<Entry> found = entries;
    for (Entry& entry : entries) {
        const auto isNamesake = [&](const Entry& other) {
            return other.kind != Entry::Kind::Boss && other.name == entry.name && other.path != entry.path;
        };
        const auto namesake = std::ranges::find_if(found, isNamesake);
        if (entry.kind == Entry::Kind::Boss || namesake == found.end()) {
            continue;
        }
        if (!entry.id.isEmpty()) {
            entry.name += QStringLiteral(" (%1)").arg(entry.id);
        } else if (QFileInfo(entry.path).isFile() && folderOf(entry) != folderOf(*namesake)) {
            entry.name = folderOf(entry);
        }
    }
}

}  // namespace

QStringList bossNames() {
    return {"squire", "baron", "duke", "king"};
}

bool isEntrySource(const QString& path) {
    const FileType type = fileTypeOf(path);
    return type == FileType::Cpp || type == FileType::Python || type == FileType::Java;
}

std::vector<Entry> findEntries(const QStringList& words, FolderHolds folders, const Warn& warn) {
    std::vector<Entry> entries;
    // Of several folders, as from `class/*`, each that has just one program is one student's.
    const bool hasSeveralFolders = std::ranges::count_if(words, isFolderOrZip) > 1;
    for (const QString& word : words) {
        const bool isOneStudents =
            hasSeveralFolders && isFolderOrZip(word) && entryOf(readSubmission(word)).problem.isEmpty();
        addEntriesOf(word, isOneStudents ? FolderHolds::OneEntry : folders, entries, warn);
    }
    tellApart(entries);
    QSet<QString> taken;
    for (Entry& entry : entries) {
        const bool isBoss = entry.kind == Entry::Kind::Boss;
        const auto belongsToBoss = [&](const QString& name) {
            return !isBoss && bossNames().contains(name) && words.contains(name, Qt::CaseInsensitive);
        };
        // Control characters in a name could garble a terminal.
        const QString plain =
            QString(entry.name).replace(QRegularExpression(QStringLiteral("\\p{Cc}")), QStringLiteral("?"));
        entry.name = plain;
        for (int number = 2; taken.contains(entry.name) || belongsToBoss(entry.name); ++number) {
            entry.name = plain + QStringLiteral(" (%1)").arg(number);
        }
        if (entry.name != plain && !isBoss) {
            warn(QStringLiteral("%1 plays as %2").arg(entry.path, entry.name));
        }
        taken.insert(entry.name);
    }
    return entries;
}

bool areAllBosses(const std::vector<Entry>& entries) {
    return std::ranges::count(entries, Entry::Kind::Boss, &Entry::kind) == std::ssize(entries);
}

}  // namespace gridworld::app
