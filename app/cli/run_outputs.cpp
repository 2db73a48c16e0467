#include "cli/run_outputs.h"

#include "cli/destination.h"
#include "cli/kept_past.h"
#include "cli/progress_line.h"
#include "host/formats.h"
#include "host/saved_past.h"
#include "host/text_map.h"
#include "paint/camera.h"
#include "paint/gif_recorder.h"
#include "recipe/run_length.h"
#include "story/catalog.h"
#include "story/sentences.h"
#include "support/csv_cell.h"
#include "support/shown_text.h"

#include <array>

namespace gridworld::cli {
namespace {

using detail::OutputFile;

/// The arguments of every output's constructor.
struct OutputArguments {
    QString path;
    const QCommandLineParser& parser;
    const World& start;
    const Registry& registry;
    const detail::Chronicler& chronicler;
};

class SaveOutput : public RunOutput {
public:
    explicit SaveOutput(const OutputArguments& arguments)
        : m_file(openDestination(arguments.path)), m_registry(arguments.registry) {
        const QString input = arguments.parser.positionalArguments().value(0);
        if (!input.isEmpty() && !isStreamDestination(input) && isSamePath(arguments.path, input)) {
            m_edits = pastToKeep(input, arguments.start, m_registry);
        }
    }

    void finish(const World& world) override {
        const auto past = detail::SavedPast::of(m_edits, world.getStep());
        detail::writeWorldWithPast(world, past, m_file.device(), m_registry, ProgressLine().observe("saving"));
        m_file.commit();
    }

private:
    OutputFile m_file;
    const Registry& m_registry;
    std::vector<detail::PastEdit> m_edits;
};

class ActorsOutput : public RunOutput {
public:
    explicit ActorsOutput(const OutputArguments& arguments)
        : m_file(openDestination(arguments.path)),
          m_registry(arguments.registry),
          m_properties(readProperties(arguments.parser)) {}

    void finish(const World& world) override {
        detail::writeActorTable(world, m_file.device(), m_registry, m_properties, ProgressLine().observe("writing"));
        m_file.commit();
    }

private:
    OutputFile m_file;
    const Registry& m_registry;
    QStringList m_properties;
};

class GroundOutput : public RunOutput {
public:
    explicit GroundOutput(const OutputArguments& arguments) : m_file(openDestination(arguments.path)) {}

    void finish(const World& world) override {
        detail::writeTextMap(world.getGrid(), m_file.device());
        m_file.commit();
    }

private:
    OutputFile m_file;
};

/// A table that grows as the run goes on. @p Writer is a StatsWriter or a MeasuresWriter.
template <class Writer>
class StreamedOutput : public RunOutput {
public:
    explicit StreamedOutput(const OutputArguments& arguments)
        : m_file(openDestination(arguments.path, OutputFile::Mode::Streamed)),
          m_writer(m_file.device(), arguments.registry) {}

    void record(const World& world) override { m_writer.write(world); }

private:
    OutputFile m_file;
    Writer m_writer;
};

class TraceOutput : public RunOutput {
public:
    explicit TraceOutput(const OutputArguments& arguments)
        : m_file(openDestination(arguments.path, OutputFile::Mode::Streamed)),
          m_writer(m_file.device(), arguments.registry, readProperties(arguments.parser)) {}

    void record(const World& world) override { m_writer.write(world); }

private:
    OutputFile m_file;
    detail::TraceWriter m_writer;
};

/// A table of sentences. They are for people to read, so a pipe is taken to lead to a terminal.
class SentenceOutput : public RunOutput {
public:
    SentenceOutput(const QString& path, OutputFile::Mode mode)
        : m_file(openDestination(path, mode)), m_isStream(isStreamDestination(path)) {}

    bool needsChronicler() const override { return true; }
    void finish(const World& /*world*/) override { m_file.commit(); }

protected:
    void write(const QByteArray& rows) {
        detail::writeAll(m_file.device(), m_isStream ? detail::printable(QString::fromUtf8(rows)).toUtf8() : rows);
    }

private:
    OutputFile m_file;
    bool m_isStream;
};

class SpeechOutput : public SentenceOutput {
public:
    explicit SpeechOutput(const OutputArguments& arguments)
        : SentenceOutput(arguments.path, OutputFile::Mode::Streamed), m_chronicler(arguments.chronicler) {
        write("step,row,col,type,text\n");
    }

    void record(const World& /*world*/) override {
        QByteArray rows;
        for (const auto& [step, cell, speaker, text] : m_chronicler.newSpeeches()) {
            rows += QStringLiteral("%1,%2,%3,").arg(step).arg(cell.getRow()).arg(cell.getCol()).toLatin1() +
                    detail::csvCell(speaker.type) + ',' + detail::csvCell(text) + '\n';
        }
        write(rows);
    }

private:
    const detail::Chronicler& m_chronicler;
};

class ChronicleOutput : public SentenceOutput {
public:
    explicit ChronicleOutput(const OutputArguments& arguments)
        : SentenceOutput(arguments.path, OutputFile::Mode::Whole),
          m_registry(arguments.registry),
          m_chronicler(arguments.chronicler) {}

