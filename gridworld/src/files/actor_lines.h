#pragma once

// The code that the writers of saved worlds and of actor tables share. Both formats have one line for each actor.

#include <gridworld/files.h>

#include <QIODevice>

#include <functional>
#include <vector>

namespace gridworld::detail {

/// The registered type of each class in @p world, by its ClassIndex. It is null for a class with no actors.
/// @throws Error if an actor's class is not in @p registry.
std::vector<const ActorType*> typesIn(const World& world, const Registry& registry);

/// Adds the rest of an actor's line, without its line end, to the bytes.
using LineFinisher = std::function<void(const Actor& actor, QByteArray& bytes)>;

/// Writes a line for each actor, by row and then column, as both formats do: its row, column, type, colour and
/// direction with @p separator between them, and then whatever @p finishLine adds.
/// @param types The result of typesIn().
void writeActorLines(const World& world, QIODevice& device, const std::vector<const ActorType*>& types, char separator,
                     const LineFinisher& finishLine, const FileObserver& observer);

}  // namespace gridworld::detail
