#include "arena/referee.h"

#include "arena/arena_map.h"
#include "arena/arena_rules.h"
#include "text/numbers.h"

#include <gridworld/empires/fortress.h>

#include <QCryptographicHash>
#include <QObject>
#include <QtEndian>

#include <algorithm>
#include <charconv>

namespace gridworld::app {
namespace {

void appendProtocolNumber(QByteArray& bytes, int number) {
    std::array<char, 12> digits{};
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size() - 1, number).ptr;
    *end = ' ';
    bytes.append(digits.data(), end + 1 - digits.data());
}

/// The seed of an entry's own random numbers. It is a hash, so that the entry can't foresee the world's.
std::uint32_t seedForSeat(const World& world, int seat) {
    const QByteArray text =
        QByteArray::number(qulonglong{world.getRandom().getSeed()}) + ' ' + QByteArray::number(seat);
    return qFromBigEndian<std::uint32_t>(QCryptographicHash::hash(text, QCryptographicHash::Sha256).constData());
}

}  // namespace

QLatin1String Verdict::endingWord() const {
    return QLatin1String(std::array{"conquest", "limit", "forfeit"}.at(static_cast<std::size_t>(ending)));
}

QString Verdict::describe(const PerSeat<QString>& names, std::int64_t steps) const {
    QString result = QObject::tr("It was a draw");
    if (winner) {
        result = QObject::tr("%1 won").arg(names.at(*winner));
    }
    return QObject::tr("%1 at step %2, because %3").arg(result, host::formatCount(steps), reason);
}

Roster::Roster(World& world) : m_world(world) {
    for (Actor* actor : world.getActors()) {
        const auto seat = static_cast<int>(std::ranges::find(SEAT_COLORS, actor->getColor()) - SEAT_COLORS.begin());
        auto* const unit = dynamic_cast<ArenaUnit*>(actor);
        if (unit == nullptr || seat == std::ssize(SEAT_COLORS)) {
            throw Error(QStringLiteral("the actor at %1 is no unit of the arena").arg(actor->getLocation().toString()));
        }
        m_members.push_back({static_cast<int>(actor->getHandle().getNumber()), seat, actor, unit});
    }
    std::ranges::sort(m_members, {}, &Member::id);
}

const Roster::Member* Roster::find(int id) const {
    const auto found = std::ranges::lower_bound(m_members, id, {}, &Member::id);
    if (found == m_members.end() || found->id != id) {
        return nullptr;
    }
    return &*found;
}

bool Roster::commands(int seat, int id) const {
    const Member* const member = find(id);
    return member != nullptr && member->seat == seat;
}

QByteArray Roster::describeUnits() const {
    QByteArray lines = "step " + QByteArray::number(qlonglong{m_world.getStep()}) + '\n';
    for (const auto& [id, seat, actor, unit] : m_members) {
        lines += "unit ";
        for (const int number : {id, seat, actor->getLocation().getRow(), actor->getLocation().getCol(),
                                 unit->health(m_world), unit->busySteps()}) {
            appendProtocolNumber(lines, number);
        }
        lines.append(wordFor(unit->kind())).append('\n');
    }
    return lines;
}

QByteArray Roster::describeRefusals(int seat, const OrderList& lastOrders) const {
    QByteArray lines;
    const auto add = [&lines](int id, const char* reason) {
        lines += "refused " + QByteArray::number(id) + ' ' + reason + '\n';
    };
    for (const Member& member : m_members) {
        if (member.seat == seat && member.unit->refusal() != nullptr) {
            add(member.id, member.unit->refusal());
        }
    }
    for (const UnitOrder& order : lastOrders) {
        if (order.verb != UnitOrder::Verb::Say && find(order.unit) != nullptr && !commands(seat, order.unit)) {
            add(order.unit, "it is not your unit");
        }
    }
    return lines;
}

void Roster::giveOrders(const PerSeat<OrderList>& orders) {
    for (const Member& member : m_members) {
        member.unit->prepare(member.id);
    }
    for (int seat = 0; seat < std::ssize(orders); ++seat) {
        for (const UnitOrder& order : orders.at(seat)) {
            const Member* const member = find(order.unit);
            if (member == nullptr || member->seat != seat) {
                continue;
            }
            ActorHandle handle;
            if (order.verb == UnitOrder::Verb::Shoot) {
                if (const Member* const target = find(order.target)) {
                    handle = target->actor->getHandle();
                }
            }
            member->unit->giveOrder(order, handle);
        }
    }
}

QByteArray describeGame(const World& world, int seat) {
    QByteArray lines =
        "arena 1\nseat " + QByteArray::number(seat) + "\nseed " + QByteArray::number(seedForSeat(world, seat)) + '\n';
    for (const AnyParameter& rule : arenaRegistry().getParameters()) {
        if (rule.getName() != actingOrder.getName()) {
            lines += ("rule " + rule.getName() + u' ' + host::formatReal(world.getParameters().getNumber(rule)) + u'\n')
                         .toLatin1();
        }
    }
    const Grid& grid = world.getGrid();
    for (int row = 0; row < grid.getNumRows(); ++row) {
        lines += "ground ";
        for (int col = 0; col < grid.getNumCols(); ++col) {
            lines += grid.getGround({row, col}).getSymbol();
        }
        lines += '\n';
    }
    return lines;
}

std::optional<Verdict> judge(const World& world, const PerSeat<QString>& names) {
    const auto strengthOf = [&](int seat) {
        const int fortresses = world.countOnSide<empires::Fortress>(SEAT_COLORS.at(seat));
        return std::pair(fortresses, world.countOfSide(SEAT_COLORS.at(seat)) - fortresses);
    };
    const int stronger = strengthOf(1) > strengthOf(0) ? 1 : 0;
    const auto [fortresses, units] = strengthOf(stronger);
    const auto [otherFortresses, otherUnits] = strengthOf(1 - stronger);
    if (otherFortresses > 0 && world.getStep() < world.getParameters().get(arena_rules::steps)) {
        return std::nullopt;
    }

    const Verdict::Ending ending = otherFortresses == 0 ? Verdict::Ending::Conquest : Verdict::Ending::StepLimit;
    Verdict verdict{ending, stronger};
    QString more = QObject::tr("time ran out, and it had %1 %2 to %3");
    if (fortresses == 0) {
        more = QObject::tr("both lost their last fortress, and it had %1 %2 to %3");
    }
    if (otherFortresses == 0 && fortresses > 0) {
        verdict.reason = QObject::tr("%1 has no fortress left").arg(names.at(1 - stronger));
    } else if (fortresses > otherFortresses) {
        verdict.reason = more.arg(fortresses).arg(QObject::tr("fortresses")).arg(otherFortresses);
    } else if (units > otherUnits) {
        verdict.reason = more.arg(units).arg(QObject::tr("units")).arg(otherUnits);
    } else {
        verdict.winner.reset();
        verdict.reason = QObject::tr("both ended with as many fortresses and units");
    }
    return verdict;
}

}  // namespace gridworld::app
