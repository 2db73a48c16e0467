#pragma once

// Saved worlds and actor tables both have one line for each actor. These functions decide what goes into those lines,
// and write them.

#include <gridworld/actor_type.h>
#include <gridworld/files.h>

#include <QIODevice>
#include <QMetaProperty>

#include <functional>
#include <vector>

namespace gridworld::host {

/// The registered type of each class in @p world, by its ClassIndex. It is null for a class with no actors.
/// @throws Error if an actor's class is not in @p registry.
std::vector<const ActorType*> typesIn(const World& world, const Registry& registry);

/// Adds the rest of an actor's line, without its line end, to the bytes.
using LineFinisher = std::function<void(const Actor& actor, QByteArray& bytes)>;

/// Writes a line for each actor, by row and then column, as both formats do: its row, column, type, colour and
/// direction with @p separator between them, and then whatever @p finishLine adds.
/// @param types The result of typesIn().
/// @param prefix Bytes that begin each line.
void writeActorLines(const World& world, QIODevice& device, const std::vector<const ActorType*>& types, char separator,
                     const LineFinisher& finishLine, const FileObserver& observer, const QByteArray& prefix = {});

/// A property that a saved world holds.
struct SavedProperty {
    QMetaProperty property;
    QString name;
    bool inQuotes = false;
};

/// The properties of @p type that a saved world holds, in the order in which they are written.
std::vector<SavedProperty> savedPropertiesOf(const ActorType& type);

}  // namespace gridworld::host
