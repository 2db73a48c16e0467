#include "experiment/measures_format.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace gridworld::app {

std::optional<MeasuresFormat::RunEnd> MeasuresFormat::RunEnd::parse(const QByteArray& line) {
    static const QRegularExpression pattern(
        R"(\A(\d{1,15}),,,,part (\d{1,7})/(\d{1,7}) of the (\d{1,15}) runs of (s\w+ every \d+) with checksum (\w+)\n\z)");
    const QRegularExpressionMatch match = pattern.match(QString::fromLatin1(line));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto numberAt = [&match](int group) { return match.captured(group).toLongLong(); };
    return RunEnd{numberAt(1),
                  {numberAt(2), numberAt(3)},
                  numberAt(4),
                  match.captured(5).toLatin1(),
                  match.captured(6).toLatin1()};
}

QByteArray MeasuresFormat::RunEnd::toLine() const {
    return QStringLiteral("%1,,,,part %2 of the %3 runs of %4 with checksum %5\n")
        .arg(QString::number(run), shard.toString(), QString::number(runCount), QLatin1String(fingerprint),
             QLatin1String(checksum))
        .toLatin1();
}

QByteArray MeasuresFormat::checksumOf(QByteArrayView lines) {
    return QCryptographicHash::hash(lines, QCryptographicHash::Md5).toHex().first(16);
}

MeasuresFormat::MeasuresFormat(const Sweep& sweep, std::optional<Shard> shard, std::int64_t every)
    : m_isOfPart(shard.has_value()),
      m_runEnd{0, shard.value_or(Shard()), sweep.plan().runCount(),
               sweep.fingerprint().toLatin1() + " every " + QByteArray::number(qint64{every})} {}

QByteArray MeasuresFormat::identity() const {
    return m_runEnd.fingerprint + " part " + m_runEnd.shard.toString().toLatin1();
}

QByteArray MeasuresFormat::format(const Row& row) const {
    if (!m_isOfPart) {
        return row.measureLines;
    }
    RunEnd end = m_runEnd;
    end.run = row.run;
    end.checksum = checksumOf(row.measureLines);
    return QByteArray(row.measureLines).replace('\n', ",\n") + end.toLine();
}

}  // namespace gridworld::app
