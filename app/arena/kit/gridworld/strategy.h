#pragma once

/// @file
/// All that an entry in the arena is written with. It needs only the standard library.

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// The kit for entries in the arena. See arena::Strategy.
namespace arena {

/// The five kinds of unit.
enum class Kind : std::uint8_t {
    Fortress,     ///< Raises the others.
    FootSoldier,  ///< Beats horsemen.
    Horseman,     ///< Moves two cells, and beats archers.
    Archer,       ///< Shoots, and beats foot soldiers.
    Peasant,      ///< Becomes a fortress.
};

/// The eight directions. North is toward row 0.
enum class Direction : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest };

/// A place on the map.
struct Cell {
    int row = 0;  ///< From 0 at the top.
    int col = 0;  ///< From 0 at the left.

    /// The cell beside this one in @p direction.
    Cell neighbor(Direction direction) const {
        constexpr std::array ROW_STEPS{-1, -1, 0, 1, 1, 1, 0, -1};
        const auto index = static_cast<std::size_t>(direction);
        return {row + ROW_STEPS[index], col + ROW_STEPS[(index + 2) % 8]};
    }

    /// Whether they are the same cell.
    friend bool operator==(Cell one, Cell other) = default;
};

/// The distance that arrows fly and that fortresses keep apart. A diagonal step counts as one.
inline int distance(Cell one, Cell other) {
    return std::max(std::abs(one.row - other.row), std::abs(one.col - other.col));
}

/// A unit as it is at the start of a step. Pointers to it last only for that step, so remember its #id instead.
struct Unit {
    int id = 0;                  ///< It stays the same for the unit's whole life, and is never used again.
    bool isMine = false;         ///< Whether it takes your orders.
    Kind kind = Kind::Fortress;  ///< What it is.
    Cell cell;                   ///< Where it stands.
    int health = 1;              ///< The hits that would destroy it.
    int busy = 0;                ///< The steps until it has finished raising or building.
    std::string refusal;         ///< Why your last order to it could not be carried out, or empty.

    /// Whether it can fight.
    bool isSoldier() const { return kind != Kind::Fortress && kind != Kind::Peasant; }
};

/// What one unit is to do in one step.
class Order {
public:
    /// Do nothing.
    static Order hold() { return {}; }
    /// Move one cell. A FootSoldier or a Horseman attacks an enemy there.
    static Order move(Direction direction) { return {"move", {direction}}; }
    /// For a Horseman: move two cells, and stop at an attack.
    static Order move(Direction first, Direction second) { return {"move", {first, second}}; }
    /// For an Archer: shoot at @p target, if it is still in range when the archer acts.
    static Order shoot(const Unit& target) { return {"shoot " + std::to_string(target.id), {}}; }
    /// For a Fortress: begin to raise a unit of this @p kind.
    static Order raise(Kind kind) { return {std::string("raise ") + KIND_WORDS[static_cast<std::size_t>(kind)], {}}; }
    /// For a Peasant: begin to become a Fortress.
    static Order build() { return {"build", {}}; }

private:
    friend class Strategy;

    static constexpr std::array KIND_WORDS{"fortress", "footSoldier", "horseman", "archer", "peasant"};

    Order() = default;
    Order(std::string words, std::vector<Direction> path) : m_words(std::move(words)), m_path(std::move(path)) {}

    std::string m_words;
    std::vector<Direction> m_path;
};

/// The mind of an empire. Override the functions for the kinds of unit that should do better than the default:
/// @code
/// #include <gridworld/strategy.h>
/// struct Mine : arena::Strategy {};
/// int main() { return Mine().play(); }
/// @endcode
/// One object plays one whole game, so its members are its memory.
class Strategy {
public:
    virtual ~Strategy() = default;

    /// Plays a game with the referee. @return The exit status for `main`.
    int play();

    /// Called in each step, before any unit is asked for its order.
    virtual void beginStep() {}

    // In each step, one of these five is called for each of your units that isn't busy, from the oldest to the newest.

