#pragma once

#include <gridworld/appearance.h>
#include <gridworld/color.h>
#include <gridworld/ground_kind.h>

#include <QIcon>

namespace gridworld::app {

/// The icon resources/icons/<name>.svg, sharp at any scale and in the text colour of the present theme.
QIcon themedIcon(const QString& name);

QIcon applicationIcon();

/// An actor's sprite on a patch of ground, so that it shows in a dark theme too.
QIcon spriteIcon(const Appearance& appearance, Color color);

/// A square of @p color, with the first letter of @p name on it.
QIcon swatchIcon(Color color, const QString& name = {});

/// Makes spriteIcon() read its files again.
void forgetSpriteIcons();

/// A cell of @p kind, as it looks on the map.
QIcon groundKindIcon(const GroundKind& kind);

}  // namespace gridworld::app
