#include "cli/picture_report.h"

#include "cli/console.h"

#include <algorithm>
#include <functional>

namespace gridworld::cli {
namespace {

constexpr qsizetype MAX_REPORTED_COLORS = 6;
constexpr double MIN_REPORTED_SHARE = 0.01;

QString describeCommonestColors(const app::ImportedMap& map) {
    std::vector<app::ImportedMap::Group> groups = map.groups;
    std::ranges::stable_sort(groups, std::greater(), &app::ImportedMap::Group::points);
    QStringList meanings;
    for (const app::ImportedMap::Group& group : groups) {
        if (meanings.size() < MAX_REPORTED_COLORS && !group.isInk && map.shareOf(group) >= MIN_REPORTED_SHARE) {
            meanings << group.color.toString() + u'=' + group.kind.getName();
        }
    }
    return meanings.join(u", ");
}

QString describeReading(const app::ImportedMap& map) {
    if (map.style == app::PictureStyle::Outlines) {
        return QStringLiteral("outlines (--map-as corrects that)");
    }
    if (map.style == app::PictureStyle::Colors) {
        return QStringLiteral("colours, with %1 (--map-as and --map-color correct that)")
            .arg(describeCommonestColors(map));
    }
    QString style = QStringLiteral("inverted, where light is sea");
    if (map.style == app::PictureStyle::Heights) {
        style = QStringLiteral("heights, where dark is sea");
    }
    return QStringLiteral("%1, with --sea-level %2% and --mountain-level %3% (these and --map-as correct that)")
        .arg(style, QString::number(map.levels.sea), QString::number(map.levels.mountains));
}

}  // namespace

void reportPictureReading(const app::WorldRecipe& recipe, const QString& groundShares) {
    report(QStringLiteral("%1 is read as %2").arg(recipe.mapFile, describeReading(*recipe.map)));
    report("the ground is " + groundShares);
}

}  // namespace gridworld::cli
