#include "recipe/world_options.h"

#include "files/formats.h"
#include "options/usage.h"
#include "recipe/picture_arguments.h"
#include "text/named_lists.h"
#include "text/names.h"
#include "text/numbers.h"

#include <gridworld/limits.h>

#include <limits>

namespace gridworld::app {
namespace {

using host::engineNames;
using host::quoted;

QString readFile(const QCommandLineParser& parser) {
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1) {
        throw UsageError(QStringLiteral("only one FILE can be opened, but there are both %1 and %2")
                             .arg(quoted(files[0]), quoted(files[1])));
    }
    if (files.contains(QString())) {
        throw UsageError("FILE must be a saved world or an actor table, but its name is empty");
    }
    return files.value(0);
}

/// Reads `--rows` or `--cols`.
std::optional<int> readDimension(const QCommandLineParser& parser, const QString& name) {
    const std::optional<double> number = host::parseReal(parser.value(name));
    if (number && *number > limits::MAX_CELLS) {
        throw UsageError(QStringLiteral("--%1 %2 is past the limit of %3 cells")
                             .arg(name, parser.value(name).trimmed(), host::formatCount(limits::MAX_CELLS)));
    }
    const auto length = readWholeNumber(parser, name, 1, limits::MAX_CELLS);
    if (!length) {
        return std::nullopt;
    }
    return static_cast<int>(*length);
}

GridGenerator::Chance parseChance(QStringView text, const Registry& registry) {
    const qsizetype equals = text.indexOf(u'=');
    if (equals < 0) {
        throw UsageError("--populate takes TYPE=CHANCE, such as Bug=10%, not " + quoted(text));
    }
    const QString& type = registry.getType(text.first(equals)).getName();
    const auto chance = host::parseFraction(text.sliced(equals + 1));
    if (!chance || *chance < 0 || *chance > 1) {
        throw UsageError(
            QStringLiteral("the chance for %1 must be from 0 to 1, written like 0.1, 10% or 1/10, not %2%3")
                .arg(type, quoted(text.sliced(equals + 1)), host::decimalCommaHint(text.sliced(equals + 1))));
    }
    return {type, *chance};
}

/// An option that sets one share of generated land.
struct ShareOption {
    const char* name;
    double LandGenerator::*share;
    double greatest;
    const char* help;
};

constexpr std::array SHARE_OPTIONS{
    ShareOption{"water", &LandGenerator::water, LandGenerator::MAX_WATER, "With --land, how much of the map is water."},
    ShareOption{"forest", &LandGenerator::forest, 1, "With --land, how much of the land is forest."},
    ShareOption{"mountains", &LandGenerator::mountains, LandGenerator::MAX_MOUNTAINS,
                "With --land, how much of the land is mountains."}};

void readLand(const QCommandLineParser& parser, const Registry& registry, WorldRecipe& recipe) {
    if (parser.isSet("land") && parser.isSet("map")) {
        throw UsageError("the ground comes from --land or from --map, so leave one of them out");
    }
    if (parser.isSet("land")) {
        recipe.land.emplace(static_cast<LandForm>(indexOfName(u"kind of land", parser.value("land"), landFormNames())));
    }
    for (const ShareOption& option : SHARE_OPTIONS) {
        if (!parser.isSet(option.name)) {
            continue;
        }
        const QString name = QString::fromLatin1(option.name);
        if (!recipe.land && !parser.isSet("map") && !recipe.scenario.isEmpty()) {
            recipe.land = registry.getScenario(recipe.scenario).land;
        }
        if (!recipe.land) {
            throw UsageError(QStringLiteral("--%1 is a share of generated land, so it needs --land KIND").arg(name));
        }
        const QString text = parser.value(name);
        const std::optional<double> share = host::parseFraction(text);
        if (!share || *share < 0 || *share > option.greatest) {
            throw UsageError(
                QStringLiteral("--%1 must be from 0 to %2, written like 0.1 or 10%, not %3%4")
                    .arg(name, host::formatReal(option.greatest), quoted(text), host::decimalCommaHint(text)));
        }
        *recipe.land.*option.share = *share;
    }
}

void readGrid(const QCommandLineParser& parser, const Registry& registry, WorldRecipe& recipe) {
    recipe.file = readFile(parser);
    if (parser.isSet("scenario")) {
        recipe.scenario = registry.getScenario(parser.value("scenario")).name;
    }
    recipe.rows = readDimension(parser, "rows");
    recipe.cols = readDimension(parser, "cols");
    if (parser.isSet("grid")) {
        recipe.gridKind = registry.getGridKind(parser.value("grid")).name;
    }
    for (const QString& text : parser.values("populate")) {
        recipe.populate.push_back(parseChance(text, registry));
    }
}

std::vector<Color> parseAlliance(const QString& text) {
    std::vector<Color> sides;
    for (const QString& word : text.split(u',')) {
        const std::optional<Color> side = Color::parse(word.trimmed());
        if (!side) {
            throw UsageError("--ally takes the colours of sides, such as red,blue or red,#ffa500, not " + quoted(word));
        }
        if (std::ranges::count(sides, *side) == 0) {
            sides.push_back(*side);
        }
    }
    if (sides.size() < 2) {
        throw UsageError("--ally needs two or more sides with commas between them, such as red,blue, not " +
                         quoted(text));
    }
    return sides;
}

void readSeedAndRules(const QCommandLineParser& parser, const Registry& registry, WorldRecipe& recipe) {
    if (parser.isSet("seed")) {
        recipe.seed = parseSeedOption(parser.value("seed"));
    }
    if (parser.isSet("random")) {
        recipe.engine = static_cast<RandomEngine>(indexOfName(u"random engine", parser.value("random"), engineNames()));
    }
    if (parser.isSet("rules")) {
        const QStringList names = ruleSetNames(registry);
        recipe.rules = names[indexOfName(u"rule set", parser.value("rules"), names)];
    }
    for (const QString& text : parser.values("set")) {
        recipe.settings.push_back(Setting::parse(text, registry));
    }
    for (const QString& text : parser.values("ally")) {
        recipe.alliances.push_back(parseAlliance(text));
    }
}

std::vector<LayerFile> readLayers(const QCommandLineParser& parser, const Registry& registry) {
    std::vector<LayerFile> files;
    for (const QString& text : parser.values("layer")) {
        const LayerOption option = parseLayerOption(u"layer", text, registry);
        const auto isSameLayer = [&](const LayerFile& file) { return file.table->layer.isSameAs(option.layer); };
        if (std::ranges::any_of(files, isSameLayer)) {
            throw UsageError(QStringLiteral("--layer gives %1 twice").arg(option.layer.getName()));
        }
        files.push_back({option.path, std::make_shared<const LayerTable>(LayerTable::read(option.path, option.layer))});
    }
    return files;
}

}  // namespace

