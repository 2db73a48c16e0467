#include <gridworld/world.h>

#include "core/actor_listing.h"
#include "core/class_identity.h"
#include "core/empty_cell_index.h"
#include "core/snapshot.h"
#include "core/type_listing.h"
#include "core/world_access.h"

#include <gridworld/limits.h>
#include <gridworld/world_listener.h>

#include <algorithm>

namespace gridworld {

using detail::WorldAccess;
using detail::WorldState;

namespace {

void requireNoUpdateOf(const detail::LayerStore& store, const detail::WorldCore& core) {
    if (core.isBeingUpdated(&store) && !host::hasLegacyRule(*core.world, host::LegacyRule::SetInsideUpdate)) {
        throw Error(QStringLiteral("the layer %1 can't be changed inside its own updateCells(), which would overwrite "
                                   "the change; return each cell's new value, or call set() inside forEachCell()")
                        .arg(store.layer().getName()));
    }
}

}  // namespace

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

World::World(const World& other) : World(host::Snapshot(other).restore()) {}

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
    Actor& actor = state.actors.create(actorClass, make);
    state.putNew(actor, location);
    detail::ActorAccess::addedToWorld(actor);
    return actor;
}

std::optional<Location> World::getRandomEmptyLocation() {
    const detail::EmptyCellIndex& empty = WorldAccess::state(*this).indexes.require<detail::EmptyCellIndex>();
    if (empty.count() == 0) {
        return std::nullopt;
    }
    return empty.at(getRandom().nextInt(empty.count()));
}

void World::step() {
    WorldAccess::state(*this).stepper.step();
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
    return detail::listActors(WorldAccess::state(*this));
}

const std::vector<Actor*>& World::listPassing(detail::ActorTest test) const {
    return WorldAccess::state(*this).indexes.require<detail::TypeListing>(test).actors();
}

std::vector<const Actor*> World::getActors() const {
    const std::vector<Actor*> actors = detail::listActors(WorldAccess::state(*this));
    return {actors.begin(), actors.end()};
}

Actor* World::findActor(ActorHandle handle) const {
    return WorldAccess::state(*this).actors.handles.findActor(handle);
}

int World::getActorCount() const {
    return WorldAccess::state(*this).actors.count();
}

int World::countOfType(const std::type_info& type) const {
    const WorldState& state = WorldAccess::state(*this);
    for (std::size_t index = 0; index < state.actors.classCount(); ++index) {
        if (host::isSameClass(*state.actors.classAt(static_cast<detail::ClassIndex>(index)).type, type)) {
            return state.actors.countOfClass(static_cast<detail::ClassIndex>(index));
        }
    }
    return 0;
}

detail::ScopedLayerUpdate::ScopedLayerUpdate(detail::WorldCore& core, const detail::LayerStore& store) : m_core(core) {
    requireNoUpdateOf(store, core);
    core.layersBeingUpdated.push_back(&store);
}

bool World::layersSkipBlockedCells() const {
    return getGrid().hasGround() && !host::hasLegacyRule(*this, host::LegacyRule::LayersOnBlockedGround);
}

detail::LayerStore& World::requireLayer(const AnyCellLayer& layer) {
    std::vector<detail::LayerStore>& layers = m_core->layers;
    layers.reserve(limits::MAX_LAYERS);
    if (detail::LayerStore* store = m_core->findLayer(layer)) {
        return *store;
    }
    if (std::ssize(layers) == limits::MAX_LAYERS) {
        throw Error(QStringLiteral("the world has reached the limit of %1 layers").arg(limits::MAX_LAYERS));
    }
    return layers.emplace_back(layer, getGrid().getShape().getRows(), getGrid().getShape().getCols());
}

double World::getNumber(const AnyCellLayer& layer, Location cell) const {
    const Location wrapped = WorldAccess::state(*this).cells().resolve(cell);
    const detail::LayerStore* const store = m_core->findLayer(layer);
    return store != nullptr ? store->getNumber(wrapped) : layer.getDefaultNumber();
}

void World::setNumber(const AnyCellLayer& layer, Location cell, double number) {
    const Location wrapped = WorldAccess::state(*this).cells().resolve(cell);
    detail::LayerStore& store = requireLayer(layer);
    requireNoUpdateOf(store, *m_core);
    store.setNumber(wrapped, number);
}

double World::getNumber(const AnyWorldVariable& variable) const {
    for (const auto& [declared, number] : WorldAccess::state(*this).facts.variables) {
        if (declared.isSameAs(variable)) {
            return number;
        }
    }
    return variable.getDefaultNumber();
}

void World::setNumber(const AnyWorldVariable& variable, double number) {
    WorldAccess::check(variable, number);
    std::vector<detail::VariableValue>& values = WorldAccess::state(*this).facts.variables;
    for (detail::VariableValue& value : values) {
        if (value.variable.isSameAs(variable)) {
            value.number = number;
            return;
        }
    }
    values.push_back({variable, number});
}

void World::addPhase(const StepPhase& phase) {
    if (!hasPhase(phase)) {
        WorldAccess::state(*this).facts.phases.push_back(std::make_shared<const StepPhase>(phase));
    }
}

bool World::hasPhase(const StepPhase& phase) const {
    return std::ranges::any_of(WorldAccess::state(*this).facts.phases,
                               [&](const auto& own) { return own->isSameAs(phase); });
}

void World::finish(const QString& reason) {
    if (!getFinishReason()) {
        WorldAccess::state(*this).facts.finishReason = reason;
    }
}

const std::optional<QString>& World::getFinishReason() const {
    return WorldAccess::state(*this).facts.finishReason;
}

void World::clear() {
    for (Actor* actor : getActors()) {
        actor->removeSelfFromGrid();
    }
    for (const detail::LayerStore& store : m_core->layers) {
        LocationList cells;
        store.forEachRun([&](Location first, int length, double /*number*/) {
            for (int offset = 0; offset < length; ++offset) {
                cells.push_back({first.getRow(), first.getCol() + offset});
            }
        });
        for (const Location cell : cells) {
            setNumber(store.layer(), cell, store.layer().getDefaultNumber());
        }
    }
    detail::WorldFacts& facts = WorldAccess::state(*this).facts;
    facts.variables.clear();
    facts.message.clear();
    facts.finishReason.reset();
    WorldAccess::state(*this).indexes.noteClear();
}

void World::addToChronicle(const ChronicleNote& note) {
    if (WorldListener* listener = WorldAccess::state(*this).listener) {
        listener->onChronicleNote(note);
    }
}

void World::setListener(WorldListener* listener) {
    WorldAccess::state(*this).listener = listener;
}

}  // namespace gridworld
