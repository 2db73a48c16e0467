#include "gridworld/fixtures.h"

#include "reflection/reflection.h"
#include "support/suite.h"
#include "text/named_lists.h"

#include <gridworld/bug.h>
#include <gridworld/critter.h>
#include <gridworld/registry.h>
#include <gridworld/rock.h>

using namespace gridworld;
using namespace fixtures;

namespace {

enum class Mood : std::uint8_t { Calm, VeryAngry };

const Parameter<double> biteChance{"wolf.bite", 0.25, {0, 1}, "The chance of a bite."};
const Parameter<int> packSize{"wolf.pack", 4, {1, 12}, "The size of a pack.", ParameterScope::World};
const Parameter<Mood> mood{"wolf.mood", Mood::Calm, {"calm", "very angry"}, "The mood."};
const Parameter<bool> howls{"wolf.howls", true, "Whether it howls."};

}  // namespace

class Wolf : public Bug {
    Q_GADGET

public:
    using Bug::Bug;
    bool holdsSide() const override { return !m_tame; }

    Q_INVOKABLE void turn() override { setDirection(getDirection() + Location::LEFT); }
    Q_INVOKABLE double getBite() const { return parameter(biteChance); }
    Q_INVOKABLE void tame() { m_tame = true; }
    Q_INVOKABLE QString howl(const QString& word, int times) const { return word.repeated(times); }
    Q_INVOKABLE gridworld::Actor* bite(gridworld::Bug* prey) {
        strike(*prey, 1);
        return this;
    }
    Q_INVOKABLE void sniff(void* /*scent*/) {}

private:
    bool m_tame = false;
};

namespace {

std::vector<QMetaMethod> methodsNamed(const detail::ActorClass& actorClass, const char* name) {
    std::vector<QMetaMethod> methods = host::methodsOf(*actorClass.metaObject);
    std::erase_if(methods, [&](const QMetaMethod& method) { return method.name() != name; });
    return methods;
}

template <class T>
QString call(T& actor, const char* name, const QStringList& arguments = {}) {
    return host::callMethod(actor, methodsNamed(detail::actorClassOf<T>(), name).at(0), arguments).value_or("(void)");
}

}  // namespace

/// What users reach by name: parameters, the registry's entries and actors' methods.
class RegistryTest : public QObject {
    Q_OBJECT

private slots:
    void parametersHaveDefaultsAndTypes() {
        Parameters parameters;
        QCOMPARE(parameters.get(packSize), 4);
        parameters.set(mood, Mood::VeryAngry);
        parameters.set(howls, false);
        QCOMPARE(parameters.get(mood), Mood::VeryAngry);
        QCOMPARE(parameters.get(howls), false);
        QCOMPARE(parameters.get(biteChance), 0.25);
        parameters.reset(mood);
        QCOMPARE(parameters.get(mood), Mood::Calm);
    }

    void aSideCanOverrideTheWorld() {
        World world;
        Parameters& parameters = world.getParameters();
        parameters.set(biteChance, 0.1, Color::RED);
        parameters.set(biteChance, 0.9, Color::RED);
        parameters.set(biteChance, 0.7, Color::BLACK);
        parameters.set(biteChance, 0.5);
        QCOMPARE(parameters.get(biteChance), 0.5);
        QCOMPARE(world.add<Wolf>({0, 0}, Color::RED).getBite(), 0.9);
        QCOMPARE(world.add<Wolf>({0, 1}, Color::GREEN).getBite(), 0.5);
        const auto overrides = parameters.getOverrides(biteChance);
        QCOMPARE(std::ssize(overrides), 2);
        QCOMPARE(overrides[0].side, Color::BLACK);
        parameters.reset(biteChance, Color::RED);
        QCOMPARE(parameters.get(biteChance, Color::RED), 0.5);
        QCOMPARE(parameters.get(biteChance, Color::BLACK), 0.7);
    }

    void badValuesAreRefused() {
        Parameters parameters;
        QCOMPARE(errorOf([&] { parameters.set(biteChance, 1.5); }),
                 "wolf.bite must be a number from 0 to 1, not '1.5'");
        VERIFY_CONTAINS(errorOf([&] { parameters.set(biteChance, std::nan("")); }), "from 0 to 1");
        VERIFY_CONTAINS(errorOf([&] { parameters.set(packSize, 2, Color::RED); }), "one side can't override");
        QCOMPARE(parameters.get(biteChance), 0.25);
        QCOMPARE(errorOf([] { packSize.parse(u"2.5"); }), "wolf.pack must be a whole number from 1 to 12, not '2.5'");
        QCOMPARE(errorOf([] { mood.parse(u"1"); }), "wolf.mood must be calm or very angry, not '1'");
    }

