#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace gridworld {

/// How a sprite shows the direction that its actor faces.
enum class Facing : std::uint8_t {
    Rotate,   ///< It is drawn from above, pointing north, and is turned.
    Upright,  ///< It is drawn from the side, facing right. It is mirrored, and a pointer gives the heading.
    Fixed,    ///< It doesn't show a direction.
};

/// How an actor is drawn at this moment. See Actor::getAppearance().
struct Appearance {
    /// The path of a file or a Qt resource: a square SVG, or any picture that Qt reads. Whatever an SVG paints in
    /// `currentColor` gets the actor's colour.
    QString sprite;
    Facing facing = Facing::Rotate;  ///< How the heading is shown.
    std::optional<double> health{};  ///< How full the health bar or a stronghold's wall is, from 0 to 1, if any.
    double range = 0;                ///< The radius in cells of the ring shown while it is selected.
    bool fallen = false;             ///< Whether it lies on the ground, faded.
    QString text{};                  ///< A few characters that are written over the sprite.
    QString name{};                  ///< A name that is written under the sprite, where there is room.

    /// A plain square in the actor's colour, with @p caption on it.
    static Appearance tile(const QString& caption = {}) {
        return {.sprite = QStringLiteral(":/gridworld/sprites/tile.svg"), .facing = Facing::Fixed, .text = caption};
    }
};

}  // namespace gridworld
