#include <gridworld/world_listener.h>

namespace gridworld {

WorldListener::~WorldListener() = default;

void WorldListener::onBirth(const Actor& /*actor*/) {}

void WorldListener::onHit(const Actor& /*victim*/, const Hit& /*hit*/) {}

void WorldListener::onDeath(const Actor& /*actor*/, const Hit& /*hit*/) {}

void WorldListener::onChronicleNote(const ChronicleNote& /*note*/) {}

void WorldListener::onActorSpeech(const Actor& /*actor*/, const QString& /*text*/) {}

}  // namespace gridworld
