#include "cli/run_summary.h"

#include "catalog/catalog.h"
#include "cli/console.h"
#include "core/measures.h"
#include "sides/ranking.h"
#include "text/names.h"
#include "text/numbers.h"

namespace gridworld::cli {
namespace {

constexpr std::size_t MAX_SIDES_SHOWN = 10;

/// The name of @p side, and the colour by which options and files know it.
QString titleOfSide(Color side, const app::SideNames& names) {
    return QStringLiteral("%1 (%2)").arg(names.of(side), side.getName());
}

QString describeOutcome(const World& world, std::size_t sides, const app::SideNames& names) {
    QStringList winners;
    for (const Color winner : world.getWinners()) {
        winners << titleOfSide(winner, names);
    }
    if (!winners.isEmpty()) {
        return "won by " + host::listOf(winners, u"and");
    }
    if (world.getOutcome() == Outcome::Drawn) {
        return "drawn, with no side left";
    }
    if (const std::optional<QString>& reason = world.getFinishReason()) {
        return "finished: " + reason->simplified();
    }
    if (sides > 1) {
        return "undecided, with " + countOf(static_cast<qint64>(sides), "side") + " left";
    }
    return "no contest";
}

/// One row of the standings: the name of @p side, its number of actors and its counts by type. If @p side is empty, the
/// row is for the actors that have no side.
QStringList standingOf(std::optional<Color> side, const host::SeriesValues& counts, const Registry& registry,
                       const app::SideNames& names) {
    int total = 0;
    QStringList types;
    for (const host::SeriesValue& entry : counts) {
        if (entry.series.side == side) {
            total += entry.count();
            types << host::typeName(*entry.series.type, registry) + u' ' + host::formatCount(entry.count());
        }
    }
    QString name = "no side";
    if (side) {
        name = titleOfSide(*side, names);
    }
    return {name, host::formatCount(total), types.join(u", ")};
}

QString listMeasures(const World& world, const Registry& registry) {
    std::vector<QStringList> rows;
    for (const WorldMeasure& measure : host::measuresOf(world, registry)) {
        rows.push_back({measure.name, host::formatMeasure(host::readMeasure(measure, world))});
    }
    for (const WorldDistribution& distribution : host::distributionsOf(world, registry)) {
        const host::Histogram histogram = host::readDistribution(distribution, world);
        rows.push_back({distribution.name, "median " + host::formatMeasure(histogram.median)});
    }
    if (rows.empty()) {
        return {};
    }
    return "measures:\n" + formatColumns(rows);
}

QString describeStandings(const World& world, std::size_t sides, const Registry& registry,
                          const app::SideNames& names) {
    const host::SeriesValues counts = host::countBySideAndType(world, registry);
    std::vector<QStringList> rows;
    const host::Ranking ranking = host::rankSides(world, registry, MAX_SIDES_SHOWN);
    for (const host::SeriesValue& side : ranking.sides) {
        rows.push_back(standingOf(side.side(), counts, registry, names));
        if (ranking.isByLand) {
            rows.back().last() += "; " + app::percentOfLand(side.amount()) + " of the land";
        }
    }
    if (sides > MAX_SIDES_SHOWN) {
        rows.push_back({"and " + countOf(static_cast<qint64>(sides - MAX_SIDES_SHOWN), "more side")});
    }
    if (!counts.empty() && !counts.front().series.side) {
        rows.push_back(standingOf(std::nullopt, counts, registry, names));
    }
    if (rows.empty()) {
        return {};
    }
    return "standings:\n" + formatColumns(rows);
}

}  // namespace

QString summarize(const World& world, const Registry& registry) {
    const GridShape& shape = world.getGrid().getShape();
    const std::size_t sides = world.getSides().size();
    app::SideNames names;
    if (sides > 0) {
        names = app::sideNamesIn(world, registry);
    }
    return QStringLiteral("seed: %1\ngrid: %2, %3 by %4\nstep: %5\nactors: %6\noutcome: %7\n%8")
        .arg(QString::number(world.getRandom().getSeed()), shape.getKind().name, QString::number(shape.getRows()),
             QString::number(shape.getCols()), QString::number(world.getStep()), QString::number(world.getActorCount()),
             describeOutcome(world, sides, names),
             describeStandings(world, sides, registry, names) + listMeasures(world, registry));
}

}  // namespace gridworld::cli
