#pragma once

#include <gridworld/westeros/lannister.h>
#include <gridworld/westeros/north_house.h>
#include <gridworld/westeros/stark.h>

class Mormont : public westeros::NorthHouse {
    Q_GADGET

public:
    Mormont() : NorthHouse(gridworld::Color(40, 90, 50)) {}

    QString getSigil() const override { return westeros::Stark().getSigil(); }
    QString getWords() const override { return "Here We Stand"; }
    std::optional<int> getMaxAge() const override { return 180; }

protected:
    bool isPartner(const House& other) const override { return other.is<westeros::Stark>() || other.is<Mormont>(); }
    bool isFoe(const House& other) const override { return other.is<westeros::Lannister>(); }
    double getWoundChance(const House& /*foe*/) const override { return 0.4; }

    bool isPartnerInEyesOf(const House& other) const override { return isPartner(other); }
    bool isFoeInEyesOf(const House& other) const override { return isFoe(other) || NorthHouse::isFoeInEyesOf(other); }

    House& addChild(gridworld::Location cell) override { return getWorld().add<Mormont>(cell); }
};
