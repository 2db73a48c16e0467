#pragma once

#include <QImage>

#include <chrono>
#include <memory>

class QIODevice;

namespace gridworld::app {

/// Streams a looping GIF to a device, holding one picture at a time.
class GifWriter {
public:
    /// Whether this build has giflib. Without it, the constructor throws.
    static bool isAvailable();

    /// Every function throws an Error if writing fails.
    GifWriter(QIODevice& device, QSize size);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    /// @p picture is of the size given to the constructor, in QImage::Format_RGB32.
    void add(const QImage& picture, std::chrono::milliseconds shownFor);
    void finish();

private:
    struct Encoder;

    std::unique_ptr<Encoder> m_encoder;
};

}  // namespace gridworld::app