    /// By default, raises a FootSoldier, a Horseman or an Archer at random. It isn't called while there is no supply.
    virtual Order fortress(const Unit& /*unit*/) { return Order::raise(static_cast<Kind>(1 + random(3))); }
    /// By default, attacks the nearest enemy.
    virtual Order footSoldier(const Unit& unit) { return attack(unit, *nearestEnemy(unit.cell)); }
    /// By default, attacks the nearest enemy.
    virtual Order horseman(const Unit& unit) { return attack(unit, *nearestEnemy(unit.cell)); }
    /// By default, attacks the nearest enemy.
    virtual Order archer(const Unit& unit) { return attack(unit, *nearestEnemy(unit.cell)); }
    /// By default, walks to the nearest place where it can build, and builds.
    virtual Order peasant(const Unit& unit);

protected:
    /// The steps that have been taken so far.
    int step() const { return m_step; }
    /// The number of rows.
    int rows() const { return static_cast<int>(m_ground.size()); }
    /// The number of columns.
    int cols() const { return static_cast<int>(m_ground.front().size()); }
    /// The value of a rule, such as "arena.range". @throws std::out_of_range if there is no such rule.
    double rule(const std::string& name) const;

    /// The ground's character in a text map, such as 'f' for forest. Outside the map it is water.
    char ground(Cell cell) const { return isInside(cell) ? m_ground[cell.row][cell.col] : '~'; }
    /// Whether a unit could stand in @p cell.
    bool isWalkable(Cell cell) const { return ground(cell) != '~' && ground(cell) != '^'; }
    /// Whether @p cell is walkable and empty, and none of your units has been sent there in this step.
    bool isFree(Cell cell) const { return isWalkable(cell) && unitAt(cell) == nullptr && !m_isClaimed[indexOf(cell)]; }
    /// Whether @p cell is walkable, and far enough from every Fortress and every Peasant who is building.
    bool canBuildAt(Cell cell) const { return isWalkable(cell) && !m_isNearFortress[indexOf(cell)]; }
    /// The fewest moves between two cells if no unit were in the way. It is over 9,000 if there is no way.
    int pathLength(Cell from, Cell to) const;

    /// Your units, from the oldest to the newest.
    const std::vector<Unit>& mine() const { return m_mine; }
    /// The enemy's units. There is always at least a Fortress.
    const std::vector<Unit>& enemies() const { return m_enemies; }
    /// The unit in @p cell, or null.
    const Unit* unitAt(Cell cell) const { return isInside(cell) ? m_unitByCell[indexOf(cell)] : nullptr; }
    /// How many of @p units are of this @p kind, as in `count(enemies(), Kind::Archer)`.
    static int count(const std::vector<Unit>& units, Kind kind);
    /// How many of @p units are soldiers, either anywhere or within @p radius of @p cell.
    static int countSoldiers(const std::vector<Unit>& units, Cell cell = {}, int radius = NO_WAY);
    /// The enemy with the shortest path from @p cell. With a @p kind, it is null if the enemy has none of those.
    const Unit* nearestEnemy(Cell cell, std::optional<Kind> kind = {}) const { return nearest(m_enemies, cell, kind); }
    /// Your unit with the shortest path from @p cell, which may be the one in @p cell. With a @p kind, it is null if
    /// you have none of those.
    const Unit* nearestFriend(Cell cell, std::optional<Kind> kind = {}) const { return nearest(m_mine, cell, kind); }

    /// The next move on a shortest way to @p goal. It goes round other units, or holds if they block every way, but a
    /// FootSoldier or a Horseman attacks an enemy that is in his way.
    Order stepToward(const Unit& unit, Cell goal) const;
    /// A move to the free neighbouring cell that is farthest from @p threat, or a hold if none is farther than this
    /// one.
    Order stepAway(const Unit& unit, Cell threat) const;
    /// A shot at @p target if @p unit is an Archer in range, and otherwise a step toward it.
    Order attack(const Unit& unit, const Unit& target) const;

    /// A number from 0 to @p count - 1. The same game always gets the same numbers.
    int random(int count);
    /// True with the given @p probability.
    bool chance(double probability) { return random(1'000'000) < probability * 1'000'000; }

    /// Shows the @p parts beside @p unit in the replay. They can be anything that `std::cout` takes.
    template <class... Parts>
    void say(const Unit& unit, const Parts&... parts);

private:
    static constexpr short NO_WAY = 9999;

