#pragma once

#include <gridworld/empires/foot_soldier.h>
#include <gridworld/empires/rules.h>

inline const gridworld::Parameter<double> parryChance{
    "pikeman.parry", 0.5, {0, 1}, "The chance that a pikeman turns a blow aside."};

/// A foot soldier who may parry a blow, but not an arrow.
class Pikeman : public empires::FootSoldier {
    Q_GADGET

public:
    using FootSoldier::FootSoldier;

    void takeHit(const gridworld::Hit& hit) override {
        const bool parries = hit.cause == gridworld::Cause::Blow && random().chance(parameter(parryChance));
        if (!parries) {
            FootSoldier::takeHit(hit);
        }
    }
};
