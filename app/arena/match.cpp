#include "arena/match.h"

#include "arena/arena_map.h"
#include "process/ordered_jobs.h"

#include <gridworld/files.h>

#include <QObject>

#include <algorithm>
#include <unordered_set>

namespace gridworld::app {
namespace {

/// Keeps what is said, and the last order to each unit that exists. That bounds the size of a replay.
OrderList withoutIdleOrders(OrderList orders, const Roster& roster) {
    std::ranges::reverse(orders);
    OrderList kept;
    std::unordered_set<int> ordered;
    for (const UnitOrder& order : orders) {
        const bool exists = roster.commands(0, order.unit) || roster.commands(1, order.unit);
        if (!exists) {
            continue;
        }
        if (order.verb == UnitOrder::Verb::Say) {
            kept.push_back(order);
        } else if (!ordered.contains(order.unit)) {
            ordered.insert(order.unit);
            kept.push_back(order);
        }
    }
    std::ranges::reverse(kept);
    return kept;
}

/// Reads both entries' answers into @p step. @return The verdict, if either forfeits.
std::optional<Verdict> receiveStep(PerSeat<Player>& players, const PerSeat<QString>& names, const Roster& roster,
                                   Replay::Step& step, const std::function<bool()>& shouldStop) {
    QStringList causes;
    std::optional<int> winner;
    for (int seat = 0; seat < std::ssize(players); ++seat) {
        try {
            step.orders.at(seat) = withoutIdleOrders(players.at(seat).receiveOrders(shouldStop), roster);
        } catch (const Forfeit& forfeit) {
            causes << names.at(seat) + u' ' + forfeit.cause;
            winner = 1 - seat;
        }
        step.printed.at(seat) = players.at(seat).takePrinted();
    }
    if (causes.isEmpty()) {
        return std::nullopt;
    }
    if (causes.size() > 1) {
        winner.reset();  // Both have forfeited, so it is a draw.
    }
    step.orders = {};
    return Verdict{Verdict::Ending::Forfeit, winner, causes.join(QObject::tr(" and "))};
}

bool hangsFromStart(const BuiltEntry& entry, const QByteArray& firstMessage, int cpuSeconds,
                    const std::function<bool()>& shouldStop) {
    Player player(entry, cpuSeconds);
    player.send(firstMessage);
    try {
        player.receiveOrders(shouldStop);
    } catch (const Forfeit&) {
        return player.hasHungFromStart();
    }
    return false;
}

}  // namespace

void findHangingEntries(std::vector<BuiltEntry>& entries, std::uint64_t seed, const MatchRules& rules, int jobs,
                        const std::atomic<bool>& cancel) {
    World world = makeArenaWorld(seed, rules.parameters);
    const QByteArray units = Roster(world).describeUnits();
    const QByteArray firstMessage = describeGame(world, 0) + units + "go\n";
    const auto ask = [&](std::int64_t index, const std::function<bool()>& shouldStop) {
        const BuiltEntry& entry = entries[index];
        return entry.isBuilt() && hangsFromStart(entry, firstMessage, rules.cpuSeconds, shouldStop);
    };
    auto entry = entries.begin();
    runInOrder<bool>(
        {0, std::ssize(entries), jobs}, cancel, [&] { return ask; },
        [&](bool hangs) {
            entry->hangsFromStart = hangs;
            ++entry;
        });
    if (cancel) {
        throw Cancelled();
    }
}

Replay playMatch(const BuiltEntry& first, const BuiltEntry& second, std::uint64_t seed, const MatchRules& rules,
                 const std::function<bool()>& shouldStop) {
    PerSeat<Player> players{Player(first, rules.cpuSeconds), Player(second, rules.cpuSeconds)};
    Replay replay{{{first.name, second.name}, seed}, makeArenaWorld(seed, rules.parameters)};
    World world = replay.start;
    std::optional<Verdict> verdict;
    while (!verdict) {
        Roster roster(world);
        const QByteArray units = roster.describeUnits();
        // Both are told before either is waited for, so that they think at the same time.
        for (int seat = 0; seat < std::ssize(players); ++seat) {
            if (replay.steps.empty()) {
                players.at(seat).send(describeGame(world, seat) + units + "go\n");
            } else {
                const QByteArray refusals = roster.describeRefusals(seat, replay.steps.back().orders.at(seat));
                players.at(seat).send(units + refusals + "go\n");
            }
        }
        Replay::Step& step = replay.steps.emplace_back();
        verdict = receiveStep(players, replay.summary.names, roster, step, shouldStop);
        if (!verdict) {
            roster.giveOrders(step.orders);
            world.step();
            verdict = judge(world, replay.summary.names);
        }
    }
    replay.summary.steps = world.getStep();
    replay.summary.verdict = *verdict;
    return replay;
}

}  // namespace gridworld::app
