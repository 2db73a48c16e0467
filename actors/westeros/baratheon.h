#pragma once

#include "south_house.h"

namespace westeros {

/// Marries Lannisters, and never misses a Targaryan.
class GRIDWORLD_ACTORS_EXPORT Baratheon : public SouthHouse {
    Q_GADGET

public:
    /// The colour of the house.
    static constexpr gridworld::Color COLOR = gridworld::Color::fromRgb(0xb8960c);

    /// A newborn Baratheon.
    Baratheon() : SouthHouse(COLOR) {}

    QString getWords() const override { return QStringLiteral("Ours is the fury"); }
    QString getSigil() const override { return QStringLiteral(":/gridworld/sprites/stag.svg"); }
    std::optional<int> getMaxAge() const override { return parameter(baratheonMaxAge); }

protected:
    bool isPartner(const House& other) const override;
    bool isFoe(const House& other) const override;
    House& addChild(gridworld::Location cell) override { return getWorld().add<Baratheon>(cell); }
};

}  // namespace westeros
