#pragma once

// What the referee tells entries, how it passes their orders on, and how it decides a game.

#include "arena/arena_units.h"
#include "arena/orders.h"

#include <array>
#include <optional>
#include <vector>

namespace gridworld::app {

template <class T>
using PerSeat = std::array<T, 2>;

using OrderList = std::vector<UnitOrder>;

/// How a game ended.
struct Verdict {
    enum class Ending : std::uint8_t { Conquest, StepLimit, Forfeit };

    Ending ending = Ending::Conquest;
    std::optional<int> winner{};  ///< A seat. It is unset for a draw.
    QString reason{};             ///< Such as "baron has no fortress left".

    /// The word for #ending in files.
    QLatin1String endingWord() const;

    /// Such as "duke won at step 212, because baron has no fortress left".
    QString describe(const PerSeat<QString>& names, std::int64_t steps) const;

    friend bool operator==(const Verdict& left, const Verdict& right) = default;
};

/// The units of an arena's world between two steps, by id.
class Roster {
public:
    /// @throws Error if the world has an actor that is no unit of either seat.
    explicit Roster(World& world);

    /// The lines of the protocol that list the units.
    QByteArray describeUnits() const;

    /// The lines that tell @p seat which of the @p lastOrders were refused.
    QByteArray describeRefusals(int seat, const OrderList& lastOrders) const;

    bool commands(int seat, int id) const;

    /// Gives each unit its order for the next step. A unit that gets no order holds.
    void giveOrders(const PerSeat<OrderList>& orders);

private:
    struct Member {
        int id;
        int seat;
        Actor* actor;
        ArenaUnit* unit;
    };

    const Member* find(int id) const;

    const World& m_world;
    std::vector<Member> m_members;
};

/// The lines of the protocol that begin a game for @p seat.
QByteArray describeGame(const World& world, int seat);

/// The verdict, if the game in @p world is over by its rules.
std::optional<Verdict> judge(const World& world, const PerSeat<QString>& names);

}  // namespace gridworld::app
