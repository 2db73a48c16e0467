#pragma once

#include <gridworld/export.h>

#include <QByteArray>
#include <QIODevice>
#include <QString>
#include <QStringConverter>

#include <cstdint>
#include <functional>
#include <optional>

namespace gridworld::host {

/// The longest line of a saved world, or row of a table. The writers check it too, so that every file they write can be
/// read.
inline constexpr qsizetype MAX_LINE_BYTES = 1024 * 1024;

/// @throws Error if a line of so many @p bytes is too long.
void checkLineLength(qsizetype bytes);

/// Reads text line by line from a file or a pipe, with any line ends, holding little more than one line. The text
/// is UTF-8, unless a byte order mark says otherwise.
class GRIDWORLD_EXPORT LineReader {
public:
    /// @param onProgress Called now and then with the part that has been read, which is 0 for a pipe.
    LineReader(QIODevice& device, std::function<void(double done)> onProgress);

    /// Moves to the next line, or returns false if there is none.
    /// @throws Error if the line is too long, can't be read or is not text.
    bool next();

    /// The line, without its end. The view is valid until next().
    QStringView text() const { return m_text; }
    /// "\n", "\r\n" or "\r", or empty if the file stops without one.
    QStringView lineEnd() const { return m_lineEnd; }
    /// The number of the current line, counted from 1. At the end of the file it is one more than the number of lines.
    std::int64_t number() const { return m_number; }

private:
    bool readBlock();
    void readByteOrderMark(QByteArray& firstBlock);
    qsizetype findLineLength();
    void decode(QByteArrayView bytes);

    QIODevice* m_device;
    std::function<void(double)> m_onProgress;
    std::optional<QStringDecoder> m_wideDecoder;  ///< For UTF-16 and UTF-32.
    QStringEncoder m_toUtf8{QStringConverter::Utf8};
    QByteArray m_buffer;    ///< Bytes read from the device. UTF-16 and UTF-32 are converted to UTF-8 first.
    qsizetype m_start = 0;  ///< Where the next line begins in m_buffer.
    qint64 m_bytesRead = 0;
    bool m_atEnd = false;
    QString m_text;
    QStringView m_lineEnd;
    std::int64_t m_number = 0;
};

}  // namespace gridworld::host
