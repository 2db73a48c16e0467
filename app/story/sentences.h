#pragma once

#include "history/actor_trace.h"
#include "sides/chronicle.h"
#include "story/titles.h"

// Tells the events of a run in plain sentences, which have no full stop.
namespace gridworld::app {

/// Counts actors of the type called @p typeName, as in "a fortress", "12 fortresses" or "no fortresses".
QString countedNoun(std::int64_t count, const QString& typeName);

/// Names an actor within a sentence, as in "a horseman of Varn", "a Stark" or "Knight 2 of Varn".
QString phraseOf(const host::Participant& actor, const SideNames& names);

/// Tells an event of the chronicle, as in "Varn took the lead from Telor".
QString sentenceOf(const host::ChronicleEntry& entry, const SideNames& names);

/// Tells how an actor left the grid, as in "Slain by a horseman of Varn at step 212".
QString sentenceOf(const host::Departure& departure, const SideNames& names);

/// Such as "Varn has won". With no @p winners, it tells of a draw.
QString headingOfResult(const std::vector<Color>& winners, const SideNames& names);

/// The first line of the file that `--chronicle` writes.
inline constexpr QByteArrayView CHRONICLE_HEADER = "step,event,side,other,row,col,text\n";

/// The line that `--chronicle` writes for @p entry.
QByteArray csvLineOf(const host::ChronicleEntry& entry, const SideNames& names);

}  // namespace gridworld::app
