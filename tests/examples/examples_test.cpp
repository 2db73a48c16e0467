#include "app/cli/program.h"
#include "gardener.h"
#include "greyjoy.h"
#include "harvest.h"
#include "pikeman.h"
#include "support/suite.h"

#include <gridworld/empires/archer.h>
#include <gridworld/empires/fortress.h>
#include <gridworld/standard_registry.h>
#include <gridworld/westeros/add_house.h>
#include <gridworld/westeros/targaryan.h>

#include <QRegularExpression>

using namespace gridworld;
using namespace gridworld::testing;

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void gardenerColoursFlowersAndEatsNothing() {
        World world(1, 3);
        world.add<Actor>({0, 0}, Color::WHITE);
        world.add<Gardener>({0, 1}, Color::GREEN);
        world.add<Flower>({0, 2});
        world.getGrid().get({0, 1})->act();
        QCOMPARE(world.getActorCount(), 3);
        QCOMPARE(world.getGrid().get({0, 0})->getColor(), Color::WHITE);
        QCOMPARE(world.getGrid().get({0, 2})->getColor(), Color::GREEN);
    }

    void pikemanParriesBlowsButNotArrows() {
        World world;
        world.getParameters().set(parryChance, 1);
        Actor& pikeman = world.add<Pikeman>({0, 0}, Color::RED);
        Actor& enemy = world.add<empires::Archer>({0, 1}, Color::BLUE);
        enemy.strike(pikeman, 20, Cause::Blow);
        QVERIFY(pikeman.isInGrid());
        enemy.strike(pikeman, 10, Cause::Arrow);
        QVERIFY(!pikeman.isInGrid());
    }

    void harvestIsPlayedWithKeysAndClicks() {
        QCOMPARE(makeField(1).countOfType<Flower>(), 8);
        World world(1, 3);
        const Actor& picker = world.add<Picker>({0, 0});
        world.add<Rock>({0, 1});
        world.add<Flower>({0, 2});
        steer(world, "Right");
        QCOMPARE(picker.getLocation(), Location(0, 0));
        breakRock(world, {0, 2});
        breakRock(world, {0, 1});
        steer(world, "Right");
        steer(world, "A");
        QCOMPARE(world.getMessage(), "Flowers left: 1");
        steer(world, "Right");
        QCOMPARE(world.getMessage(), "All picked, in 2 moves!");
    }

    void harvestStartsANewGame() {
        World world = makeField(1);
        const LocationList first = world.getGrid().getOccupiedLocations();
        steer(world, "N");
        QCOMPARE(world.getActorCount(), first.size());
        QVERIFY(world.getGrid().getOccupiedLocations() != first);
    }

    void aSeventhHouseIsTestedWithNoWorld() {
        Greyjoy theon;
        const westeros::Stark robb;
        QVERIFY(theon.canHarmHouse(robb) && robb.canHarmHouse(theon));
        QVERIFY(westeros::Tully().canReproduceWithHouse(theon));
        theon.setAge(221);
        QVERIFY(theon.isOld() && !robb.isOld());

        westeros::Targaryan daenerys;
        QVERIFY(!daenerys.canHarmHouse(theon));
        westeros::Stark victim;
        daenerys.harmHouse(victim);
        QCOMPARE(victim.getHealth(), 90);
    }

    void aSeventhHouseJoinsTheScenarioAndKeepsToItsHomeland() {
        Registry registry = standardRegistry();
        westeros::addHouse<Greyjoy>(registry, "Greyjoy");
        QCOMPARE(registry.getScenario("westeros").generator.chances.back().type, "Greyjoy");

        World scenario(40, 60);
        registry.setUpScenario("westeros", scenario);
        QCOMPARE(scenario.countOfType<Greyjoy>(), scenario.countOfType<westeros::Stark>());
        World filled(10, 10);
        GridGenerator{.chances = {{"Greyjoy", 1}}}.fill(filled, registry);
        QCOMPARE(filled.getActorCount(), 50);
        World counted(10, 10);
        GridGenerator{.chances = {}, .counts = {{"Greyjoy", 30}, {"Rock", 5}}}.fill(counted, registry);
        QCOMPARE(counted.getActorCount(), 35);
        for (World* world : {&scenario, &filled, &counted}) {
            QVERIFY(std::ranges::all_of(world->getActorsOfType<Greyjoy>(), &Greyjoy::isAtHome));
        }
    }

    /// Each block of C++ follows a comment that names the file that it is part of.
    void theManualQuotesItsSources() {
        const QRegularExpression quotation("<!-- from (\\S+) -->\n```cpp\n(.*?)```",
                                           QRegularExpression::DotMatchesEverythingOption);
        for (const QString page : {"tutorial-project.md", "tutorial-actors.md", "tutorial-game.md", "tutorial-model.md",
                                   "games.md", "westeros.md", "arena.md"}) {
            const QString text = readFile(SOURCE_DIR "/docs/" + page);
            int count = 0;
            for (const QRegularExpressionMatch& match : quotation.globalMatch(text)) {
                VERIFY_CONTAINS(readFile(SOURCE_DIR "/" + match.captured(1)), match.captured(2));
                ++count;
            }
            QVERIFY(count > 0);
            QCOMPARE(count, text.count("```cpp"));
        }
    }

    void tutorialCommandsRun() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        QVERIFY(QDir().mkdir("build") && QFile::copy(TUTORIAL_PLUGIN, "build/my_plugin.so"));
        QVERIFY(QDir().mkpath("paths/build") && QFile::copy(PATHS_PLUGIN, "paths/build/my_plugin.so"));
        const QStringList commands =
            QString(readFile(SOURCE_DIR "/docs/tutorial-actors.md") + readFile(SOURCE_DIR "/docs/tutorial-model.md"))
                .remove("\\\n")
                .split(u'\n')
                .filter(QRegularExpression("^gridworld-cli (run|sweep)"));
        QCOMPARE(commands.size(), 3);
        const Result result = runShell(commands.join(u'\n'));
        QVERIFY2(result.status == 0, qPrintable(result.err));
        VERIFY_CONTAINS(result.out, ",Gardener,");
        VERIFY_CONTAINS(result.out, "pikeman.parry");
        VERIFY_CONTAINS(result.out, "paths.untouched  mean");
    }
};

GRIDWORLD_SUITE(ExamplesTest, QCoreApplication)
#include "examples_test.moc"
