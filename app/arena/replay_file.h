#pragma once

// Reads and writes replays. docs/protocol.md describes the format.

#include "arena/replay.h"

#include <QIODevice>

namespace gridworld::app {

/// The text of a replay, before it is compressed.
QByteArray formatReplay(const Replay& replay);

/// @throws Error, with the line and the cause, if @p text is damaged or its orders don't lead to its result.
Replay parseReplay(const QByteArray& text);

void writeReplay(const Replay& replay, QIODevice& device);

/// @throws Error, with the cause.
Replay readReplay(QIODevice& device);

/// @throws Error, with the path and the cause.
Replay loadReplay(const QString& path);

/// Like loadReplay(), but it leaves the orders unread.
GameSummary loadGameSummary(const QString& path);

/// Whether @p path names an ordinary file that begins as a replay does, or whose name ends in `.replay`.
bool isReplayFile(const QString& path);

}  // namespace gridworld::app
