#include "game_character.h"

#include <gridworld/path_finder.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

using namespace gridworld;

namespace p1 {
namespace {

std::optional<int> headingOf(char direction) {
    switch (direction) {
    case 'N':
    case 'n':
        return Location::NORTH;
    case 'E':
    case 'e':
        return Location::EAST;
    case 'S':
    case 's':
        return Location::SOUTH;
    case 'W':
    case 'w':
        return Location::WEST;
    default:
        return std::nullopt;
    }
}

int clampToInt(std::int64_t value) {
    return static_cast<int>(
        std::clamp<std::int64_t>(value, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

/// The (x, y) of an @p actor that is in a grid.
QPoint positionInGrid(const Actor& actor) {
    const int bottomRow = std::max(actor.getGrid().getNumRows() - 1, 0);
    return {actor.getLocation().getCol(), bottomRow - actor.getLocation().getRow()};
}

/// Whether the offset (@p across, @p along) is no longer than @p range.
bool isWithin(std::int64_t across, std::int64_t along, int range) {
    // The first two tests keep the squares from overflowing.
    return std::abs(across) <= range && std::abs(along) <= range &&
           (across * across) + (along * along) <= std::int64_t{range} * range;
}

bool shareGrid(const Actor& one, const Actor& other) {
    return one.isInGrid() && other.isInGrid() && &one.getGrid() == &other.getGrid();
}

}  // namespace

// The rules of the assignment: moving, attacking and health. They work with or without a grid.

GameCharacter::GameCharacter(QString name, int x, int y, Color color)
    : Actor(color), m_name(std::move(name)), m_position(x, y) {}

void GameCharacter::move(char direction, int distance) {
    const std::optional<int> heading = headingOf(direction);
    if (heading && isActive()) {
        walk(*heading, distance);
    }
}

void GameCharacter::walk(int heading, int distance) {
    distance = std::min(distance, getTraits().longestMove);
    if (distance <= 0) {
        return;
    }
    setDirection(heading);
    if (isInGrid()) {
        moveTo(findEndOfLeg(getGrid(), getLocation(), {heading, distance}));
    } else {
        const Location step = Location().getAdjacentLocation(heading);
        m_position = {clampToInt(m_position.x() + (std::int64_t{step.getCol()} * distance)),
                      clampToInt(m_position.y() - (std::int64_t{step.getRow()} * distance))};
    }
}

bool GameCharacter::attack(Actor& target) {
    if (!isActive() || !isInRange(target)) {
        return false;
    }
    if (shareGrid(*this, target)) {
        setDirection(getGrid().getDirectionToward(getLocation(), target.getLocation()));
    }
    strike(target, getTraits().strength, getTraits().weapon);
    return true;
}

bool GameCharacter::isInRange(const Actor& target) const {
    if (shareGrid(*this, target)) {
        const Location offset = getGrid().getOffset(getLocation(), target.getLocation());
        return isWithin(offset.getCol(), offset.getRow(), getTraits().range);
    }
    const auto* const character = target.as<GameCharacter>();
    if (character == nullptr && !target.isInGrid()) {
        return false;  // The target has no position.
    }
    QPoint there;
    if (character != nullptr) {
        there = character->getPosition();
    } else {
        there = positionInGrid(target);
    }
    return isWithin(std::int64_t{there.x()} - getX(), std::int64_t{there.y()} - getY(), getTraits().range);
}

void GameCharacter::takeHit(const Hit& hit) {
    const bool isByCharacter = hit.attacker != nullptr && hit.attacker->is<GameCharacter>();
    if (!isActive() && !isByCharacter && isInGrid()) {
        removeSelfFromGrid(hit.cause);
    } else if (hit.damage > 0) {
        setHealthPoints(static_cast<int>(std::max(m_healthPoints - std::round(hit.damage), 0.0)));
    }
}

void GameCharacter::setHealthPoints(int healthPoints) {
    if (healthPoints < 0) {
        throw Error(QStringLiteral("health points must be 0 or more, not %1").arg(healthPoints));
    }
    m_healthPoints = healthPoints;
    recount();
}

QString GameCharacter::toString() const {
    return QStringLiteral("Name: %1, Type: %2, Health points: %3, Position: (%4, %5)")
        .arg(m_name, getTraits().type, QString::number(m_healthPoints), QString::number(getX()),
             QString::number(getY()));
}

// How a character plays by itself in a world.

/// A character follows a path once it is known to lead this many cells closer to the target. Searching no further than
/// that keeps an act quick, however far away the target is.
constexpr int HORIZON = 128;
constexpr int MAX_DETOUR = 1'000'000;

void GameCharacter::act() {
    Actor* target = nullptr;
    if (isActive()) {
        target = findNearestRival();
    }
    if (target == nullptr) {
        m_detour = 0;
        return;
    }
    const bool hasAttacked = attack(*target);
    if (hasAttacked) {
        m_detour = 0;
    } else {
        pursue(target->getLocation());
    }
}

void GameCharacter::pursue(Location target) {
    const PathFinder finder(getGrid(), target, getTraits().range);
    if (const std::optional<PathLeg> leg = finder.findFirstLeg(getLocation(), HORIZON + m_detour)) {
        const std::int64_t before = finder.getGap(getLocation());
        walk(leg->direction, leg->length);
        const std::int64_t gapIncrease = finder.getGap(getLocation()) - before;
        m_detour = std::clamp(clampToInt(m_detour + gapIncrease), 0, MAX_DETOUR);
    }
}

// What the framework needs in order to place, draw and save a character.

QPoint GameCharacter::getPosition() const {
    if (isInGrid()) {
        return positionInGrid(*this);
    }
    return m_position;
}

void GameCharacter::addedToWorld() {
    // A character that already has a name uses up a number too. So after a table with "Archer 1" to "Archer 9" has been
    // loaded, the next archer is "Archer 10".
    const std::uint64_t number = getHandle().getNumber();
    if (m_name.isEmpty()) {
        m_name = getTraits().type + u' ' + QString::number(number);
    }
}

void GameCharacter::leavingGrid() {
    m_position = getPosition();
}

Appearance GameCharacter::getAppearance() const {
    return {.sprite = getTraits().sprite,
            .facing = Facing::Upright,
            .health = std::min(static_cast<double>(m_healthPoints) / FULL_HEALTH, 1.0),
            .range = isActive() ? getTraits().range : 0.0,
            .fallen = !isActive(),
            .name = m_name};
}

void GameCharacter::setDetour(int detour) {
    if (detour < 0 || detour > MAX_DETOUR) {
        throw Error(QStringLiteral("a detour must be from 0 to %1, not %2").arg(MAX_DETOUR).arg(detour));
    }
    m_detour = detour;
}

}  // namespace p1
