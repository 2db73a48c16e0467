#include "experiment/run_checksums.h"

#include "experiment/measures_format.h"

namespace gridworld::app {
namespace {

constexpr QByteArrayView CHECKSUMS_TITLE = "GridWorld checksums of ";

}  // namespace

RunChecksums::RunChecksums(const QString& measuresPath, const QByteArray& identity)
    : m_file(measuresPath + ".resume"), m_header(CHECKSUMS_TITLE.toByteArray() + identity + '\n') {
    const QByteArray header = m_file.readLine();
    if (!header.startsWith(CHECKSUMS_TITLE) && !CHECKSUMS_TITLE.startsWith(header)) {
        m_file.refuse("doesn't hold the checksums of a sweep");
    }
    if (header == m_header) {
        m_bytesToKeep = header.size();
    }
}

std::int64_t RunChecksums::skipRuns(MeasuresFile& measures, std::int64_t most) {
    if (m_bytesToKeep == 0) {
        return 0;
    }
    std::int64_t skipped = 0;
    for (; skipped < most && !m_file.earlier().atEnd(); ++skipped) {
        const QByteArray line = m_file.readLine();
        const QByteArrayList words = line.trimmed().split(' ');
        if (!line.endsWith('\n') || !measures.skip(words.first().toLongLong(), words.last())) {
            break;
        }
        m_bytesToKeep = m_file.earlier().pos();
    }
    return skipped;
}

void RunChecksums::add(QByteArrayView lines) {
    if (m_bytesToKeep) {
        m_file.truncate(*m_bytesToKeep);
        if (m_bytesToKeep == 0) {
            m_file.append(m_header);
        }
        m_bytesToKeep.reset();
    }
    const QByteArray line = QByteArray::number(lines.size()) + ' ' + MeasuresFormat::checksumOf(lines) + '\n';
    m_file.append(line);
}

void RunChecksums::removeIfUnused() {
    if (m_bytesToKeep) {
        m_file.removeIfNew();
    }
}

}  // namespace gridworld::app
