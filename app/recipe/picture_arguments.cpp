#include "recipe/picture_arguments.h"

#include "options/usage.h"
#include "text/names.h"
#include "text/numbers.h"

#include <cmath>

namespace gridworld::app {
namespace {

std::optional<int> readLevel(const QCommandLineParser& parser, const QString& name) {
    if (!parser.isSet(name)) {
        return std::nullopt;
    }
    const QString text = parser.value(name);
    const std::optional<double> level = host::parseFraction(text);
    if (!level || *level < 0 || *level > 1) {
        throw UsageError(QStringLiteral("--%1 must be from 0 to 1, written like 0.2 or 20%, not %2%3")
                             .arg(name, host::quoted(text), host::decimalCommaHint(text)));
    }
    return static_cast<int>(std::lround(100 * *level));
}

PictureOptions::ColorMeaning parseColorMeaning(const QString& text, const Registry& registry) {
    const std::optional<Color> color = Color::parse(text.section(u'=', 0, 0));
    if (!color || !text.contains(u'=')) {
        throw UsageError("--map-color takes COLOUR=GROUND, such as '#c0c0c0=water', not " + host::quoted(text));
    }
    QStringList names;
    for (const GroundKind& kind : registry.getGroundKinds()) {
        names << kind.getName();
    }
    return {*color, registry.getGroundKinds()[indexOfName(u"kind of ground", text.section(u'=', 1), names)]};
}

void checkAgreement(const PictureOptions& options) {
    const bool hasLevels = options.seaLevel || options.mountainLevel;
    const bool isForColors = options.style == PictureStyle::Colors || !options.colors.empty();
    if (hasLevels && (isForColors || options.style == PictureStyle::Outlines)) {
        throw UsageError("--sea-level and --mountain-level are for a picture that is read as heights or inverted");
    }
    if (isForColors && options.style.value_or(PictureStyle::Colors) != PictureStyle::Colors) {
        throw UsageError("--map-color is for a picture that is read as colours");
    }
}

}  // namespace

void addPictureOptions(OptionParser& parser) {
    parser.add({"map-as", "Read the map's picture as colours, heights, inverted (light is sea) or outlines.", "STYLE"});
    parser.add({"sea-level", "In a picture of heights, what is below this is water: 0.2 or 20%.", "LEVEL"});
    parser.add({"mountain-level", "Likewise, what is above this is mountain.", "LEVEL"});
    parser.add({"map-color", "What the picture's nearest colour stands for. Repeatable.", "COLOUR=GROUND"});
}

PictureOptions readPictureOptions(const QCommandLineParser& parser, const Registry& registry) {
    PictureOptions options{.seaLevel = readLevel(parser, "sea-level"),
                           .mountainLevel = readLevel(parser, "mountain-level")};
    if (parser.isSet("map-as")) {
        const QString name = parser.value("map-as").toLower().replace("colors", "colours");
        options.style = static_cast<PictureStyle>(indexOfName(u"style of picture", name, pictureStyleNames()));
    }
    for (const QString& text : parser.values("map-color")) {
        options.colors.push_back(parseColorMeaning(text, registry));
    }
    if (!options.isEmpty() && !parser.isSet("map")) {
        throw UsageError("the options for reading a picture need --map FILE");
    }
    checkAgreement(options);
    return options;
}

QStringList toArguments(const PictureOptions& options) {
    QStringList arguments;
    if (options.style) {
        arguments << "--map-as" << pictureStyleNames().at(static_cast<int>(*options.style));
    }
    if (options.seaLevel) {
        arguments << "--sea-level" << QString::number(*options.seaLevel) + u'%';
    }
    if (options.mountainLevel) {
        arguments << "--mountain-level" << QString::number(*options.mountainLevel) + u'%';
    }
    for (const auto& [color, kind] : options.colors) {
        arguments << "--map-color" << color.toString() + u'=' + kind.getName();
    }
    return arguments;
}

}  // namespace gridworld::app
