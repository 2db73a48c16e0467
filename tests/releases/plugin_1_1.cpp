// A plug-in written against release 1.1. It uses what that release added: a layer, a phase, a variable, a measure,
// ground, speech, a house and a game.

#include <gridworld/gridworld.h>
#include <gridworld/plugin.h>
#include <gridworld/westeros/add_house.h>
#include <gridworld/westeros/south_house.h>
#include <gridworld/westeros/stark.h>

#include <algorithm>
#include <optional>

using namespace gridworld;

namespace {

const Parameter<double> appetite{"hive.appetite", 0.3, {0, 1}, "How much nectar a bee takes."};
const CellLayer<double> nectar{"hive.nectar", 0.5, {0, 1}, "Food for bees.", Color::WHITE, Color::ORANGE};
const WorldVariable<int> sips{"hive.sips", 0, "How often a bee has drunk."};
const GroundKind thorns{"thorns", '*', Color(90, 60, 40), GroundKind::Blocked, "No bee lands there."};

void spreadNectar(World& world) {
    world.updateCells(nectar, [&](Location cell, double here) {
        double most = here;
        for (const Location other : world.getGrid().getValidAdjacentLocations(cell)) {
            most = std::max(most, world.get(nectar, other));
        }
        return std::min(here + (most - here) / 8 + 0.01, 1.0);
    });
}

const StepPhase bloom{"hive.bloom", StepPhase::AfterActors, "Nectar comes back.", spreadNectar};

}  // namespace

class Bee : public Critter {
    Q_GADGET
    Q_PROPERTY(double load MEMBER m_load)
    Q_PROPERTY(std::optional<gridworld::Location> home MEMBER m_home)
    Q_PROPERTY(gridworld::ActorHandle met MEMBER m_met)

public:
    void processActors(const ActorList& actors) override {
        if (!actors.empty()) {
            m_met = actors.front()->getHandle();
        }
        World& world = getWorld();
        const double sip = world.get(nectar, getLocation()) * parameter(appetite);
        world.set(nectar, getLocation(), world.get(nectar, getLocation()) - sip);
        world.set(sips, world.get(sips) + 1);
        m_load += sip;
        if (m_load > 2 && findActor(m_met) != nullptr) {
            sayAloud("full, from ", m_home);
            setColor(findActor(m_met)->getColor().darker());
            m_load = 0;
        }
    }

    std::vector<StepPhase> getRequiredPhases() const override { return {bloom}; }

protected:
    void addedToWorld() override { m_home = getLocation(); }

private:
    double m_load = 0;
    std::optional<Location> m_home;
    ActorHandle m_met;
};

class Tyrell : public westeros::SouthHouse {
    Q_GADGET

public:
    Tyrell() : SouthHouse(Color(60, 140, 60)) {}

    QString getWords() const override { return "Growing Strong"; }
    QString getSigil() const override { return ":/gridworld/sprites/flower.svg"; }
    std::optional<int> getMaxAge() const override { return 150; }

protected:
    bool isPartner(const House& other) const override { return other.is<Tyrell>(); }
    bool isFoe(const House& other) const override { return other.is<westeros::Stark>(); }
    double getWoundChance(const House& /*foe*/) const override { return 0.4; }
    House& addChild(Location cell) override { return getWorld().add<Tyrell>(cell); }
};

GRIDWORLD_PLUGIN(registry) {
    registry.add<Bee>("Bee");
    registry.addParameter(appetite);
    registry.addLayer(nectar);
    registry.addVariable(sips);
    registry.addPhase(bloom);
    registry.addGroundKind(thorns);
    registry.addMeasure(
        {"hive.meals", "Ten sips make a meal.", [](const World& world) { return world.get(sips) / 10.0; }}, bloom);
    const auto setUp = [](World& world, const Registry& types) {
        for (int row = 2; row < 8; ++row) {
            world.getGrid().setGround({row, 6}, thorns);
        }
        GridGenerator{{{"Bee", 0.1}}}.fill(world, types);
    };
    registry.addScenario({.name = "hive", .description = "Bees drink.", .rows = 10, .cols = 12, .setUp = setUp});
    westeros::addHouse<Tyrell>(registry, "Tyrell");
    registry.addGame({.name = "pebbles",
                      .description = "Click to drop a rock.",
                      .setUp =
                          [](World& world) {
                              world.add<Bug>({5, 5});
                          },
                      .onCellClicked = [](World& world, Location cell) { world.add<Rock>(cell); }});
}

#include "plugin_1_1.moc"
