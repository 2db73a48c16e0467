#include <gridworld/parameters.h>

#include <gridworld/error.h>

#include <algorithm>

namespace gridworld {

void Parameters::setNumber(const AnyParameter& parameter, double number, std::optional<Color> side) {
    if (!parameter.allows(number)) {
        parameter.refuse(parameter.format(number));
    }
    if (side && parameter.getScope() == ParameterScope::World) {
        throw Error(parameter.getName() + QStringLiteral(" holds for the whole world, so one side can't override it"));
    }
    m_slots.resize(std::max(m_slots.size(), parameter.m_slot + 1));
    Slot& slot = m_slots[parameter.m_slot];
    slot.name = parameter.getName();
    if (!side) {
        slot.number = number;
        return;
    }
    reset(parameter, side);
    slot.overrides.insert(std::ranges::lower_bound(slot.overrides, *side, {}, &Override::side), {*side, number});
}

void Parameters::reset(const AnyParameter& parameter, std::optional<Color> side) {
    if (parameter.m_slot >= m_slots.size()) {
        return;
    }
    Slot& slot = m_slots[parameter.m_slot];
    if (side) {
        std::erase_if(slot.overrides, [&](const Override& own) { return own.side == side; });
    } else {
        slot.number.reset();
    }
}

std::vector<Parameters::Override> Parameters::getOverrides(const AnyParameter& parameter) const {
    return parameter.m_slot < m_slots.size() ? m_slots[parameter.m_slot].overrides : std::vector<Override>();
}

}  // namespace gridworld
