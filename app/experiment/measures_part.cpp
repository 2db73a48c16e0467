#include "experiment/measures_part.h"

#include "experiment/measures_format.h"
#include "experiment/result_columns.h"

#include <QFile>

namespace gridworld::app {

bool MeasuresPart::isAt(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) &&
           file.read(MeasuresFormat::HEADER_OF_PART.size()) == MeasuresFormat::HEADER_OF_PART;
}

MeasuresPart::MeasuresPart(QString path) : Part(std::move(path)) {
    m_origin.header = MeasuresFormat::HEADER.toByteArray();
    m_offset = MeasuresFormat::HEADER_OF_PART.size();
    m_problem = inspect();
}

QByteArray MeasuresPart::takeRun() {
    QFile file(m_path);
    std::optional<QByteArray> lines;
    if (file.open(QIODevice::ReadOnly) && file.seek(m_offset)) {
        lines = readRun(file, m_runsTaken);
    }
    if (!lines) {
        throw Error(m_path + " changed while it was being merged");
    }
    m_offset = file.pos();
    ++m_runsTaken;
    return *lines;
}

/// Reads the whole file. @return What is wrong with it, or an empty string.
QString MeasuresPart::inspect() {
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(m_offset)) {
        return "can't be read (" + file.errorString() + u')';
    }
    std::int64_t runs = 0;
    for (; !file.atEnd(); ++runs) {
        if (!readRun(file, runs)) {
            return QString(m_isCutShort ? "is cut short in line %1" : "is damaged at or above line %1")
                .arg(m_linesRead);
        }
    }
    const std::int64_t due = m_shard.rowCount(m_origin.runs);
    if (runs < due) {
        return QStringLiteral("is cut short, with %1 of its %2 runs").arg(runs).arg(due);
    }
    return {};
}

std::optional<QByteArray> MeasuresPart::readRun(QIODevice& file, std::int64_t rowIndex) {
    QByteArray lines;
    QByteArray start;
    QByteArray line;
    for (;;) {
        line = file.readLine(ResultColumns::MAX_LINE_LENGTH);
        ++m_linesRead;
        m_isCutShort = !line.endsWith('\n') && file.atEnd();
        if (start.isEmpty()) {
            start = line.left(line.indexOf(',') + 1);
        }
        if (!line.startsWith(start) || !line.endsWith(",\n")) {
            break;
        }
        lines.append(line.chopped(2)).append('\n');
    }
    const std::optional<MeasuresFormat::RunEnd> end = MeasuresFormat::RunEnd::parse(line);
    if (!end || !line.startsWith(start)) {
        return std::nullopt;
    }
    if (!hasOrigin() && end->shard.isValid()) {
        m_origin = {m_origin.header, end->fingerprint, end->shard.count, end->runCount};
        m_shard = end->shard;
    }
    const MeasuresFormat::RunEnd expected{m_shard.runAtRow(rowIndex), m_shard, m_origin.runs, m_origin.fingerprint,
                                          MeasuresFormat::checksumOf(lines)};
    if (expected.run > m_origin.runs || line != expected.toLine()) {
        return std::nullopt;
    }
    return lines;
}

}  // namespace gridworld::app
