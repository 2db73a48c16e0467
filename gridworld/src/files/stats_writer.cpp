#include "host/formats.h"

#include "host/counts.h"
#include "host/measures.h"
#include "host/running_act.h"
#include "support/csv_cell.h"
#include "support/exceptions.h"
#include "support/numbers.h"
#include "support/output_file.h"

#include <utility>

namespace gridworld::detail {

StatsWriter::StatsWriter(QIODevice& device, const Registry& registry) : m_device(&device), m_registry(&registry) {
    writeAll(device, "step,side,type,count\n");
}

void StatsWriter::write(const World& world) {
    const QByteArray step = QByteArray::number(static_cast<qlonglong>(world.getStep()));
    QByteArray rows;
    for (const TypeCount& entry : countBySideAndType(world, *m_registry)) {
        rows.append(step).append(',').append(entry.side ? entry.side->toString().toLatin1() : "none").append(',');
        rows.append(csvCell(entry.type)).append(',').append(QByteArray::number(entry.count)).append('\n');
    }
    writeAll(*m_device, rows);
}

MeasuresWriter::MeasuresWriter(QIODevice& device, const Registry& registry) : m_device(&device), m_registry(&registry) {
    writeAll(device, "step,measure,value\n");
}

void MeasuresWriter::write(const World& world) {
    QByteArray rows;
    const auto addRow = [&](const QString& name, const QString& value) {
        rows += QByteArray::number(qint64{world.getStep()}) + ',' + csvCell(name) + ',' + value.toLatin1() + '\n';
    };
    for (const WorldMeasure& measure : measuresOf(world, *m_registry)) {
        try {
            const std::optional<double> value = readMeasure(measure, world);
            addRow(measure.name, value ? formatReal(*value) : QString());
        } catch (const Error&) {
            const RunningAct step{.step = world.getStep(), .seed = world.getRandom().getSeed()};
            throw Error(step.describeFailure(describeCurrentException()));
        }
    }
    for (const auto& [type, actors] : countByClass(world)) {
        m_countByType[typeName(*type, *m_registry)] += actors;
    }
    for (auto& [type, actors] : m_countByType) {
        addRow(COUNT_PREFIX + type, QString::number(std::exchange(actors, 0)));
    }
    writeAll(*m_device, rows);
}

}  // namespace gridworld::detail
