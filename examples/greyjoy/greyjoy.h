#pragma once

#include <gridworld/westeros/north_house.h>
#include <gridworld/westeros/stark.h>
#include <gridworld/westeros/tully.h>

/// Marries Tullys and raids Starks. The Targaryans leave it alone.
class Greyjoy : public westeros::NorthHouse {
    Q_GADGET

public:
    Greyjoy() : NorthHouse(gridworld::Color(20, 110, 110)) {}

    QString getWords() const override { return "We Do Not Sow"; }
    QString getSigil() const override { return ":/sprites/kraken.svg"; }
    std::optional<int> getMaxAge() const override { return 220; }

protected:
    // What a Greyjoy thinks of the others.
    bool isPartner(const House& other) const override { return other.is<westeros::Tully>() || other.is<Greyjoy>(); }
    bool isFoe(const House& other) const override { return other.is<westeros::Stark>(); }
    double getWoundChance(const House& /*foe*/) const override { return 0.3; }

    // What the others think of a Greyjoy.
    bool isPartnerInEyesOf(const House& other) const override { return isPartner(other); }
    bool isFoeInEyesOf(const House& other) const override { return other.is<westeros::Stark>(); }

    House& addChild(gridworld::Location cell) override { return getWorld().add<Greyjoy>(cell); }
};
