#pragma once

#include <gridworld/actor.h>

#include <QByteArray>
#include <QString>

// Keeps apart the sprites of different plug-ins, and of different builds of one, although they have the same paths.
// Any thread may call these functions.
namespace gridworld::app {

/// Copies the sprites that the plug-in in @p library has just put under ":/gridworld/plugin". The plug-in must then
/// withdraw them, to make room for the next.
void collectPluginSprites(const void* library);

/// Actor::getAppearance(), with a sprite's name that tells readSprite() whose it is.
Appearance appearanceOf(const Actor& actor);

/// The contents of the sprite that appearanceOf() names.
/// @throws Error if it is missing or can't be read.
QByteArray readSprite(const QString& sprite);

/// The path by which the actor's author knows @p sprite.
QString pathOfSprite(const QString& sprite);

}  // namespace gridworld::app
