#include "text/line_reader.h"

#include "text/csv_cell.h"
#include "text/numbers.h"

#include <gridworld/error.h>

#include <algorithm>

namespace gridworld::host {
namespace {

constexpr qint64 READ_BLOCK_BYTES = 64 * 1024;

[[noreturn]] void refuseEncoding() {
    throw Error(
        QStringLiteral("the text is not UTF-8; use Save As, and choose 'CSV UTF-8' in a spreadsheet or the encoding "
                       "UTF-8 in an editor"));
}

}  // namespace

void checkLineLength(qsizetype bytes) {
    if (bytes > MAX_LINE_BYTES) {
        throw Error(QStringLiteral("the line is past the limit of %1 bytes").arg(formatCount(MAX_LINE_BYTES)));
    }
}

LineReader::LineReader(QIODevice& device, std::function<void(double)> onProgress)
    : m_device(&device), m_onProgress(std::move(onProgress)) {}

bool LineReader::next() {
    ++m_number;
    const qsizetype length = findLineLength();
    const QByteArrayView rest = QByteArrayView(m_buffer).sliced(m_start);
    if (length == rest.size()) {
        m_lineEnd = {};
    } else if (rest[length] == '\n') {
        m_lineEnd = u"\n";
    } else if (rest.sliced(length).startsWith("\r\n")) {
        m_lineEnd = u"\r\n";
    } else {
        m_lineEnd = u"\r";
    }
    decode(rest.first(length));
    m_start += length + m_lineEnd.size();
    return !rest.isEmpty();
}

/// Reads on until the buffer holds the next line and all of its line end, or the file ends.
qsizetype LineReader::findLineLength() {
    qsizetype length = 0;
    bool hasMore = true;
    while (true) {
        const QByteArrayView rest = QByteArrayView(m_buffer).sliced(m_start);
        const auto isLineEnd = [](char byte) { return byte == '\n' || byte == '\r'; };
        length = std::find_if(rest.begin() + length, rest.end(), isLineEnd) - rest.begin();
        checkLineLength(length);
        if (!hasMore || length + 1 < rest.size()) {
            return length;
        }
        hasMore = readBlock();
    }
}

bool LineReader::readBlock() {
    if (m_atEnd) {
        return false;
    }
    const qint64 size = m_device->isSequential() ? 0 : m_device->size();
    double done = 0;
    if (size > 0) {
        done = std::min(1.0, static_cast<double>(m_bytesRead) / static_cast<double>(size));
    }
    m_onProgress(done);

    QByteArray block(READ_BLOCK_BYTES, Qt::Uninitialized);
    const qint64 count = m_device->read(block.data(), block.size());
    if (count < 0) {
        throw Error(QStringLiteral("the file can't be read: %1").arg(m_device->errorString()));
    }
    block.resize(count);
    if (m_bytesRead == 0) {
        readByteOrderMark(block);
    }
    m_bytesRead += count;
    m_atEnd = count == 0;
    if (m_wideDecoder) {
        const int unitBytes = QLatin1String(m_wideDecoder->name()).startsWith(QLatin1String("UTF-32")) ? 4 : 2;
        if (m_atEnd && m_bytesRead % unitBytes != 0) {
            throw Error(QStringLiteral("the file is cut short in the middle of a %1 character")
                            .arg(QLatin1String(m_wideDecoder->name(), 6)));
        }
        block = m_toUtf8(QString((*m_wideDecoder)(block)));
    }
    m_buffer.remove(0, m_start).append(block);
    m_start = 0;
    return !m_atEnd;
}

void LineReader::readByteOrderMark(QByteArray& firstBlock) {
    if (firstBlock.startsWith("PK\x03\x04") || firstBlock.startsWith("\xd0\xcf\x11\xe0")) {
        throw Error(QStringLiteral("this is a workbook or an archive, not text; save a table as CSV"));
    }
    const std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(firstBlock);
    if (encoding == QStringConverter::Utf8) {
        firstBlock.remove(0, UTF8_BYTE_ORDER_MARK.size());
    } else if (encoding) {
        m_wideDecoder.emplace(*encoding);
    } else if (firstBlock.left(2).contains('\0')) {
        refuseEncoding();  // Zero bytes are valid UTF-8, but no text begins with one.
    }
}

void LineReader::decode(QByteArrayView bytes) {
    if (std::ranges::all_of(bytes, [](char byte) { return static_cast<uchar>(byte) < 0x80; })) {
        m_text.resize(0);
        m_text.append(QLatin1String(bytes.data(), bytes.size()));
        return;
    }
    if (!bytes.isValidUtf8()) {
        refuseEncoding();
    }
    m_text = QString::fromUtf8(bytes);
}

}  // namespace gridworld::host
