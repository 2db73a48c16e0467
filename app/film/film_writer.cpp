#include "film/film_writer.h"

#include "files/output_file.h"
#include "paint/gif_writer.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace gridworld::app {
namespace {

constexpr int NO_TIME_LIMIT = -1;
constexpr qint64 COPIED_BLOCK_BYTES = qint64{1} << 20U;

QString findFfmpeg() {
    return QStandardPaths::findExecutable(QStringLiteral("ffmpeg"));
}

QStringList encoderArguments(FilmFormat format) {
    if (format == FilmFormat::WebM) {
        return {"-c:v", "libvpx-vp9", "-deadline", "realtime", "-cpu-used", "8",        "-row-mt",
                "1",    "-crf",       "30",        "-b:v",     "0",         "-pix_fmt", "yuv420p"};
    }
    return {"-c:v", "libx264", "-preset", "veryfast", "-crf", "24", "-pix_fmt", "yuv420p", "-movflags", "+faststart"};
}

QString filtersFor(FilmFormat format) {
    // The H.264 that every player takes needs an even width and height.
    if (format == FilmFormat::Mp4) {
        return "scale=out_color_matrix=bt709:w=iw+mod(iw\\,2):h=ih+mod(ih\\,2),setsar=1";
    }
    return "scale=out_color_matrix=bt709";
}

/// Pipes the frames to ffmpeg. That needs a file in which it can go back, so the film is copied once it is whole.
class VideoWriter final : public FilmWriter {
public:
    VideoWriter(FilmFormat format, QSize size, QIODevice& device)
        : m_device(device), m_path(m_folder.filePath("film." + filmSuffixes().at(static_cast<int>(format)))) {
        if (!m_folder.isValid()) {
            throw Error(QStringLiteral("there is no temporary folder for the film: %1").arg(m_folder.errorString()));
        }
        const QString pixels = Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? "bgr0" : "0rgb";
        QStringList arguments{"-loglevel", "error", "-f", "rawvideo", "-pix_fmt", pixels};
        arguments << "-video_size" << QStringLiteral("%1x%2").arg(size.width()).arg(size.height());
        arguments << "-framerate" << QString::number(framesPerSecondOf(format));
        arguments << QStringList{"-i", "pipe:0", "-vf", filtersFor(format), "-colorspace", "bt709"};
        arguments << encoderArguments(format) << "file:" + m_path;
        m_ffmpeg.setStandardOutputFile(QProcess::nullDevice());
        m_ffmpeg.start(findFfmpeg(), arguments);
        if (!m_ffmpeg.waitForStarted(NO_TIME_LIMIT)) {
            throw Error(QStringLiteral("ffmpeg can't be started: %1").arg(m_ffmpeg.errorString()));
        }
    }

    VideoWriter(const VideoWriter&) = delete;
    VideoWriter& operator=(const VideoWriter&) = delete;

    ~VideoWriter() override {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished(NO_TIME_LIMIT);
    }

    void add(const QImage& frame) override {
        m_ffmpeg.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (m_ffmpeg.bytesToWrite() > 0 && m_ffmpeg.waitForBytesWritten(NO_TIME_LIMIT)) {
        }
        if (m_ffmpeg.bytesToWrite() > 0 || m_ffmpeg.state() != QProcess::Running) {
            m_ffmpeg.waitForFinished();
            fail();
        }
    }

    void finish() override {
        m_ffmpeg.closeWriteChannel();
        m_ffmpeg.waitForFinished(NO_TIME_LIMIT);
        QFile film(m_path);
        const bool hasSucceeded = m_ffmpeg.exitStatus() == QProcess::NormalExit && m_ffmpeg.exitCode() == 0;
        if (!hasSucceeded || !film.open(QIODevice::ReadOnly)) {
            fail();
        }
        while (!film.atEnd()) {
            host::writeAll(m_device, film.read(COPIED_BLOCK_BYTES));
        }
    }

private:
    [[noreturn]] void fail() {
        QString cause = QString::fromLocal8Bit(m_ffmpeg.readAllStandardError()).trimmed().section(u'\n', 0, 0);
        if (cause.isEmpty()) {
            cause = QStringLiteral("it stopped without saying why");
        }
        throw Error(QStringLiteral("ffmpeg did not make the film: %1").arg(cause));
    }

    QIODevice& m_device;
    QTemporaryDir m_folder;
    QString m_path;
    QProcess m_ffmpeg;
};

class GifFilmWriter final : public FilmWriter {
public:
    GifFilmWriter(QSize size, QIODevice& device) : m_gif(device, size) {}

    void add(const QImage& frame) override {
        m_gif.add(frame, std::chrono::milliseconds(1000 / framesPerSecondOf(FilmFormat::Gif)));
    }

    void finish() override { m_gif.finish(); }

private:
    GifWriter m_gif;
};

}  // namespace

QString whyUnavailable(FilmFormat format) {
    if (format == FilmFormat::Gif && !GifWriter::isAvailable()) {
        return QStringLiteral("this GridWorld was built without giflib, so it can't write a GIF");
    }
    if (format != FilmFormat::Gif && findFfmpeg().isEmpty()) {
        return QStringLiteral(
            "MP4 and WebM films need the program ffmpeg, which isn't on the PATH; get it with "
            "'sudo apt install ffmpeg', 'brew install ffmpeg' or 'winget install ffmpeg', or make a GIF");
    }
    return {};
}

std::unique_ptr<FilmWriter> makeFilmWriter(FilmFormat format, QSize size, QIODevice& device) {
    if (const QString problem = whyUnavailable(format); !problem.isEmpty()) {
        throw Error(problem);
    }
    if (format == FilmFormat::Gif) {
        return std::make_unique<GifFilmWriter>(size, device);
    }
    return std::make_unique<VideoWriter>(format, size, device);
}

}  // namespace gridworld::app
