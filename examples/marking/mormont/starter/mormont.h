#pragma once

#include <gridworld/westeros/lannister.h>
#include <gridworld/westeros/north_house.h>
#include <gridworld/westeros/stark.h>

class Mormont : public westeros::NorthHouse {
    Q_GADGET

public:
    Mormont() : NorthHouse(gridworld::Color(40, 90, 50)) {}

    QString getSigil() const override { return westeros::Stark().getSigil(); }
    QString getWords() const override { return "?"; }

protected:
    // task.md says whom a Mormont marries and fights.

    House& addChild(gridworld::Location cell) override { return getWorld().add<Mormont>(cell); }
};
