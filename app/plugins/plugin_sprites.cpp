#include "plugins/plugin_sprites.h"

#include "core/class_identity.h"
#include "core/running_act.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QHash>
#include <QSet>

#include <mutex>
#include <utility>

namespace gridworld::app {
namespace {

constexpr QLatin1String COLLECTION_FOLDER(":/gridworld/plugin");
/// The unique name of a plug-in's sprite consists of its path, this separator and the address of its library.
constexpr QChar OWNER_SEPARATOR = u'\n';

struct PluginSprites {
    std::mutex mutex;
    QSet<const void*> libraries;
    QSet<QString> paths;  ///< The paths of all plug-ins' sprites.
    QHash<QString, QByteArray> contentsByName;
    QHash<std::pair<const void*, QString>, QString> nameByClassAndPath;  ///< A cache, since painting asks often.
};

PluginSprites& pluginSprites() {
    static PluginSprites sprites;
    return sprites;
}

QString spriteNameIn(const void* library, const QString& path) {
    return path + OWNER_SEPARATOR + QString::number(reinterpret_cast<quintptr>(library));
}

/// Calls Actor::getAppearance(). The actor is recorded as running, so that a crash or an endless loop in the call is
/// reported with the actor's name.
Appearance askForAppearance(const Actor& actor) {
    host::RunningAct act = host::ActRecord::ofThisThread().read();
    act.type = &typeid(actor);
    act.cell = actor.isInGrid() ? actor.getLocation() : Location();
    const host::ScopedAct running(act);
    return actor.getAppearance();
}

}  // namespace

void collectPluginSprites(const void* library) {
    PluginSprites& sprites = pluginSprites();
    const std::scoped_lock lock(sprites.mutex);
    sprites.libraries.insert(library);
    sprites.nameByClassAndPath.clear();
    for (QDirIterator files(COLLECTION_FOLDER, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        if (file.open(QIODevice::ReadOnly)) {
            const QString path = u':' + file.fileName().mid(COLLECTION_FOLDER.size());
            sprites.paths.insert(path);
            sprites.contentsByName.insert(spriteNameIn(library, path), file.readAll());
        }
    }
}

Appearance appearanceOf(const Actor& actor) {
    return withUniqueSprite(askForAppearance(actor), typeid(actor));
}

Appearance withUniqueSprite(Appearance appearance, const std::type_info& actorClass) {
    if (!appearance.sprite.startsWith(u':') || appearance.sprite.startsWith(u":/gridworld/")) {
        return appearance;
    }
    PluginSprites& sprites = pluginSprites();
    const std::scoped_lock lock(sprites.mutex);
    QString& name = sprites.nameByClassAndPath[{&actorClass, appearance.sprite}];
    if (name.isEmpty()) {
        const void* const library = host::libraryOf(&actorClass);
        const QString path = u':' + QDir::cleanPath(u'/' + appearance.sprite.mid(1));
        const bool isOfPlugin = sprites.libraries.contains(library) && sprites.paths.contains(path);
        if (isOfPlugin) {
            name = spriteNameIn(library, path);
        } else {
            name = appearance.sprite;
        }
    }
    appearance.sprite = name;
    return appearance;
}

QByteArray readSprite(const QString& sprite) {
    PluginSprites& sprites = pluginSprites();
    const std::scoped_lock lock(sprites.mutex);
    if (sprites.contentsByName.contains(sprite)) {
        return sprites.contentsByName.value(sprite);
    }
    QFile file(sprite);
    if (!file.exists()) {
        if (sprite.startsWith(u':')) {
            throw Error(QStringLiteral("it is missing; check its name, and list it in CMakeLists.txt"));
        }
        throw Error(QStringLiteral("it is missing; there is no such file"));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(file.errorString());
    }
    return file.readAll();
}

QString pathOfSprite(const QString& sprite) {
    return sprite.section(OWNER_SEPARATOR, 0, 0);
}

}  // namespace gridworld::app
