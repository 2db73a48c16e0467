// Properties that are a std::optional.

#include "files/formats.h"
#include "support/testing.h"

#include <gridworld/gridworld.h>
#include <gridworld/registry.h>

#include <QBuffer>

#include <optional>

using namespace gridworld;

class Undecided : public Actor {
    Q_GADGET
    Q_PROPERTY(std::optional<int> number MEMBER number)
    Q_PROPERTY(std::optional<QString> text MEMBER text)
    Q_PROPERTY(std::optional<gridworld::Location> goal MEMBER goal)
    Q_PROPERTY(std::optional<gridworld::ActorHandle> friendHandle MEMBER friendHandle)
    Q_PROPERTY(std::optional<Mood> mood MEMBER mood)
    Q_PROPERTY(std::optional<QList<int>> list MEMBER list)

public:
    enum class Mood : std::uint8_t { None, Glad };
    Q_ENUM(Mood)

    auto values() const { return std::tie(number, text, goal, friendHandle, mood, list); }

    std::optional<int> number = 7;
    std::optional<QString> text;
    std::optional<Location> goal;
    std::optional<ActorHandle> friendHandle;
    std::optional<Mood> mood;
    std::optional<QList<int>> list;
};

class OptionalTest : public QObject {
    Q_OBJECT

private slots:
    void emptyAndFullOnesAreSaved() {
        Registry registry;
        registry.add<Undecided>("Undecided");
        World world;
        world.add<Undecided>({0, 0}).number.reset();
        auto& full = world.add<Undecided>({0, 1});
        full.text = "nullopt";
        full.goal = Location(3, 4);
        full.friendHandle = ActorHandle();
        full.mood = Undecided::Mood::None;
        full.list = QList<int>();
        world.add<Undecided>({0, 2}).text = "";
        world.add<Undecided>({0, 3}).text = "a \"b\" c";

        QBuffer file;
        file.open(QIODevice::ReadWrite);
        host::writeWorld(world, file, registry);
        VERIFY_CONTAINS(file.data(), "number=7 text=\"nullopt\" goal=(3, 4) friendHandle=none mood=None list=[]");
        file.seek(0);
        World opened = host::readWorld(file, "file", registry);
        QVERIFY(std::ranges::equal(world.getActorsOfType<Undecided>(), opened.getActorsOfType<Undecided>(), {},
                                   &Undecided::values, &Undecided::values));
    }
};

GRIDWORLD_SUITE(OptionalTest, QCoreApplication)
#include "optional_test.moc"
