#include "core/rand_source.h"

#include <gridworld/world.h>

#include <cstdlib>
#include <utility>

namespace gridworld::host {
namespace {

thread_local const RandSource* innermostSource = nullptr;

}  // namespace

RandSource::RandSource(World& world) : m_world(&world), m_outer(std::exchange(innermostSource, this)) {}

RandSource::RandSource(Random& copy) : m_copy(&copy), m_outer(std::exchange(innermostSource, this)) {}

RandSource::~RandSource() {
    innermostSource = m_outer;
}

Random* RandSource::current() {
    if (innermostSource == nullptr) {
        return nullptr;
    }
    return innermostSource->m_world != nullptr ? &innermostSource->m_world->getRandom() : innermostSource->m_copy;
}

}  // namespace gridworld::host

// The linker's --wrap option sends users' calls to the functions below, and dictates their names. srand() needs no such
// function, because it seeds only the C library's generator, which no world uses.
// NOLINTBEGIN(bugprone-reserved-identifier)

using gridworld::host::RandSource;

extern "C" GRIDWORLD_EXPORT int __wrap_rand() {
    gridworld::Random* const source = RandSource::current();
    return source != nullptr ? static_cast<int>(source->nextDouble() * (RAND_MAX + 1.0)) : std::rand();
}

#ifdef Q_OS_UNIX

extern "C" GRIDWORLD_EXPORT long __wrap_random() {
    gridworld::Random* const source = RandSource::current();
    return source != nullptr ? static_cast<long>(source->nextDouble() * 0x1p31) : random();
}

extern "C" GRIDWORLD_EXPORT long __wrap_lrand48() {
    gridworld::Random* const source = RandSource::current();
    return source != nullptr ? static_cast<long>(source->nextDouble() * 0x1p31) : lrand48();
}

extern "C" GRIDWORLD_EXPORT double __wrap_drand48() {
    gridworld::Random* const source = RandSource::current();
    return source != nullptr ? source->nextDouble() : drand48();
}

#endif

// NOLINTEND(bugprone-reserved-identifier)
