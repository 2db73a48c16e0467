#pragma once

#include "sides/side_names.h"

#include <gridworld/registry.h>

#include <QString>

#include <map>

// The words that the window shows for types, parameters and sides. Files and commands use the registered names instead.
namespace gridworld::app {

/// The title of a type, such as "Foot soldier" for FootSoldier, and "Knight" for p1.Knight.
QString titleOf(const QString& typeName);

/// The plural of @p noun, such as "Horsemen" for "Horseman". It knows only the regular endings of English.
QString pluralOf(const QString& noun);

/// The heading for @p family. The types of a user's own program have no family, and go under "This program".
QString titleOfFamily(const QString& family);

/// The parameter's label, or else its name in plain words.
QString labelOf(const AnyParameter& parameter, const Registry& registry);

/// Whether the parameter's values all lie between 0 and 1, as those of a chance or a share do.
bool isChance(const AnyParameter& parameter);

/// A value as people say it: a chance as "8%" or "1 in 30". AnyParameter::parse() reads it back exactly.
QString plainValueOf(const AnyParameter& parameter, double number);

/// Whether the measure of this name is a share. See WorldMeasure::isShare.
bool isShare(const QString& measure, const Registry& registry);

/// A measure's value for the window.
QString plainMeasure(std::optional<double> value, bool asPercentage);

/// The title of a measure, such as "Sheep energy" for pasture.sheepEnergy, and "Bugs" for count.Bug.
QString titleOfMeasure(const QString& name);

/// The title of @p layer together with one of its values, such as "Forest: burnt".
QString describeLayerValue(const AnyCellLayer& layer, double number);

/// A side's percentage of the land, such as "43%" or "0.4%".
QString percentOfLand(double percent);

/// The names of one world's sides.
struct SideNames {
    std::uint64_t seed = 0;
    host::ChosenSideNames chosen{};
    /// The titles of the types that always have one colour, as a house does. Their sides are named after them.
    std::map<Color, QString> ofTypes{};
    bool hasTwoPartNames = false;  ///< Whether the world has host::LegacyRule::TwoPartSideNames.
    host::SideOrigins origins{};

    QString of(Color side) const;
    /// Such as "Varn, Telor and Ost". A long list ends in a number, as in "and 5 others".
    QString ofAll(const std::vector<Color>& sides) const;

    friend bool operator==(const SideNames& one, const SideNames& other) = default;
};

}  // namespace gridworld::app