LayerOption parseLayerOption(QStringView option, const QString& text, const Registry& registry) {
    const QString path = text.section(u'=', 1);
    if (path.isEmpty()) {
        throw UsageError(
            QStringLiteral("--%1 takes NAME=FILE, such as fire.forest=trees.csv, not %2").arg(option, quoted(text)));
    }
    return withUsageErrors([&] {
        return LayerOption{host::getNamed(registry.getLayers(), u"layer", text.section(u'=', 0, 0)), path};
    });
}

std::uint64_t parseSeedOption(QStringView text) {
    const auto seed = host::parseUnsigned(text);
    if (!seed) {
        throw UsageError(QStringLiteral("--seed must be a whole number from 0 to %1, not %2")
                             .arg(QString::number(std::numeric_limits<std::uint64_t>::max()), quoted(text)));
    }
    return *seed;
}

void addWorldOptions(OptionParser& parser) {
    parser.addPositionalArgument("FILE", "A saved world (.gridworld) or an actor table (.csv).", "[FILE]");
    parser.add({"scenario", "A ready-made world. With no FILE and no --populate, it is empires.", "NAME"});
    parser.add({"rows", "The number of rows; on an unbounded grid, those to fill.", "N"});
    parser.add({"cols", "The number of columns, likewise.", "N"});
    parser.add({"grid", "The kind of grid: bounded, torus or unbounded.", "KIND"});
    parser.add({"land", "Generate the ground: continent, islands or valleys.", "KIND"});
    for (const ShareOption& option : SHARE_OPTIONS) {
        parser.add({option.name, option.help, "SHARE"});
    }
    parser.add({"map", "Take the ground from a text map or a picture, and the size too unless it is given.", "FILE"});
    addPictureOptions(parser);
    parser.add({"layer", "Take a layer's values from a table of numbers or a grey picture. Repeatable.", "NAME=FILE"});
    parser.add({"populate", "Put a TYPE in each empty cell by CHANCE: 0.1, 10% or 1/10. Repeatable.", "TYPE=CHANCE"});
    parser.add({"seed", "Any unsigned 64-bit number. The same seed gives the same run.", "N"});
    parser.add({"random", "The random engine: default or java.", "ENGINE"});
    parser.add({"rules", "A rule set: default, classic or realms.", "NAME"});
    parser.add({"set", "Set a parameter, after --rules. NAME@COLOUR sets it for one side. Repeatable.", "NAME=VALUE"});
    parser.add({"ally", "Make these sides allies, who don't fight and win together. Repeatable.", "COLOUR,COLOUR"});
}

