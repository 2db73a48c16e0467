#include "files/text_map.h"
#include "maps/number_table_reader.h"
#include "maps/picture_reading.h"

#include <QBuffer>

#include <algorithm>
#include <cstdlib>

namespace {

using namespace gridworld;

void require(bool isTrue) {
    if (!isTrue) {
        std::abort();
    }
}

void checkNumberTable(QBuffer& text) {
    static const CellLayer<double> heat{"heat", 0, {-100, 100}, "", Color::BLUE, Color::RED};
    const app::LayerTable table = app::readNumberTable(text, "heat.csv", heat);
    require(std::ssize(table.values) == std::ptrdiff_t{table.rows()} * table.cols);
    require(std::ranges::all_of(table.values, [](double value) { return value >= -100 && value <= 100; }));
}

void checkTextMap(QBuffer& text, const Registry& registry) {
    const host::TextMap map = host::readTextMap(text, "map.txt", registry);
    require(std::ssize(map.kinds) == std::ptrdiff_t{map.rows} * map.cols);
}

/// The first byte is the width, and each of the others is a pixel. Decoding pictures is Qt's work.
void checkPicture(QByteArrayView bytes, const Registry& registry) {
    const int width = bytes.isEmpty() ? 1 : (static_cast<unsigned char>(bytes.front()) % 48) + 1;
    const int height = static_cast<int>(bytes.size() - 1) / width;
    if (height < 1) {
        return;
    }
    QImage picture(width, height, QImage::Format_ARGB32);
    for (int index = 0; index < width * height; ++index) {
        const int tone = static_cast<unsigned char>(bytes[index + 1]);
        const bool isGrey = width % 2 == 0;
        picture.setPixel(index % width, index / width,
                         isGrey ? qRgb(tone, tone, tone) : qRgba(tone, tone * 8, tone * 64, tone * 255));
    }
    const QSize size(1 + (height % 40), width);
    require(app::readPictureAsMap(picture, registry, {}).scaledTo(size).groupOfPoint.size() == size);
}

}  // namespace

/// The first byte chooses the reader: that of layer tables, text maps or pictures.
extern "C" int LLVMFuzzerTestOneInput(const unsigned char* data, std::size_t size) {
    static const Registry registry;
    if (size == 0) {
        return 0;
    }
    QByteArray bytes(reinterpret_cast<const char*>(data + 1), static_cast<qsizetype>(size - 1));
    QBuffer text(&bytes);
    require(text.open(QIODevice::ReadOnly));
    try {
        if (data[0] == 'n') {
            checkNumberTable(text);
        } else if (data[0] == 't') {
            checkTextMap(text, registry);
        } else if (data[0] == 'p') {
            checkPicture(bytes, registry);
        }
    } catch (const Error& error) {
        require(!error.getMessage().contains(u'\n'));
    }
    return 0;
}
