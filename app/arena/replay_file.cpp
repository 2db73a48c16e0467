#include "arena/replay_file.h"

#include "arena/arena_rules.h"
#include "host/formats.h"
#include "support/names.h"
#include "support/numbers.h"
#include "support/output_file.h"
#include "support/quoting.h"

#include <QBuffer>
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
    return detail::quoteText(text).toUtf8();
}

/// Reads the text of a replay, line by line. Its errors name the line.
class ReplayParser {
public:
    explicit ReplayParser(QByteArrayView text) : m_rest(text) {}

    GameSummary readSummary() {
        GameSummary summary;
        summary.names = {takeText("first"), takeText("second")};
        summary.seed = takeNumber("seed", std::numeric_limits<std::uint64_t>::max());
        summary.steps = static_cast<std::int64_t>(
            takeNumber("steps", static_cast<std::uint64_t>(arena_rules::steps.getRange().maximum)));
        summary.verdict.ending = takeEnding();
        const QByteArrayView winner = takeValue("winner");
        if (winner != "0" && winner != "1" && winner != "none") {
            refuse("the winner must be 0, 1 or none");
        }
        summary.verdict.winner = winner == "none" ? std::nullopt : std::optional(winner.front() - '0');
        summary.verdict.reason = takeText("reason");
        summary.tournament = takeText("tournament");
        return summary;
    }

    World readStart() {
        QByteArray text = takeText("world").toUtf8();
        QBuffer buffer(&text);
        if (text.size() > MAX_START_BYTES || !buffer.open(QIODevice::ReadOnly)) {
            refuse("the starting world is too large");
        }
        World world = detail::readWorld(buffer, QStringLiteral("its starting world"), arenaRegistry());
        const GridShape& shape = world.getGrid().getShape();
        if (shape.getKind().edges != Edges::Walls || std::max(shape.getRows(), shape.getCols()) > MAX_ARENA_SIZE ||
            world.getStep() != 0) {
            refuse("the starting world is no arena");
        }
        const Roster checked(world);
        return world;
    }

    std::vector<Replay::Step> readSteps(std::size_t count) {
        std::vector<Replay::Step> steps(count);
        for (Replay::Step& step : steps) {
            takeValue("step");
            for (int seat = 0; seat < 2; ++seat) {
                readAnswer(step.orders.at(seat), step.printed.at(seat));
            }
        }
        takeValue("end");
        return steps;
    }

private:
    [[noreturn]] void refuse(const QString& cause) const {
        throw Error(QStringLiteral("line %1 of its text is damaged: %2").arg(m_line).arg(cause));
    }

    QByteArrayView takeLine() {
        const qsizetype end = m_rest.indexOf('\n');
        if (end < 0) {
            throw Error(QStringLiteral("it is cut short"));
        }
        ++m_line;
        return std::exchange(m_rest, m_rest.sliced(end + 1)).first(end);
    }

    QByteArrayView takeValue(QByteArrayView key) {
        const QByteArrayView line = takeLine();
        if (!line.startsWith(key)) {
            refuse(QString::fromLatin1(key) + " was expected");
        }
        return line.sliced(key.size()).trimmed();
    }

    std::uint64_t takeNumber(QByteArrayView key, std::uint64_t greatest) {
        const std::optional<std::uint64_t> number = detail::parseUnsigned(QString::fromLatin1(takeValue(key)));
        if (!number || *number > greatest) {
            refuse(QStringLiteral("a number from 0 to %1 was expected").arg(greatest));
        }
        return *number;
    }

    QString takeText(QByteArrayView key) {
        const QString value = QString::fromUtf8(takeValue(key));
        QStringView rest = value;
        if (!rest.startsWith(u'"')) {
            refuse("text in double quotes was expected");
        }
        return detail::takeQuotedText(rest);
    }

    Verdict::Ending takeEnding() {
        const QString word = QString::fromLatin1(takeValue("ending"));
        for (const Verdict::Ending ending :
             {Verdict::Ending::Conquest, Verdict::Ending::StepLimit, Verdict::Ending::Forfeit}) {
            if (word == Verdict{ending}.endingWord()) {
                return ending;
            }
        }
        refuse("the ending must be conquest, limit or forfeit");
    }

