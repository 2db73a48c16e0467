#include "files/stats_writer.h"

#include "engine/tally.h"
#include "files/csv_cell.h"
#include "files/output_file.h"

namespace gridworld::detail {

StatsWriter::StatsWriter(QIODevice& device, const Registry& registry) : m_device(&device), m_registry(&registry) {
    writeAll(device, "step,side,type,count\n");
}

void StatsWriter::write(const World& world) {
    const QByteArray step = QByteArray::number(static_cast<qlonglong>(world.getStep()));
    QByteArray rows;
    for (const Tally& tally : takeTallies(world, *m_registry)) {
        rows.append(step).append(',').append(tally.side ? tally.side->toString().toLatin1() : "none").append(',');
        rows.append(csvCell(tally.type)).append(',').append(QByteArray::number(tally.count)).append('\n');
    }
    writeAll(*m_device, rows);
}

}  // namespace gridworld::detail
