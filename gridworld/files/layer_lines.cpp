#include "files/layer_lines.h"

#include "core/reporting.h"
#include "core/world_access.h"
#include "files/file_limits.h"
#include "files/output_file.h"
#include "text/named_lists.h"
#include "text/numbers.h"
#include "text/quoting.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace gridworld::host {
namespace {

/// A line is ended once it is this long.
constexpr qsizetype LAYER_LINE_BYTES = 4096;

/// The most cells that one word of a line stands for, so that the time to read a file grows no faster than its size.
constexpr int MAX_RUN = 4096;

/// Gathers the runs of a layer into lines.
class RunWriter {
public:
    RunWriter(QIODevice& device, double defaultNumber) : m_device(device), m_default(defaultNumber) {}

    void add(Location first, int length, double number) {
        const std::int64_t gap = std::int64_t{first.getCol()} - m_next.getCol();
        if (m_line.isEmpty() || first.getRow() != m_next.getRow() || gap > MAX_RUN ||
            m_line.size() > LAYER_LINE_BYTES) {
            endLine();
            m_line = QByteArray::number(first.getRow()) + ' ' + QByteArray::number(first.getCol()) + ':';
        } else if (gap > 0) {
            append(gap, m_default);
        }
        append(length, number);
        m_next = {first.getRow(), first.getCol() + length};
    }

    void endLine() {
        if (!m_line.isEmpty()) {
            writeAll(m_device, m_line + '\n');
            m_line.clear();
        }
    }

private:
    void append(qint64 length, double number) {
        m_line.append(' ').append(formatReal(number).toLatin1());
        if (length > 1) {
            m_line.append('*').append(QByteArray::number(length));
        }
    }

    QIODevice& m_device;
    double m_default;
    QByteArray m_line;
    Location m_next;
};

/// Reads the lines of one layer.
class RunReader {
public:
    using CellSetter = std::function<void(Location cell, double number)>;

    /// @p heading is what follows the layer's name in its first line.
    RunReader(AnyCellLayer layer, CellSetter setCell, const GridShape& shape, Words heading)
        : m_layer(std::move(layer)), m_setCell(std::move(setCell)), m_shape(shape) {
        const QStringView defaultWord = heading.take(u"the default value");
        while (!heading.atEnd() && m_layer.getKind() == ParameterKind::Choice) {
            m_choices << unquoted(heading.take(u"a choice"));
        }
        heading.expectEnd();
        m_numbers.resize(static_cast<std::size_t>(m_choices.size()));
        // The default may have changed since the file was saved.
        const double number = parse(defaultWord);
        if (number != m_layer.getDefaultNumber()) {
            m_hasOtherDefault = true;
            for (int row = 0; row < shape.getRows(); ++row) {
                fill({row, 0}, shape.getCols(), number);
            }
        }
    }

    void read(Words words) {
        const auto row =
            static_cast<int>(words.takeNumber(u"the row", -limits::MAX_COORDINATE, limits::MAX_COORDINATE));
        const QStringView colWord = words.take(u"the column");
        if (!colWord.endsWith(u':')) {
            throw Error(QStringLiteral("expected a column and a colon, not %1").arg(quoted(colWord)));
        }
        Words colDigits(colWord.chopped(1));
        const auto col =
            static_cast<int>(colDigits.takeNumber(u"the column", -limits::MAX_COORDINATE, limits::MAX_COORDINATE));
        Location cell(row, col);
        // Without this rule, a short file could take any time to read, by filling the same cells again and again.
        if (m_next && cell < *m_next) {
            throw Error(
                QStringLiteral("the lines of a layer must be in order, but %1 is before the end of the last one")
                    .arg(cell.toString()));
        }
        checkInside(cell, m_shape);
        while (!words.atEnd()) {
            const QStringView run = words.take(u"a value");
            const qsizetype star = run.indexOf(u'*');
            QStringView value = run;
            int length = 1;
            if (star >= 0) {
                value = run.first(star);
                Words lengthDigits(run.sliced(star + 1));
                length = static_cast<int>(lengthDigits.takeNumber(u"the number of cells after '*'", 1, MAX_RUN));
            }
            checkInside({row, cell.getCol() + length - 1}, m_shape);
            fill(cell, length, parse(value));
            cell = {row, cell.getCol() + length};
        }
        m_next = cell;
    }

private:
    double parse(QStringView word) {
        if (m_layer.getKind() != ParameterKind::Choice) {
            return m_layer.parse(word);
        }
        const auto index =
            static_cast<qsizetype>(Words(word).takeNumber(u"the number of a choice", 0, m_choices.size() - 1));
        // A choice is looked up only when a cell has it, so the layer may have lost others since the file was saved.
        std::optional<double>& number = m_numbers[static_cast<std::size_t>(index)];
        if (!number) {
            number = m_layer.parse(m_choices[index]);
        }
        return *number;
    }

