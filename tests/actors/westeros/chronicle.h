#pragma once

#include <gridworld/actor.h>
#include <gridworld/world_listener.h>

#include <QList>

/// Notes what a watcher would see.
class Chronicle : public gridworld::WorldListener {
public:
    void onBirth(const gridworld::Actor& /*actor*/) override { ++births; }
    void onHit(const gridworld::Actor& victim, const gridworld::Hit& /*hit*/) override {
        wounded.push_back(victim.getLocation());
    }
    void onDeath(const gridworld::Actor& /*actor*/, const gridworld::Hit& hit) override { deaths.push_back(hit.cause); }

    int births = 0;
    QList<gridworld::Location> wounded;
    QList<gridworld::Cause> deaths;
};
