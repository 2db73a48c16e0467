#pragma once

#include <gridworld/actor.h>

#include <QByteArray>
#include <QString>

// Two plug-ins, or two builds of one, may have different sprites at the same path. These functions give each such
// sprite a unique name, so that every actor is drawn with its own. Any thread may call them.
namespace gridworld::app {

/// Copies the sprites that the newly loaded plug-in in @p library has under ":/gridworld/plugin". The caller must then
/// have the plug-in unregister them, because the next plug-in uses the same folder.
void collectPluginSprites(const void* library);

/// Like Actor::getAppearance(), but the path of a plug-in's sprite is replaced by its unique name.
Appearance appearanceOf(const Actor& actor);

/// Does what appearanceOf() does, for an @p appearance that an actor of @p actorClass has already given.
Appearance withUniqueSprite(Appearance appearance, const std::type_info& actorClass);

/// Reads the sprite whose name appearanceOf() returned.
/// @throws Error if it is missing or can't be read.
QByteArray readSprite(const QString& sprite);

/// Turns a name from appearanceOf() back into the path that the actor's author wrote.
QString pathOfSprite(const QString& sprite);

}  // namespace gridworld::app
