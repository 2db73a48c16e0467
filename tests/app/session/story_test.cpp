// Names, titles, headlines and the sentences of the chronicle.

#include "recipe/world_recipe.h"
#include "session/headline.h"
#include "session/session.h"
#include "story/sentences.h"
#include "support/testing.h"

#include <gridworld/standard_registry.h>

#include <QSet>

using namespace gridworld;
using namespace gridworld::app;

namespace {

const CatalogPointer& catalog() {
    static const CatalogPointer standard = std::make_shared<const Catalog>(standardRegistry());
    return standard;
}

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
        for (int index = 0; index < 300; ++index) {
            names << detail::generatedSideName(3, getSideColor(index));
        }
        QCOMPARE(names.size(), 300);
        QCOMPARE(detail::generatedSideName(3, Color::RED), "Quengard");
        QVERIFY(detail::generatedSideName(4, Color::RED) != "Quengard");
    }

    void titlesAreReadable() {
        QCOMPARE(titleOf("FootSoldier"), "Foot soldier");
        QCOMPARE(titleOf("p1.Knight"), "Knight");
        QCOMPARE(countedNoun(1, "Archer"), "an archer");
        QCOMPARE(countedNoun(1200, "Horseman"), "1,200 horsemen");
        QCOMPARE(countedNoun(0, "Fortress"), "no fortresses");
    }

    void everyScenarioHasAChronicleAndAHeadline() {
        for (const Scenario& each : catalog()->registry().getScenarios()) {
            const Overview overview = overviewAfter(scenario(each.name), 150);
            if (QStringList{"life", "segregation", "pasture", "fire"}.contains(each.name)) {
                // These are not wars, so their measures tell the story.
                QVERIFY(!overview.chronicle.empty() && !headlineOf(overview).isEmpty());
                continue;
            }
            QVERIFY2(overview.chronicle.size() > 1, qPrintable(each.name));
            QVERIFY(!overview.standings.empty());
            QString story = headlineOf(overview);
            VERIFY_CONTAINS(story.toLower(), overview.names.of(overview.standings.front().side).toLower());
            for (const detail::ChronicleEntry& entry : overview.chronicle) {
                story += sentenceOf(entry, overview.names);
            }
            QVERIFY2(!story.contains(u'#') && !story.contains(u"  "), qPrintable(story));
        }
    }

    void birthsAndDeathsAddUpToEachSidesStrength() {
        for (const QString name : {"empires", "westeros", "heroes"}) {
            const World start = scenario(name);
            for (const Standing& standing : overviewAfter(start, 200).standings) {
                const detail::SideTotals& totals = standing.totals;
                QCOMPARE(start.countOfSide(standing.side) + totals.births - totals.losses - totals.deathsOfOldAge,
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

QTEST_MAIN(StoryTest)
#include "story_test.moc"
