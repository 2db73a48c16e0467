#pragma once

#include "history/actor_trace.h"
#include "sides/chronicle.h"
#include "story/titles.h"

// Tells the events of a run in plain sentences, which have no full stop.
namespace gridworld::app {

/// "a fortress", "12 fortresses" or "no fortresses", for the type called @p typeName.
QString countedNoun(std::int64_t count, const QString& typeName);

/// "a horseman of Varn", "a Stark" or "Knight 2 of Varn".
QString phraseOf(const host::Participant& actor, const SideNames& names);

/// "Varn took the lead from Telor".
QString sentenceOf(const host::ChronicleEntry& entry, const SideNames& names);

/// "Slain by a horseman of Varn at step 212".
QString sentenceOf(const host::Departure& departure, const SideNames& names);

/// The first line of the file that `--chronicle` writes.
inline constexpr QByteArrayView CHRONICLE_HEADER = "step,event,side,other,row,col,text\n";

/// The line of that file for @p entry.
QByteArray csvLineOf(const host::ChronicleEntry& entry, const SideNames& names);

}  // namespace gridworld::app