    void readAnswer(OrderList& orders, QString& printed) {
        if (m_rest.startsWith("printed")) {
            printed = takeText("printed");
        }
        for (QByteArrayView line = takeLine(); line != "done"; line = takeLine()) {
            try {
                orders.push_back(UnitOrder::parse(line));
            } catch (const Error& error) {
                refuse(error.getMessage());
            }
        }
    }

    QByteArrayView m_rest;
    int m_line = 0;
};

/// Reads and expands the blocks of a replay.
QByteArray readReplayText(QIODevice& device) {
    const QByteArray heading = device.readLine(100).trimmed();
    if (!heading.startsWith(REPLAY_MAGIC)) {
        throw Error(QStringLiteral("it doesn't begin as a replay does"));
    }
    if (heading.sliced(REPLAY_MAGIC.size()) != QByteArray::number(REPLAY_VERSION)) {
        throw Error(QStringLiteral("it is of version %1, but this GridWorld reads only version %2")
                        .arg(detail::quoted(QString::fromLatin1(heading.sliced(REPLAY_MAGIC.size()))))
                        .arg(REPLAY_VERSION));
    }
    QByteArray text;
    for (QByteArray length = device.read(4); !length.isEmpty(); length = device.read(4)) {
        const auto lengthIn = [](const QByteArray& bytes) {
            return bytes.size() < 4 ? 0 : qsizetype{qFromBigEndian<quint32>(bytes.constData())};
        };
        const QByteArray block = device.read(std::min(lengthIn(length), 2 * REPLAY_BLOCK_BYTES));
        if (length.size() < 4 || (block.size() < lengthIn(length) && device.atEnd())) {
            throw Error(QStringLiteral("it is cut short"));
        }
        const QByteArray expanded =
            lengthIn(block) > 0 && lengthIn(block) <= REPLAY_BLOCK_BYTES ? qUncompress(block) : QByteArray();
        if (expanded.isEmpty() || expanded.size() != lengthIn(block)) {
            throw Error(QStringLiteral("its compressed data is damaged"));
        }
        if (text += expanded; text.size() > MAX_REPLAY_BYTES) {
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
    QBuffer start;
    start.open(QIODevice::WriteOnly);
    detail::writeWorld(replay.start, start, arenaRegistry());

    QByteArray text = "first " + quotedBytes(names[0]) + "\nsecond " + quotedBytes(names[1]) + "\nseed " +
                      QByteArray::number(qulonglong{seed}) + "\nsteps " + QByteArray::number(qlonglong{steps}) +
                      "\nending " + verdict.endingWord().data() + "\nwinner " +
                      (verdict.winner ? QByteArray::number(*verdict.winner) : "none") + "\nreason " +
                      quotedBytes(verdict.reason) + "\ntournament " + quotedBytes(tournament) + "\nworld " +
                      quotedBytes(QString::fromUtf8(start.data())) + '\n';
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
    Replay replay{parser.readSummary(), parser.readStart()};
    const Verdict& verdict = replay.summary.verdict;
    const bool isForfeit = verdict.ending == Verdict::Ending::Forfeit;
    replay.steps = parser.readSteps(static_cast<std::size_t>(replay.summary.steps) + (isForfeit ? 1 : 0));
    if (const std::optional<Verdict> found = judge(replay.play(), replay.summary.names);
        isForfeit ? found.has_value() : !found || found->ending != verdict.ending || found->winner != verdict.winner) {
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
    detail::writeAll(device, bytes);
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
            throw Error(QStringLiteral("it is cut short"));
        }
        return ReplayParser(text).readSummary();
    });
}

bool isReplayFile(const QString& path) {
    QFile file(path);
    return path.endsWith(u".replay", Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
            file.read(REPLAY_MAGIC.size()) == REPLAY_MAGIC);
}

}  // namespace gridworld::app
