#pragma once

#include "film/film_plan.h"

#include <QImage>

#include <memory>

class QIODevice;

namespace gridworld::app {

/// Encodes the frames of a film as they come, and keeps few in memory. Every function throws an Error if that fails.
class FilmWriter {
public:
    FilmWriter() = default;
    FilmWriter(const FilmWriter&) = delete;
    FilmWriter& operator=(const FilmWriter&) = delete;
    virtual ~FilmWriter() = default;

    /// Appends @p frame, which must have the film's size and be in QImage::Format_RGB32.
    virtual void add(const QImage& frame) = 0;
    virtual void finish() = 0;
};

/// Says why @p format can't be written here, and what to do about it. The text is empty if it can.
QString whyUnavailable(FilmFormat format);

/// Makes a writer whose film goes to @p device. MP4 and WebM are encoded by the program ffmpeg.
std::unique_ptr<FilmWriter> makeFilmWriter(FilmFormat format, QSize size, QIODevice& device);

}  // namespace gridworld::app
