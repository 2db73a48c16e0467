// A plug-in written against release 1.0. It registers names that later releases may want for themselves.

#include <gridworld/gridworld.h>
#include <gridworld/plugin.h>

using namespace gridworld;

const Parameter<double> grazeChance{"sheep.graze", 0.5, {0, 1}, "The chance that a sheep eats a flower."};

class Sheep : public Critter {
    Q_GADGET
    Q_PROPERTY(int meals MEMBER m_meals)

public:
    void processActors(const ActorList& actors) override {
        for (Actor* actor : actors) {
            if (actor->is<Flower>() && random().chance(parameter(grazeChance))) {
                actor->removeSelfFromGrid();
                ++m_meals;
            }
        }
    }

private:
    int m_meals = 0;
};

GRIDWORLD_PLUGIN(registry) {
    registry.add<Sheep>("Sheep").setDescription("Eats flowers.");
    registry.addAlias("Ewe", "Sheep");
    registry.addParameter(grazeChance);
    registry.addRuleSet({"hungry", [](Parameters& parameters) { parameters.set(grazeChance, 1); }});
    registry.addTerrain({"meadow", "Pale green.", [](const Grid&, Location) { return Color(220, 240, 200); }});
    registry.addScenario({.name = "life",
                          .description = "Sheep follow bugs.",
                          .rows = 12,
                          .cols = 16,
                          .terrain = "meadow",
                          .generator = {{{"Sheep", 0.05}, {"Bug", 0.05}}}});
}

#include "plugin_1_0.moc"
