#include "experiment/measures_format.h"

#include <QRegularExpression>

namespace gridworld::app {

std::optional<MeasuresFormat::RunEnd> MeasuresFormat::RunEnd::parse(const QByteArray& line) {
    static const QRegularExpression pattern(
        R"(\A(\d{1,15}),,,,part (\d{1,7})/(\d{1,7}) of the (\d{1,15}) runs of (s\w+ every \d+)\n\z)");
    const QRegularExpressionMatch match = pattern.match(QString::fromLatin1(line));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto numberAt = [&match](int group) { return match.captured(group).toLongLong(); };
    return RunEnd{numberAt(1), {numberAt(2), numberAt(3)}, numberAt(4), match.captured(5).toLatin1()};
}

QByteArray MeasuresFormat::RunEnd::toLine() const {
    return QStringLiteral("%1,,,,part %2 of the %3 runs of %4\n")
        .arg(QString::number(run), shard.toString(), QString::number(runCount), QLatin1String(fingerprint))
        .toLatin1();
}

MeasuresFormat::MeasuresFormat(const Sweep& sweep, std::optional<Shard> shard, std::int64_t every) {
    if (shard) {
        const QString fingerprint = sweep.fingerprint() + " every " + QString::number(every);
        m_runEnd = RunEnd{0, *shard, sweep.plan().runCount(), fingerprint.toLatin1()};
    }
}

QByteArray MeasuresFormat::format(const Row& row) const {
    if (!m_runEnd) {
        return row.measureLines;
    }
    RunEnd end = *m_runEnd;
    end.run = row.run;
    return QByteArray(row.measureLines).replace('\n', ",\n") + end.toLine();
}

}  // namespace gridworld::app
