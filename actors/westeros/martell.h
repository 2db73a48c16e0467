#pragma once

#include "south_house.h"

namespace westeros {

/// Marries other Martells, and poisons Lannisters and Targaryans.
class GRIDWORLD_ACTORS_EXPORT Martell : public SouthHouse {
    Q_GADGET

public:
    /// The colour of the house.
    static constexpr gridworld::Color COLOR = gridworld::Color::fromRgb(0xea6a12);

    /// A newborn Martell.
    Martell() : SouthHouse(COLOR) {}

    QString getWords() const override { return QStringLiteral("Unbowed, Unbent, Unbroken"); }
    QString getSigil() const override { return QStringLiteral(":/gridworld/sprites/sun.svg"); }
    std::optional<int> getMaxAge() const override { return parameter(martellMaxAge); }

protected:
    bool isPartner(const House& other) const override;
    bool isFoe(const House& other) const override;
    double getWoundChance(const House& foe) const override;
    House& addChild(gridworld::Location cell) override { return getWorld().add<Martell>(cell); }

    /// Deals part of the @p damage at once, and leaves the rest in @p foe as poison.
    void wound(House& foe, double damage) override;
};

}  // namespace westeros
