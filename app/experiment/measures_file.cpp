#include "experiment/measures_file.h"

#include "experiment/measures_format.h"

#include <algorithm>

namespace gridworld::app {

MeasuresFile::MeasuresFile(const QString& path, QByteArrayView header)
    : m_file(path), m_earlierSize(m_file.earlier().size()) {
    const QByteArray first = m_file.readHeader();
    if (!header.startsWith(first)) {
        const bool isOfSweep = first == MeasuresFormat::HEADER || first == MeasuresFormat::HEADER_OF_PART;
        m_file.refuse(isOfSweep ? "is from a different sweep or shard" : "doesn't hold the measures of a sweep");
    }
    m_file.earlier().seek(0);
    write(header);
}

bool MeasuresFile::skip(qint64 size, QByteArrayView checksum) {
    if (size < 0 || size > m_earlierSize - m_position) {
        return false;
    }
    const QByteArray bytes = m_file.read(size);
    if (MeasuresFormat::checksumOf(bytes) != checksum) {
        m_file.earlier().seek(m_position);
        return false;
    }
    m_position += size;
    m_line += bytes.count('\n');
    return true;
}

void MeasuresFile::write(QByteArrayView bytes) {
    const QByteArray earlier = m_file.read(std::min(qint64{bytes.size()}, m_earlierSize - m_position));
    const auto* const difference = std::ranges::mismatch(earlier, bytes).in1;
    m_line += std::count(earlier.begin(), difference, '\n');
    if (difference != earlier.end()) {
        refuse();
    }
    m_position += earlier.size();
    m_file.append(bytes.sliced(earlier.size()));
}

void MeasuresFile::finish() const {
    if (m_position < m_earlierSize) {
        refuse();
    }
}

void MeasuresFile::refuse() const {
    m_file.refuse(QStringLiteral("is from a different sweep or --every, or is damaged, as line %1 shows").arg(m_line));
}

}  // namespace gridworld::app
