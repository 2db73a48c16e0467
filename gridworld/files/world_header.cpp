#include "files/world_header.h"

#include "core/world_access.h"
#include "files/file_limits.h"
#include "files/formats.h"
#include "files/version_3_sections.h"
#include "files/world_sections.h"
#include "history/saved_past.h"
#include "reflection/value_text.h"
#include "sides/side_facts.h"
#include "text/named_lists.h"
#include "text/names.h"
#include "text/quoting.h"

#include <algorithm>

namespace gridworld::host {
namespace {

/// Version 2 adds the optional sections of world_sections.h, and version 3 those of version_3_sections.h.
constexpr std::uint64_t FORMAT_VERSION = 3;

/// The greatest step or handle in a file. It is so far below the limit of int64 that no run can overflow from here.
constexpr std::int64_t MAX_COUNTER = 1'000'000'000'000'000'000;

/// Limits the parameters and overrides in a file, so that a file can't make looking them up slow.
constexpr std::int64_t MAX_PARAMETER_LINES = 10'000;

/// The words for Contest's values, in order.
const QStringList contestWords{"none", "open", "decided"};

std::size_t stateWordsOf(RandomEngine engine) {
    if (engine == RandomEngine::Java) {
        return 1;
    }
    return std::tuple_size_v<detail::WorldAccess::RandomState>;
}

/// Whether a generator can ever be in @p state. Java's state has 48 bits, and the other engine would give nothing but
/// zeros from all zeros.
bool isPossibleRandomState(RandomEngine engine, const detail::WorldAccess::RandomState& state) {
    if (engine == RandomEngine::Java) {
        return state[0] >> 48U == 0;
    }
    return state != detail::WorldAccess::RandomState{};
}

QString formatRandom(const Random& random) {
    QString text = engineNames().at(static_cast<int>(random.getEngine()));
    for (std::size_t index = 0; index < stateWordsOf(random.getEngine()); ++index) {
        text += u' ' + QString::number(detail::WorldAccess::randomState(random)[index]);
    }
    return text;
}

QString formatSetting(const AnyParameter& parameter, double number) {
    QString value = parameter.format(number);
    const bool isOneWord =
        !value.isEmpty() && std::ranges::all_of(std::as_const(value), [](QChar c) { return c.isLetterOrNumber(); });
    if (parameter.getKind() == ParameterKind::Choice && !isOneWord) {
        value = quoteText(value);
    }
    return parameter.getName() + u'=' + value;
}

QStringList formatParameters(const Parameters& values, const Registry& registry) {
    QStringList lines;
    for (const AnyParameter& parameter : registry.getParameters()) {
        const double number = values.getNumber(parameter);
        lines.append(formatSetting(parameter, number));
        if (number == parameter.getDefaultNumber()) {
            lines.last() += u" default";
        }
        for (const Parameters::Override& own : values.getOverrides(parameter)) {
            lines.append(formatSetting(parameter, own.number) + u' ' + own.side.toString());
        }
    }
    if (lines.size() > MAX_PARAMETER_LINES) {
        throw Error(QStringLiteral("the world is past the limit of %1 parameters and overrides")
                        .arg(formatCount(MAX_PARAMETER_LINES)));
    }
    return lines;
}

/// A user may have registered a kind of grid of their own under a built-in kind's name.
QString registeredNameOf(const GridKind& kind, const Registry& registry) {
    const GridKind& named = registry.getGridKind(kind.name);
    const bool isSame = named.edges == kind.edges && !named.makeStorage == !kind.makeStorage;
    if (isSame) {
        return named.name;
    }
    return registry.getGridKind(QString(BUILT_IN_PREFIX + kind.name)).name;
}

template <class Enum>
Enum takeChoice(Words& words, QStringView noun, const QStringList& choices) {
    const QStringView word = words.take(QStringLiteral("the %1").arg(noun));
    if (!choices.contains(word)) {
        throw Error(unknownName(noun, word, choices));
    }
    return static_cast<Enum>(choices.indexOf(word));
}

/// Reads a line that begins with @p keyword, and calls @p take to parse the rest of it.
template <class Take>
auto readLine(WorldSource& source, QStringView keyword, Take take) {
    Words words = source.takeLine(keyword);
    auto value = take(words);
    words.expectEnd();
    return value;
}

QString readText(WorldSource& source, QStringView keyword) {
    return readLine(source, keyword, [](Words& words) { return unquoted(words.take(u"the text in double quotes")); });
}

std::uint64_t readVersion(WorldSource& source) {
    Words words = source.takeLine();
    const std::uint64_t version = takeWorldVersion(words);
    if (version < 1 || version > FORMAT_VERSION) {
        QString cause = QStringLiteral("there is no version %1");
        if (version > FORMAT_VERSION) {
            cause = QStringLiteral("the file is of version %1, from a newer GridWorld");
        }
        throw Error(cause.arg(version) + QStringLiteral("; this one reads versions 1 to %1").arg(FORMAT_VERSION));
    }
    words.expectEnd();
    return version;
}

std::optional<GridShape> readShape(WorldSource& source, const Registry& registry) {
    return readLine(source, u"grid", [&](Words& words) -> std::optional<GridShape> {
        const QStringView name = words.take(u"the kind of grid");
        const std::uint64_t rows = words.takeUnsigned(u"the number of rows");
        const std::uint64_t cols = words.takeUnsigned(u"the number of columns");
        if (std::max(rows, cols) > limits::MAX_CELLS) {
            throw Error(QStringLiteral("the grid is past the limit of %1 cells").arg(formatCount(limits::MAX_CELLS)));
        }
        if (const GridKind* kind = findNamed(registry.getGridKinds(), name)) {
            return GridShape(*kind, static_cast<int>(rows), static_cast<int>(cols));
        }
        source.noteMissing(u"kind of grid", name);
        return std::nullopt;
    });
}

detail::WorldFacts readFacts(WorldSource& source, const Registry& registry) {
    detail::WorldFacts facts;
    facts.terrain = readText(source, u"terrain");
    if (!facts.terrain.isEmpty() && findNamed(registry.getTerrains(), facts.terrain) == nullptr) {
        source.warnOnce(QStringLiteral("the unknown terrain %1 can't be drawn; a plug-in may supply it")
                            .arg(quoted(facts.terrain)));
    }
    facts.message = readText(source, u"message");
    facts.step = source.takeCount(u"step", MAX_COUNTER);
    const auto takeContest = [](Words& words) { return takeChoice<detail::Contest>(words, u"contest", contestWords); };
    detail::setContest(facts, readLine(source, u"contest", takeContest));
    return facts;
}

Random readRandom(WorldSource& source) {
    const std::uint64_t seed = readLine(source, u"seed", [](Words& words) { return words.takeUnsigned(u"the seed"); });
    return readLine(source, u"random", [&](Words& words) {
        Random random(seed, takeChoice<RandomEngine>(words, u"engine", engineNames()));
        detail::WorldAccess::RandomState& state = detail::WorldAccess::randomState(random);
        for (std::size_t index = 0; index < stateWordsOf(random.getEngine()); ++index) {
            state[index] = words.takeUnsigned(u"the generator's state");
        }
        if (!isPossibleRandomState(random.getEngine(), state)) {
            throw Error(QStringLiteral("the generator can never be in this state"));
        }
        return random;
    });
}

Parameters readParameters(WorldSource& source, const Registry& registry) {
    Parameters values;
    QSet<QString> seen;
    for (std::int64_t left = source.takeCount(u"parameters", MAX_PARAMETER_LINES); left > 0; --left) {
        Words words = source.takeLine();
        const auto [name, value] = words.takeSetting();
        QStringView mark;
        if (!words.atEnd()) {
            mark = words.take(u"the side");
        }
        words.expectEnd();
        const bool isDefault = mark == u"default";
        std::optional<Color> side;
        if (!isDefault && !mark.isEmpty()) {
            side = parseColor(mark);
        }

        if (const AnyParameter* parameter = findNamed(registry.getParameters(), name)) {
            QString key = parameter->getName();
            if (side) {
                key += QStringLiteral(" for ") + side->toString();
            }
            if (seen.contains(key)) {
                throw Error(QStringLiteral("%1 is given twice").arg(key));
            }
            seen.insert(key);
            values.setNumber(*parameter, parameter->parse(unquoted(value)), side);
        } else if (!isDefault) {
            source.noteMissing(u"parameter", name);
        }
    }
    return values;
}

}  // namespace

QByteArray formatWorldHeader(const World& world, const Registry& registry, int pastWorldCount) {
    const GridShape& shape = world.getGrid().getShape();
    const detail::WorldFacts& facts = detail::WorldAccess::state(world).facts;
    const QStringList parameters = formatParameters(world.getParameters(), registry);
    QStringList lines{
        QStringLiteral("gridworld %1").arg(FORMAT_VERSION),
        QStringLiteral("grid %1 %2 %3")
            .arg(registeredNameOf(shape.getKind(), registry))
            .arg(shape.getRows())
            .arg(shape.getCols()),
        QStringLiteral("terrain %1").arg(quoteText(facts.terrain)),
        QStringLiteral("message %1").arg(quoteText(facts.message)),
        QStringLiteral("step %1").arg(facts.step),
        QStringLiteral("contest %1").arg(contestWords[static_cast<int>(detail::sideFactsOf(facts).contest)]),
        QStringLiteral("handles %1").arg(detail::WorldAccess::state(world).actors.handles.lastNumber),
        QStringLiteral("seed %1").arg(world.getRandom().getSeed()),
        QStringLiteral("random %1").arg(formatRandom(world.getRandom())),
        QStringLiteral("parameters %1").arg(parameters.size()),
    };
    lines << parameters << formatOptionalSections(world, registry, pastWorldCount) << formatVersion3Sections(facts);
    lines << QStringLiteral("actors %1").arg(world.getActorCount());

    QByteArray header;
    for (const QString& line : std::as_const(lines)) {
        const QByteArray bytes = line.toUtf8();
        checkLineLength(bytes.size());
        header.append(bytes).append('\n');
    }
    return header;
}

std::uint64_t takeWorldVersion(Words& words) {
    if (words.take(u"gridworld") != u"gridworld") {
        throw Error(QStringLiteral("this is not a saved world, which begins with a line such as 'gridworld 3'"));
    }
    return words.takeUnsigned(u"the version");
}

WorldHeader readWorldHeader(WorldSource& source, const Registry& registry) {
    const std::uint64_t version = readVersion(source);
    WorldHeader header;
    header.shape = readShape(source, registry);
    header.facts = readFacts(source, registry);
    header.lastHandle = static_cast<std::uint64_t>(source.takeCount(u"handles", MAX_COUNTER));
    header.random = readRandom(source);
    header.parameters = readParameters(source, registry);
    if (version >= 2) {
        readOptionalSections(source, registry, header);
    }
    if (version >= 3) {
        readVersion3Sections(source, header.facts);
    } else {
        header.facts.legacyRules = legacyRulesBeforeVersion3();
    }
    const std::uint64_t count =
        readLine(source, u"actors", [](Words& words) { return words.takeUnsigned(u"the number of actors"); });
    checkActorCount(count);
    header.actorCount = static_cast<int>(count);
    return header;
}

}  // namespace gridworld::host
