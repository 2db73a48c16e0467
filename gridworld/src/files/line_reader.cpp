#include "files/line_reader.h"

#include "files/file_limits.h"

#include <algorithm>

namespace gridworld::detail {
namespace {

constexpr qint64 BLOCK_BYTES = 64 * 1024;

/// Windows-1252 is Latin-1 but for these, from 0x80 on. Qt 6.4 has it only where it was built with ICU.
constexpr QStringView WINDOWS_1252_EXTRAS = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

QChar fromWindows1252(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return code >= 0x80 && code < 0xa0 ? WINDOWS_1252_EXTRAS[code - 0x80] : QChar(code);
}

/// Which UTF-16 a file is in, if any: by its byte order mark, or else by the zero byte of its first line end
/// or letter, since no 8-bit text has one.
std::optional<QStringConverter::Encoding> findUtf16(const QByteArray& start) {
    if (start.startsWith("\xff\xfe") || start.startsWith("\xfe\xff")) {
        return start.front() == '\xff' ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
    }
    if (start.size() >= 2 && (start[0] == '\0') != (start[1] == '\0')) {
        return start[1] == '\0' ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
    }
    return std::nullopt;
}

}  // namespace

LineReader::LineReader(QIODevice& device, Fallback fallback, std::function<void(double)> onProgress)
    : m_device(&device),
      m_onProgress(std::move(onProgress)),
      m_encoding(fallback == Fallback::Refuse ? Encoding::Utf8 : Encoding::AsciiSoFar) {}

bool LineReader::next() {
    ++m_number;
    const qsizetype length = findLineLength();
    const QByteArrayView rest = QByteArrayView(m_buffer).sliced(m_start);
    if (length == rest.size()) {
        m_lineEnd = {};
    } else if (rest[length] == '\n') {
        m_lineEnd = u"\n";
    } else {
        m_lineEnd = rest.sliced(length).startsWith("\r\n") ? QStringView(u"\r\n") : QStringView(u"\r");
    }
    decode(rest.first(length));
    m_start += length + m_lineEnd.size();
    return !rest.isEmpty();
}

/// Reads on until the buffer holds the next line and all of its line end, or the file ends.
qsizetype LineReader::findLineLength() {
    qsizetype length = 0;
    for (bool more = true;; more = readBlock()) {
        const QByteArrayView rest = QByteArrayView(m_buffer).sliced(m_start);
        const auto isLineEnd = [](char byte) { return byte == '\n' || byte == '\r'; };
        length = std::find_if(rest.begin() + length, rest.end(), isLineEnd) - rest.begin();
        checkLineLength(length);
        if (!more || length + 1 < rest.size()) {
            return length;
        }
    }
}

bool LineReader::readBlock() {
    if (m_atEnd) {
        return false;
    }
    const qint64 size = m_device->isSequential() ? 0 : m_device->size();
    m_onProgress(size > 0 ? std::min(1.0, static_cast<double>(m_bytesRead) / static_cast<double>(size)) : 0);

    QByteArray block(BLOCK_BYTES, Qt::Uninitialized);
    const qint64 count = m_device->read(block.data(), block.size());
    if (count < 0) {
        throw Error(QStringLiteral("the file can't be read: %1").arg(m_device->errorString()));
    }
    block.resize(count);
    if (m_bytesRead == 0) {
        detectEncoding(block);
    }
    m_bytesRead += count;
    m_atEnd = count == 0;
    if (m_fromUtf16) {
        if (m_atEnd && m_bytesRead % 2 != 0) {
            throw Error(QStringLiteral("the file is cut short in the middle of a UTF-16 character"));
        }
        block = m_toUtf8(QString((*m_fromUtf16)(block)));
    }
    m_buffer.remove(0, m_start).append(block);
    m_start = 0;
    return !m_atEnd;
}

void LineReader::detectEncoding(QByteArray& firstBlock) {
    if (firstBlock.startsWith("PK\x03\x04") || firstBlock.startsWith("\xd0\xcf\x11\xe0")) {
        throw Error(QStringLiteral("this is a workbook or an archive, not text; save a table as CSV"));
    }
    if (const QByteArrayView mark = "\xef\xbb\xbf"; firstBlock.startsWith(mark)) {
        firstBlock.remove(0, mark.size());
        m_encoding = Encoding::Utf8;
    } else if (const auto utf16 = findUtf16(firstBlock)) {
        m_fromUtf16.emplace(*utf16);
        m_encoding = Encoding::Utf8;
    }
}

/// A pipe can't be read twice, so the first line that isn't ASCII settles the encoding.
void LineReader::decode(QByteArrayView bytes) {
    if (std::ranges::any_of(bytes, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; })) {
        const Encoding found = bytes.isValidUtf8() ? Encoding::Utf8 : Encoding::Windows1252;
        if (m_encoding != Encoding::AsciiSoFar && m_encoding != found) {
            throw Error(QStringLiteral("the text is damaged, or mixes UTF-8 with another encoding; save it as UTF-8"));
        }
        m_encoding = found;
        if (found == Encoding::Utf8) {
            m_text = QString::fromUtf8(bytes);
            return;
        }
    }
    m_text.resize(bytes.size());
    std::ranges::transform(bytes, m_text.begin(), fromWindows1252);
}

}  // namespace gridworld::detail
