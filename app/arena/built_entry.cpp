#include "arena/built_entry.h"

#include "plugins/plugin_bytes.h"
#include "process/ordered_jobs.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridworld::app {
namespace {

/// Java would otherwise size its heap and its threads by the whole machine, and pass an entry's limits.
constexpr QLatin1String JAVA_OPTIONS("-Xms16m -Xmx700m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData");

/// The commands that build an entry and that start it.
struct EntryCommands {
    QStringList build;
    QStringList start;
};

/// The leading "./" keeps a file's name from being taken for an option.
QStringList asArguments(QStringList names) {
    return names.replaceInStrings(QRegularExpression(QStringLiteral("^")), QStringLiteral("./"));
}

QStringList namesOf(const std::vector<SourceFile>& files) {
    QStringList names;
    std::ranges::transform(files, std::back_inserter(names), &SourceFile::name);
    return names;
}

EntryCommands commandsForCpp(const Entry& entry, BuiltEntry::Purpose purpose) {
    const QString level = purpose == BuiltEntry::Purpose::Playing ? "-O1" : "-g";
    const QStringList compiler{findCompiler(),          "-std=c++20", level, "-Wall",  "-Werror=return-type",
                               "-D_GLIBCXX_ASSERTIONS", "-Ikit",      "-o",  "program"};
    return {compiler + asArguments(translationUnitsOf(entry.files)), {"./program"}};
}

/// The last class at the top level that begins before `main`, with its package.
QString mainClassOf(const SourceFile& file) {
    static const QRegularExpression package(R"((?m)^package\s+([\w.]+))");
    static const QRegularExpression topLevelClass(R"((?m)^(?:\w+ )*?class (\w+))");
    const QString text = QString::fromUtf8(file.text);
    QString name = file.name.section(u'.', 0, 0);
    for (const QRegularExpressionMatch& match : topLevelClass.globalMatch(text)) {
        if (match.capturedStart() < text.indexOf(u"void main")) {
            name = match.captured(1);
        }
    }
    if (const QRegularExpressionMatch match = package.match(text); match.hasMatch()) {
        return match.captured(1) + u'.' + name;
    }
    return name;
}

EntryCommands commandsForJava(const Entry& entry) {
    QStringList options = QString(JAVA_OPTIONS).split(u' ');
    const QStringList start = QStringList{"java"} + options + QStringList{"-cp", ".", mainClassOf(entry.files.front())};
    options.replaceInStrings(QRegularExpression(QStringLiteral("^")), QStringLiteral("-J"));
    const QStringList output{"-encoding", "UTF-8", "-proc:none", "-d", "."};
    return {QStringList{"javac"} + options + output + asArguments(namesOf(entry.files)), start};
}

EntryCommands commandsFor(const Entry& entry, BuiltEntry::Purpose purpose) {
    if (entry.kind == Entry::Kind::Cpp) {
        return commandsForCpp(entry, purpose);
    }
    if (entry.kind == Entry::Kind::Java) {
        return commandsForJava(entry);
    }
    const QStringList files = asArguments(namesOf(entry.files));
    if (entry.kind == Entry::Kind::Python) {
        // A fixed hash seed makes the order of a set the same in every game.
        return {QStringList{"python3", "-m", "py_compile"} + files, {"PYTHONHASHSEED=0", "python3", files.first()}};
    }
    // An executable may be a script that starts Java.
    return {{}, {"JAVA_TOOL_OPTIONS=" + JAVA_OPTIONS, files.first()}};
}

}  // namespace

QString BuiltEntry::programPath() const {
    return folder->filePath(QStringLiteral("program"));
}

BuiltEntry BuiltEntry::build(const Entry& entry, const Sandbox& sandbox, const std::atomic<bool>& cancel,
                             Purpose purpose) {
    BuiltEntry built{.name = entry.name};
    if (!entry.problem.isEmpty()) {
        built.messages = (QStringList{entry.problem} + entry.notes).join(u'\n');
        return built;
    }
    if (entry.kind == Entry::Kind::Boss) {
        // A boss whose play changes needs another digest, so that no tournament mixes his old games with his new ones.
        built.digest = entry.name == u"king" ? QStringLiteral("king of 1.2") : entry.name;
        built.launch = {{entry.path}, QStringLiteral("/")};
        return built;
    }

    built.folder = std::make_shared<const BuildFolder>();
    built.folder->copy(":/gridworld/arena/strategy.h", "kit/gridworld/strategy.h");
    QByteArray allText;
    for (const SourceFile& file : entry.files) {
        built.folder->write(file.name, file.text);
        allText += file.text;
    }
    built.digest = digestOf(allText);
    const EntryCommands commands = commandsFor(entry, purpose);
    BuildFolder::Outcome outcome{.isBuilt = true};
    if (!commands.build.isEmpty()) {
        outcome = built.folder->run(commands.build, sandbox, cancel);
    }
    built.messages = outcome.messages;
    if (outcome.isBuilt) {
        built.launch = sandbox.prepare(commands.start, *built.folder, Sandbox::Access::ReadOnly);
    }
    return built;
}

Sandbox findSandboxFor(const std::vector<Entry>& entries) {
    if (areAllBosses(entries)) {
        return {};
    }
    return Sandbox::find();
}

QString unconfinedWarning(const Sandbox& sandbox) {
    return QObject::tr("entries are not confined, so they can do whatever you can; %1").arg(sandbox.problem());
}

std::vector<BuiltEntry> buildEntries(const std::vector<Entry>& entries, const Sandbox& sandbox, int jobs,
                                     const std::atomic<bool>& cancel,
                                     const std::function<void(std::int64_t)>& progress) {
    std::vector<BuiltEntry> built;
    const auto buildOne = [&](std::int64_t index, const auto& /*shouldStop*/) {
        return BuiltEntry::build(entries[index], sandbox, cancel);
    };
    runInOrder<BuiltEntry>(
        {0, std::ssize(entries), jobs}, cancel, [&] { return buildOne; },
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
