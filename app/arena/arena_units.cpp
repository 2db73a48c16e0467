#include "arena/arena_units.h"

#include "arena/arena_rules.h"

#include <gridworld/empires/archer.h>
#include <gridworld/empires/foot_soldier.h>
#include <gridworld/empires/fortress.h>
#include <gridworld/empires/horseman.h>
#include <gridworld/empires/peasant.h>

#include <algorithm>
#include <array>

namespace gridworld::app {
namespace {

using Verb = UnitOrder::Verb;

/// One of the empires' units, which follows orders.
template <class Base, UnitKind KIND>
class Commanded final : public Base, public ArenaUnit {
public:
    Commanded() : ArenaUnit(KIND) {}

    void act() override {
        obey(*this);
        if (hasBuilt()) {
            this->recount();
            addArenaUnit(this->getWorld(), UnitKind::Fortress, this->getLocation(), this->getColor());
        }
    }

    /// A peasant leaves his side just before he becomes a fortress, so that he isn't counted among its losses.
    bool holdsSide() const override { return !hasBuilt(); }

    void takeHit(const Hit& hit) override {
        countHit();
        if (health(this->getWorld()) <= 0) {
            Base::takeHit(hit);
        }
    }

    Appearance getAppearance() const override {
        Appearance appearance = Base::getAppearance();
        if (hits() > 0) {
            appearance.health = 1.0 * health(this->getWorld()) / (health(this->getWorld()) + hits());
        }
        return appearance;
    }