    void valuesAreReadAndWritten() {
        for (const QString text : {"0.1", "10%", "1/10", "1 in 10"}) {
            QCOMPARE(biteChance.parse(text), 0.1);
        }
        QVERIFY(biteChance.parse(biteChance.format(1.0 / 30)) == 1.0 / 30);
        QCOMPARE(mood.format(mood.parse(u"Very-Angry")), "very angry");
        QCOMPARE(howls.format(0), "false");
    }

    void typesAreFoundByLooseNamesAliasesAndClass() {
        Registry registry;
        const ActorType* const wolf = &registry.add<Wolf>("GreyWolf");
        registry.addAlias("Lobo", "GreyWolf");
        QCOMPARE(registry.findType(u"grey wolf"), wolf);
        QCOMPARE(&registry.getType(u"LOBO"), wolf);
        QCOMPARE(registry.findType(typeid(Wolf)), wolf);
        QCOMPARE(registry.findType(typeid(Banner)), nullptr);
        QCOMPARE(registry.findType(u"wolf"), nullptr);
    }

    void anUnknownNameGetsASuggestion() {
        const Registry registry;
        QCOMPARE(errorOf([&] { registry.getType(u"Flwer"); }),
                 "unknown type 'Flwer' (did you mean Flower?); use Actor, Rock, Flower, Bug or Critter");
        VERIFY_CONTAINS(errorOf([&] { registry.getGridKind(u"tours"); }), "did you mean torus?");
        VERIFY_CONTAINS(errorOf([&] { registry.getParameter(u"ordre"); }), "did you mean order?");
        VERIFY_CONTAINS(errorOf([&] { registry.getScenario(u"war"); }), "there are none");
    }

    void badRegistrationsAreRefused() {
        Registry registry;
        for (const QString name : {"", "1st", "two words", "a,b"}) {
            VERIFY_CONTAINS(errorOf([&] { registry.add<Wolf>(name); }), "can't name a type");
        }
        registry.addAlias("Crawler", "Bug");
        VERIFY_CONTAINS(errorOf([&] { registry.add<Wolf>("c-r-a-w-l-e-r"); }), "already a type");
        VERIFY_CONTAINS(errorOf([&] { registry.add<Bug>("Beetle"); }), "already registered as Bug");
        VERIFY_CONTAINS(errorOf([&] { registry.addAlias("Crawler", "Rock"); }), "already a type");
        VERIFY_CONTAINS(errorOf([&] { registry.addAlias("Lobo", "Wolf"); }), "unknown type 'Wolf'");
        const Parameter<int> arms("arms", 2, {0, 8}, "");
        registry.addParameter(arms);
        VERIFY_CONTAINS(errorOf([&] { registry.addParameter(arms); }), "already a parameter");
        VERIFY_CONTAINS(errorOf([&] { registry.addParameter(Parameter<int>("legs", 9, {0, 8}, "")); }), "0 to 8");
        QCOMPARE(std::ssize(registry.getTypes()), 5);
    }

    void aTypeMakesActorsWithItsFactory() {
        Registry registry;
        const ActorType& type = registry.add<Wolf>("Wolf", [] { return Wolf(Color::GRAY); });
        World world;
        type.place(world, {0, 0}, [](Actor& actor) { actor.setDirection(actor.isInGrid() ? 1 : 2); });
        QCOMPARE(contentsOf(world), QStringList{"Wolf[location=(0, 0), direction=2, color=#808080]"});
        QCOMPARE(world.countOfSide(Color::GRAY), 1);
    }

    void familiesShareARuleSet() {
        Registry registry;
        registry.addRuleSet({"hard", [](Parameters& values) { values.set(biteChance, 1); }});
        registry.addRuleSet({"hard", [](Parameters& values) { values.set(packSize, 12); }});
        registry.addRuleSet({"easy", [](Parameters& values) { values.set(packSize, 1); }});
        QStringList names = host::namesOf(registry.getRuleSets());
        names.removeDuplicates();
        QCOMPARE(names, QStringList({"hard", "easy"}));
        Parameters parameters;
        registry.applyRuleSet(u"Hard", parameters);
        QCOMPARE(parameters.get(biteChance), 1.0);
        QCOMPARE(parameters.get(packSize), 12);
    }

