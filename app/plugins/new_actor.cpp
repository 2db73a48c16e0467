#include "plugins/new_actor.h"

#include "files/output_file.h"
#include "options/arguments.h"
#include "options/usage.h"
#include "plugins/project.h"
#include "plugins/project_template.h"
#include "process/work_folder.h"
#include "reflection/reflection.h"
#include "text/named_lists.h"
#include "text/names.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridworld::app {
namespace {

struct BaseClass {
    QString name;
    QString qualifiedName;
    QString include;  ///< The line that declares it, or empty if <gridworld/gridworld.h> does.
    bool isProjectsOwn = false;
};

/// "foot_soldier" for "FootSoldier".
QString fileStemOf(const QString& className) {
    static const QRegularExpression wordStart(QStringLiteral("(?<=[a-z0-9])(?=[A-Z])"));
    return QString(className).replace(wordStart, QStringLiteral("_")).toLower();
}

/// Each byte is one character, so that a file in any encoding is written back as it was.
QString readAsLatin1(const QString& path) {
    return QString::fromLatin1(readWholeFile(path));
}

/// The classes with a public base that the headers in @p project declare.
std::vector<BaseClass> findOwnClasses(const QDir& project) {
    static const QRegularExpression declaration(R"((?m)^(?:class|struct) (\w+)\s*:\s*public )");
    std::vector<BaseClass> classes;
    for (const QString& header : project.entryList({"*.h", "*.hpp"}, QDir::Files | QDir::Readable)) {
        for (const QRegularExpressionMatch& match : declaration.globalMatch(readAsLatin1(project.filePath(header)))) {
            classes.push_back({match.captured(1), match.captured(1), "#include \"" + header + "\"\n", true});
        }
    }
    return classes;
}

std::vector<BaseClass> findBases(const QDir& project, const Registry& registry) {
    std::vector<BaseClass> bases = findOwnClasses(project);
    for (const ActorType& type : registry.getTypes()) {
        const QString qualifiedName = QString::fromUtf8(host::metaObjectOf(type).className());
        const QString space = qualifiedName.section(QStringLiteral("::"), 0, 0);
        const QString name = qualifiedName.section(QStringLiteral("::"), 1);
        const bool isInFramework = space == u"gridworld";
        const QString header = "gridworld/" + (isInFramework ? QString() : space + u'/') + fileStemOf(name) + ".h";
        const bool isListed = std::ranges::count(bases, name, &BaseClass::name) > 0;
        if (QDir(PUBLIC_HEADERS).exists(header) && !isListed) {
            bases.push_back({name, qualifiedName, isInFramework ? QString() : "#include <" + header + ">\n"});
        }
    }
    bases.push_back({QStringLiteral("StackableActor"), QStringLiteral("gridworld::StackableActor"), {}});
    return bases;
}

bool isNameInFramework(const QString& name) {
    const QRegularExpression declaration(R"((?m)^(class|struct|enum class|using) (GRIDWORLD_\w*EXPORT )?)" + name +
                                         "\\b");
    const QFileInfoList headers = QDir(PUBLIC_HEADERS + "/gridworld").entryInfoList(QDir::Files);
    return std::ranges::any_of(
        headers, [&](const QFileInfo& header) { return readAsLatin1(header.filePath()).contains(declaration); });
}

void checkClassName(const QString& name, const BaseClass& base, const QDir& project) {
    static const QRegularExpression valid(QRegularExpression::anchoredPattern("[A-Z][A-Za-z0-9_]{0,63}"));
    if (!name.contains(valid)) {
        throw UsageError(host::quoted(name) +
                         " can't name a class. Begin with a capital, and use only the letters A to "
                         "Z and digits, as in TreeFrog");
    }
    if (QStringList{"NULL", "FILE", "EOF", "NAN", "INFINITY"}.contains(name)) {
        throw UsageError("C++ already uses the name " + name + "; choose another, such as My" + name);
    }
    const std::vector<BaseClass> own = findOwnClasses(project);
    if (std::ranges::count(own, name, &BaseClass::name) > 0) {
        throw UsageError("the project already has a class called " + name + "; choose another name");
    }
    if (name == base.name || isNameInFramework(name)) {
        throw UsageError("GridWorld already has a class called " + name + "; choose another name, such as My" + name);
    }
}

/// The project's folder is searched for includes first, so a header such as time.h would hide the system's.
QString safeFileStemOf(const QString& name) {
    QString stem = fileStemOf(name);
    if (QFileInfo::exists("/usr/include/" + stem + ".h")) {
        stem += u"_actor";
    }
    return stem;
}

QByteArray fillIn(const QString& templateName, const QString& name, const BaseClass& base) {
    // A subclass of an actor that was made here must not repeat its property.
    const QString property = base.isProjectsOwn ? "actsAs" + name : QStringLiteral("acts");
    QString text = QString::fromUtf8(readWholeFile(":/gridworld/new_actor/" + templateName));
    text.replace("@NAME@", name).replace("@FILE@", safeFileStemOf(name)).replace("@PROPERTY@", property);
    text.replace("@BASE@", base.name).replace("@QUALIFIED_BASE@", base.qualifiedName);
    return text.replace("@INCLUDE@", base.include).toUtf8();
}

/// A file of the project that is about to be changed.
struct ProjectFile {
    QString path;
    QString text = readAsLatin1(path);