    bool isInside(Cell cell) const { return cell.row >= 0 && cell.row < rows() && cell.col >= 0 && cell.col < cols(); }
    std::size_t indexOf(Cell cell) const { return (static_cast<std::size_t>(cell.row) * cols()) + cell.col; }
    Direction directionAt(int index) const;
    const std::vector<short>& pathLengthsTo(Cell goal) const;
    const Unit* nearest(const std::vector<Unit>& units, Cell cell, std::optional<Kind> kind) const;
    std::optional<Direction> directionToward(Cell from, Cell goal, bool attacks) const;
    void forbidBuildingNear(Cell cell);
    void readLine(const std::string& line);
    void indexUnits();
    Order askFor(const Unit& unit);
    void answer();

    int m_seat = 0;
    int m_step = 0;
    std::uint64_t m_random = 0;
    std::vector<std::pair<std::string, double>> m_rules;
    std::vector<std::string> m_ground;
    std::vector<Unit> m_mine;
    std::vector<Unit> m_enemies;
    std::vector<const Unit*> m_unitByCell;
    std::vector<bool> m_isClaimed;
    std::vector<bool> m_isNearFortress;
    mutable std::vector<std::vector<short>> m_pathLengths;  ///< By goal. Each is worked out when it is first needed.
    std::string m_answer;
};

// The rest of this file is how the kit works. You needn't read it.
/// @cond INTERNAL

namespace detail {

/// The pipe to the referee. Standard output is sent to standard error before `main` begins, so printing is harmless.
inline std::FILE* const refereePipe = [] {
    std::FILE* const pipe = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    return pipe;
}();

}  // namespace detail

inline int Strategy::play() {
    std::array<char, 1024> buffer{};
    while (std::fgets(buffer.data(), buffer.size(), stdin) != nullptr) {
        std::string line = buffer.data();
        line.pop_back();
        readLine(line);
    }
    return 0;
}

inline void Strategy::readLine(const std::string& line) {
    const std::size_t space = line.find(' ');
    const std::string word = line.substr(0, space);
    const std::string rest = line.substr(space + 1);
    const char* next = rest.c_str();
    const auto takeNumber = [&next] {
        char* end = nullptr;
        const auto number = static_cast<int>(std::strtol(next, &end, 10));
        next = end;
        if (*next == ' ') {
            ++next;
        }
        return number;
    };

    if (word == "unit") {
        Unit unit;
        unit.id = takeNumber();
        unit.isMine = takeNumber() == m_seat;
        unit.cell = {takeNumber(), takeNumber()};
        unit.health = takeNumber();
        unit.busy = takeNumber();
        const auto& words = Order::KIND_WORDS;
        unit.kind = static_cast<Kind>(std::find(words.begin(), words.end(), std::string_view(next)) - words.begin());
        std::vector<Unit>& army = unit.isMine ? m_mine : m_enemies;
        army.push_back(unit);
    } else if (word == "refused") {
        const int id = takeNumber();
        for (Unit& unit : m_mine) {
            if (unit.id == id) {
                unit.refusal = next;
            }
        }
    } else if (word == "step") {
        m_step = takeNumber();
        m_mine.clear();
        m_enemies.clear();
    } else if (word == "go") {
        indexUnits();
        answer();
    } else if (word == "seat") {
        m_seat = takeNumber();
    } else if (word == "seed") {
        m_random = std::strtoull(next, nullptr, 10);
    } else if (word == "rule") {
        m_rules.emplace_back(rest.substr(0, rest.find(' ')), std::strtod(next + rest.find(' '), nullptr));
    } else if (word == "ground") {
        m_ground.push_back(rest);
    }
}

inline void Strategy::indexUnits() {
    const std::size_t cells = m_ground.size() * cols();
    m_pathLengths.resize(cells);
    m_unitByCell.assign(cells, nullptr);
    m_isClaimed.assign(cells, false);
    m_isNearFortress.assign(cells, false);
    for (const std::vector<Unit>* units : {&m_mine, &m_enemies}) {
        for (const Unit& unit : *units) {
            m_unitByCell[indexOf(unit.cell)] = &unit;
            if (unit.kind == Kind::Fortress || unit.busy > 0) {
                forbidBuildingNear(unit.cell);
            }
        }
    }
}

