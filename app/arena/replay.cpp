#include "arena/replay.h"

#include "arena/arena_map.h"
#include "sides/side_names.h"
#include "text/shown_text.h"

#include <utility>

namespace gridworld::app {

World Replay::play(const std::function<void(const Roster&, std::size_t)>& beforeStep) const {
    World world = start;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        Roster roster(world);
        if (beforeStep) {
            beforeStep(roster, index);
        }
        if (std::cmp_less(index, summary.steps)) {
            roster.giveOrders(steps[index].orders);
            world.step();
        }
    }
    return world;
}

QByteArray Replay::inputOf(int seat) const {
    QByteArray input = describeGame(start, seat);
    play([&](const Roster& roster, std::size_t step) {
        OrderList lastOrders;
        if (step > 0) {
            lastOrders = steps[step - 1].orders.at(seat);
        }
        input += roster.describeUnits() + roster.describeRefusals(seat, lastOrders) + "go\n";
    });
    return input;
}

World worldToWatch(const std::shared_ptr<const Replay>& replay) {
    World world = replay->start;
    host::ChosenSideNames names;
    for (std::size_t seat = 0; seat < SEAT_COLORS.size(); ++seat) {
        names[SEAT_COLORS.at(seat)] = host::truncated(replay->summary.names.at(seat), host::MAX_SIDE_NAME_LENGTH);
    }
    host::setChosenSideNames(world, names);

    // The phase's only state is the replay, which never changes, so the world still rewinds exactly.
    const auto giveRecordedOrders = [replay](World& stepped) {
        const auto step = static_cast<std::size_t>(stepped.getStep());
        PerSeat<OrderList> orders;
        if (step < replay->steps.size()) {
            orders = replay->steps[step].orders;
        }
        Roster(stepped).giveOrders(orders);
        if (stepped.getStep() + 1 >= replay->summary.steps) {
            stepped.finish(replay->summary.describe());
        }
    };
    world.addPhase({"arena.orders", StepPhase::BeforeActors, "Gives the recorded orders.", giveRecordedOrders});
    return world;
}

}  // namespace gridworld::app