WorldRecipe readWorldOptions(const QCommandLineParser& parser, const Registry& registry) {
    WorldRecipe recipe;
    withUsageErrors([&] {
        readGrid(parser, registry, recipe);
        readLand(parser, registry, recipe);
        readSeedAndRules(parser, registry, recipe);
    });
    recipe.pictureOptions = readPictureOptions(parser, registry);
    if (parser.isSet("map")) {
        recipe.mapFile = parser.value("map");
        recipe.map =
            std::make_shared<const ImportedMap>(ImportedMap::read(recipe.mapFile, registry, recipe.pictureOptions));
    }
    recipe.layers = readLayers(parser, registry);
    return recipe;
}

WorldRecipe recipeOfArguments(const QStringList& arguments, const Registry& registry) {
    OptionParser parser;
    addWorldOptions(parser);
    parser.read(QStringList("gridworld") + arguments);
    return readWorldOptions(parser, registry);
}

QStringList toArguments(const WorldRecipe& recipe, const Registry& registry) {
    QStringList arguments;
    const auto add = [&](const char* option, const QString& value) {
        if (!value.isEmpty()) {
            arguments << option << value;
        }
    };
    const auto addNumber = [&](const char* option, const auto& number) {
        if (number) {
            add(option, QString::number(*number));
        }
    };

    if (recipe.file.startsWith(u'-')) {
        arguments << "./" + recipe.file;  // Otherwise it would be taken for an option.
    } else if (!recipe.file.isEmpty()) {
        arguments << recipe.file;
    }
    add("--scenario", recipe.scenario);
    addNumber("--rows", recipe.rows);
    addNumber("--cols", recipe.cols);
    add("--grid", recipe.gridKind);
    add("--map", recipe.mapFile);
    arguments << toArguments(recipe.pictureOptions);
    if (recipe.land) {
        add("--land", landFormNames().at(static_cast<int>(recipe.land->form)));
        const LandGenerator usual(recipe.land->form);
        for (const ShareOption& option : SHARE_OPTIONS) {
            const double share = *recipe.land.*option.share;
            if (share != usual.*option.share) {
                arguments << QLatin1String("--") + QLatin1String(option.name) << host::formatReal(share);
            }
        }
    }
    for (const LayerFile& file : recipe.layers) {
        add("--layer", file.table->layer.getName() + u'=' + file.path);
    }
    for (const auto& [type, chance] : recipe.populate) {
        add("--populate", type + u'=' + host::formatReal(chance));
    }
    addNumber("--seed", recipe.seed);
    if (recipe.engine) {
        add("--random", engineNames().at(static_cast<int>(*recipe.engine)));
    }
    add("--rules", recipe.rules);
    for (const Setting& setting : recipe.settings) {
        add("--set", setting.toString(registry));
    }
    for (const std::vector<Color>& allies : recipe.alliances) {
        QStringList colors;
        std::ranges::transform(allies, std::back_inserter(colors), &Color::toString);
        add("--ally", colors.join(u','));
    }
    return arguments;
}

}  // namespace gridworld::app
