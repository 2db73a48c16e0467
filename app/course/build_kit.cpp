#include "course/build_kit.h"

#include "plugins/project.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QLibraryInfo>

namespace gridworld::app {
namespace {

constexpr QLatin1String COMMON_HEADERS("include/common_headers.h");

QString qtPath(QLibraryInfo::LibraryPath kind, const QString& name = {}) {
    return QDir(QLibraryInfo::path(kind)).filePath(name);
}

}  // namespace

BuildKit::BuildKit(Sandbox sandbox, bool hasTests, const std::atomic<bool>& cancel)
    : m_sandbox(std::move(sandbox)), m_hasTests(hasTests), m_cancel(cancel) {
    for (QDirIterator files(PUBLIC_HEADERS, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        m_folder.copy(path, "include/" + QDir(PUBLIC_HEADERS).relativeFilePath(path));
    }
    for (const char* name : {GRIDWORLD_ACTORS_LIBRARY, GRIDWORLD_CORE_LIBRARY}) {
        m_folder.copy(QDir::cleanPath(packageFolder() + "/../../" + name), QStringLiteral("lib/") + name);
        m_libraries << m_folder.filePath(QStringLiteral("lib/") + name);
    }
    m_folder.copy(QDir(QCoreApplication::applicationDirPath()).filePath("gridworld-cli"), "bin/gridworld-cli");
    QByteArray common = "#include <gridworld/gridworld.h>\n#include <gridworld/plugin.h>\n#include <QMetaType>\n";
    if (m_hasTests) {
        common += "#include <QTest>\n";
    }
    m_folder.write(COMMON_HEADERS, common);
    m_folder.share();
}

void BuildKit::precompileHeaders() const {
    // Only the top of a folder is writable in every kind of sandbox.
    const QString output = QStringLiteral("common_headers.h.gch");
    const QStringList arguments{"-x", "c++-header", m_folder.filePath(COMMON_HEADERS), "-o", output};
    const BuildFolder::Outcome outcome = m_folder.run(compilerCommand() + arguments, m_sandbox, m_cancel);
    if (!outcome.isBuilt) {
        throw Error("the compiler can't read GridWorld's own headers:\n" + outcome.messages);
    }
    QFile::rename(m_folder.filePath(output), m_folder.filePath("include/" + output));
    m_folder.share();
}

BuildFolder::Outcome BuildKit::runMoc(const BuildFolder& folder, const QString& source, const QString& output) const {
    const QString moc = qtPath(QLibraryInfo::LibraryExecutablesPath, "moc");
    BuildFolder::Outcome outcome =
        folder.run({moc, "-i", "-I" + m_folder.filePath("include"), "./" + source, "-o", output}, m_sandbox, m_cancel,
                   m_folder.path());
    outcome.messages.replace(
        "Class declaration lacks Q_OBJECT macro.",
        "This class has a Q_PROPERTY, so it needs Q_GADGET, on a line of its own at the top of the class.");
    return outcome;
}

BuildFolder::Outcome BuildKit::compile(const BuildFolder& folder, const QStringList& arguments) const {
    const QStringList common{"-include", m_folder.filePath(COMMON_HEADERS), "-iquote", ".", "-idirafter", "."};
    return folder.run(compilerCommand() + common + arguments, m_sandbox, m_cancel, m_folder.path());
}

QStringList BuildKit::compilerCommand() const {
    // These are the checks that a new project has. With -g1, a crash can be traced to its line.
    QStringList words{m_compiler, "-std=c++20", "-g1", "-fPIC", "-fvisibility=hidden", "-fmax-errors=5"};
    words +=
        {"-DQT_FORCE_ASSERTS", "-D_GLIBCXX_ASSERTIONS", "-Werror=return-type", "-I" + m_folder.filePath("include")};
    for (const char* module : {"", "QtCore", "QtTest"}) {
        words += {"-isystem", qtPath(QLibraryInfo::HeadersPath, module)};
    }
    return words;
}

QStringList BuildKit::linkArguments() const {
    const QString qtLibraries = qtPath(QLibraryInfo::LibrariesPath);
    QStringList words = m_libraries;
    words += {"-L" + qtLibraries, "-Wl,-rpath," + qtLibraries, "-lQt6Core"};
    if (m_hasTests) {
        words << "-lQt6Test";
    }
    // As in a project, rand() and its relatives go to the world's generator.
    return words << "-Wl,--no-undefined,--wrap=rand,--wrap=random,--wrap=lrand48,--wrap=drand48";
}

Launch BuildKit::prepare(const QStringList& command, const WorkFolder& folder) const {
    const QStringList settings{"LD_LIBRARY_PATH=" + m_folder.filePath("lib")};
    return m_sandbox.prepare(settings + command, folder, Sandbox::Access::Writable, m_folder.path());
}

QString BuildKit::commandLinePath() const {
    return m_folder.filePath(QStringLiteral("bin/gridworld-cli"));
}

}  // namespace gridworld::app
