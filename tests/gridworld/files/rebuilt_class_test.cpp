// Two builds of one class in one program, as after the window has reloaded a plug-in.

#include "in_memory.h"
#include "plugins/plugin.h"
#include "support/testing.h"

using namespace gridworld;
using namespace gridworld::testing;

namespace {

Registry registryWith(const QString& plugin) {
    return app::withPlugins(Registry(), {app::Plugin(plugin)});
}

QByteArray newDancerBytes(const Registry& types) {
    World world;
    types.getType(u"Dancer").place(world, {0, 0});
    return worldBytes(world, types);
}

}  // namespace

class RebuiltClassTest : public QObject {
    Q_OBJECT

private slots:
    void eachBuildHasItsOwnNamesForAnEnum() {
        const Registry first = registryWith(FIRST_BUILD);
        const QByteArray saved = newDancerBytes(first);
        VERIFY_CONTAINS(saved, "favorite=Left dance=[Left, Right]");

        const Registry second = registryWith(SECOND_BUILD);
        QCOMPARE(newDancerBytes(second), saved);
        QCOMPARE(newDancerBytes(first), saved);
        const QByteArray hopping = QByteArray(saved).replace("Left", "Hop");
        QCOMPARE(worldBytes(worldFrom(hopping, second), second), hopping);
    }
};

GRIDWORLD_SUITE(RebuiltClassTest, QCoreApplication)
#include "rebuilt_class_test.moc"
