#pragma once

#include <gridworld/export.h>
#include <gridworld/location.h>

#include <QString>

#include <stdexcept>

namespace gridworld {

/// What GridWorld throws for misuse and bad input. The message is written for the user.
class GRIDWORLD_EXPORT Error : public std::runtime_error {
public:
    /// An error whose what() is @p message in UTF-8.
    explicit Error(const QString& message);

    /// The text of what().
    QString getMessage() const;
};

/// What World::step() and ActorType::place() throw when an actor's own code throws. The message names the actor
/// and its cell.
class GRIDWORLD_EXPORT ActError : public Error {
public:
    /// The actor of class @p className, which began its act at @p location, failed because of @p cause.
    ActError(const QString& className, Location location, const QString& cause);

    /// Where the actor stood when its act began.
    Location getLocation() const { return m_location; }

private:
    Location m_location;
};

}  // namespace gridworld
