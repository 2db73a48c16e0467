#pragma once

#include <QImage>

#include <chrono>
#include <memory>

class QIODevice;

namespace gridworld::app {

/// Writes a looping GIF to a device, picture by picture, and keeps only one picture in memory.
class GifWriter {
public:
    /// Whether this build has giflib. Without it, the constructor throws.
    static bool isAvailable();

    /// Every function throws an Error if writing fails.
    GifWriter(QIODevice& device, QSize size);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    /// Appends @p picture, which must have the size given to the constructor and be in QImage::Format_RGB32.
    void add(const QImage& picture, std::chrono::milliseconds shownFor);
    void finish();

    std::int64_t bytesWritten() const;

private:
    struct Encoder;

    std::unique_ptr<Encoder> m_encoder;
};

}  // namespace gridworld::app