    QString toString() const override { return describe(*this); }
};

bool isInForest(const Actor& actor) {
    return actor.getGrid().getGround(actor.getLocation()) == GroundKind::FOREST;
}

bool hasSupply(const Actor& fortress) {
    const World& world = fortress.getWorld();
    const int fortresses = world.countOnSide<empires::Fortress>(fortress.getColor());
    const int units = world.countOfSide(fortress.getColor()) - fortresses;
    return units < fortresses * world.getParameters().get(arena_rules::supply);
}

bool isNearFortress(const Actor& peasant) {
    const int spacing = peasant.getWorld().getParameters().get(arena_rules::spacing);
    return std::ranges::any_of(peasant.getGrid().getNeighborsWithin(peasant.getLocation(), spacing),
                               instanceOf<empires::Fortress>);
}

/// The result of trying to move one cell.
struct Advance {
    const char* refusal = nullptr;
    bool hasFought = false;
};

/// Decides by chance whether @p defender kills @p attacker instead. Only a foot soldier repels a horseman.
bool rollForRepel(const Actor& attacker, const Actor& defender, World& world) {
    if (!attacker.is<empires::Horseman>() || !defender.is<empires::FootSoldier>()) {
        return false;
    }
    return world.getRandom().chance(world.getParameters().get(arena_rules::repel));
}

Advance advanceOneCell(Actor& unit, int direction) {
    const Location ahead = unit.getLocation().getAdjacentLocation(direction);
    if (!unit.getGrid().isValid(ahead)) {
        return {"nobody can stand in that cell"};
    }
    Actor* const occupant = unit.getGrid().get(ahead);
    if (occupant != nullptr && occupant->getColor() == unit.getColor()) {
        return {"a friend is in the way"};
    }
    if (occupant != nullptr && !unit.is<empires::Soldier>()) {
        return {"an enemy is in the way"};
    }
    unit.setDirection(direction);
    World& world = unit.getWorld();
    if (occupant == nullptr) {
        unit.moveTo(ahead);
    } else if (rollForRepel(unit, *occupant, world)) {
        occupant->strike(unit, empires::Soldier::DAMAGE);
    } else {
        unit.as<empires::Soldier>()->move();
    }
    return {.hasFought = occupant != nullptr};
}

const char* moveAsOrdered(Actor& unit, const UnitOrder& order) {
    if (unit.is<empires::Fortress>()) {
        return "a fortress can't move";
    }
    if (order.secondDirection && !unit.is<empires::Horseman>()) {
        return "only a horseman moves two cells";
    }
    const Advance first = advanceOneCell(unit, order.direction);
    if (!order.secondDirection || first.refusal != nullptr || first.hasFought || isInForest(unit)) {
        return first.refusal;
    }
    const Advance second = advanceOneCell(unit, *order.secondDirection);
    if (second.refusal != nullptr) {
        return "the second cell is blocked";
    }
    return nullptr;
}

}  // namespace

int ArenaUnit::health(const World& world) const {
    if (m_kind == UnitKind::Fortress) {
        return world.getParameters().get(arena_rules::fortressHealth) - m_hits;
    }
    return 1 - m_hits;
}

void ArenaUnit::prepare(int id) {
    m_id = id;
    m_order = {};
    m_speech.clear();
    m_refusal = nullptr;
}

void ArenaUnit::giveOrder(const UnitOrder& order, ActorHandle target) {
    if (order.verb == Verb::Say) {
        if (!m_speech.isEmpty()) {
            m_speech += u'\n';
        }
        m_speech += order.text;
    } else {
        m_order = order;
        m_target = target;
    }
}

void ArenaUnit::obey(Actor& self) {
    if (!m_speech.isEmpty()) {
        self.sayAloud(m_speech);
    }
    m_refusal = carryOut(self);
    if (m_busySteps > 1) {
        --m_busySteps;
    } else if (m_busySteps == 1) {
        finishWork(self);
    }
}

const char* ArenaUnit::carryOut(Actor& self) {
    if (m_busySteps > 0 && m_order.verb != Verb::Hold) {
        return "it is busy";
    }
    switch (m_order.verb) {
    case Verb::Move:
        return moveAsOrdered(self, m_order);
    case Verb::Shoot:
        return shoot(self);
    case Verb::Raise:
        return beginRaising(self);
    case Verb::Build:
        return beginBuilding(self);
    default:
        return nullptr;
    }
}

const char* ArenaUnit::shoot(Actor& self) const {
    World& world = self.getWorld();
    Actor* const target = world.findActor(m_target);
    if (m_kind != UnitKind::Archer) {
        return "only an archer shoots";
    }
    if (target == nullptr) {
        return "the target is gone";
    }
    if (target->getColor() == self.getColor()) {
        return "the target is a friend";
    }
    const Location offset = world.getGrid().getOffset(self.getLocation(), target->getLocation());
    const int distance = std::max(std::abs(offset.getRow()), std::abs(offset.getCol()));
    if (distance > world.getParameters().get(arena_rules::range)) {
        return "the target is out of range";
    }
    self.setDirection(self.getLocation().getDirectionToward(target->getLocation()));
    double hitChance = world.getParameters().get(arena_rules::shot);
    if (isInForest(*target)) {
        hitChance *= 0.5;
    }
    if (world.getRandom().chance(hitChance)) {
        self.strike(*target, empires::Archer::DAMAGE, Cause::Arrow);
    }
    return nullptr;
}

const char* ArenaUnit::beginRaising(const Actor& self) {
    if (m_kind != UnitKind::Fortress) {
        return "only a fortress raises units";
    }
    if (m_order.kind == UnitKind::Fortress) {
        return "a fortress is built by a peasant";
    }
    if (!hasSupply(self)) {
        return "there is no supply for another unit";
    }
    const std::array steps{&arena_rules::footSoldierSteps, &arena_rules::horsemanSteps, &arena_rules::archerSteps,
                           &arena_rules::peasantSteps};
    m_raising = m_order.kind;
    m_busySteps = self.getWorld().getParameters().get(*steps.at(static_cast<std::size_t>(m_raising) - 1));
    return nullptr;
}

const char* ArenaUnit::beginBuilding(const Actor& self) {
    if (m_kind != UnitKind::Peasant) {
        return "only a peasant builds";
    }
    if (isNearFortress(self)) {
        return "a fortress is too near";
    }
    m_busySteps = self.getWorld().getParameters().get(arena_rules::buildSteps);
    return nullptr;
}

void ArenaUnit::finishWork(Actor& self) {
    World& world = self.getWorld();
    if (m_kind == UnitKind::Fortress) {
        // With no room or no supply, the new unit waits inside.
        const LocationList room = self.getGrid().getEmptyAdjacentLocations(self.getLocation());
        if (!room.empty() && hasSupply(self)) {
            addArenaUnit(world, m_raising, world.getRandom().pick(room), self.getColor());
            m_busySteps = 0;
        }
    } else if (isNearFortress(self)) {
        m_refusal = "a fortress is too near";
        m_busySteps = 0;
    } else {
        m_hasBuilt = true;
    }
}

QString ArenaUnit::describe(const Actor& self) const {
    QStringList lines{QStringLiteral("Health: %1").arg(health(self.getWorld()))};
    if (m_id != 0) {
        lines << QStringLiteral("Id: %1").arg(m_id) << "Order: " + QString::fromUtf8(m_order.format()).section(u' ', 1);
    }
    if (m_refusal != nullptr) {
        lines << QStringLiteral("Refused, because %1").arg(QLatin1String(m_refusal));
    }
    if (m_busySteps > 0) {
        const UnitKind made = m_kind == UnitKind::Fortress ? m_raising : UnitKind::Fortress;
        lines << QStringLiteral("Steps until the %1 is ready: %2")
                     .arg(QString::fromLatin1(wordFor(made)))
                     .arg(m_busySteps);
    }
    return lines.join(u'\n');
}

Actor& addArenaUnit(World& world, UnitKind kind, Location cell, Color color) {
    const std::deque<ActorType>& types = arenaRegistry().getTypes();
    // The five kinds are the last types in the registry, and Peasant is the very last.
    const int placesFromLast = static_cast<int>(UnitKind::Peasant) - static_cast<int>(kind);
    const ActorType& type = *(types.end() - 1 - placesFromLast);
    Actor& unit = type.place(world, cell, [color](Actor& actor) { actor.setColor(color); });
    unit.getHandle();  // Its number is the unit's id, so ids are in order of age.
    return unit;
}

const Registry& arenaRegistry() {
    static const Registry registry = [] {
        using namespace arena_rules;
        Registry made;
        made.beginFamily("Arena");
        // addArenaUnit() relies on these being last, and in the order of UnitKind.
        made.add<Commanded<empires::Fortress, UnitKind::Fortress>>("Fortress").setStronghold();
        made.add<Commanded<empires::FootSoldier, UnitKind::FootSoldier>>("FootSoldier");
        made.add<Commanded<empires::Horseman, UnitKind::Horseman>>("Horseman");
        made.add<Commanded<empires::Archer, UnitKind::Archer>>("Archer");
        made.add<Commanded<empires::Peasant, UnitKind::Peasant>>("Peasant");
        for (const AnyParameter* parameter : std::initializer_list<const AnyParameter*>{
                 &steps, &supply, &fortressHealth, &footSoldierSteps, &horsemanSteps, &archerSteps, &peasantSteps,
                 &buildSteps, &spacing, &range, &shot, &repel}) {
            made.addParameter(*parameter);
        }
        return made;
    }();
    return registry;
}

}  // namespace gridworld::app
