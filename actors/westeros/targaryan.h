#pragma once

#include "house.h"

namespace westeros {

/// Has no homeland, marries other Targaryans, wounds all others but Baratheons, and dies only in combat.
class GRIDWORLD_ACTORS_EXPORT Targaryan : public House {
    Q_GADGET

public:
    /// The colour of the house.
    static constexpr gridworld::Color COLOR = gridworld::Color::fromRgb(0x2b1a2e);

    /// A newborn Targaryan.
    Targaryan() : House(COLOR) {}

    QString getWords() const override { return QStringLiteral("Fire and blood"); }
    QString getSigil() const override { return QStringLiteral(":/gridworld/sprites/dragon.svg"); }
    std::optional<int> getMaxAge() const override { return std::nullopt; }

protected:
    bool isPartner(const House& other) const override;
    bool isFoe(const House& other) const override;
    House& addChild(gridworld::Location cell) override { return getWorld().add<Targaryan>(cell); }

    /// The usual cost, except that a move never takes the last health point.
    double getMoveCost() const override;
};

}  // namespace westeros
