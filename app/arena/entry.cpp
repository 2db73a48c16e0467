#include "arena/entry.h"

#include "files/output_file.h"
#include "plugins/plugin_bytes.h"
#include "plugins/project.h"
#include "process/child_process.h"
#include "process/ordered_jobs.h"
#include "process/sandbox.h"
#include "text/names.h"
#include "text/numbers.h"

#include <gridworld/files.h>

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

#include <optional>

namespace gridworld::app {
namespace {

constexpr qint64 MAX_SOURCE_BYTES = 1024 * 1024;
constexpr qint64 MAX_EXECUTABLE_BYTES = 128 * 1024 * 1024;
constexpr qsizetype MAX_COMPILER_OUTPUT = 1024 * 1024;
constexpr ChildProcess::Limits COMPILER_LIMITS{.cpuSeconds = 60, .memoryBytes = std::int64_t{2} * 1024 * 1024 * 1024};
constexpr std::chrono::minutes MAX_COMPILE_TIME{5};

std::optional<Entry::Kind> kindOfEntryFile(const QFileInfo& file) {
    if (!file.isFile()) {
        return std::nullopt;
    }
    const QString suffix = file.suffix().toLower();
    if (suffix == u"cpp" || suffix == u"cc") {
        return Entry::Kind::Cpp;
    }
    if (suffix == u"py") {
        return Entry::Kind::Python;
    }
    // Files from a memory stick are often all marked as executable, so the first bytes must agree.
    QFile contents(file.filePath());
    if (!file.isExecutable() || !contents.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QByteArray start = contents.read(4);
    const bool isProgram = start.startsWith("#!") || start == "\177ELF" || start == "\xcf\xfa\xed\xfe";
    if (!isProgram) {
        return std::nullopt;
    }
    return Entry::Kind::Executable;
}

/// The files anywhere in a student's @p folder that are the source of an entry.
QFileInfoList findSourcesIn(const QString& folder) {
    QFileInfoList sources;
    for (QDirIterator files(folder, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file(files.next());
        const std::optional<Entry::Kind> kind = kindOfEntryFile(file);
        if (kind == Entry::Kind::Cpp || kind == Entry::Kind::Python) {
            sources << file;
        }
    }
    return sources;
}

void addEntriesOf(const QString& word, std::vector<Entry>& entries, const std::function<void(const QString&)>& warn) {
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
    QFileInfoList files{given};
    if (given.isDir()) {
        files = QDir(word).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
    }
    for (const QFileInfo& file : std::as_const(files)) {
        const QString problem = file.filePath() + " is no .cpp file, .py file or executable";
        if (const std::optional<Entry::Kind> kind = kindOfEntryFile(file)) {
            entries.push_back({file.completeBaseName(), *kind, file.absoluteFilePath()});
        } else if (file.isDir()) {
            const QFileInfoList sources = findSourcesIn(file.filePath());
            if (sources.size() == 1) {
                entries.push_back(
                    {file.fileName(), *kindOfEntryFile(sources.first()), sources.first().absoluteFilePath()});
            } else {
                warn(QStringLiteral("%1 is left out, since it has %2 .cpp or .py files instead of one")
                         .arg(file.filePath(), QString::number(sources.size())));
            }
        } else if (given.isDir()) {
            warn(problem + ", so it is left out");
        } else {
            throw Error(problem);
        }
    }
}

void writeInto(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes) {
    QFile file(folder.filePath(name));
    if (!folder.isValid() || !QDir().mkpath(QFileInfo(file).path()) ||
        !file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        throw Error(QStringLiteral("can't write to the temporary folder %1").arg(QDir::tempPath()));
    }
    host::writeAll(file, bytes);
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

QByteArray readKitHeader() {
    QFile kit(QStringLiteral(":/gridworld/arena/strategy.h"));
    if (!kit.open(QIODevice::ReadOnly)) {
        return {};
    }
    return kit.readAll();
}

/// Runs a compiler in the folder of @p built, and keeps its messages there. @return Whether it succeeded.
bool compile(BuiltEntry& built, const QStringList& command, const std::atomic<bool>& cancel) {
    using namespace std::chrono_literals;
    ChildProcess compiler(confined(command, built.folder->path(), FolderAccess::Writable), built.folder->path(),
                          COMPILER_LIMITS);
    const auto deadline = std::chrono::steady_clock::now() + MAX_COMPILE_TIME;
    while (!compiler.hasEnded() && compiler.errors().size() < MAX_COMPILER_OUTPUT &&
           std::chrono::steady_clock::now() < deadline) {
        if (cancel) {
            throw Cancelled();
        }
        compiler.exchange(50ms);
    }
    const bool hasFailed = compiler.finish() != 0;
    built.messages = summarizeDiagnostics(QString::fromUtf8(compiler.errors()), built.folder->path(), hasFailed);
    if (hasFailed && built.messages.isEmpty()) {
        built.messages = QObject::tr("the compiler took too long");
    }
    return !hasFailed;
}

}  // namespace

QStringList bossNames() {
    return {"squire", "baron", "duke", "king"};
}

std::vector<Entry> findEntries(const QStringList& words, const std::function<void(const QString&)>& warn) {
    std::vector<Entry> entries;
    for (const QString& word : words) {
        addEntriesOf(word, entries, warn);
    }
    QSet<QString> taken;
    const auto isBoss = [](const Entry& entry) { return entry.kind == Entry::Kind::Boss; };
    for (Entry& entry : entries) {
        const auto belongsToBoss = [&](const QString& name) {
            return !isBoss(entry) && bossNames().contains(name) && words.contains(name, Qt::CaseInsensitive);
        };
        // Control characters in a name could garble a terminal.
        const QString plain =
            QString(entry.name).replace(QRegularExpression(QStringLiteral("\\p{Cc}")), QStringLiteral("?"));
        entry.name = plain;
        for (int number = 2; taken.contains(entry.name) || belongsToBoss(entry.name); ++number) {
            entry.name = plain + QStringLiteral(" (%1)").arg(number);
        }
        if (entry.name != plain && !isBoss(entry)) {
            warn(QStringLiteral("%1 plays as %2").arg(entry.path, entry.name));
        }
        taken.insert(entry.name);
    }
    return entries;
}

QString BuiltEntry::programPath() const {
    return folder->filePath(QStringLiteral("program"));
}

BuiltEntry BuiltEntry::build(const Entry& entry, const std::atomic<bool>& cancel, Purpose purpose) {
    BuiltEntry built{.name = entry.name, .folder = std::make_shared<const QTemporaryDir>()};
    const bool isSource = entry.kind == Entry::Kind::Cpp || entry.kind == Entry::Kind::Python;
    QFile file(entry.path);
    if (!file.open(QIODevice::ReadOnly)) {
        built.messages = QObject::tr("%1 can't be read: %2").arg(entry.path, file.errorString());
        return built;
    }
    const qint64 maxBytes = isSource ? MAX_SOURCE_BYTES : MAX_EXECUTABLE_BYTES;
    if (file.size() > maxBytes) {
        built.messages = QObject::tr("it is larger than %1 bytes").arg(host::formatCount(maxBytes));
        return built;
    }
    const QByteArray bytes = file.readAll();
    if (entry.kind == Entry::Kind::Boss) {
        built.digest = entry.name;
        built.command = QStringList{entry.path};
        return built;
    }
    built.digest = digestOf(bytes);

    // The leading "./" keeps a file's name from being taken for an option.
    const QString copy = "./" + QFileInfo(entry.path).fileName();
    writeInto(*built.folder, copy, bytes);
    QStringList command{copy};
    bool isBuilt = true;
    if (entry.kind == Entry::Kind::Cpp) {
        writeInto(*built.folder, "gridworld/strategy.h", readKitHeader());
        const QString level = purpose == Purpose::Playing ? "-O1" : "-g";
        isBuilt = compile(built,
                          {"c++", "-std=c++20", level, "-Wall", "-Werror=return-type", "-D_GLIBCXX_ASSERTIONS", "-I.",
                           "-o", "program", "-x", "c++", copy},
                          cancel);
        command = QStringList{"./program"};
    } else if (entry.kind == Entry::Kind::Python) {
        isBuilt = compile(built, {"python3", "-m", "py_compile", copy}, cancel);
        // A fixed hash seed makes the order of a set the same in every game.
        command = QStringList{"env", "PYTHONHASHSEED=0", "python3", copy};
    }
    built.messages.replace(copy, copy.mid(2));
    if (isBuilt) {
        built.command = confined(command, built.folder->path(), FolderAccess::ReadOnly);
    }
    return built;
}

std::vector<BuiltEntry> buildEntries(const std::vector<Entry>& entries, int jobs, const std::atomic<bool>& cancel,
                                     const std::function<void(std::int64_t)>& progress) {
    std::vector<BuiltEntry> built;
    runInOrder<BuiltEntry>(
        {0, std::ssize(entries), jobs}, cancel,
        [&] {
            return [&](std::int64_t index, const auto& /*shouldStop*/) {
                return std::optional(BuiltEntry::build(entries[index], cancel));
            };
        },
        [&](const BuiltEntry& entry) {
            built.push_back(entry);
            if (progress) {
                progress(std::ssize(built));
            }
        });
    if (built.size() < entries.size()) {
        throw Cancelled();
    }
    return built;
}

}  // namespace gridworld::app
