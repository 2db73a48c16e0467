#include <gridworld/world.h>

#include "engine/world_access.h"
#include "host/class_identity.h"
#include "host/snapshot.h"

#include <gridworld/world_listener.h>

#include <algorithm>

namespace gridworld {

using detail::WorldAccess;
using detail::WorldState;

const Parameter<Order> actingOrder{"order",
                                   Order::Rows,
                                   {"rows", "shuffled"},
                                   "Whether actors take their turns row by row, or in a fresh random order every step.",
                                   ParameterScope::World};

void World::Destroy::operator()(detail::WorldCore* core) const {
    delete &WorldState::of(*core);
}

World::World() : World(10, 10) {}

World::World(int rows, int cols) : World(BoundedGrid(rows, cols)) {}

World::World(const GridShape& shape, const Random& random) : m_core(new WorldState(shape)) {
    m_core->world = this;
    m_core->random = random;
}

World::World(const World& other) : World(detail::Snapshot(other).restore()) {}

World::World(World&& other) noexcept {
    *this = std::move(other);
}

World& World::operator=(const World& other) {
    *this = World(other);
    return *this;
}

World& World::operator=(World&& other) noexcept {
    m_core = std::move(other.m_core);
    if (m_core) {
        m_core->world = this;
    }
    return *this;
}

World::~World() = default;

Actor& World::addActor(Location location, const detail::ActorClass& actorClass, detail::ActorMaker make) {
    WorldState& state = WorldAccess::state(*this);
    Actor& actor = state.create(actorClass, make);
    state.put(actor, location);
    WorldState::notifyAdded(actor);
    return actor;
}

std::optional<Location> World::getRandomEmptyLocation() {
    const detail::EmptyCellIndex& empty = WorldAccess::state(*this).emptyCells();
    return empty.count() > 0 ? std::optional(empty.at(getRandom().nextInt(empty.count()))) : std::nullopt;
}

void World::step() {
    WorldAccess::state(*this).step();
}

std::int64_t World::getStep() const {
    return WorldAccess::state(*this).facts.step;
}

const QString& World::getTerrain() const {
    return WorldAccess::state(*this).facts.terrain;
}

void World::setTerrain(const QString& name) {
    WorldAccess::state(*this).facts.terrain = name;
}

const QString& World::getMessage() const {
    return WorldAccess::state(*this).facts.message;
}

void World::setMessage(const QString& message) {
    WorldAccess::state(*this).facts.message = message;
}

std::vector<Actor*> World::getActors() {
    return WorldAccess::state(*this).listActors();
}

std::vector<const Actor*> World::getActors() const {
    const std::vector<Actor*> actors = WorldAccess::state(*this).listActors();
    return {actors.begin(), actors.end()};
}

Actor* World::findActor(ActorHandle handle) const {
    return WorldAccess::state(*this).handles.findActor(handle);
}

int World::getActorCount() const {
    return WorldAccess::state(*this).actorCount();
}

int World::countOfType(const std::type_info& type) const {
    const WorldState& state = WorldAccess::state(*this);
    for (std::size_t index = 0; index < state.classCount(); ++index) {
        if (detail::isSameClass(*state.classAt(static_cast<detail::ClassIndex>(index)).type, type)) {
            return state.countOfClass(static_cast<detail::ClassIndex>(index));
        }
    }
    return 0;
}

int World::countOfSide(Color side) const {
    return WorldAccess::state(*this).sides.countOf(side);
}

int World::countPassing(detail::ActorTest test, Color side) const {
    return WorldAccess::state(*this).sides.countOf(side, test);
}

std::vector<Color> World::getSides() const {
    std::vector<Color> sides;
    WorldAccess::state(*this).sides.forEachSide([&](Color side, int /*count*/) { sides.push_back(side); });
    std::ranges::sort(sides);
    return sides;
}

Outcome World::getOutcome() const {
    const WorldState& state = WorldAccess::state(*this);
    const int sides = state.sides.sideCount();
    if (state.facts.contest != detail::Contest::Decided || sides > 1) {
        return Outcome::Undecided;
    }
    return sides == 1 ? Outcome::Won : Outcome::Drawn;
}

std::optional<Color> World::getWinner() const {
    return getOutcome() == Outcome::Won ? std::optional(getSides().front()) : std::nullopt;
}

void World::setListener(WorldListener* listener) {
    WorldAccess::state(*this).listener = listener;
}

WorldListener::~WorldListener() = default;

void WorldListener::onBirth(const Actor& /*actor*/) {}

void WorldListener::onHit(const Actor& /*victim*/, const Hit& /*hit*/) {}

void WorldListener::onDeath(const Actor& /*actor*/, const Hit& /*hit*/) {}

void WorldListener::onSideEnded(Color /*side*/, Location /*location*/) {}

void WorldListener::onChronicleNote(const ChronicleNote& /*note*/) {}

void WorldListener::onActorSpeech(const Actor& /*actor*/, const QString& /*text*/) {}

}  // namespace gridworld
