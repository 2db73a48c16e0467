// The simulation calls each method that the assignment names.

#include "support/testing.h"

#include <gridworld/westeros/lannister.h>
#include <gridworld/world.h>

using namespace gridworld;

namespace {

/// Lists the calls of its methods. It stays where it is, and hates and loves everyone.
class Arryn : public westeros::House {
public:
    explicit Arryn(QStringList* calls = nullptr) : House(Color::CYAN), m_calls(calls) {}

    QString getWords() const override { return "As High as Honor"; }
    QString getSigil() const override { return {}; }

    bool collidesWithHouse(const House& other) const override {
        return note("collides") && House::collidesWithHouse(other);
    }
    bool canHarmHouse(const House& /*other*/) const override { return note("canHarm"); }
    bool canReproduceWithHouse(const House& /*other*/) const override { return note("canReproduce"); }
    bool isOld() const override { return note("isOld") && getAge() > 1; }
    bool isDead() const override { return note("isDead") && House::isDead(); }
    void harmHouse(House& other) override {
        note("harm");
        House::harmHouse(other);
    }
    House* reproduceWithHouse(const House& /*other*/) override {
        note("reproduce");
        return nullptr;
    }
    void die() override {
        note("die");
        House::die();
    }

protected:
    House& addChild(Location cell) override { return getWorld().add<Arryn>(cell); }

private:
    bool note(const char* method) const {
        if (m_calls != nullptr) {
            m_calls->append(method);
        }
        return true;
    }

    QStringList* m_calls;
};

}  // namespace

class HouseOverridesTest : public QObject {
    Q_OBJECT

private slots:
    void anActCallsEveryOverride() {
        QStringList calls;
        World world(1, 2);
        auto& arryn = world.add<Arryn>({0, 0}, &calls);
        const auto& lannister = world.add<westeros::Lannister>({0, 1});
        arryn.act();
        for (const char* method : {"collides", "canHarm", "harm", "canReproduce", "reproduce", "isOld", "isDead"}) {
            QVERIFY2(calls.contains(method), method);
        }
        QCOMPARE(lannister.getHealth(), 90);

        arryn.act();
        QVERIFY(calls.contains("die") && !arryn.isInGrid());
    }

    void aDeathByWoundsCallsDie() {
        QStringList calls;
        World world(1, 2);
        Actor& victim = world.add<Arryn>({0, 0}, &calls);
        world.add<westeros::Lannister>({0, 1}).strike(victim, 100);
        QCOMPARE(calls.count("die"), 1);
    }
};

GRIDWORLD_SUITE(HouseOverridesTest, QCoreApplication)
#include "house_overrides_test.moc"