inline void Strategy::forbidBuildingNear(Cell cell) {
    const auto spacing = static_cast<int>(rule("arena.spacing"));
    for (int row = std::max(cell.row - spacing, 0); row <= std::min(cell.row + spacing, rows() - 1); ++row) {
        for (int col = std::max(cell.col - spacing, 0); col <= std::min(cell.col + spacing, cols() - 1); ++col) {
            m_isNearFortress[indexOf({row, col})] = true;
        }
    }
}

inline void Strategy::answer() {
    constexpr std::array DIRECTION_WORDS{" n", " ne", " e", " se", " s", " sw", " w", " nw"};
    const int fortresses = count(m_mine, Kind::Fortress);
    const bool hasSupply = static_cast<int>(m_mine.size()) - fortresses < fortresses * rule("arena.supply");
    beginStep();
    for (const Unit& unit : m_mine) {
        const bool lacksSupply = unit.kind == Kind::Fortress && !hasSupply;
        if (unit.busy > 0 || lacksSupply) {
            continue;
        }
        const Order order = askFor(unit);
        if (order.m_words.empty()) {
            continue;
        }
        m_answer += std::to_string(unit.id) + ' ' + order.m_words;
        Cell end = unit.cell;
        for (const Direction direction : order.m_path) {
            m_answer += DIRECTION_WORDS[static_cast<std::size_t>(direction)];
            end = end.neighbor(direction);
        }
        m_answer += '\n';
        if (isInside(end)) {
            m_isClaimed[indexOf(end)] = true;
        }
        if (order.m_words == "build") {
            forbidBuildingNear(unit.cell);
        }
    }
    std::cout.flush();
    std::fputs((m_answer + "done\n").c_str(), detail::refereePipe);
    std::fflush(detail::refereePipe);
    m_answer.clear();
}

inline Order Strategy::askFor(const Unit& unit) {
    constexpr std::array FUNCTIONS{&Strategy::fortress, &Strategy::footSoldier, &Strategy::horseman, &Strategy::archer,
                                   &Strategy::peasant};
    return (this->*FUNCTIONS[static_cast<std::size_t>(unit.kind)])(unit);
}

inline Order Strategy::peasant(const Unit& unit) {
    if (canBuildAt(unit.cell)) {
        return Order::build();
    }
    // Among sites that are equally near, the one that is farthest from the enemy is best.
    const Cell enemy = nearestEnemy(unit.cell, Kind::Fortress)->cell;
    Cell site = unit.cell;
    int best = NO_WAY;
    for (int index = 0; index < rows() * cols(); ++index) {
        // The two seats search from opposite corners, so that ties favour neither.
        const int fromEnd = (rows() * cols()) - 1 - index;
        const int place = m_seat == 0 ? index : fromEnd;
        const Cell cell{place / cols(), place % cols()};
        if (canBuildAt(cell) && isFree(cell)) {
            const int cost = (3 * pathLength(cell, unit.cell)) - pathLength(cell, enemy);
            if (cost < best) {
                best = cost;
                site = cell;
            }
        }
    }
    return stepToward(unit, site);
}

inline double Strategy::rule(const std::string& name) const {
    for (const auto& [known, value] : m_rules) {
        if (known == name) {
            return value;
        }
    }
    throw std::out_of_range("there is no rule called " + name);
}

inline int Strategy::count(const std::vector<Unit>& units, Kind kind) {
    return static_cast<int>(
        std::count_if(units.begin(), units.end(), [kind](const Unit& unit) { return unit.kind == kind; }));
}

inline int Strategy::countSoldiers(const std::vector<Unit>& units, Cell cell, int radius) {
    const auto counts = [&](const Unit& unit) { return unit.isSoldier() && distance(unit.cell, cell) <= radius; };
    return static_cast<int>(std::count_if(units.begin(), units.end(), counts));
}

/// The two seats try directions in opposite orders, so that ties favour neither.
inline Direction Strategy::directionAt(int index) const {
    return static_cast<Direction>((index + (4 * m_seat)) % 8);
}

