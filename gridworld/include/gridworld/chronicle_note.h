#pragma once

#include <gridworld/color.h>
#include <gridworld/location.h>

#include <QString>

#include <optional>

namespace gridworld {

/// A line for the chronicle. See World::addToChronicle().
struct ChronicleNote {
    /// A sentence with no full stop. The words `{side}` and `{other}` in it are replaced by the names of those sides.
    QString text;
    std::optional<Location> place{};         ///< Where it happened.
    std::optional<Color> side{};             ///< The side that it happened to.
    std::optional<Color> other{};            ///< That side's opponent.
    QString event = QStringLiteral("note");  ///< Its word in the `event` column of `--chronicle`.
};

}  // namespace gridworld
