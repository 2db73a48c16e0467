// A program written against release 1.0. It prints what tests/data/release-1.0/program.txt holds.

#include <gridworld/classroom/box_bug.h>
#include <gridworld/empires/foot_soldier.h>
#include <gridworld/empires/fortress.h>
#include <gridworld/empires/rules.h>
#include <gridworld/files.h>
#include <gridworld/grid_generator.h>
#include <gridworld/gridworld.h>
#include <gridworld/limits.h>
#include <gridworld/p1/knight.h>
#include <gridworld/p1/wizard.h>
#include <gridworld/runner.h>
#include <gridworld/standard_registry.h>
#include <gridworld/westeros/lannister.h>
#include <gridworld/westeros/stark.h>
#include <gridworld/world_listener.h>

#include <iostream>
#include <map>

using namespace gridworld;

// Names that a user may have chosen. If the framework took one, each use of it would be ambiguous.
struct Ground {};
struct Layer {};
struct Rule {};
struct Phase {};
struct Measure {};
struct Path {};
struct Leg {};
struct Snapshot {};
struct History {};
// NOLINTNEXTLINE(bugprone-sizeof-expression): this only checks that the types exist.
static_assert(sizeof(std::tuple<Ground, Layer, Rule, Phase, Measure, Path, Leg, Snapshot, History>) > 0);

const Parameter<int> biteDamage{"wolf.bite", 30, {0, 100}, "The health that a bite takes."};

class Wolf : public Critter {
    Q_GADGET
    Q_PROPERTY(gridworld::ActorHandle prey MEMBER m_prey)

public:
    using Critter::Critter;

    bool holdsSide() const override { return true; }
    // A new virtual function of either name would change what these mean.
    int canEnter(Location cell) const { return getGrid().isValid(cell) ? 1 : 0; }
    int canMoveTo(Location cell) const { return canEnter(cell); }

    void processActors(const ActorList& actors) override {
        if (Actor* rival = findNearestRival(); rival != nullptr && findActor(m_prey) == nullptr) {
            m_prey = rival->getHandle();
        }
        for (Actor* actor : actors) {
            if (actor == findActor(m_prey) && canMoveTo(actor->getLocation()) == 1) {
                strike(*actor, parameter(biteDamage), Cause::Blow);
            }
        }
    }

private:
    ActorHandle m_prey;
};

class Frey : public westeros::SouthHouse {
    Q_GADGET

public:
    static constexpr Color COLOR{90, 110, 160};

    Frey() : SouthHouse(COLOR) {}

    QString getWords() const override { return "We Stand Together"; }
    QString getSigil() const override { return ":/gridworld/sprites/trout.svg"; }
    std::optional<int> getMaxAge() const override { return 90; }

protected:
    bool isPartner(const House& other) const override { return other.is<Frey>(); }
    bool isFoe(const House& other) const override { return other.is<westeros::Stark>(); }
    House& addChild(Location cell) override { return getWorld().add<Frey>(cell); }
};

// The upgrade step for placing a house outside its homeland.
class WanderingStark : public westeros::Stark {};

class MapStorage : public GridStorage {
public:
    Actor* get(Location location) const override {
        return m_actors.contains(location) ? m_actors.at(location) : nullptr;
    }
    void put(Location location, Actor* actor) override { m_actors[location] = actor; }
    void remove(Location location) override { m_actors.erase(location); }
    std::vector<Actor*> getActors() const override {
        std::vector<Actor*> actors;
        actors.reserve(m_actors.size());
        for (const auto& [location, actor] : m_actors) {
            actors.push_back(actor);
        }
        return actors;
    }

private:
    std::map<Location, Actor*> m_actors;
};

struct EventCounter : WorldListener {
    void onBirth(const Actor& /*actor*/) override { ++births; }
    void onHit(const Actor& /*victim*/, const Hit& /*hit*/) override { ++hits; }
    void onDeath(const Actor& /*actor*/, const Hit& /*hit*/) override { ++deaths; }

    int births = 0;
    int hits = 0;
    int deaths = 0;
};

void describe(const World& world) {
    std::cout << "step " << world.getStep() << ", " << world.getActorCount() << " actors, " << world.countOfType<Wolf>()
              << " wolves, " << world.countOfType<Frey>() << " Freys\n";
    for (const Color side : world.getSides()) {
        std::cout << "  " << side << ' ' << world.countOfSide(side) << '\n';
    }
}

void runOn(const GridKind& kind, const Registry& registry) {
    World world(GridShape(kind, 14, 18), Random(11, RandomEngine::Java));
    EventCounter events;
    world.setListener(&events);
    world.getParameters().set(actingOrder, Order::Shuffled);
    world.getParameters().set(biteDamage, 60, Color::GRAY);
    world.add<Wolf>({1, 1}, Color::GRAY);
    world.add<p1::Knight>({12, 2}, "Kay", 0, 0);
    GridGenerator{{{"Fortress", 0.01}, {"Frey", 0.08}, {"Stark", 0.08}, {"Rock", 0.05}}}.fill(world, registry);
    for (int step = 0; step < 30; ++step) {
        world.step();
    }
    std::cout << kind.name.toStdString() << ": " << events.births << ' ' << events.hits << ' ' << events.deaths << '\n';

    saveWorld(world, "saved.gridworld", registry);
    World opened = loadWorld("saved.gridworld", registry);
    opened.step();
    describe(opened);
    std::cout << "  empty: " << *opened.getRandomEmptyLocation() << '\n';
}

int main(int argc, char* argv[]) {
    Runner runner(argc, argv);
    runner.onCellClicked([](World& world, Location cell) { world.add<Wolf>(cell); });
    runner.onKeyPressed([](World& world, const QString& key) { world.setMessage(key); });
    Registry& registry = runner.getRegistry();
    registry.add<Wolf>("Wolf", [] { return Wolf(Color::GRAY); }).setStronghold(false);
    registry.add<Frey>("Frey").setTerrain("Westeros");
    registry.add<WanderingStark>("Stark").setTerrain("Westeros");
    registry.addParameter(biteDamage);
    registry.addGridKind({"map", Edges::Walls, [](int, int) { return std::make_unique<MapStorage>(); }});
    for (const GridKind& kind : registry.getGridKinds()) {
        runOn(kind, registry);
    }

    p1::Knight knight("Kay", 0, 0);
    p1::Wizard wizard("Merlin", 30, 40);
    knight.move('N', 9);
    std::cout << wizard.attack(knight) << ' ' << knight.toString().toStdString() << '\n';
    try {
        World(limits::MAX_CELLS, 2).step();
    } catch (const Error&) {
        std::cout << "too large\n";
    }
    return argc > 1 ? runner.show(World(5, 5)) : 0;
}

#include "program_1_0.moc"
