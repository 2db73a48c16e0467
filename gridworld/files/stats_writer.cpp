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

MeasuresWriter::MeasuresWriter(QIODevice& device, const Registry& registry) : m_device(&device), m_registry(&registry) {
    writeAll(device, "step,measure,value\n");
}

void MeasuresWriter::write(const World& world) {
    QByteArray rows;
    const auto addRow = [&](const QString& name, const QString& value) {
        rows += QByteArray::number(qint64{world.getStep()}) + ',' + csvCell(name) + ',' + value.toLatin1() + '\n';
    };
    try {
        for (const auto& [series, value] : readMeasures(world, *m_registry, OnMeasureError::Throw)) {
            QString text;
            if (value) {
                text = formatReal(*value);
            }
            addRow(*series.measure, text);
        }
    } catch (const Error&) {
        const RunningAct step{.step = world.getStep(), .seed = world.getRandom().getSeed()};
        throw Error(step.describeFailure(describeCurrentException()));
    }
    for (const SeriesValue& ofClass : countByClass(world)) {
        m_countByType[typeName(*ofClass.series.type, *m_registry)] += ofClass.count();
    }
    for (auto& [type, actors] : m_countByType) {
        addRow(COUNT_PREFIX + type, QString::number(actors));
        actors = 0;
    }
    writeAll(*m_device, rows);
}

}  // namespace gridworld::host
