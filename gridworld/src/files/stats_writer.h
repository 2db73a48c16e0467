#pragma once

#include <gridworld/export.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QIODevice>

namespace gridworld::detail {

/// Streams the counts of a run as tidy CSV, with the columns `step,side,type,count`.
/// Both functions throw an Error if the device can't be written.
class GRIDWORLD_EXPORT StatsWriter {
public:
    /// Writes the header. @p device and @p registry must outlive the writer.
    StatsWriter(QIODevice& device, const Registry& registry);

    /// Writes a row for each side and type that @p world has now.
    void write(const World& world);

private:
    QIODevice* m_device;
    const Registry* m_registry;
};

}  // namespace gridworld::detail