    void record(const World& world) override {
        if (!m_names) {
            m_names = app::sideNamesIn(world, m_registry);
            write(QByteArrayView(app::CHRONICLE_HEADER).toByteArray());
        }
        for (const detail::ChronicleEntry& entry : m_chronicler.entries()) {
            write(app::csvLineOf(entry, *m_names));
        }
    }

private:
    const Registry& m_registry;
    const detail::Chronicler& m_chronicler;
    std::optional<app::SideNames> m_names;
};

/// Pictures use the style that the window has by default.
const app::MapStyle PICTURE_STYLE{.territory = true};

class PngOutput : public RunOutput {
public:
    explicit PngOutput(const OutputArguments& arguments)
        : m_file(openDestination(arguments.path)), m_registry(arguments.registry) {}

    void finish(const World& world) override {
        const app::SideNames names = app::sideNamesIn(world, m_registry);
        app::writePng(app::pictureOf(world, m_registry, PICTURE_STYLE, ProgressLine().observe("painting"), {&names}),
                      m_file.device());
        m_file.commit();
    }

private:
    OutputFile m_file;
    const Registry& m_registry;
};

class GifOutput : public RunOutput {
public:
    explicit GifOutput(const OutputArguments& arguments)
        : m_file(openDestination(arguments.path)),
          m_registry(arguments.registry),
          m_totals(arguments.chronicler.totals()),
          m_length(app::readRunLength(arguments.parser)),
          m_size(readGifSize(arguments.parser)) {}

    bool needsChronicler() const override { return true; }

    void record(const World& world) override {
        if (m_recorder) {
            m_recorder->record(world);
            return;
        }
        const auto steps = m_length.untilWon ? std::nullopt : std::optional(m_length.steps);
        m_recorder.emplace(
            m_file.device(), world, m_totals, m_registry,
            app::GifRecorder::Options{
                .style = PICTURE_STYLE, .steps = steps, .size = m_size, .names = app::sideNamesIn(world, m_registry)},
            m_progress.observe("painting"));
    }

    void finish(const World& world) override {
        m_recorder->finish(world);
        m_progress.clear();
        m_file.commit();
    }

private:
    ProgressLine m_progress;
    OutputFile m_file;
    const Registry& m_registry;
    const detail::RunTotals& m_totals;
    app::RunLength m_length;
    int m_size;
    std::optional<app::GifRecorder> m_recorder;
};

/// An output option of `run`, with its help and the function that opens its file.
struct OutputKind {
    const char* option;
    const char* help;
    std::unique_ptr<RunOutput> (*open)(const OutputArguments& arguments);
    bool emptiesFile = false;  ///< Whether opening it does.
};

template <class Output>
std::unique_ptr<RunOutput> open(const OutputArguments& arguments) {
    return std::make_unique<Output>(arguments);
}

/// Outputs are opened in this order. Those that empty their files come last, when no other output can fail to open.
constexpr std::array OUTPUT_KINDS{
    OutputKind{"save", "Save the final world, to open or carry on later.", open<SaveOutput>},
    OutputKind{"actors", "Write the final actor table. As for every output, - is standard output.", open<ActorsOutput>},
    OutputKind{"ground", "Write the final ground as a text map.", open<GroundOutput>},
    OutputKind{"png", "Write a picture of the whole final map.", open<PngOutput>},
    OutputKind{"gif", "Write an animation of the run, skipping steps if it is long.", open<GifOutput>},
    OutputKind{"chronicle", "Write the notable events of the run, such as changes of lead.", open<ChronicleOutput>},
    OutputKind{"stats", "Write the counts by step, side and type as the run goes.",
               open<StreamedOutput<detail::StatsWriter>>, true},
    OutputKind{"measures", "Write the measures, variables and counts by type as the run goes.",
               open<StreamedOutput<detail::MeasuresWriter>>, true},
    OutputKind{"trace", "Write every actor at every step, as the run goes.", open<TraceOutput>, true},
    OutputKind{"speech", "Write what actors say with sayAloud(), as the run goes.", open<SpeechOutput>, true},
};

}  // namespace

void addOutputOptions(app::OptionParser& parser) {
    for (const OutputKind& kind : OUTPUT_KINDS) {
        parser.add({kind.option, kind.help, "FILE"});
    }
    parser.add({"properties", "Further columns for --actors and --trace.", "A,B"});
    parser.add({"gif-size",
                QStringLiteral("The most pixels each way for the map in --gif. The default is %1.")
                    .arg(app::GifRecorder::DEFAULT_SIZE),
                "N"});
}

QStringList outputOptionNames() {
    QStringList names;
    for (const OutputKind& kind : OUTPUT_KINDS) {
        names << kind.option;
    }
    return names;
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
                       const detail::Chronicler& chronicler) {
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
    for (const OutputKind& kind : OUTPUT_KINDS) {
        if (parser.isSet(kind.option)) {
            outputs.push_back(kind.open({readOutputPath(parser, kind.option), parser, start, registry, chronicler}));
        }
    }
    return outputs;
}

}  // namespace gridworld::cli
