#include "files/formats.h"

#include "core/exceptions.h"
#include "core/measures.h"
#include "core/running_act.h"
#include "files/output_file.h"
#include "sides/series.h"
#include "text/csv_cell.h"
#include "text/numbers.h"

#include <utility>

namespace gridworld::host {

StatsWriter::StatsWriter(QIODevice& device, const Registry& registry) : m_device(&device), m_registry(&registry) {
    writeAll(device, "step,side,type,count\n");
}

void StatsWriter::write(const World& world) {
    const QByteArray step = QByteArray::number(static_cast<qlonglong>(world.getStep()));
    QByteArray rows;
    for (const SeriesValue& entry : countBySideAndType(world, *m_registry)) {
        QByteArray& type = m_typeCells[entry.series.type];
        if (type.isEmpty()) {
            type = csvCell(typeName(*entry.series.type, *m_registry));
        }
        QByteArray side = "none";
        if (entry.series.side) {
            side = entry.side().toString().toLatin1();
        }
        rows += step + ',' + side + ',' + type + ',' + QByteArray::number(entry.count()) + '\n';
    }
    writeAll(*m_device, rows);
}

QByteArray MeasureLines::lineOf(std::int64_t step, const QString& measure, std::optional<double> value) {
    QByteArray line = QByteArray::number(qint64{step}) + ',' + csvCell(measure) + ',';
    if (value) {
        line += formatReal(*value).toLatin1();
    }
    return line + '\n';
}

MeasureLines::MeasureLines(const Registry& registry, const QStringList& countedTypes) : m_registry(&registry) {
    for (const QString& type : countedTypes) {
        m_countByType[type] = 0;
    }
}

QByteArrayList MeasureLines::linesOf(const World& world) {
    QByteArrayList lines;
    try {
        for (const auto& [series, value] : readMeasures(world, *m_registry, OnMeasureError::Throw)) {
            lines << lineOf(world.getStep(), *series.measure, value);
        }
    } catch (const Error&) {
        const RunningAct step{.step = world.getStep(), .seed = world.getRandom().getSeed()};
        throw Error(step.describeFailure(describeCurrentException()));
    }
    for (const SeriesValue& ofClass : countByClass(world)) {
        m_countByType[typeName(*ofClass.series.type, *m_registry)] += ofClass.count();
    }
    for (auto& [type, actors] : m_countByType) {
        lines << lineOf(world.getStep(), COUNT_PREFIX + type, actors);
        actors = 0;
    }
    return lines;
}

MeasuresWriter::MeasuresWriter(QIODevice& device, const Registry& registry) : m_device(&device), m_lines(registry) {
    writeAll(device, MeasureLines::HEADER);
}

void MeasuresWriter::write(const World& world) {
    writeAll(*m_device, m_lines.linesOf(world).join());
}

}  // namespace gridworld::host
