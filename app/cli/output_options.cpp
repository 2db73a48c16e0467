#include "cli/output_options.h"

#include "catalog/catalog.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/film_options.h"
#include "cli/kept_past.h"
#include "core/layers.h"
#include "history/saved_past.h"
#include "outputs/film_output.h"
#include "outputs/picture_outputs.h"
#include "outputs/story_outputs.h"
#include "outputs/world_outputs.h"
#include "recipe/run_length.h"
#include "recipe/world_options.h"

#include <QFileInfo>

#include <array>

namespace gridworld::cli {
namespace {

using OutputPointer = std::unique_ptr<app::RunOutput>;

/// Pictures use the style that the window has by default.
const app::MapStyle PICTURE_STYLE{.territory = true};

/// All that is needed to open one output.
struct OutputRequest {
    QString path;
    const QCommandLineParser& parser;
    const World& start;
    const Registry& registry;
    const host::Chronicler& chronicler;
    ProgressLine& progress;

    host::OutputFile openWhole() const { return openDestination(path); }
    host::OutputFile openStreamed() const { return openDestination(path, host::OutputFile::Mode::Streamed); }

    /// Sentences are for people to read, so a pipe is taken to lead to a terminal.
    app::SentenceOutput::Destination destination() const {
        using enum app::SentenceOutput::Destination;
        return isStreamDestination(path) ? Terminal : File;
    }
};

OutputPointer openSavedWorld(const OutputRequest& request) {
    host::OutputFile file = request.openWhole();
    const QString input = request.parser.positionalArguments().value(0);
    std::vector<host::PastEdit> past;
    if (!input.isEmpty() && !isStreamDestination(input) && isSamePath(request.path, input)) {
        past = pastToKeep(input, request.start, request.registry);
    }
    return std::make_unique<app::SavedWorldOutput>(std::move(file), request.registry, std::move(past));
}

OutputPointer openActorTable(const OutputRequest& request) {
    return std::make_unique<app::ActorTableOutput>(request.openWhole(), request.registry,
                                                   readProperties(request.parser));
}

OutputPointer openGround(const OutputRequest& request) {
    return std::make_unique<app::GroundOutput>(request.openWhole());
}

OutputPointer openPicture(const OutputRequest& request) {
    const auto names = [&registry = request.registry](const World& world) { return app::sideNamesIn(world, registry); };
    return std::make_unique<app::MapPictureOutput>(request.openWhole(), request.registry, PICTURE_STYLE, names);
}

OutputPointer openGif(const OutputRequest& request) {
    app::GifRecorder::Options options{.style = PICTURE_STYLE,
                                      .size = readGifSize(request.parser),
                                      .names = app::sideNamesIn(request.start, request.registry)};
    const app::RunLength length = app::readRunLength(request.parser);
    if (!length.untilWon) {
        options.steps = length.steps;
    }
    return std::make_unique<app::GifOutput>(request.openWhole(), request.registry, request.chronicler.totals(), options,
                                            request.progress.observe("painting"));
}

OutputPointer openFilmOfPast(const OutputRequest& request, const app::FilmPlan& plan, const FileObserver& observer) {
    const QString input = request.parser.positionalArguments().value(0);
    QFile file(input);
    const bool isFile = QFileInfo(input).isFile() && file.open(QIODevice::ReadOnly);
    if (!isFile || !host::hasSavedPast(file, request.registry)) {
        throw app::UsageError(
            QStringLiteral("there is no step to film; give --steps or --until-won, or a saved world with a past"));
    }
    return std::make_unique<app::PastFilmOutput>(request.openWhole(), request.registry,
                                                 host::loadWorldWithPast(input, request.registry, {}), plan, observer);
}

OutputPointer openFilm(const OutputRequest& request) {
    app::FilmPlan plan = readFilmPlan(request.parser).value();
    plan.names = app::sideNamesIn(request.start, request.registry);
    const FileObserver observer = request.progress.observeUntilInterrupted("filming");
    const app::RunLength length = app::readRunLength(request.parser);
    if (length.isOver(request.start, 0)) {
        return openFilmOfPast(request, plan, observer);
    }
    if (length.untilWon) {
        return std::make_unique<app::ReplayedFilmOutput>(request.openWhole(), request.registry, request.start, plan,
                                                         observer);
    }
    return std::make_unique<app::FilmOutput>(request.openWhole(), request.registry, request.chronicler, plan,
                                             length.steps, observer);
}

OutputPointer openChronicle(const OutputRequest& request) {
    return std::make_unique<app::ChronicleOutput>(request.openWhole(), request.destination(), request.chronicler,
                                                  app::sideNamesIn(request.start, request.registry));
}

template <class Writer>
OutputPointer openStepTable(const OutputRequest& request) {
    return std::make_unique<app::StepTableOutput<Writer>>(request.openStreamed(), request.registry);
}

OutputPointer openTrace(const OutputRequest& request) {
    using Ids = host::TraceWriter::Ids;
    const Ids ids = request.parser.isSet("ids") ? Ids::With : Ids::Without;
    return std::make_unique<app::StepTableOutput<host::TraceWriter>>(request.openStreamed(), request.registry,
                                                                     readProperties(request.parser), ids);
}

OutputPointer openSpeech(const OutputRequest& request) {
    return std::make_unique<app::SpeechOutput>(request.openStreamed(), request.destination(), request.chronicler);
}

/// An output option of `run`, with its help and the function that opens its file.
struct OutputKind {
    const char* option;
    const char* help;
    OutputPointer (*open)(const OutputRequest& request);
    bool emptiesFile = false;  ///< Whether opening the output empties its file at once.
};

/// Outputs are opened in this order. Those that empty their files come last, when no other output can fail to open.
constexpr std::array OUTPUT_KINDS{
    OutputKind{"save", "Save the final world, to open or carry on later.", openSavedWorld},
    OutputKind{"actors", "Write the final actor table. As for every output, - is standard output.", openActorTable},
    OutputKind{"ground", "Write the final ground as a text map.", openGround},
    OutputKind{"png", "Write a picture of the whole final map.", openPicture},
    OutputKind{"gif", "Write an animation of the run, skipping steps if it is long.", openGif},
    OutputKind{"film", "Write a film of the run, as .mp4, .webm or .gif.", openFilm},
    OutputKind{"chronicle", "Write the notable events of the run, such as changes of lead.", openChronicle},
    OutputKind{"stats", "Write the counts by step, side and type as the run goes.", openStepTable<host::StatsWriter>,
               true},
    OutputKind{"measures", "Write the measures, variables and counts by type as the run goes.",
               openStepTable<host::MeasuresWriter>, true},
    OutputKind{"trace", "Write every actor at every step, as the run goes.", openTrace, true},
    OutputKind{"speech", "Write what actors say with sayAloud(), as the run goes.", openSpeech, true},
};

std::vector<app::LayerOption> readLayersToSave(const QCommandLineParser& parser, const Registry& registry) {
    std::vector<app::LayerOption> layers;
    for (const QString& text : parser.values("save-layer")) {
        app::LayerOption& added = layers.emplace_back(app::parseLayerOption(u"save-layer", text, registry));
        added.path = checkedOutputPath(added.path, "save-layer");
    }
    return layers;
}

}  // namespace

void addOutputOptions(app::OptionParser& parser) {
    for (const OutputKind& kind : OUTPUT_KINDS) {
        parser.add({kind.option, kind.help, "FILE"});
    }
    parser.add({"save-layer", "Write a layer's final values as a table of numbers. Repeatable.", "NAME=FILE"});
    parser.add({"properties", "Further columns for --actors and --trace.", "A,B"});
    parser.add({"ids", "Give each actor a number that it keeps, in a last column id of --trace."});
    parser.add({"gif-size",
                QStringLiteral("The most pixels each way for the map in --gif. The default is %1.")
                    .arg(app::GifRecorder::DEFAULT_SIZE),
                "N"});
    addFilmOptions(parser);
}

std::vector<OutputPath> readOutputPaths(const QCommandLineParser& parser, const Registry& registry) {
    std::vector<OutputPath> paths;
    for (const OutputKind& kind : OUTPUT_KINDS) {
        if (parser.isSet(kind.option)) {
            paths.push_back({kind.option, readOutputPath(parser, kind.option)});
        }
    }
    for (const app::LayerOption& option : readLayersToSave(parser, registry)) {
        paths.push_back({"save-layer", option.path});
    }
    return paths;
}

QStringList readProperties(const QCommandLineParser& parser) {
    QStringList names = parser.values("properties").join(u',').split(u',', Qt::SkipEmptyParts);
    for (QString& name : names) {
        name = name.trimmed();
    }
    return names;
}

int readGifSize(const QCommandLineParser& parser) {
    using app::GifRecorder;
    return static_cast<int>(app::readWholeNumber(parser, "gif-size", GifRecorder::MIN_SIZE, GifRecorder::MAX_SIZE)
                                .value_or(GifRecorder::DEFAULT_SIZE));
}

RunOutputs openOutputs(const QCommandLineParser& parser, const World& start, const Registry& registry,
                       const host::Chronicler& chronicler, ProgressLine& progress) {
    RunOutputs outputs;
    std::vector<QString> toBeEmptied;
    for (const OutputKind& kind : OUTPUT_KINDS) {
        if (parser.isSet(kind.option) && kind.emptiesFile) {
            toBeEmptied.push_back(readOutputPath(parser, kind.option));
        }
    }
    // A file that is opened to be replaced, and then dropped, stays as it was. So this tries the paths without harm.
    for (const QString& path : toBeEmptied) {
        if (toBeEmptied.size() > 1 && !isStreamDestination(path)) {
            openDestination(path);
        }
    }
    for (const auto& [layer, path] : readLayersToSave(parser, registry)) {
        outputs.push_back(std::make_unique<app::LayerOutput>(openDestination(path), layer));
        warnOfMisleadingName(path, "csv");
    }
    for (const OutputKind& kind : OUTPUT_KINDS) {
        if (parser.isSet(kind.option)) {
            outputs.push_back(
                kind.open({readOutputPath(parser, kind.option), parser, start, registry, chronicler, progress}));
        }
    }
    return outputs;
}

void warnOfAbsentLayers(const QCommandLineParser& parser, const World& world, const Registry& registry) {
    for (const app::LayerOption& option : readLayersToSave(parser, registry)) {
        if (host::findLayerStore(world, option.layer) == nullptr) {
            warn("this world has no layer " + option.layer.getName() + ", so each cell was written with the default");
        }
    }
}

}  // namespace gridworld::cli
