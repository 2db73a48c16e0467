#pragma once

#include "south_house.h"

namespace westeros {

/// Marries Baratheons and other Lannisters, wounds Starks and Tullys, and has the shortest life.
class GRIDWORLD_ACTORS_EXPORT Lannister : public SouthHouse {
    Q_GADGET

public:
    /// The colour of the house.
    static constexpr gridworld::Color COLOR = gridworld::Color::fromRgb(0xc2143c);

    /// A newborn Lannister.
    Lannister() : SouthHouse(COLOR) {}

    QString getWords() const override { return QStringLiteral("Hear me roar!"); }
    QString getSigil() const override { return QStringLiteral(":/gridworld/sprites/lion.svg"); }
    std::optional<int> getMaxAge() const override { return parameter(lannisterMaxAge); }

protected:
    bool isPartner(const House& other) const override;
    bool isFoe(const House& other) const override;
    double getWoundChance(const House& foe) const override;
    House& addChild(gridworld::Location cell) override { return getWorld().add<Lannister>(cell); }
};

}  // namespace westeros
