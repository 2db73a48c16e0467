#include "outputs/chart_outputs.h"

#include "core/measures.h"
#include "files/formats.h"
#include "text/csv_cell.h"
#include "text/numbers.h"

#include <map>

namespace gridworld::app {

ChartOutput::ChartOutput(host::OutputFile file, const Registry& registry, QStringList measures, bool hasCounts)
    : RunOutput(std::move(file)), m_registry(registry), m_measures(std::move(measures)), m_hasCounts(hasCounts) {
    host::writeAll(device(), host::MeasureLines::HEADER);
}

void ChartOutput::record(const World& world) {
    m_previous = host::takeSample(world, m_registry, host::OnMeasureError::LeaveOut, m_previous.get());
    const host::Sample& sample = *m_previous;
    QByteArray lines;
    for (const QString& name : std::as_const(m_measures)) {
        lines += host::MeasureLines::lineOf(sample.step, name, sample.valueOf(host::Series::ofMeasure(name)));
    }
    if (m_hasCounts) {
        lines += linesOfCounts(sample);
    }
    host::writeAll(device(), lines);
}

QByteArray ChartOutput::linesOfCounts(const host::Sample& sample) {
    std::map<QString, double> counts;
    const QString sidePrefix = sample.isByLand ? host::LAND_PREFIX : host::SIDE_PREFIX;
    for (const host::SeriesValue& count : sample.counts) {
        if (count.series.side) {
            counts[sidePrefix + count.side().toString()] = count.amount();
        } else {
            counts[host::COUNT_PREFIX + host::typeName(*count.series.type, m_registry)] = count.amount();
        }
    }
    // A side or a type that has died out is at zero, unless it may only be too weak to be listed.
    // Types are not counted while there are sides.
    for (const QString& name : m_counted) {
        if (!sample.hasSides() || (name.startsWith(sidePrefix) && !sample.omitsSides())) {
            counts.try_emplace(name, 0);
        }
    }
    QByteArray lines;
    for (const auto& [name, value] : counts) {
        lines += host::MeasureLines::lineOf(sample.step, name, value);
        m_counted.insert(name);
    }
    return lines;
}

void writeHistogram(const host::Histogram& histogram, QIODevice& device) {
    QByteArray lines = "from,below,count\n";
    for (const auto& [from, to, count] : histogram.bins) {
        lines += host::csvLine({host::formatReal(from), host::formatReal(to), QString::number(count)});
    }
    host::writeAll(device, lines);
}

}  // namespace gridworld::app