    void fill(Location first, int length, double number) {
        if (number == m_layer.getDefaultNumber() && !m_hasOtherDefault) {
            return;
        }
        for (int index = 0; index < length; ++index) {
            m_setCell({first.getRow(), first.getCol() + index}, number);
        }
    }

    AnyCellLayer m_layer;
    CellSetter m_setCell;
    const GridShape& m_shape;
    QStringList m_choices;
    std::vector<std::optional<double>> m_numbers;  ///< The layer's own number for each of those choices.
    std::optional<Location> m_next;
    bool m_hasOtherDefault = false;
};

/// The entry of @p registry for @p kind. Its name may differ; see BUILT_IN_PREFIX.
const GroundKind& registeredGround(const GroundKind& kind, const Registry& registry) {
    const auto found = std::ranges::find(registry.getGroundKinds(), kind);
    if (found == registry.getGroundKinds().end()) {
        throw Error(
            QStringLiteral(
                "the ground %1 isn't registered, so it can't be saved; pass it to the registry's addGroundKind()")
                .arg(kind.getName()));
    }
    return *found;
}

using RunVisitor = std::function<void(Location first, int length, double number)>;

void writeRuns(const AnyCellLayer& layer, const QString& name, const std::function<void(const RunVisitor&)>& forEachRun,
               QIODevice& device, const FileObserver& observer) {
    QString heading = QStringLiteral("layer %1 %2").arg(name, formatReal(layer.getDefaultNumber()));
    for (const QString& choice : layer.getChoices()) {
        heading += u' ' + quoteText(choice);
    }
    checkLineLength(heading.toUtf8().size());
    writeAll(device, heading.toUtf8() + '\n');
    RunWriter runs(device, layer.getDefaultNumber());
    std::int64_t count = 0;
    forEachRun([&](Location first, int length, double number) {
        for (int done = 0; done < length; done += MAX_RUN) {
            runs.add({first.getRow(), first.getCol() + done}, std::min(length - done, MAX_RUN), number);
        }
        ++count;
        if (count % (1 << 16) == 0) {
            reportProgress(observer, 1);
        }
    });
    runs.endLine();
    writeAll(device, "end layer\n");
}

/// The ground is written as a layer of this name, which no registered layer can have.
constexpr QLatin1String GROUND_LAYER_NAME("@ground");

/// The layer whose choices are @p kinds.
template <class Kinds>
AnyCellLayer layerOfKinds(const Kinds& kinds) {
    enum class Position : std::uint8_t {};
    std::vector<LayerChoice> choices;
    std::ranges::transform(kinds, std::back_inserter(choices), [](const GroundKind& kind) {
        return LayerChoice{kind.getName(), kind.getColor()};
    });
    return CellLayer<Position>(QStringLiteral("the ground"), {}, choices, {});
}

/// Returns a reader for the lines of the ground, or nothing if the file needs anything that isn't registered.
std::optional<RunReader> startGround(Words heading, WorldSource& source, const Registry& registry, Grid& grid) {
    const EntryList<GroundKind>& kinds = registry.getGroundKinds();
    Words names = heading;
    names.take(u"the default value");
    while (!names.atEnd()) {
        const QString name = unquoted(names.take(u"a kind of ground"));
        if (findNamed(kinds, name) == nullptr) {
            source.noteMissing(u"kind of ground", name, namesOf(kinds));
        }
    }
    if (source.hasMissingNames()) {
        return std::nullopt;
    }
    if (grid.hasGround()) {
        throw Error(QStringLiteral("the ground is given twice"));
    }
    grid.setGround({0, 0}, GroundKind::PLAIN);
    const auto setCell = [&grid, &kinds](Location cell, double number) {
        const GroundKind& kind = kinds[static_cast<std::size_t>(number)];
        if (!kind.isWalkable() && !grid.getActorsAt(cell).isEmpty()) {
            throw Error(
                QStringLiteral("the cell %1 holds an actor, so it can't be %2").arg(cell.toString(), kind.getName()));
        }
        grid.setGround(cell, kind);
    };
    return RunReader(layerOfKinds(kinds), setCell, grid.getShape(), heading);
}

/// Returns a reader for the lines of the layer called @p name, or nothing if the file needs anything that isn't
/// registered.
std::optional<RunReader> startLayer(QStringView name, Words heading, WorldSource& source, const Registry& registry,
                                    World& world) {
    if (name == GROUND_LAYER_NAME) {
        return startGround(heading, source, registry, world.getGrid());
    }
    const AnyCellLayer* const layer = findNamed(registry.getLayers(), name);
    if (layer == nullptr) {
        source.noteMissing(u"layer", name, namesOf(registry.getLayers()));
        return std::nullopt;
    }
    if (detail::WorldAccess::state(world).findLayer(*layer) != nullptr) {
        throw Error(QStringLiteral("the layer %1 is given twice").arg(layer->getName()));
    }
    if (source.hasMissingNames()) {
        return std::nullopt;
    }
    detail::LayerStore& store = detail::WorldAccess::requireLayer(world, *layer);
    return RunReader(*layer, std::bind_front(&detail::LayerStore::setNumber, &store), world.getGrid().getShape(),
                     heading);
}

}  // namespace

