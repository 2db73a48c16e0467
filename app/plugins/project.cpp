#include "plugins/project.h"

#include "core/class_identity.h"

#include <gridworld/error.h>

#include <QCoreApplication>
#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>
#include <QThread>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <dlfcn.h>
#endif

namespace gridworld::app {
namespace {

constexpr qsizetype MAX_DIAGNOSTICS = 5;
constexpr qsizetype MAX_LINES_OF_DIAGNOSTIC = 8;
constexpr qsizetype MAX_DIAGNOSTIC_LINE_LENGTH = 400;

/// The value of @p name in the project's CMakeCache.txt, or empty.
QString cachedValue(const QString& folder, const QString& name) {
    QFile cache(QDir(buildFolderOf(folder)).filePath(QStringLiteral("CMakeCache.txt")));
    if (!cache.open(QIODevice::ReadOnly | QIODevice::Text)) {
        return {};
    }
    const QRegularExpression line(u'^' + name + ":\\w+=(.*)$", QRegularExpression::MultilineOption);
    return line.match(QString::fromUtf8(cache.readAll())).captured(1);
}

/// Removes all that ties a build folder to its old place. Other files stay, since a user may have saved worlds there.
void removeConfiguration(QDir build) {
    QStringList generated;
    const QStringList names{"CMakeFiles", "*_autogen"};
    for (QDirIterator folders(build.path(), names, QDir::Dirs | QDir::NoSymLinks, QDirIterator::Subdirectories);
         folders.hasNext();) {
        generated << folders.next();
    }
    for (const QString& path : std::as_const(generated)) {
        QDir(path).removeRecursively();
    }
    for (const QString& name : build.entryList({"CMakeCache.txt", "gridworld-plugins-*.txt"}, QDir::Files)) {
        build.remove(name);
    }
}

}  // namespace

QString packageFolder() {
#ifdef Q_OS_UNIX
    // A user's own program has the window too, and may be anywhere. The package is always beside the libraries.
    Dl_info core{};
    dladdr(reinterpret_cast<const void*>(&host::libraryOf), &core);
    return QDir::cleanPath(QFileInfo(QFile::decodeName(core.dli_fname)).absolutePath() + "/cmake/GridWorld");
#else
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/cmake/GridWorld");
#endif
}

void requireProject(const QString& folder) {
    if (!QDir(folder).exists(QStringLiteral("CMakeLists.txt"))) {
        throw Error(
            QObject::tr("%1 is no project, since it has no CMakeLists.txt; File > New Project writes one, and so "
                        "does `gridworld-cli new DIR`")
                .arg(QDir::toNativeSeparators(folder)));
    }
}

QString buildFolderOf(const QString& folder) {
    return QDir(folder).absoluteFilePath(QStringLiteral("build"));
}

QString formerFolderOf(const QString& folder) {
    QString configured = cachedValue(folder, QStringLiteral("CMAKE_HOME_DIRECTORY"));
    if (configured.isEmpty() || QFileInfo(configured) == QFileInfo(folder)) {
        return {};
    }
    return configured;
}

bool isConfigured(const QString& folder) {
    // A project that builds GridWorld itself, with FetchContent, has no such value.
    const QString package = cachedValue(folder, QStringLiteral("GridWorld_DIR"));
    const bool usesThisGridWorld = package.isEmpty() || QFileInfo(package) == QFileInfo(packageFolder());
    return usesThisGridWorld && !pluginPathsOf(folder).isEmpty();
}

QStringList prepareToConfigure(const QString& folder) {
    QStringList arguments{"-S", folder, "-B", buildFolderOf(folder), "-DGridWorld_DIR=" + packageFolder()};
    if (!formerFolderOf(folder).isEmpty()) {
        arguments << "-DCMAKE_BUILD_TYPE=" + cachedValue(folder, QStringLiteral("CMAKE_BUILD_TYPE"));
        removeConfiguration(buildFolderOf(folder));
    }
    return arguments;
}

QStringList argumentsToBuild(const QString& folder) {
    const QString jobs = QString::number(QThread::idealThreadCount());
    return {"--build", buildFolderOf(folder), "--target", "gridworld_all_plugins", "--parallel", jobs};
}

QProcessEnvironment environmentForBuild() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("LANGUAGE"), QStringLiteral("en"));
    return environment;
}

