// This suite is compiled with optimisation, which is when a compiler might drop the zeroing of an actor's memory.

#include "support/suite.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QTest>

using namespace gridworld;

namespace {

/// As ported from Java, where fields start at zero.
class Forgetful : public Actor {
public:
    Forgetful() : Actor(Color::RED) {}

    int count;
    double weight;
};

}  // namespace

class ZeroedMembersTest : public QObject {
    Q_OBJECT

private slots:
    void unsetMembersStartAtZeroInMemoryThatWasUsedBefore() {
        Registry registry;
        const ActorType& type = registry.add<Forgetful>("Forgetful");
        for (int round = 0; round < 4; ++round) {
            World world;
            for (int life = 0; life < 4; ++life) {
                Forgetful& actor =
                    life % 2 == 0 ? world.add<Forgetful>({0, 0}) : *type.place(world, {0, 0}).as<Forgetful>();
                QCOMPARE(actor.count, 0);
                QCOMPARE(actor.weight, 0.0);
                actor.count = -1;
                actor.weight = -1;
                world.step();
            }
        }
    }
};

GRIDWORLD_SUITE(ZeroedMembersTest, gridworld::testing::NoApplication)
#include "zeroed_members_test.moc"
