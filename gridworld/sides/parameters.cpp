#include <gridworld/parameters.h>

#include <gridworld/error.h>
#include <gridworld/step_phase.h>

#include <algorithm>

namespace gridworld {

AnyParameter::AnyParameter(QString name, ParameterKind kind, double defaultNumber, Range range, QStringList choices,
                           QString description, ParameterScope scope)
    : DeclaredValue(std::move(name), kind, defaultNumber, range, std::move(choices), std::move(description)),
      m_scope(scope) {}

double Parameters::lookUp(const AnyParameter& parameter, std::uint32_t side) const {
    if (parameter.m_slot >= m_slots.size()) {
        return parameter.m_default;
    }
    const Slot& slot = m_slots[parameter.m_slot];
    const double number = slot.number.value_or(parameter.m_default);
    if (slot.overrides.empty()) {
        return number;
    }
    return slot.overrides.value(side, number);
}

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
    slot.defaultNumber = parameter.m_default;
    slot.phase = parameter.m_phase;
    if (side || number != parameter.m_default) {
        m_changedSlots |= parameter.m_bit;
    }
    if (side) {
        slot.overrides.insert(side->getRgb(), number);
    } else {
        slot.number = number;
    }
}

void Parameters::reset(const AnyParameter& parameter, std::optional<Color> side) {
    if (parameter.m_slot >= m_slots.size()) {
        return;
    }
    Slot& slot = m_slots[parameter.m_slot];
    if (side) {
        slot.overrides.remove(side->getRgb());
    } else {
        slot.number.reset();
    }
}

std::vector<Parameters::Override> Parameters::getOverrides(const AnyParameter& parameter) const {
    if (parameter.m_slot >= m_slots.size()) {
        return {};
    }
    std::vector<Override> overrides;
    for (const auto& [rgb, number] : m_slots[parameter.m_slot].overrides.asKeyValueRange()) {
        overrides.push_back({Color::fromRgb(rgb), number});
    }
    std::ranges::sort(overrides, {}, &Override::side);
    return overrides;
}

std::vector<const StepPhase*> Parameters::getRequiredPhases() const {
    std::vector<const StepPhase*> phases;
    for (const Slot& slot : m_slots) {
        if (slot.phase == nullptr) {
            continue;
        }
        const auto isChanged = [&](double number) { return number != slot.defaultNumber; };
        if (isChanged(slot.number.value_or(slot.defaultNumber)) || std::ranges::any_of(slot.overrides, isChanged)) {
            phases.push_back(slot.phase);
        }
    }
    // The order of the slots depends on which plug-ins were loaded first, and must not show in a run.
    std::ranges::sort(phases, {}, &StepPhase::getName);
    return phases;
}

}  // namespace gridworld