QStringList pluginPathsOf(const QString& folder) {
    if (!formerFolderOf(folder).isEmpty()) {
        return {};
    }
    // gridworld_add_plugin() writes one list for each configuration.
    const QDir build(buildFolderOf(folder));
    QFile list(build.filePath(build.entryList({"gridworld-plugins-*.txt"}, QDir::Files, QDir::Time).value(0)));
    if (!list.open(QIODevice::ReadOnly | QIODevice::Text)) {
        return {};
    }
    return QString::fromUtf8(list.readAll()).split(u'\n', Qt::SkipEmptyParts);
}

QString summarizeDiagnostics(const QString& output, const QDir& folder, bool hasFailed) {
    static const QRegularExpression error(
        R"(:\d+: (fatal )?error: |undefined reference to|^CMake Error|: error \w+\d:)");
    static const QRegularExpression warning(R"(:\d+: warning: )");
    static const QRegularExpression origin(R"(:\d+: +required from here)");
    static const QRegularExpression actorClass(R"(In instantiation of .*gridworld::.*\[with T = ([\w:]+))");
    static const QRegularExpression ownCheck(R"(gridworld/[\w/]+\.h:[\d:]+ error: static assertion failed: (.*))");

    // The code that moc writes includes a header by a path that leads up out of the build folder.
    static const QRegularExpression detour(R"([^/\s]+/(?<!\.\./)\.\./)");

    QString text = QString(output).remove(folder.absolutePath() + u'/');
    while (text.contains(detour)) {
        text.remove(detour);
    }
    const QStringList lines = text.split(u'\n');
    const QRegularExpression& wanted = hasFailed ? error : warning;
    QStringList found;
    QString lastOrigin;
    QString lastClass;
    for (qsizetype index = 0; index < lines.size() && found.size() < MAX_DIAGNOSTICS; ++index) {
        if (lines[index].contains(origin)) {
            lastOrigin = lines[index];
        }
        if (const QRegularExpressionMatch match = actorClass.match(lines[index]); match.hasMatch()) {
            lastClass = match.captured(1);
        }
        if (!lines[index].contains(wanted)) {
            continue;
        }
        // The place of one of GridWorld's own checks would only send a beginner into its headers.
        if (const QRegularExpressionMatch check = ownCheck.match(lines[index]);
            check.hasMatch() && !lastClass.isEmpty()) {
            const QString place = lastOrigin.section(u' ', 0, 0);
            found << QStringLiteral("%1 error: in the class %2: %3").arg(place, lastClass, check.captured(1)).trimmed();
            found.removeDuplicates();
            continue;
        }
        // An error in a template is reported in a library's header, so the user's line that led there comes first.
        const bool isInLibrary = QDir::isAbsolutePath(lines[index]) || lines[index].contains(u"gridworld/");
        QStringList block;
        if (isInLibrary && !lastOrigin.isEmpty()) {
            block << lastOrigin;
        }
        lastOrigin.clear();
        block << lines[index].left(MAX_DIAGNOSTIC_LINE_LENGTH);
        while (lines.value(index + 1).startsWith(u' ') && block.size() < MAX_LINES_OF_DIAGNOSTIC) {
            ++index;
            block << lines[index].left(MAX_DIAGNOSTIC_LINE_LENGTH);
        }
        // A mistake in a header is reported again for each file that includes it.
        if (!found.contains(block.join(u'\n'))) {
            found << block.join(u'\n');
        }
    }
    if (found.isEmpty() && hasFailed) {
        return lines.last(std::min(lines.size(), 2 * MAX_LINES_OF_DIAGNOSTIC)).join(u'\n').trimmed();
    }
    return found.join(u"\n\n");
}

}  // namespace gridworld::app
