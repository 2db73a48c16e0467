#pragma once

#include <gridworld/registry.h>

/// Seven classic models, written with layers, phases and measures. Each function registers one, as a family of its own.
namespace gridworld::models {

void registerLife(Registry& registry);
void registerSegregation(Registry& registry);
void registerPasture(Registry& registry);
void registerFire(Registry& registry);
void registerSugarscape(Registry& registry);
void registerAnts(Registry& registry);
void registerCooperation(Registry& registry);

}  // namespace gridworld::models
