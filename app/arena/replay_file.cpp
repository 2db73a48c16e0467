#include "arena/replay_file.h"

#include "arena/arena_rules.h"
#include "files/formats.h"
#include "files/output_file.h"
#include "text/names.h"
#include "text/quoting.h"
#include "text/words.h"

#include <QDataStream>
#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <algorithm>
#include <limits>
#include <utility>

namespace gridworld::app {
namespace {

constexpr QByteArrayView REPLAY_MAGIC = "gridworld-replay ";
constexpr int REPLAY_VERSION = 1;

/// The text is compressed in blocks, because a small block can't expand into more memory than we have.
constexpr qsizetype REPLAY_BLOCK_BYTES = 64 * 1024;
constexpr qsizetype MAX_REPLAY_BYTES = 48 * 1024 * 1024;
constexpr qsizetype MAX_START_BYTES = 256 * 1024;
constexpr int MAX_ARENA_SIZE = 64;

QByteArray quotedBytes(const QString& text) {
    return host::quoteText(text).toUtf8();
}

class CutShort : public Error {
public:
    CutShort() : Error(QStringLiteral("it is cut short")) {}
};

/// Reads the text of a replay, line by line.
class ReplayParser {
public:
    explicit ReplayParser(QByteArrayView text) : m_rest(text) {}

    GameSummary readSummary() {
        GameSummary summary;
        summary.names = {takeText("first"), takeText("second")};
        summary.seed = takeLineOf("seed").takeUnsigned(u"the seed");
        const auto maxSteps = static_cast<std::int64_t>(arena_rules::steps.getRange().maximum);
        summary.steps = takeLineOf("steps").takeNumber(u"the number of steps", 0, maxSteps);
        summary.verdict.ending = takeEnding();
        const QStringView winner = takeLineOf("winner").takeRest();
        if (winner == u"0" || winner == u"1") {
            summary.verdict.winner = winner.toInt();
        } else if (winner != u"none") {
            throw Error(QStringLiteral("the winner must be 0, 1 or none"));
        }
        summary.verdict.reason = takeText("reason");
        summary.tournament = takeText("tournament");
        return summary;
    }

    World readStart() {
        const QByteArray text = takeText("world").toUtf8();
        if (text.size() > MAX_START_BYTES) {
            throw Error(QStringLiteral("the starting world is too large"));
        }
        World world = host::worldFromBytes(text, QStringLiteral("its starting world"), arenaRegistry());
        const GridShape& shape = world.getGrid().getShape();
        if (shape.getKind().edges != Edges::Walls || std::max(shape.getRows(), shape.getCols()) > MAX_ARENA_SIZE ||
            world.getStep() != 0) {
            throw Error(QStringLiteral("the starting world is no arena"));
        }
        const Roster checked(world);  // It throws if an actor is no unit of the arena.
        return world;
    }

    std::vector<Replay::Step> readSteps(std::size_t count) {
        std::vector<Replay::Step> steps(count);
        for (Replay::Step& step : steps) {
            takeLineOf("step");
            for (int seat = 0; seat < 2; ++seat) {
                readAnswer(step.orders.at(seat), step.printed.at(seat));
            }
        }
        takeLineOf("end");
        return steps;
    }

    /// Calls @p read, and adds the number of the line to any Error.
    template <class Read>
    auto withLineNumber(Read read) {
        try {
            return read();
        } catch (const CutShort&) {
            throw;
        } catch (const Error& error) {
            throw Error(QStringLiteral("line %1 of its text is damaged: %2").arg(m_line).arg(error.getMessage()));
        }
    }

private:
    QByteArrayView takeLine() {
        const qsizetype end = m_rest.indexOf('\n');
        if (end < 0) {
            throw CutShort();
        }
        ++m_line;
        const QByteArrayView line = m_rest.first(end);
        m_rest = m_rest.sliced(end + 1);
        return line;
    }

    /// The words of the next line after its first, which must be @p key. They are valid until the next call.
    host::Words takeLineOf(const char* key) {
        m_text = QString::fromUtf8(takeLine());
        host::Words words(m_text);
        if (words.atEnd() || words.take(u"a keyword") != QLatin1String(key)) {
            throw Error(QLatin1String(key) + QLatin1String(" was expected"));
        }
        return words;
    }

    QString takeText(const char* key) {
        host::Words words = takeLineOf(key);
        if (!words.nextBeginsWith(u'"')) {
            throw Error(QStringLiteral("text in double quotes was expected"));
        }
        return host::unquoted(words.takeRest());
    }

    Verdict::Ending takeEnding() {
        const QString word = takeLineOf("ending").takeRest().toString();
        for (const Verdict::Ending ending :
             {Verdict::Ending::Conquest, Verdict::Ending::StepLimit, Verdict::Ending::Forfeit}) {
            if (word == Verdict{ending}.endingWord()) {
                return ending;
            }
        }
        throw Error(QStringLiteral("the ending must be conquest, limit or forfeit"));
    }

    void readAnswer(OrderList& orders, QString& printed) {
        if (m_rest.startsWith("printed")) {
            printed = takeText("printed");
        }
        for (QByteArrayView line = takeLine(); line != "done"; line = takeLine()) {
            orders.push_back(UnitOrder::parse(line));
        }
    }

