#include "host/formats.h"

#include "host/counts.h"
#include "support/csv_cell.h"
#include "support/output_file.h"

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

}  // namespace gridworld::detail
