#include "maps/layer_table.h"

#include "core/cancellation.h"
#include "core/layers.h"
#include "maps/number_table_reader.h"
#include "maps/picture_file.h"
#include "maps/pixels.h"

#include <gridworld/error.h>

#include <QFile>
#include <QImageReader>

#include <algorithm>
#include <cmath>

namespace gridworld::app {
namespace {

/// Compression may tint a grey by this much.
constexpr int MAX_CHROMA_OF_GREY = 16;

double valueOfPixel(QRgb pixel, const AnyCellLayer& layer) {
    if (isTransparent(pixel)) {
        return layer.getDefaultNumber();
    }
    const auto [lowest, highest] = layer.getColorScale();
    double value = std::lerp(lowest, highest, qGray(pixel) / 255.0);
    if (layer.getKind() != ParameterKind::Real) {
        value = std::round(value);
    }
    return std::clamp(value, layer.getRange().minimum, layer.getRange().maximum);
}

LayerTable readGreyPicture(QFile& file, const AnyCellLayer& layer) {
    if (QImageReader::imageFormat(&file).startsWith("svg")) {
        throw Error(file.fileName() + QStringLiteral(" is a drawing; save it as a PNG with one pixel for each cell"));
    }
    const QImage picture = decodePicture(file);
    LayerTable table{file.fileName(), layer, picture.width()};
    for (const QRgb pixel : pixelsOf(picture)) {
        if (!isTransparent(pixel) && chromaOf(pixel) > MAX_CHROMA_OF_GREY) {
            throw Error(QStringLiteral("%1, row %2, column %3: this pixel is coloured, and a layer needs greys")
                            .arg(table.path, QString::number(table.rows() + 1),
                                 QString::number((std::ssize(table.values) % table.cols) + 1)));
        }
        table.values.push_back(valueOfPixel(pixel, layer));
    }
    return table;
}

/// Names the first place at which @p table and a grid of another size differ.
[[noreturn]] void refuseSize(const LayerTable& table, const GridShape& shape) {
    QString place = table.path;
    if (!table.lineOfRow.empty() && table.cols != shape.getCols()) {
        place += QStringLiteral(", line %1, column %2")
                     .arg(table.lineOfRow.front())
                     .arg(std::min(table.cols, shape.getCols()) + 1);
    } else if (!table.lineOfRow.empty()) {
        const int lastRow = std::min(table.rows() - 1, shape.getRows());
        place += QStringLiteral(", line %1").arg(table.lineOfRow[lastRow]);
    }
    QString hint;
    if (table.lineOfHeader > 0 && table.rows() < shape.getRows()) {
        hint = QStringLiteral("; line %1 was taken for a header").arg(table.lineOfHeader);
    } else if (!table.lineOfRow.empty() && (table.rows() == shape.getRows() + 1 || table.cols == shape.getCols() + 1)) {
        hint = QStringLiteral("; if its rows or columns are numbered, write it without those numbers");
    }
    throw Error(place +
                QStringLiteral(": it has %1 by %2 values, but the grid has %3 rows and %4 columns")
                    .arg(table.rows())
                    .arg(table.cols)
                    .arg(shape.getRows())
                    .arg(shape.getCols()) +
                hint);
}

}  // namespace

LayerTable LayerTable::read(const QString& path, const AnyCellLayer& layer) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(QStringLiteral("can't read %1: %2").arg(path, file.errorString()));
    }
    if (holdsReadablePicture(file)) {
        return readGreyPicture(file, layer);
    }
    try {
        return readNumberTable(file, path, layer);
    } catch (const Error&) {
        refuseUnreadablePicture(path);
        throw;
    }
}

void LayerTable::layOn(World& world) const {
    const GridShape& shape = world.getGrid().getShape();
    if (shape.getRows() != rows() || shape.getCols() != cols) {
        refuseSize(*this, shape);
    }
    auto value = values.begin();
    for (int row = 0; row < shape.getRows(); ++row) {
        host::throwIfCancelled();
        for (int col = 0; col < cols; ++col) {
            host::setLayerNumber(world, layer, {row, col}, *value);
            ++value;
        }
    }
}

}  // namespace gridworld::app