    QByteArrayView m_rest;
    QString m_text;  ///< The line that takeLineOf() read last.
    int m_line = 0;
};

/// The length that the first four of @p bytes give, or 0 if there are fewer than four.
qsizetype leadingLengthOf(const QByteArray& bytes) {
    if (bytes.size() < 4) {
        return 0;
    }
    return qFromBigEndian<quint32>(bytes.constData());
}

/// Reads and expands the blocks of a replay.
QByteArray readReplayText(QIODevice& device) {
    const QByteArray heading = device.readLine(100).trimmed();
    if (!heading.startsWith(REPLAY_MAGIC)) {
        throw Error(QStringLiteral("it doesn't begin as a replay does"));
    }
    if (heading.sliced(REPLAY_MAGIC.size()) != QByteArray::number(REPLAY_VERSION)) {
        throw Error(QStringLiteral("it is of version %1, but this GridWorld reads only version %2")
                        .arg(host::quoted(QString::fromLatin1(heading.sliced(REPLAY_MAGIC.size()))))
                        .arg(REPLAY_VERSION));
    }
    QByteArray text;
    for (QByteArray length = device.read(4); !length.isEmpty(); length = device.read(4)) {
        const qsizetype blockSize = leadingLengthOf(length);
        const QByteArray block = device.read(std::min(blockSize, 2 * REPLAY_BLOCK_BYTES));
        if (length.size() < 4 || (block.size() < blockSize && device.atEnd())) {
            throw CutShort();
        }
        const qsizetype expandedSize = leadingLengthOf(block);
        QByteArray expanded;
        if (expandedSize > 0 && expandedSize <= REPLAY_BLOCK_BYTES) {
            expanded = qUncompress(block);
        }
        if (expanded.isEmpty() || expanded.size() != expandedSize) {
            throw Error(QStringLiteral("its compressed data is damaged"));
        }
        text += expanded;
        if (text.size() > MAX_REPLAY_BYTES) {
            throw Error(QStringLiteral("it holds more than any game could"));
        }
    }
    return text;
}

template <class Read>
auto readReplayFile(const QString& path, Read read) {
    try {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            throw Error(file.errorString());
        }
        return read(file);
    } catch (const Error& error) {
        throw Error(QStringLiteral("can't open the replay %1: %2").arg(path, error.getMessage()));
    }
}

}  // namespace

QByteArray formatReplay(const Replay& replay) {
    const auto& [names, seed, steps, verdict, tournament] = replay.summary;
    const QByteArray start = host::bytesOfWorld(replay.start, arenaRegistry());

    QByteArray winner = "none";
    if (verdict.winner) {
        winner = QByteArray::number(*verdict.winner);
    }
    QByteArray text = "first " + quotedBytes(names[0]) + '\n';
    text += "second " + quotedBytes(names[1]) + '\n';
    text += "seed " + QByteArray::number(qulonglong{seed}) + '\n';
    text += "steps " + QByteArray::number(qlonglong{steps}) + '\n';
    text += "ending " + QByteArray(verdict.endingWord().data()) + '\n';
    text += "winner " + winner + '\n';
    text += "reason " + quotedBytes(verdict.reason) + '\n';
    text += "tournament " + quotedBytes(tournament) + '\n';
    text += "world " + quotedBytes(QString::fromUtf8(start)) + '\n';
    for (const Replay::Step& step : replay.steps) {
        text += "step\n";
        for (int seat = 0; seat < 2; ++seat) {
            if (!step.printed.at(seat).isEmpty()) {
                text += "printed " + quotedBytes(step.printed.at(seat)) + '\n';
            }
            for (const UnitOrder& order : step.orders.at(seat)) {
                text.append(order.format()).append('\n');
            }
            text += "done\n";
        }
    }
    return text + "end\n";
}

Replay parseReplay(const QByteArray& text) {
    ReplayParser parser(text);
    Replay replay = parser.withLineNumber([&] { return Replay{parser.readSummary(), parser.readStart()}; });
    const Verdict& verdict = replay.summary.verdict;
    const bool isForfeit = verdict.ending == Verdict::Ending::Forfeit;
    auto stepCount = static_cast<std::size_t>(replay.summary.steps);
    if (isForfeit) {
        ++stepCount;  // A forfeited game also has the step that was never finished.
    }
    replay.steps = parser.withLineNumber([&] { return parser.readSteps(stepCount); });

    const std::optional<Verdict> found = judge(replay.play(), replay.summary.names);
    const bool isSameVerdict = found && found->ending == verdict.ending && found->winner == verdict.winner;
    // A game that was forfeited had not yet been decided by the rules.
    const bool agrees = (isForfeit && !found) || (!isForfeit && isSameVerdict);
    if (!agrees) {
        throw Error(QStringLiteral("its orders don't lead to its result"));
    }
    return replay;
}

void writeReplay(const Replay& replay, QIODevice& device) {
    const QByteArray text = formatReplay(replay);
    QByteArray bytes = REPLAY_MAGIC.toByteArray() + QByteArray::number(REPLAY_VERSION) + '\n';
    QDataStream blocks(&bytes, QIODevice::Append);
    for (qsizetype start = 0; start < text.size(); start += REPLAY_BLOCK_BYTES) {
        blocks << qCompress(text.mid(start, REPLAY_BLOCK_BYTES), 4);
    }
    host::writeAll(device, bytes);
}

Replay readReplay(QIODevice& device) {
    return parseReplay(readReplayText(device));
}

Replay loadReplay(const QString& path) {
    return readReplayFile(path, readReplay);
}

GameSummary loadGameSummary(const QString& path) {
    return readReplayFile(path, [](QIODevice& device) {
        const QByteArray text = readReplayText(device);
        if (!text.endsWith("\nend\n")) {
            throw CutShort();
        }
        ReplayParser parser(text);
        return parser.withLineNumber([&] { return parser.readSummary(); });
    });
}

bool isReplayFile(const QString& path) {
    if (path.endsWith(u".replay", Qt::CaseInsensitive)) {
        return true;
    }
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    return file.read(REPLAY_MAGIC.size()) == REPLAY_MAGIC;
}

}  // namespace gridworld::app
