#include "paint/gif_writer.h"

#include <gridworld/error.h>

#ifdef GRIDWORLD_HAS_GIFLIB

#include "files/output_file.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <vector>

namespace gridworld::app {
namespace {

constexpr int PALETTE_SIZE = 256;
/// The palette's last entry is transparent. It marks a pixel that is the same as in the previous picture, so a map on
/// which little moves compresses well.
constexpr int UNCHANGED = PALETTE_SIZE - 1;

/// Chooses the most used colours of one picture. Call count() for every pixel, then choose(), then entryFor(). Colours
/// that agree in the top four bits of each channel are counted together, in one bin.
class Palette {
public:
    void count(QRgb pixel) {
        Bin& bin = m_bins[binOf(pixel)];
        ++bin.pixels;
        bin.sums[0] += qRed(pixel);
        bin.sums[1] += qGreen(pixel);
        bin.sums[2] += qBlue(pixel);
    }

    void choose() {
        std::vector<Bin*> used;
        for (Bin& bin : m_bins) {
            if (bin.pixels > 0) {
                used.push_back(&bin);
            }
        }
        std::ranges::sort(used, std::greater(), [](const Bin* bin) { return std::pair(bin->pixels, bin); });
        const auto chosen = std::min<std::size_t>(used.size(), UNCHANGED);
        for (std::size_t index = 0; index < chosen; ++index) {
            m_colors[index] = used[index]->mean();
        }
        for (Bin* bin : used) {
            const auto distance = [mean = bin->mean()](GifColorType color) {
                const std::array<int, 3> gaps{color.Red - mean.Red, color.Green - mean.Green, color.Blue - mean.Blue};
                return (gaps[0] * gaps[0]) + (gaps[1] * gaps[1]) + (gaps[2] * gaps[2]);
            };
            const GifColorType* const nearest =
                std::ranges::min_element(m_colors.data(), m_colors.data() + chosen, {}, distance);
            bin->entry = static_cast<GifPixelType>(nearest - m_colors.data());
        }
    }

    GifPixelType entryFor(QRgb pixel) const { return m_bins[binOf(pixel)].entry; }
    ColorMapObject colorMap() { return {PALETTE_SIZE, 8, false, m_colors.data()}; }

private:
    struct Bin {
        std::int64_t pixels = 0;
        std::array<std::int64_t, 3> sums{};
        GifPixelType entry = 0;

        GifColorType mean() const {
            return {static_cast<GifByteType>(sums[0] / pixels), static_cast<GifByteType>(sums[1] / pixels),
                    static_cast<GifByteType>(sums[2] / pixels)};
        }
    };

    static std::size_t binOf(QRgb pixel) {
        return (pixel >> 12U & 0xf00U) | (pixel >> 8U & 0xf0U) | (pixel >> 4U & 0xfU);
    }

    std::vector<Bin> m_bins = std::vector<Bin>(4096);
    std::array<GifColorType, PALETTE_SIZE> m_colors{};
};

}  // namespace

struct GifWriter::Encoder {
    explicit Encoder(QIODevice& output) : device(output), file(EGifOpen(this, write, nullptr)) {}
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder() { EGifCloseFile(file, nullptr); }

    static int write(GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<Encoder*>(gif->UserData)->pending.append(reinterpret_cast<const char*>(bytes), count);
        return count;
    }

    /// Writing happens here and not in write(), since an exception must not pass through giflib.
    void flush() {
        bytesWritten += pending.size();
        host::writeAll(device, std::exchange(pending, {}));
    }

    static void check(int result) {
        if (result != GIF_OK) {
            throw Error(QStringLiteral("the GIF can't be encoded"));
        }
    }

    QIODevice& device;
    QByteArray pending;
    std::int64_t bytesWritten = 0;
    GifFileType* file;
    QImage previous;
};

bool GifWriter::isAvailable() {
    return true;
}

GifWriter::GifWriter(QIODevice& device, QSize size) : m_encoder(std::make_unique<Encoder>(device)) {
    GifFileType* const file = m_encoder->file;
    Encoder::check(file != nullptr ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(file, true);
    Encoder::check(EGifPutScreenDesc(file, size.width(), size.height(), 8, 0, nullptr));

    constexpr std::array<GifByteType, 3> LOOP_FOREVER{1, 0, 0};
    Encoder::check(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    Encoder::check(EGifPutExtensionBlock(file, 11, "NETSCAPE2.0"));
    Encoder::check(EGifPutExtensionBlock(file, LOOP_FOREVER.size(), LOOP_FOREVER.data()));
    Encoder::check(EGifPutExtensionTrailer(file));
}

void GifWriter::add(const QImage& picture, std::chrono::milliseconds shownFor) {
    const auto* const pixels = reinterpret_cast<const QRgb*>(picture.constBits());
    const auto* const before = reinterpret_cast<const QRgb*>(m_encoder->previous.constBits());
    const auto hasChanged = [&](std::size_t index) { return before == nullptr || before[index] != pixels[index]; };
    std::vector<GifPixelType> entries(static_cast<std::size_t>(picture.width()) * picture.height());
    Palette palette;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (hasChanged(index)) {
            palette.count(pixels[index]);
        }
    }
    palette.choose();
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (hasChanged(index)) {
            entries[index] = palette.entryFor(pixels[index]);
        } else {
            entries[index] = UNCHANGED;
        }
    }

    GifFileType* const file = m_encoder->file;
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, static_cast<int>(shownFor.count() / 10), UNCHANGED};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&timing, extension.data());
    Encoder::check(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const ColorMapObject colors = palette.colorMap();
    Encoder::check(EGifPutImageDesc(file, 0, 0, picture.width(), picture.height(), false, &colors));
    Encoder::check(EGifPutLine(file, entries.data(), static_cast<int>(entries.size())));
    m_encoder->flush();
    m_encoder->previous = picture;
}

void GifWriter::finish() {
    Encoder::check(EGifCloseFile(std::exchange(m_encoder->file, nullptr), nullptr));
    m_encoder->flush();
}

std::int64_t GifWriter::bytesWritten() const {
    return m_encoder->bytesWritten;
}

#else

namespace gridworld::app {

struct GifWriter::Encoder {};

bool GifWriter::isAvailable() {
    return false;
}

GifWriter::GifWriter(QIODevice& /*device*/, QSize /*size*/) {
    throw Error(QStringLiteral("this GridWorld was built without giflib, so it can't write a GIF"));
}

void GifWriter::add(const QImage& /*picture*/, std::chrono::milliseconds /*shownFor*/) {}

void GifWriter::finish() {}

std::int64_t GifWriter::bytesWritten() const {
    return 0;
}

#endif

GifWriter::~GifWriter() = default;

}  // namespace gridworld::app
