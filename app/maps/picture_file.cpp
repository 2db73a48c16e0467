#include "maps/picture_file.h"

#include "files/output_file.h"
#include "text/numbers.h"

#include <gridworld/error.h>

#include <QBuffer>
#include <QImageReader>
#include <QMimeDatabase>

#include <algorithm>
#include <span>

namespace gridworld::app {
namespace {

/// An SVG drawing is rendered at no more than this many pixels each way.
constexpr int MAX_DRAWING_SIZE = 2048;
/// Enough for the most pixels in the widest format, which has four floats for each.
constexpr int MAX_DECODED_MEGABYTES = MAX_PICTURE_PIXELS * 16 / 1'000'000;

/// Passes on the bytes of another device, and notes whether its reader wanted more than there were. Several of Qt's
/// readers fill in the missing part of a picture, and report success.
class EndWatcher : public QIODevice {
public:
    explicit EndWatcher(QIODevice& source) : m_source(source) { QIODevice::open(ReadOnly | Unbuffered); }

    qint64 size() const override { return m_source.size(); }
    bool seek(qint64 position) override { return QIODevice::seek(position) && m_source.seek(position); }

    void forgetReads() {
        m_hadShortRead = false;
        m_hadEmptyRead = false;
    }

    bool isCutShort(const QByteArray& format) const {
        // The JPEG and GIF readers ask for blocks of any size. The BMP and TGA readers ask for exactly what they need.
        if (format == "jpeg" || format == "gif") {
            return m_hadEmptyRead;
        }
        return (format == "bmp" || format == "tga") && m_hadShortRead;
    }

protected:
    qint64 readData(char* data, qint64 wanted) override {
        const qint64 count = m_source.read(data, wanted);
        m_hadShortRead = m_hadShortRead || count < wanted;
        m_hadEmptyRead = m_hadEmptyRead || (count <= 0 && wanted > 0);
        return count;
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    QIODevice& m_source;
    bool m_hadShortRead = false;
    bool m_hadEmptyRead = false;
};

QMimeType mimeTypeOf(const QString& path) {
    return QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchContent);
}

[[noreturn]] void refuseDamagedPicture(const QString& path) {
    throw Error(QStringLiteral("the picture %1 can't be read: it is cut short or damaged; if another program opens it, "
                               "save it there as PNG")
                    .arg(path));
}

std::span<quint16> greysOfRow(QImage& picture, int y) {
    return {reinterpret_cast<quint16*>(picture.scanLine(y)), static_cast<std::size_t>(picture.width())};
}

/// Heights in metres use so little of 16 bits that they would all be black in 8. This spreads them over the whole
/// range.
void spreadNarrowHeights(QImage& picture) {
    constexpr int WHITE = 0xffff;
    int lowest = WHITE;
    int highest = 0;
    for (int y = 0; y < picture.height(); ++y) {
        const auto [low, high] = std::ranges::minmax(greysOfRow(picture, y));
        lowest = std::min<int>(lowest, low);
        highest = std::max<int>(highest, high);
    }
    if (highest == lowest || highest - lowest > WHITE / 2) {
        return;
    }
    for (int y = 0; y < picture.height(); ++y) {
        for (quint16& grey : greysOfRow(picture, y)) {
            grey = static_cast<quint16>(std::int64_t{grey - lowest} * WHITE / (highest - lowest));
        }
    }
}

QImage decodeFrom(QIODevice& source, const QString& path) {
    QImageReader::setAllocationLimit(MAX_DECODED_MEGABYTES);
    EndWatcher device(source);
    QImageReader reader(&device);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    const QSize size = reader.size();
    if (format.startsWith("svg") && std::max(size.width(), size.height()) > MAX_DRAWING_SIZE) {
        reader.setScaledSize(size.scaled(MAX_DRAWING_SIZE, MAX_DRAWING_SIZE, Qt::KeepAspectRatio).expandedTo({1, 1}));
    } else if (std::int64_t{size.width()} * size.height() > MAX_PICTURE_PIXELS) {
        throw Error(QStringLiteral("%1 is %2 by %3 pixels, which is past the limit of %4 pixels; make it smaller")
                        .arg(path, QString::number(size.width()), QString::number(size.height()),
                             host::formatCount(MAX_PICTURE_PIXELS)));
    }
    device.forgetReads();
    QImage picture = reader.read();
    if (picture.isNull() || device.isCutShort(format)) {
        refuseDamagedPicture(path);
    }
    if (picture.format() == QImage::Format_Grayscale16) {
        spreadNarrowHeights(picture);
    }
    picture.convertTo(QImage::Format_ARGB32);
    if (picture.isNull()) {
        throw std::bad_alloc();
    }
    return picture;
}

}  // namespace

bool holdsReadablePicture(QFile& file) {
    return !QImageReader::imageFormat(&file).isEmpty();
}

bool isKnownAsPicture(const QString& path) {
    if (host::isStream(path)) {
        return false;
    }
    const QString type = mimeTypeOf(path).name();
    return type.startsWith(u"image/") || type == u"application/pdf";
}

void refuseUnreadablePicture(const QString& path) {
    if (!isKnownAsPicture(path)) {
        return;
    }
    const QMimeType type = mimeTypeOf(path);
    if (QImageReader::supportedMimeTypes().contains(type.name().toLatin1())) {
        refuseDamagedPicture(path);
    }
    QString advice = QStringLiteral("save it as PNG");
    if (type.inherits(QStringLiteral("image/webp")) || type.inherits(QStringLiteral("image/tiff"))) {
        advice += QLatin1String(", or install Qt's image formats (on Debian, qt6-image-formats-plugins)");
    }
    throw Error(QStringLiteral("%1 is in a format that can't be read here (%2); %3").arg(path, type.comment(), advice));
}

QImage decodePicture(QFile& file) {
    if (!file.isSequential()) {
        return decodeFrom(file, file.fileName());
    }
    QByteArray bytes = file.readAll();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return decodeFrom(buffer, file.fileName());
}

}  // namespace gridworld::app