void writeLayer(const detail::LayerStore& store, const QString& name, QIODevice& device, const FileObserver& observer) {
    writeRuns(store.layer(), name, std::bind_front(&detail::LayerStore::forEachRun, &store), device, observer);
}

void writeGround(const detail::GroundMap& ground, const Registry& registry, QIODevice& device,
                 const FileObserver& observer) {
    // Only the kinds in use are listed, so that the file needs no plug-in for a kind that has been painted over.
    std::vector<GroundKind> used{registry.getGroundKinds().front()};
    ground.forEachRun([&](Location /*first*/, int /*length*/, const GroundKind& kind) {
        if (std::ranges::count(used, kind) == 0) {
            used.push_back(registeredGround(kind, registry));
        }
    });
    const auto forEachRun = [&](const RunVisitor& visit) {
        ground.forEachRun([&](Location first, int length, const GroundKind& kind) {
            visit(first, length, static_cast<double>(std::ranges::find(used, kind) - used.begin()));
        });
    };
    writeRuns(layerOfKinds(used), GROUND_LAYER_NAME, forEachRun, device, observer);
}

void readLayer(WorldSource& source, const Registry& registry, World& world) {
    Words heading = source.takeLine(u"layer");
    const QStringView name = heading.take(u"the layer's name");
    std::optional<RunReader> runs = startLayer(name, heading, source, registry, world);
    while (!source.nextLineBeginsWith(u"end")) {
        const Words words = source.takeLine();
        if (runs) {
            runs->read(words);
        }
    }
    Words last = source.takeLine(u"end");
    if (last.atEnd() || last.take(u"layer") != u"layer") {
        throw Error(QStringLiteral("expected the line 'end layer'"));
    }
    last.expectEnd();
}

}  // namespace gridworld::host
