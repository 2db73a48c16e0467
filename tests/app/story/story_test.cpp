// Names, titles, headlines and the sentences of the chronicle.

#include "app/standard_catalog.h"
#include "recipe/world_recipe.h"
#include "session/headline.h"
#include "session/session.h"
#include "story/sentences.h"
#include "support/testing.h"

#include <gridworld/standard_registry.h>

#include <QGuiApplication>
#include <QSet>

using namespace gridworld;
using namespace gridworld::app;

namespace {

Overview overviewAfter(World world, int steps) {
    Session session(catalog(), std::move(world));
    for (int step = 0; step < steps; ++step) {
        session.step(AnimationDetail::Nothing);
    }
    return *session.report(true).overview;
}

World scenario(const QString& name) {
    return makeWorld({.scenario = name, .seed = 1}, catalog()->registry());
}

}  // namespace

class StoryTest : public QObject {
    Q_OBJECT

private slots:
    void generatedNamesDifferAndNeverChange() {
        QSet<QString> names;
        for (int index = 0; index < 1536; ++index) {
            names << host::generatedSideName(3, getSideColor(index));
        }
        QCOMPARE(names.size(), 1536);
        QCOMPARE(host::generatedSideName(3, Color::RED), "Falzovune");
        QVERIFY(host::generatedSideName(4, Color::RED) != "Falzovune");
    }

    void aWorldOfRelease11KeepsItsNames() {
        World world = loadWorld(TEST_DATA_DIR "/worlds/realms-v2.gridworld", catalog()->registry());
        world.getRandom() = Random(3);
        QCOMPARE(sideNamesIn(world, catalog()->registry()).of(Color::RED), "Quengard");
        QCOMPARE(overviewAfter(world, 1).names.of(Color::RED), "Quengard");
        QCOMPARE(sideNamesIn(World(BoundedGrid(1, 1), Random(3)), catalog()->registry()).of(Color::RED), "Falzovune");
    }

    void namesOnOneMapDoNotLookAlike() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            QSet<QString> initials;
            QSet<QString> beginnings;
            for (int index = 0; index < 46; ++index) {
                const QString name = host::generatedSideName(seed, getSideColor(index));
                initials << name.first(1);
                beginnings << name.first(2);
                QCOMPARE(initials.size(), std::min(index + 1, 23));
            }
            QCOMPARE(beginnings.size(), 46);
        }
    }

    /// A change to the parts of names needs a new check against a dictionary, so their combinations are counted.
    void namesAreFromAFixedSetWithNoInsults() {
        QSet<QString> names;
        for (std::uint64_t seed = 0; seed < 400'000; ++seed) {
            names << host::generatedSideName(seed, Color::RED);
        }
        QCOMPARE(names.size(), 24'334);
        const QRegularExpression unwanted(
            "moron|mordor|gondor|narnia|idiot|dumb|evil|anal|anus|arse|penis|homo|nazi|rape",
            QRegularExpression::CaseInsensitiveOption);
        QCOMPARE(names.values().filter(unwanted), QStringList());
    }

    void titlesAreReadable() {
        QCOMPARE(titleOf("FootSoldier"), "Foot soldier");
        QCOMPARE(titleOf("p1.Knight"), "Knight");
        QCOMPARE(countedNoun(1, "Archer"), "an archer");
        QCOMPARE(countedNoun(1, "MyBug"), "my bug");
        QCOMPARE(countedNoun(1200, "Horseman"), "1,200 horsemen");
        QCOMPARE(countedNoun(0, "Fortress"), "no fortresses");
    }

    void everyScenarioHasAChronicleAndAHeadline() {
        const QStringList models{"life", "segregation", "pasture", "fire", "sugarscape", "ants", "cooperation"};
        for (const Scenario& each : catalog()->registry().getScenarios()) {
            const Overview overview = overviewAfter(scenario(each.name), 150);
            if (models.contains(each.name)) {
                // These are not wars, so their measures tell the story.
                QVERIFY(!overview.chronicle.empty() && !headlineOf(overview).isEmpty());
                continue;
            }
            QVERIFY2(overview.chronicle.size() > 1, qPrintable(each.name));
            QVERIFY(!overview.standings.empty());
            QString story = headlineOf(overview);
            VERIFY_CONTAINS(story.toLower(), overview.titleOfSeries(overview.standings.front().series).toLower());
            for (const host::ChronicleEntry& entry : overview.chronicle) {
                story += sentenceOf(entry, overview.names);
            }
            QVERIFY2(!story.contains(u'#') && !story.contains(u"  "), qPrintable(story));
        }
    }

    void birthsAndDeathsAddUpToEachSidesStrength() {
        for (const QString name : {"empires", "westeros", "heroes"}) {
            const World start = scenario(name);
            for (const Standing& standing : overviewAfter(start, 200).standings) {
                const host::SideTotals& totals = standing.totals;
                QCOMPARE(start.countOfSide(standing.side()) + totals.births - totals.losses - totals.deathsOfOldAge,
                         standing.actors);
            }
        }
    }

    void aLongStalemateIsPointedOut() {
        World world(3, 3);
        catalog()->registry().getType(u"Fortress").place(world, {0, 0}).setColor(Color::RED);
        catalog()->registry().getType(u"Fortress").place(world, {2, 2}).setColor(Color::BLUE);
        for (const char* unit : {"footSoldier", "horseman", "archer", "peasant"}) {
            world.getParameters().setNumber(catalog()->registry().getParameter(QString("fortress.") + unit), 0);
        }
        QVERIFY(!overviewAfter(world, 100).stalemateSince);
        VERIFY_CONTAINS(headlineOf(overviewAfter(world, 700)), "Stalemate");
    }

    void aWorldsOwnFamilyComesFirst() {
        for (const auto& [name, family] :
             {std::pair("heroes", "Heroes"), {"bugs", "Classroom"}, {"westeros", "Westeros"}}) {
            QCOMPARE(catalog()->families(familiesIn(scenario(name), catalog()->registry())).front().name, family);
        }
    }
};

GRIDWORLD_SUITE(StoryTest, QGuiApplication)
#include "story_test.moc"
