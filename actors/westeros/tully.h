#pragma once

#include "north_house.h"

namespace westeros {

/// Marries Starks, wounds Lannisters one time in five, and outlives every house that ages.
class GRIDWORLD_ACTORS_EXPORT Tully : public NorthHouse {
    Q_GADGET

public:
    /// The colour of the house.
    static constexpr gridworld::Color COLOR = gridworld::Color::fromRgb(0x2a6fc9);

    /// A newborn Tully.
    Tully() : NorthHouse(COLOR) {}

    QString getWords() const override { return QStringLiteral("Family, Duty, Honor"); }
    QString getSigil() const override { return QStringLiteral(":/gridworld/sprites/trout.svg"); }
    std::optional<int> getMaxAge() const override { return parameter(tullyMaxAge); }

protected:
    bool isPartner(const House& other) const override;
    bool isFoe(const House& other) const override;
    double getWoundChance(const House& foe) const override;
    House& addChild(gridworld::Location cell) override { return getWorld().add<Tully>(cell); }
};

}  // namespace westeros