    void aScenarioUsesItsSetUpOrElseItsGenerator() {
        Registry registry;
        Scenario scenario{.name = "quarry", .description = "", .terrain = "stone", .generator = {{{"Rock", 1}}}};
        registry.addScenario(scenario);
        scenario.name = "pebble";
        scenario.setUp = [](World& world, const Registry&) { world.add<Rock>({0, 0}); };
        registry.addScenario(scenario);
        for (const auto& [name, rocks] : {std::pair{u"quarry", 100}, {u"pebble", 1}}) {
            World world;
            registry.setUpScenario(name, world);
            QCOMPARE(world.getActorCount(), rocks);
            QCOMPARE(world.getTerrain(), "stone");
        }
    }

    void aFailedSetUpNamesItsScenario() {
        Registry registry;
        const auto stray = [](World& world, const Registry&) { world.add<Rock>({-1, 0}); };
        const auto broken = [](World&, const Registry&) { throw std::out_of_range("no such row"); };
        registry.addScenario({.name = "stray", .description = "", .setUp = stray});
        registry.addScenario({.name = "broken", .description = "", .setUp = broken});
        World world;
        VERIFY_CONTAINS(errorOf([&] { registry.setUpScenario("stray", world); }), "the set-up of the scenario stray: ");
        try {
            registry.setUpScenario("broken", world);
            QFAIL("nothing was thrown");
        } catch (const std::exception& error) {
            QCOMPARE(error.what(), "the set-up of the scenario broken: no such row");
        }
    }

    void callableMethodsAreListedOnceWithTheClassesOwnFirst() {
        const detail::ActorClass& wolf = detail::actorClassOf<Wolf>();
        QCOMPARE(host::methodsOf(*wolf.metaObject).front().name(), "turn");
        QCOMPARE(std::ssize(methodsNamed(wolf, "turn")), 1);
        QCOMPARE(std::ssize(methodsNamed(wolf, "moveTo")), 1);
        QVERIFY(methodsNamed(wolf, "sniff").empty());
    }

    void methodsTakeAndGiveText() {
        World world(2, 3);
        auto& wolf = world.add<Wolf>({0, 0});
        QCOMPARE(call(wolf, "canMove"), "false");
        QCOMPARE(call(wolf, "act"), "(void)");
        QCOMPARE(wolf.getDirection(), Location::WEST);
        QCOMPARE(call(wolf, "howl", {"ow", "3"}), "owowow");
        QCOMPARE(call(wolf, "getBite"), "0.25");
        call(wolf, "moveTo", {"(1, 1)"});
        call(wolf, "tame");
        QCOMPARE(world.countOfSide(Color::RED), 0);

        auto& critter = world.add<Critter>({0, 0});
        QCOMPARE(call(critter, "getActors"), "[Wolf at (1, 1)]");
        QCOMPARE(call(critter, "getMoveLocations"), "[(0, 1), (1, 0)]");
        call(critter, "removeSelfFromGrid");
        QVERIFY(!critter.isInGrid());
    }

    void anActorArgumentIsGivenAsItsLocation() {
        World world;
        auto& wolf = world.add<Wolf>({0, 0});
        world.add<Rock>({0, 1});
        const Actor& prey = world.add<Bug>({0, 2});
        QCOMPARE(errorOf([&] { call(wolf, "bite", {"0, 1"}); }), "prey: the Rock at (0, 1) is not a Bug");
        QCOMPARE(errorOf([&] { call(wolf, "bite", {"5, 5"}); }), "prey: there is no actor at (5, 5)");
        QCOMPARE(call(wolf, "bite", {"0, 2"}), "Wolf at (0, 0)");
        QVERIFY(!prey.isInGrid());
    }

    void aBadArgumentIsNamed() {
        World world;
        auto& wolf = world.add<Wolf>({0, 0});
        VERIFY_CONTAINS(errorOf([&] { call(wolf, "howl", {"ow", "many"}); }), "times: 'many' is not a whole number");
        VERIFY_CONTAINS(errorOf([&] { call(wolf, "moveTo"); }), "location: '' is not a location");
        VERIFY_CONTAINS(errorOf([&] { call(wolf, "moveTo", {"(50, 0)"}); }), "(50, 0) is outside the grid");
    }
};

GRIDWORLD_SUITE(RegistryTest, gridworld::testing::NoApplication)
#include "registry_test.moc"
