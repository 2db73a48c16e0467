#include "cli/film_options.h"

#include "cli/destination.h"
#include "film/film_writer.h"
#include "options/usage.h"
#include "text/names.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridworld::cli {
namespace {

using app::FilmPlan;

app::FilmFormat readFilmFormat(const QString& path) {
    const qsizetype index = app::filmSuffixes().indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        throw app::UsageError("--film takes its format from the file's name, so end " + host::quoted(path) +
                              " in .mp4, .webm or .gif");
    }
    return static_cast<app::FilmFormat>(index);
}

QSize parseFilmSize(const QString& text) {
    static const QRegularExpression pattern(QStringLiteral(R"(^\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*$)"));
    const QRegularExpressionMatch match = pattern.match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    const auto [shorter, longer] = std::minmax({size.width(), size.height()});
    if (shorter < FilmPlan::MIN_SIZE || longer > FilmPlan::MAX_SIZE) {
        throw app::UsageError(
            QStringLiteral("--film-size must be a width and a height from %1 to %2, such as 1280x720, not %3")
                .arg(QString::number(FilmPlan::MIN_SIZE), QString::number(FilmPlan::MAX_SIZE), host::quoted(text)));
    }
    return size;
}

}  // namespace

void addFilmOptions(app::OptionParser& parser) {
    parser.add({"film-size", "The pixels of --film. The default is 1920x1080, or 960x540 for a GIF.", "WxH"});
    parser.add({"film-seconds", "The length of --film. By default it follows from the number of steps.", "N"});
    parser.add({"film-title", "The title of --film.", "TEXT"});
}

std::optional<FilmPlan> readFilmPlan(const QCommandLineParser& parser) {
    if (!parser.isSet("film")) {
        for (const char* option : {"film-size", "film-seconds", "film-title"}) {
            if (parser.isSet(option)) {
                throw app::UsageError(QStringLiteral("--%1 is for a film, so it needs --film FILE").arg(option));
            }
        }
        return std::nullopt;
    }

    FilmPlan plan{.format = readFilmFormat(readOutputPath(parser, "film")), .title = parser.value("film-title")};
    if (parser.isSet("film-size")) {
        plan.size = parseFilmSize(parser.value("film-size"));
    }
    if (const auto seconds = app::readWholeNumber(parser, "film-seconds", 1, FilmPlan::MAX_SECONDS)) {
        plan.seconds = static_cast<int>(*seconds);
    }
    if (const QString problem = app::whyUnavailable(plan.format); !problem.isEmpty()) {
        throw Error(problem);
    }
    return plan;
}

}  // namespace gridworld::cli
