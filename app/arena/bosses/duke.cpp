// The third boss. He builds up to five fortresses, keeps his army at home, and marches once it is clearly the larger.

#include <gridworld/strategy.h>

using namespace arena;

class Duke : public Strategy {
public:
    void beginStep() override {
        const int army = countSoldiers(mine());
        // Once he has set out, he goes on at worse odds. Otherwise his first loss would turn him back.
        const double oddsNeeded = m_isMarching ? 0.85 : 1.3;
        const bool hasGoodOdds = army >= (countSoldiers(enemies()) + 2) * oddsNeeded;
        const bool isNearlyFull = army >= 10 * count(mine(), Kind::Fortress);
        m_isMarching = hasGoodOdds || isNearlyFull;
    }

    Order fortress(const Unit& unit) override {
        const int fortresses = count(mine(), Kind::Fortress);
        const bool isSafe = countSoldiers(mine()) + fortresses >= countSoldiers(enemies()) &&
                            countSoldiers(enemies(), unit.cell, 8) == 0;
        if (isSafe && fortresses + count(mine(), Kind::Peasant) < MAX_FORTRESSES && chance(0.7)) {
            return Order::raise(Kind::Peasant);
        }
        // Archers defend well, as long as some foot soldiers keep the horsemen off.
        const double horseShare = count(enemies(), Kind::Horseman) / (countSoldiers(enemies()) + 1.0);
        const double archerShare = count(enemies(), Kind::Archer) / (countSoldiers(enemies()) + 1.0);
        if (chance(0.1 + (horseShare / 2))) {
            return Order::raise(Kind::FootSoldier);
        }
        if (chance(0.1 + (archerShare / 2))) {
            return Order::raise(Kind::Horseman);
        }
        return Order::raise(Kind::Archer);
    }

    Order footSoldier(const Unit& unit) override { return fightOrGuard(unit, 1); }
    Order horseman(const Unit& unit) override { return fightOrGuard(unit, 2); }
    Order archer(const Unit& unit) override { return fightOrGuard(unit, 3); }

private:
    static constexpr int MAX_FORTRESSES = 5;
    static constexpr int GUARDED_DISTANCE = 6;

    /// @p reach is how far away the unit can strike in this step.
    Order fightOrGuard(const Unit& unit, int reach) const {
        const Unit& enemy = *nearestEnemy(unit.cell);
        const Cell post = nearestFriend(enemy.cell, Kind::Fortress)->cell;
        if (m_isMarching || distance(unit.cell, enemy.cell) <= reach ||
            pathLength(enemy.cell, post) <= GUARDED_DISTANCE) {
            return attack(unit, enemy);
        }
        if (distance(unit.cell, post) > 2) {
            return stepToward(unit, post);
        }
        return Order::hold();
    }

    bool m_isMarching = false;
};

int main() {
    return Duke().play();
}
