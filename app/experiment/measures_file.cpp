#include "experiment/measures_file.h"

#include "experiment/measures_format.h"

#include <algorithm>

namespace gridworld::app {

MeasuresFile::MeasuresFile(const QString& path, QByteArrayView header)
    : m_file(path), m_earlierSize(m_file.earlier().size()) {
    const QByteArray first = m_file.readLine();
    if (!header.startsWith(first)) {
        const bool isOfSweep = first == MeasuresFormat::HEADER || first == MeasuresFormat::HEADER_OF_PART;
        m_file.refuse(isOfSweep ? "is from a different sweep or shard" : "doesn't hold the measures of a sweep");
    }
    m_file.earlier().seek(0);
    write(header);
}

std::int64_t MeasuresFile::skipEarlierRuns(Shard shard, std::int64_t rowCount,
                                           const std::set<std::int64_t>& failedRuns) {
    QFile& file = m_file.earlier();
    std::int64_t skipped = 0;
    std::int64_t nextRow = 0;
    std::int64_t previousRun = -1;
    for (std::int64_t lineNumber = m_line; file.pos() < m_earlierSize; ++lineNumber) {
        const QByteArray line = m_file.readLine();
        const std::int64_t run = line.left(line.indexOf(',')).toLongLong();
        if (run == previousRun) {
            continue;
        }
        while (shard.runAtRow(nextRow) != run && failedRuns.contains(shard.runAtRow(nextRow))) {
            ++nextRow;
        }
        if (!line.endsWith('\n') || nextRow >= rowCount || shard.runAtRow(nextRow) != run) {
            break;
        }
        skipped = nextRow;
        m_position = file.pos() - line.size();
        m_line = lineNumber;
        previousRun = run;
        ++nextRow;
    }
    file.seek(m_position);
    return skipped;
}

void MeasuresFile::write(QByteArrayView bytes) {
    const QByteArray earlier = m_file.read(std::min(qint64{bytes.size()}, m_earlierSize - m_position));
    const auto* const difference = std::ranges::mismatch(earlier, bytes).in1;
    m_line += std::count(earlier.begin(), difference, '\n');
    if (difference != earlier.end()) {
        refuseAt(m_line);
    }
    m_position += earlier.size();
    m_file.append(bytes.sliced(earlier.size()));
}

void MeasuresFile::finish() const {
    if (m_position < m_earlierSize) {
        refuseAt(m_line);
    }
}

void MeasuresFile::refuseAt(std::int64_t line) const {
    m_file.refuse(QStringLiteral("is from a different sweep or --every, or is damaged, as line %1 shows").arg(line));
}

}  // namespace gridworld::app
