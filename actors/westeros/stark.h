#pragma once

#include "north_house.h"

namespace westeros {

/// Marries Tullys, and wounds Lannisters two times in five.
class GRIDWORLD_ACTORS_EXPORT Stark : public NorthHouse {
    Q_GADGET

public:
    /// The colour of the house.
    static constexpr gridworld::Color COLOR = gridworld::Color::fromRgb(0x737d88);

    /// A newborn Stark.
    Stark() : NorthHouse(COLOR) {}

    QString getWords() const override { return QStringLiteral("Winter is Coming"); }
    QString getSigil() const override { return QStringLiteral(":/gridworld/sprites/direwolf.svg"); }
    std::optional<int> getMaxAge() const override { return parameter(starkMaxAge); }

protected:
    bool isPartner(const House& other) const override;
    bool isFoe(const House& other) const override;
    double getWoundChance(const House& foe) const override;
    House& addChild(gridworld::Location cell) override { return getWorld().add<Stark>(cell); }
};

}  // namespace westeros
