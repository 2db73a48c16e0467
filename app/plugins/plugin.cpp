#include "plugins/plugin.h"

#include "core/class_identity.h"
#include "core/exceptions.h"
#include "plugins/loadable_copy.h"
#include "plugins/plugin_bytes.h"
#include "plugins/plugin_sprites.h"
#include "plugins/project.h"
#include "text/names.h"

#include <QFile>
#include <QFileInfo>
#include <QLibrary>
#include <QRegularExpression>

#include <algorithm>

namespace gridworld::app {
namespace {

/// "My plugin" for libmy_plugin.so.
QString familyOf(const QString& path) {
    QString name = QFileInfo(path).baseName();
    name.remove(QRegularExpression(QStringLiteral("^lib(?=.)"))).replace(u'_', u' ');
    return host::capitalized(name);
}

}  // namespace

Plugin::Plugin(const QString& path) : m_file{QFileInfo(path).absoluteFilePath(), {}} {
    try {
        const QByteArray bytes = readPluginBytes(path);
        m_file.digest = digestOf(bytes);
        m_file.copy = writeLoadableCopy(bytes, QFileInfo(path).fileName());
        loadCopy();
    } catch (...) {
        rethrow();
    }
}

Plugin::Plugin(PluginFile file) : m_file(std::move(file)) {
    try {
        loadCopy();
    } catch (...) {
        rethrow();
    }
}

void Plugin::loadCopy() {
    QLibrary library(m_file.copy);
    library.setLoadHints(QLibrary::ResolveAllSymbolsHint | QLibrary::PreventUnloadHint);
    m_register = reinterpret_cast<void (*)(Registry&)>(library.resolve("gridworldRegisterPlugin"));
    if (m_register == nullptr) {
        throw Error(library.errorString().replace(library.fileName(), QFileInfo(m_file.path).fileName()).simplified());
    }
    const void* const code = host::libraryOf(reinterpret_cast<const void*>(m_register));
    host::markAsPlugin(code);
    collectPluginSprites(code);
    if (const QFunctionPointer withdrawSprites = library.resolve("gridworldWithdrawSprites")) {
        withdrawSprites();
    }
}

bool Plugin::isCurrent() const {
    QFile file(m_file.path);
    return file.open(QIODevice::ReadOnly) && digestOf(file.readAll()) == m_file.digest;
}

void Plugin::addTo(Registry& registry) const {
    try {
        registry.beginFamily(familyOf(m_file.path));
        m_register(registry);
        registry.beginFamily({});
    } catch (...) {
        rethrow();
    }
}

void Plugin::rethrow() const {
    throw Error(QStringLiteral("can't load the plug-in %1: %2").arg(m_file.path, host::describeCurrentException()));
}

Registry withPlugins(Registry registry, const std::vector<Plugin>& plugins) {
    for (const Plugin& plugin : plugins) {
        plugin.addTo(registry);
    }
    return registry;
}

std::vector<PluginFile> filesOf(const std::vector<Plugin>& plugins) {
    std::vector<PluginFile> files;
    files.reserve(plugins.size());
    for (const Plugin& plugin : plugins) {
        files.push_back(plugin.file());
    }
    return files;
}

void addPluginOption(OptionParser& parser) {
    parser.add({"plugin", "Load a plug-in that you have built, or those of a project's folder. Repeatable.", "FILE"});
}

std::vector<Plugin> loadPlugins(const QCommandLineParser& parser) {
    std::vector<Plugin> plugins;
    QStringList paths;
    for (const QString& value : parser.values("plugin")) {
        const bool isProject = QFileInfo::exists(QDir(value).filePath("CMakeLists.txt")) && !value.isEmpty();
        if (!isProject) {
            paths << value;
            continue;
        }
        const QStringList files = pluginPathsOf(value);
        const QString former = formerFolderOf(value);
        if (!former.isEmpty()) {
            throw Error(
                QStringLiteral("the project in %1 was last built in %2; open it in the window and press Build, or "
                               "delete its build folder and build it again")
                    .arg(value, former));
        }
        if (!QFileInfo::exists(files.value(0))) {
            throw Error(QStringLiteral("the project in %1 has no plug-in yet; build it first").arg(value));
        }
        paths += files;
    }
    for (const QString& path : std::as_const(paths)) {
        const auto isSame = [&](const Plugin& plugin) { return QFileInfo(plugin.file().path) == QFileInfo(path); };
        if (std::ranges::none_of(plugins, isSame)) {
            plugins.emplace_back(path);
        }
    }
    return plugins;
}

}  // namespace gridworld::app