inline const std::vector<short>& Strategy::pathLengthsTo(Cell goal) const {
    std::vector<short>& lengths = m_pathLengths[indexOf(goal)];
    if (lengths.empty()) {
        lengths.assign(m_pathLengths.size(), NO_WAY);
        lengths[indexOf(goal)] = 0;
        std::vector<Cell> queue{goal};
        queue.reserve(lengths.size());
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Cell from = queue[next];
            for (int row = std::max(from.row - 1, 0); row <= std::min(from.row + 1, rows() - 1); ++row) {
                for (int col = std::max(from.col - 1, 0); col <= std::min(from.col + 1, cols() - 1); ++col) {
                    short& length = lengths[indexOf({row, col})];
                    if (length == NO_WAY && isWalkable({row, col})) {
                        length = static_cast<short>(lengths[indexOf(from)] + 1);
                        queue.push_back({row, col});
                    }
                }
            }
        }
    }
    return lengths;
}

inline int Strategy::pathLength(Cell from, Cell to) const {
    if (!isInside(from) || !isInside(to)) {
        return NO_WAY;
    }
    return pathLengthsTo(to)[indexOf(from)];
}

inline const Unit* Strategy::nearest(const std::vector<Unit>& units, Cell cell, std::optional<Kind> kind) const {
    const Unit* found = nullptr;
    int shortest = NO_WAY + 1;
    for (const Unit& unit : units) {
        const bool isWanted = !kind || unit.kind == kind;
        if (isWanted && distance(cell, unit.cell) < shortest && pathLength(unit.cell, cell) < shortest) {
            shortest = pathLength(unit.cell, cell);
            found = &unit;
        }
    }
    return found;
}

inline std::optional<Direction> Strategy::directionToward(Cell from, Cell goal, bool attacks) const {
    const auto costOf = [&](Cell cell) {
        const int down = cell.row - goal.row;
        const int across = cell.col - goal.col;
        return std::pair(pathLength(cell, goal), (down * down) + (across * across));
    };
    // A step sideways is allowed, since it is the way round a unit.
    std::pair best(pathLength(from, goal) + 1, 0);
    std::optional<Direction> way;
    for (int index = 0; index < 8; ++index) {
        const Cell cell = from.neighbor(directionAt(index));
        const bool isEnemy = unitAt(cell) != nullptr && !unitAt(cell)->isMine;
        const bool canEnter = isFree(cell) || (attacks && isEnemy);
        if (canEnter && costOf(cell) < best) {
            best = costOf(cell);
            way = directionAt(index);
        }
    }
    return way;
}

inline Order Strategy::stepToward(const Unit& unit, Cell goal) const {
    const bool attacks = unit.kind == Kind::FootSoldier || unit.kind == Kind::Horseman;
    const std::optional<Direction> first = directionToward(unit.cell, goal, attacks);
    if (!first) {
        return Order::hold();
    }
    const Cell middle = unit.cell.neighbor(*first);
    const bool goesOn = unit.kind == Kind::Horseman && unitAt(middle) == nullptr && ground(middle) != 'f';
    if (goesOn) {
        if (const std::optional<Direction> second = directionToward(middle, goal, attacks)) {
            return Order::move(*first, *second);
        }
    }
    return Order::move(*first);
}

inline Order Strategy::stepAway(const Unit& unit, Cell threat) const {
    Order order = Order::hold();
    int farthest = pathLength(unit.cell, threat);
    for (int index = 0; index < 8; ++index) {
        const Cell cell = unit.cell.neighbor(directionAt(index));
        if (isFree(cell) && pathLength(cell, threat) > farthest) {
            farthest = pathLength(cell, threat);
            order = Order::move(directionAt(index));
        }
    }
    return order;
}

inline Order Strategy::attack(const Unit& unit, const Unit& target) const {
    const bool canShoot = unit.kind == Kind::Archer && distance(unit.cell, target.cell) <= rule("arena.range");
    if (canShoot) {
        return Order::shoot(target);
    }
    return stepToward(unit, target.cell);
}

/// This is the generator SplitMix64.
inline int Strategy::random(int count) {
    m_random += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = m_random;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return static_cast<int>((bits ^ (bits >> 31U)) % static_cast<std::uint64_t>(std::max(count, 1)));
}

template <class... Parts>
void Strategy::say(const Unit& unit, const Parts&... parts) {
    std::ostringstream stream;
    (stream << ... << parts);
    std::string text = stream.str();
    std::replace_if(
        text.begin(), text.end(), [](char letter) { return letter == '\n' || letter == '\0'; }, ' ');
    m_answer += std::to_string(unit.id) + " say " + text + '\n';
}

/// @endcond

}  // namespace arena