    /// Finds @p pattern outside any comment of the form /* */.
    QRegularExpressionMatch find(const QRegularExpression& pattern) const {
        static const QRegularExpression comment(R"((?ms)^[ \t]*/\*.*?\*/)");
        QString code = text;
        for (const QRegularExpressionMatch& match : comment.globalMatch(text)) {
            code.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u' '));
        }
        return pattern.match(code);
    }

    /// Inserts @p addition where @p place ends, with the file's own line ends. @return Whether there is such a place.
    bool insertAfter(const QRegularExpression& place, QString addition) {
        const qsizetype position = find(place).capturedEnd();
        if (position < 0) {
            return false;
        }
        if (text.contains(u"\r\n")) {
            addition.replace(u'\n', QStringLiteral("\r\n"));
        }
        text.insert(position, addition);
        return true;
    }
};

ProjectFile withFilesListed(const QDir& project, const QStringList& names) {
    ProjectFile list{project.filePath(QStringLiteral("CMakeLists.txt"))};
    const QString addition = "\n    " + names.join(u' ');
    const QRegularExpression actors(R"((?m)^[ \t]*gridworld_add_actors\s*\((?:#.*|[^)])*(?=\)))");
    const QRegularExpression plugin(R"((?m)^[ \t]*gridworld_add_plugin\s*\(\s*\w+)");
    if (!list.insertAfter(actors, addition) && !list.insertAfter(plugin, addition)) {
        throw Error(list.path + " calls neither gridworld_add_actors nor gridworld_add_plugin");
    }
    return list;
}

ProjectFile withClassRegistered(const QDir& project, const QString& name, const QString& header) {
    // The macro's body ends at the first brace that begins a line.
    const QRegularExpression body(R"((?ms)^GRIDWORLD_PLUGIN\s*\(\s*(\w+)\s*\).*?\n(?=\}))");
    const QRegularExpression firstInclude(R"((?m)^(?:\x{ef}\x{bb}\x{bf})?(?=#include))");
    for (const QFileInfo& source : project.entryInfoList({"*.cpp"}, QDir::Files | QDir::Readable)) {
        ProjectFile plugin{source.filePath()};
        const QString registry = plugin.find(body).captured(1);
        if (plugin.insertAfter(body, QStringLiteral("    %1.add<%2>(\"%2\");\n").arg(registry, name))) {
            plugin.insertAfter(firstInclude, "#include \"" + header + "\"\n");
            return plugin;
        }
    }
    throw Error(QStringLiteral("no .cpp file in %1 has a GRIDWORLD_PLUGIN whose closing brace begins a line")
                    .arg(project.absolutePath()));
}

}  // namespace

QStringList baseClassNames(const QDir& project, const Registry& registry) {
    return host::namesOf(findBases(project, registry));
}

QString addActorTo(const QDir& project, const QString& name, const QString& base, const Registry& registry) {
    requireProject(project.absolutePath());
    const std::vector<BaseClass> bases = findBases(project, registry);
    const BaseClass& parent = bases.at(indexOfName(u"base class", base, host::namesOf(bases)));
    checkClassName(name, parent, project);
    const QString stem = safeFileStemOf(name);
    const QStringList names{stem + ".h", stem + ".cpp", "sprites/" + stem + ".svg"};

    // All that can be refused comes before anything is changed.
    const ProjectFile list = withFilesListed(project, names);
    const ProjectFile plugin = withClassRegistered(project, name, names[0]);
    host::OutputFile newList(list.path);
    host::OutputFile newPlugin(plugin.path);
    host::writeAll(newList.device(), list.text.toLatin1());
    host::writeAll(newPlugin.device(), plugin.text.toLatin1());
    writeNewFiles(project, {{names[0], fillIn("header.txt", name, parent)},
                            {names[1], fillIn("source.txt", name, parent)},
                            {names[2], fillIn("sprite.svg", name, parent)}});
    newList.commit();
    newPlugin.commit();
    return names[1];
}

}  // namespace gridworld::app
