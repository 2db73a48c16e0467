// The last boss. He builds more than the duke, but only from strength. He also thinks for each soldier: he picks the
// best target, and backs away from a fight that he would lose.

#include <gridworld/strategy.h>

#include <algorithm>
#include <vector>

using namespace arena;

class King : public Strategy {
public:
    void beginStep() override {
        m_shotAt.clear();
        const int army = countSoldiers(mine());
        const double oddsNeeded = m_isMarching ? 1 : 1.4;
        const bool hasGoodOdds = army >= (countSoldiers(enemies()) + 2) * oddsNeeded;
        const bool isNearlyFull = army >= 10 * count(mine(), Kind::Fortress);
        m_isMarching = hasGoodOdds || isNearlyFull;
    }

    Order fortress(const Unit& unit) override {
        const int fortresses = count(mine(), Kind::Fortress);
        const int enemyArmy = countSoldiers(enemies());
        const bool isSafe =
            countSoldiers(mine()) >= (0.85 * enemyArmy) + 2 && countSoldiers(enemies(), unit.cell, 12) == 0;
        if (isSafe && fortresses + count(mine(), Kind::Peasant) < MAX_FORTRESSES && chance(0.7)) {
            return Order::raise(Kind::Peasant);
        }
        // Each enemy votes for the kind that beats him, and then once more for archers.
        const int forFoot = count(enemies(), Kind::Horseman) + 1;
        const int forHorse = count(enemies(), Kind::Archer) + 1;
        const int pick = random((2 * enemyArmy) + 3);
        if (pick < forFoot) {
            return Order::raise(Kind::FootSoldier);
        }
        if (pick < forFoot + forHorse) {
            return Order::raise(Kind::Horseman);
        }
        return Order::raise(Kind::Archer);
    }

    Order footSoldier(const Unit& unit) override { return fight(unit, 1); }
    Order horseman(const Unit& unit) override { return fight(unit, 2); }
    Order archer(const Unit& unit) override { return fight(unit, RANGE); }

private:
    static constexpr int MAX_FORTRESSES = 12;
    static constexpr int RANGE = 3;
    static constexpr int GUARDED_DISTANCE = 7;

    /// @p reach is how far away the unit can strike in this step.
    Order fight(const Unit& unit, int reach) {
        const Unit& target =
            *std::ranges::min_element(enemies(), {}, [&](const Unit& enemy) { return costOf(unit, enemy); });
        const int gap = distance(unit.cell, target.cell);
        if (gap <= reach && unit.kind == Kind::Archer) {
            m_shotAt.push_back(target.id);
        }
        if (gap > reach && gap <= 2 * RANGE && shouldFallBack(unit, target)) {
            return stepAway(unit, target.cell);
        }
        const Cell post = nearestFriend(target.cell, Kind::Fortress)->cell;
        if (m_isMarching || gap <= reach || pathLength(target.cell, post) <= GUARDED_DISTANCE) {
            return attack(unit, target);
        }
        if (distance(unit.cell, post) > 2) {
            return stepToward(unit, post);
        }
        return Order::hold();
    }

    /// How poor a target @p enemy is for @p unit. It is mostly a matter of distance.
    int costOf(const Unit& unit, const Unit& enemy) const {
        const int gap = distance(unit.cell, enemy.cell);
        if (unit.kind == Kind::Archer && gap <= RANGE) {
            // Two arrows at one man may waste one.
            const auto arrows = static_cast<int>(std::ranges::count(m_shotAt, enemy.id));
            const int cover = ground(enemy.cell) == 'f' ? 1 : 0;
            const int worth = enemy.isSoldier() ? 10 : 4;
            return gap + (2 * arrows) + cover - worth;
        }
        int cost = 2 * pathLength(enemy.cell, unit.cell);
        if (unit.kind == Kind::Horseman && enemy.kind == Kind::FootSoldier) {
            cost += 4;
        }
        if (enemy.kind == Kind::Fortress) {
            cost += 3;
        }
        return cost;
    }

    /// A soldier who is outnumbered waits for his friends, unless a fortress is in danger.
    bool shouldFallBack(const Unit& unit, const Unit& target) const {
        return countSoldiers(mine(), unit.cell, RANGE) < 1.2 * countSoldiers(enemies(), target.cell, RANGE) &&
               distance(target.cell, nearestFriend(target.cell, Kind::Fortress)->cell) > RANGE;
    }

    std::vector<int> m_shotAt;  ///< The ids of this step's targets.
    bool m_isMarching = false;
};

int main() {
    return King().play();
}
