#pragma once

#include <gridworld/color.h>
#include <gridworld/location.h>

#include <QString>

#include <cstdint>
#include <optional>

namespace gridworld {

/// How much the window makes of a ChronicleNote.
enum class NoteRank : std::uint8_t {
    Minor,  ///< The Chronicle lists it only among the minor events.
    Usual,  ///< The Chronicle lists it.
    News,   ///< It also gets a banner, a pulse at its place and a mark on the timeline.
};

/// A line for the chronicle. See World::addToChronicle().
struct ChronicleNote {
    /// A sentence with no full stop. The words `{side}` and `{other}` in it are replaced by the names of those sides.
    QString text;
    std::optional<Location> place{};         ///< Where it happened.
    std::optional<Color> side{};             ///< The side that it happened to.
    std::optional<Color> other{};            ///< That side's opponent.
    QString event = QStringLiteral("note");  ///< Its word in the `event` column of `--chronicle`.
    NoteRank rank = NoteRank::Usual;         ///< How much is made of it.
};

}  // namespace gridworld
