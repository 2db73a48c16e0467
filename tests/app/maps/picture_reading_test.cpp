// Pictures as people draw and save them, read as ground.

#include "app/cli/scratch.h"
#include "maps/imported_map.h"
#include "support/testing.h"

#include <gridworld/standard_registry.h>

#include <QGuiApplication>
#include <QImageWriter>
#include <QPainter>

#include <cmath>
#include <optional>

using namespace gridworld;
using namespace gridworld::testing;
using app::ImportedMap;

namespace {

constexpr QSize PICTURE_SIZE(600, 400);
constexpr QRect ISLAND(100, 80, 400, 240);

QImage blank(const QColor& color) {
    QImage picture(PICTURE_SIZE, QImage::Format_ARGB32);
    picture.fill(color);
    return picture;
}

QImage withEllipse(QImage picture, const QRect& area, const QBrush& brush, const QPen& pen = Qt::NoPen) {
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawEllipse(area);
    painter.end();
    return picture;
}

QImage island(const QColor& sea, const QColor& land) {
    return withEllipse(blank(sea), ISLAND, land);
}

QImage withGridLines(QImage picture, const QColor& color) {
    QPainter painter(&picture);
    for (int offset = 50; offset < picture.width(); offset += 100) {
        painter.fillRect(offset, 0, 2, picture.height(), color);
        painter.fillRect(0, offset, picture.width(), 2, color);
    }
    painter.end();
    return picture;
}

QImage framed(const QImage& map) {
    QImage picture(map.size().grownBy({30, 30, 30, 30}), QImage::Format_ARGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.fillRect(picture.rect().adjusted(24, 24, -24, -24), Qt::black);
    painter.drawImage(30, 30, map);
    painter.end();
    return picture;
}

/// A hill on the ISLAND, whose heights rise ever more steeply from @p coast to @p peak, out of 65,535. The sea floor
/// falls to 0.
QImage hill(int coast, int peak) {
    QImage picture(PICTURE_SIZE, QImage::Format_Grayscale16);
    for (int y = 0; y < picture.height(); ++y) {
        auto* const line = reinterpret_cast<quint16*>(picture.scanLine(y));
        for (int x = 0; x < picture.width(); ++x) {
            const double inland = 1 - std::hypot((x - 300) / 200.0, (y - 200) / 120.0);
            const double onLand = coast + ((peak - coast) * inland * (0.5 + (0.5 * inland)));
            const double atSea = coast * std::max(0.0, 1 + inland - (8 * inland * inland));
            line[x] = static_cast<quint16>(inland >= 0 ? onLand : atSea);
        }
    }
    return picture;
}

QImage negative(QImage picture) {
    picture.invertPixels();
    return picture;
}

/// One line of symbols for each row.
QStringList groundOf(const QString& path, QSize size, const app::PictureOptions& options = {}) {
    const ImportedMap map = ImportedMap::read(path, standardRegistry(), options).scaledTo(size);
    QStringList rows(size.height());
    for (int point = 0; point < map.groupOfPoint.count(); ++point) {
        rows[point / size.width()] += QLatin1Char(map.groups[map.groupOfPoint.values[point]].kind.getSymbol());
    }
    return rows;
}

QString groundOfRow(const QList<QRgb>& colors) {
    const QImage picture(reinterpret_cast<const uchar*>(colors.data()), static_cast<int>(colors.size()), 1,
                         QImage::Format_ARGB32);
    return picture.save("row.png") ? groundOf("row.png", picture.size()).front() : QString();
}

QString refusalOf(const QString& path) {
    return errorOf([&] { ImportedMap::read(path, standardRegistry()); });
}

/// Checks every cell that is not at the coast or at the foot of the hill.
void checkIsland(const QString& path, bool hasPeak) {
    const QStringList rows = groundOf(path, {30, 20});
    QString wrong;
    for (int row = 0; row < 20; ++row) {
        for (int col = 0; col < 30; ++col) {
            const double outward = std::hypot((col - 14.5) / 10, (row - 9.5) / 6);
            const QChar ground = rows[row][col];
            const bool isWrongAtSea = outward > 1.1 && ground != u'~';
            const bool isWrongOnLand = outward < 0.9 && outward > (hasPeak ? 0.45 : 0) && ground != u'.';
            const bool isWrongAtPeak = hasPeak && outward < 0.15 && ground != u'^';
            if (isWrongAtSea || isWrongOnLand || isWrongAtPeak) {
                wrong = rows.join(u'\n');
            }
        }
    }
    QVERIFY2(wrong.isEmpty(), qPrintable(path + u'\n' + wrong));
}

}  // namespace

class PictureReadingTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

private slots:
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void anIslandIsFoundHoweverItIsDrawn_data() {
        QTest::addColumn<QImage>("picture");
        QTest::addColumn<bool>("hasPeak");
        const QColor blue(0x3a78c8);
        const QColor sand(0xe8e0b0);
        const QImage atlas = island(QColor(0xaad3df), QColor(0xf2efe9));
        const QImage greyLand = island(Qt::white, Qt::lightGray);
        QTest::newRow("sand on blue") << island(blue, sand) << false;
        QTest::newRow("pale green on blue") << island(blue, QColor(0xadc4ac)) << false;
        QTest::newRow("grey on blue") << island(blue, Qt::gray) << false;
        QTest::newRow("pale sea") << island(QColor(0xd3e3f3), sand) << false;
        QTest::newRow("very pale sea") << island(QColor(0xf0f8ff), sand) << false;
        QTest::newRow("navy sea") << island(QColor(0x0a142d), sand) << false;
        QTest::newRow("transparent sea") << island(Qt::transparent, sand) << false;
        QTest::newRow("silhouette") << island(Qt::transparent, Qt::black) << false;
        QTest::newRow("green on white") << island(Qt::white, QColor(0x90c870)) << false;
        QTest::newRow("parchment") << island(QColor(0xe8d8b0), QColor(0xa07840)) << false;
        QTest::newRow("grey on white") << greyLand << false;
        QTest::newRow("pale grey on white") << island(Qt::white, QColor(0xe4e4e4)) << false;
        QTest::newRow("black on white") << island(Qt::white, Qt::black) << false;
        QTest::newRow("white on black") << island(Qt::black, Qt::white) << false;
        QTest::newRow("white on grey") << island(Qt::gray, Qt::white) << false;
        QTest::newRow("grey with a coastline") << withEllipse(greyLand, ISLAND, {}, QPen(Qt::black, 2)) << false;
        QTest::newRow("grey with grid lines") << withGridLines(greyLand, Qt::black) << false;
        QTest::newRow("black grid lines") << withGridLines(atlas, Qt::black) << false;
        QTest::newRow("grey grid lines") << withGridLines(atlas, Qt::darkGray) << false;
        QTest::newRow("pale grid lines") << withGridLines(island(blue, sand), QColor(0xe8f0f8)) << false;
        QTest::newRow("framed") << framed(atlas) << false;
        QTest::newRow("outline") << withEllipse(blank(Qt::white), ISLAND, {}, QPen(Qt::black, 3)) << false;
        QTest::newRow("outline on nothing")
            << withEllipse(blank(Qt::transparent), ISLAND, {}, QPen(Qt::black)) << false;
        QTest::newRow("heights over a sea floor") << hill(13'107, 65'535) << true;
        QTest::newRow("heights from a flat sea") << hill(0, 65'535) << true;
        QTest::newRow("heights in metres") << hill(0, 3000) << true;
        QTest::newRow("framed heights") << framed(hill(13'107, 65'535)) << true;
        QTest::newRow("inverted heights") << negative(hill(0, 65'535)) << true;
    }

    void anIslandIsFoundHoweverItIsDrawn() {
        QFETCH(const QImage, picture);
        QFETCH(const bool, hasPeak);
        QVERIFY(picture.save("exact.png"));
        checkIsland("exact.png", hasPeak);
        const bool needsPng =
            qAlpha(picture.pixel(0, 0)) == 0 || QTest::currentDataTag() == QByteArray("heights in metres");
        if (!needsPng) {
            QVERIFY(picture.save("noisy.jpg", nullptr, 70));
            checkIsland("noisy.jpg", hasPeak);
        }
        if (!hasPeak) {
            QVERIFY(picture.convertToFormat(QImage::Format_Indexed8, Qt::ThresholdDither).save("palette.png"));
            checkIsland("palette.png", false);
        }
    }

    void aFewGreysAreHeights() {
        QCOMPARE(groundOfRow({0xff000000, 0xff000000, 0xff505050, 0xff505050, 0xff787878, 0xfff0f0f0, 0xff787878,
                              0xff505050, 0xff505050, 0xff000000}),
                 "~~...^...~");
    }

    void whiteLowlandIsNoMountain() {
        QImage picture = withEllipse(blank(Qt::black), {-150, -100, 300, 600}, QColor(36, 36, 36));
        picture = withEllipse(picture, ISLAND, Qt::white);
        QVERIFY(withEllipse(picture, {200, 150, 150, 100}, QColor(182, 182, 182)).save("shaded.png"));
        checkIsland("shaded.png", false);
    }

    void landThatReachesTheEdgeStaysLand() {
        const QImage heights = hill(13'107, 65'535).copy(260, 0, 340, 260);
        const QImage mask = island(Qt::black, Qt::white).copy(200, 110, 340, 180);
        const QImage colors = island(Qt::blue, QColor(0xe8e0b0)).copy(200, 110, 340, 180);
        for (const QImage& picture : {heights, mask, colors}) {
            QVERIFY(picture.save("coast.png"));
            const QStringList rows = groundOf("coast.png", {10, 10});
            QCOMPARE(rows.front().back(), u'~');
            QCOMPARE(rows.back().front(), u'.');
        }
        QVERIFY(island(QColor(0xe8e0b0), Qt::blue).save("lake.png"));
        QCOMPARE(groundOf("lake.png", {6, 5})[2], ".~~~~.");
    }

    void aMapWithNoSeaGetsNone() {
        QCOMPARE(groundOfRow({0xffffffff, 0xffffffff}), "..");
        QCOMPARE(groundOfRow({0xffe8e0b0, 0xff006400, 0xffe8e0b0}), ".f.");
        QCOMPARE(groundOfRow({0xffffffff, 0xff006400, 0xffffffff, 0xff808080, 0xffffffff}), ".f.^.");
    }

    void aRectangleOfLandIsNoFrame() {
        QImage picture = blank(Qt::white);
        QPainter(&picture).fillRect(60, 40, 480, 320, Qt::gray);
        QVERIFY(picture.save("rectangle.png"));
        QCOMPARE(groundOf("rectangle.png", {10, 10})[5], "~........~");
    }

    void aPhotographIsTurnedUpright() {
        QImage picture = blank(Qt::blue);
        QPainter(&picture).fillRect(0, 0, 300, 400, Qt::yellow);
        QVERIFY(picture.save("plain.jpg"));
        // A camera's note that the picture must be turned a quarter to the right.
        const QByteArray exif =
            QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 00060000 00000000");
        writeFile("noted.jpg", readFile("plain.jpg").insert(2, exif));
        QCOMPARE(groundOf("noted.jpg", {2, 2}), QStringList({"..", "~~"}));
    }

    void everyFormatIsReadWholeOrRefused() {
        const QImage picture = island(Qt::blue, Qt::yellow).convertToFormat(QImage::Format_RGB32);
        for (const QByteArray format : {"png", "jpg", "bmp", "ppm", "tiff", "webp"}) {
            if (!QImageWriter::supportedImageFormats().contains(format)) {
                continue;
            }
            const QString path = "map." + format;
            QVERIFY(picture.save(path));
            checkIsland(path, false);
            const QByteArray bytes = readFile(path);
            for (const int percent : {20, 50, 80, 97}) {
                writeFile(path, bytes.left(bytes.size() * percent / 100));
                VERIFY_CONTAINS(refusalOf(path), path + " can't be read: it is cut short or damaged");
            }
        }
    }

    void blueLandInATransparentSeaIsLand() {
        QVERIFY(island(Qt::transparent, Qt::blue).save("map.png"));
        checkIsland("map.png", false);
    }

    void aNoisyBlackSeaIsWater() {
        QImage picture = withEllipse(blank(Qt::black), ISLAND, QColor(70, 70, 70));
        Random random(1);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const double inland = std::max(0.0, 1 - std::hypot((x - 300) / 200.0, (y - 200) / 120.0));
                const int grey = qGray(picture.pixel(x, y)) + static_cast<int>(160 * inland) + random.nextInt(16);
                picture.setPixel(x, y, qRgb(grey, grey, grey));
            }
        }
        QVERIFY(picture.save("map.png"));
        checkIsland("map.png", true);
    }

    void aCorrectionThatDoesNotFitThePictureIsRefused() {
        QVERIFY(withEllipse(island(Qt::blue, Qt::yellow), {280, 180, 40, 40}, Qt::gray).save("map.png"));
        const auto refusalWith = [](const app::PictureOptions& options) {
            return errorOf([&] { ImportedMap::read("map.png", standardRegistry(), options); });
        };
        VERIFY_CONTAINS(refusalWith({.colors = {{Color::RED, GroundKind::WATER}}}), "no colour like red");
        VERIFY_CONTAINS(refusalWith({.seaLevel = 30}), "the picture is in colour");
    }

    void aFormatWithNoReaderIsNamed() {
        writeFile("map.pdf", "%PDF-1.4\n");
        VERIFY_CONTAINS(refusalOf("map.pdf"), "PDF");
        VERIFY_CONTAINS(refusalOf("map.pdf"), "save it as PNG");
    }

    void aHugeCanvasIsScaled() {
        writeFile("huge.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 60000 40000'>"
                  "<ellipse cx='30000' cy='20000' rx='20000' ry='12000' fill='#d9e0a0'/></svg>");
        checkIsland("huge.svg", false);
    }

    void aPictureAtTheLimitIsRead() {
        QImage picture(8000, 5000, QImage::Format_RGB32);
        picture.fill(Qt::blue);
        QPainter(&picture).fillRect(0, 0, 4000, 5000, Qt::yellow);
        QVERIFY(picture.save("large.jpg"));
        QCOMPARE(groundOf("large.jpg", {2, 1}).front(), ".~");
    }
};

GRIDWORLD_SUITE(PictureReadingTest, QGuiApplication)
#include "picture_reading_test.moc"
