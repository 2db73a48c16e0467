#pragma once

/// @file
/// All that an actor is usually written with. Files, plug-ins, the window and the ready-made families of actors
/// have headers of their own.

#include <gridworld/actor.h>
#include <gridworld/bug.h>
#include <gridworld/critter.h>
#include <gridworld/flower.h>
#include <gridworld/rock.h>
#include <gridworld/stackable_actor.h>
#include <gridworld/world.h>
